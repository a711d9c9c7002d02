//! Carries out what the command line asked for, with the front end that fits.

use std::io::{self, BufWriter, Write};

use crate::{
    clock,
    core::Phase,
    history::{Record, daily},
};
use anyhow::Result;

use crate::app::Msg;
use crate::cli::{self, Action};
use crate::core::Bridge;
use crate::dealer::Dealer;
use crate::history::RecordsFile;
use crate::plain::{self, Dialogue};
use crate::settings::Settings;
use crate::text::{Text, report, stats_report, visible};
use crate::tui::{self, Exit};

pub struct Launcher {
    pub settings: Settings,
    pub dealer: Dealer,
    pub records: RecordsFile,
}

impl Launcher {
    pub fn run(mut self, action: Action) -> Result<Exit> {
        let text = self.text();
        match action {
            Action::Play { length } => {
                let bridge = length.map(|length| self.dealer.deal(length)).transpose()?;
                if self.settings.is_full_screen {
                    return self.full_screen(bridge.map(Msg::Start));
                }
                self.line_mode(bridge)?;
            }
            Action::Daily => {
                let bridge = daily::bridge(clock::now().date());
                if self.settings.is_full_screen {
                    return self.full_screen(Some(Msg::StartDaily(bridge)));
                }
                self.line_mode(Some(bridge))?;
            }
            Action::Replay => {
                let history = self.records.read()?;
                let lines = history.unreadable;
                let last = history
                    .last_finished()
                    .and_then(|record| crate::history::Report::new(record, false))
                    .map(|report| report.finished);
                if let Some(unreadable) = stats_report::unreadable(text, lines) {
                    complain("WARN", &unreadable);
                }
                match last {
                    None => writeln!(io::stdout(), "{}", text.stats.nothing_to_replay)?,
                    Some(finished) if self.settings.is_full_screen => {
                        return self.full_screen(Some(Msg::Replay(finished.game().clone())));
                    }
                    Some(finished) => plain::transcribe(&finished, io::stdout().lock(), text)?,
                }
            }
            Action::Stats { json } => {
                let stats = self.records.read()?.stats(clock::now().date());
                let page = if json {
                    serde_json::to_string_pretty(&stats)? + "\n"
                } else {
                    stats_report::page(text, &stats)
                };
                io::stdout().write_all(page.as_bytes())?;
            }
            Action::Completions(shell) => {
                // Given stdout itself, clap_complete panics when it is closed.
                let mut script = Vec::new();
                clap_complete::generate(
                    shell,
                    &mut cli::command(&text.usage),
                    cli::NAME,
                    &mut script,
                );
                io::stdout().write_all(&script)?;
            }
        }
        Ok(Exit::Quit)
    }

    fn text(&self) -> &'static Text {
        self.settings.language.text()
    }

    fn line_mode(mut self, bridge: Option<Bridge>) -> Result<()> {
        let (input, output) = (io::stdin().lock(), BufWriter::new(io::stdout().lock()));
        let mut dialogue =
            Dialogue::new(input, output, io::stderr(), self.text(), self.settings.case);
        dialogue.greet()?;
        let bridge = match bridge {
            Some(bridge) => bridge,
            None => self.dealer.deal(dialogue.ask_length()?)?,
        };
        let began = clock::now();
        let finished = dialogue.play(bridge)?;
        if self.settings.saves
            && let Err(error) =
                self.records.append(&Record { began, phase: Phase::Finished(finished), pace: None })
        {
            warn_not_saved(self.text(), &format!("{error:#}"));
        }
        Ok(())
    }

    fn full_screen(self, opening: Option<Msg>) -> Result<Exit> {
        let farewell = tui::run(opening, self.settings, self.dealer, self.records);
        let text = farewell.app.language.text();
        if let Some(finished) = &farewell.app.last_finished {
            let (result, share) =
                (report::result_block(text, finished), report::share(text, finished));
            // The window may be closed, which the exit code tells already.
            let _ = write!(io::stdout(), "{result}\n{share}");
        }
        if let Some(cause) = &farewell.unseen_warning {
            warn_not_saved(text, cause);
        }
        farewell.exit
    }
}

fn warn_not_saved(text: &Text, cause: &str) {
    complain("WARN", &format!("{} {cause}", text.trouble.not_saved));
}

/// Unlike `eprintln!`, this does not panic when stderr is gone.
pub fn complain(level: &str, message: &str) {
    let _ = writeln!(io::stderr(), "[{level}] {}", visible(message));
}
