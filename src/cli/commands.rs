//! Carries out a subcommand, with the front end that the settings name.

use std::io;
use std::sync::Arc;

use anyhow::{Result, anyhow};

use super::arguments::{BridgeChoice, Subcommand};
use super::settings::{FrontEnd, Settings};
use super::{complain, line_mode, print, warn_not_saved};
use crate::app::{App, Destination, Exit, Preferences};
use crate::clock;
use crate::dealer::Dealer;
use crate::history::{GameResult, History};
use crate::plain::{self, Narration};
use crate::text::warning::{self, WARN};
use crate::text::{Text, result, share, spoken, stats};
use crate::tui::{self, Tty};

pub fn run(subcommand: Subcommand, settings: &mut Settings) -> Result<Exit> {
    // Scripts read line mode and the JSON, so Tab must not change their language.
    let is_json = matches!(subcommand, Subcommand::Stats { json: true });
    if settings.front_end == FrontEnd::FullScreen && !is_json {
        settings.recall_language();
    }
    let mut dealer = settings.dealer();
    match (subcommand, settings.front_end) {
        (Subcommand::Play(choice), FrontEnd::FullScreen) => {
            let first = match choice {
                BridgeChoice::Ask => Destination::Title,
                BridgeChoice::Length(length) => Destination::Bridge(dealer.deal(length)?),
                BridgeChoice::Exact(bridge) => Destination::KnownBridge(bridge),
                BridgeChoice::Daily => Destination::Daily,
            };
            full_screen(first, dealer, settings)
        }
        (Subcommand::Play(choice), FrontEnd::Lines(narration)) => {
            line_mode::play(choice, dealer, narration, settings)?;
            Ok(Exit::Quit)
        }
        (Subcommand::Replay, _) => replay(dealer, settings),
        (Subcommand::Stats { json }, _) => print_stats(json, settings),
    }
}

fn full_screen(first: Destination, dealer: Dealer, settings: &mut Settings) -> Result<Exit> {
    let mut tty = Tty::open()?;
    if !settings.is_all_ascii() {
        settings.note_probe_answer(tty.probe()?);
    }
    let preferences = Preferences {
        case: settings.case,
        animates: settings.animates,
        saves: settings.saves,
        can_switch_language: settings.shows_korean(),
        share_icons: settings.theme().share_icons(),
    };
    let language_at_start = settings.language();
    let mut app = App::new(language_at_start, preferences, clock::now());
    let mut records = settings.records();
    let exit = tui::run(tty, &mut app, first, settings.theme(), dealer, &mut records);
    // The games come first: on a nearly full disk, the language could take the space that they need.
    let saved = records.finish_saving();
    // Only a change is the player's own choice.
    if app.language != language_at_start {
        settings.remember_language(app.language);
    }

    let text = app.language.text();
    let block = app.printout.with_map().map(|game| result::block(text, game));
    let icons = preferences.share_icons;
    // Another window may have played since the last result was drawn.
    let (history, today) = (records.read(), clock::now().date());
    let shared = app.printout.to_share(&history, today);
    let messages = shared.iter().map(|shared| share::message(text, shared, Some(icons)));
    let reminder = if settings.saves {
        text.daily.reminder(&history.stats(today), saved.is_ok()).map(|line| format!("{line}\n"))
    } else {
        None
    };
    // The window may be closed, which the exit code tells already.
    let _ = print(&Vec::from_iter(block.into_iter().chain(messages).chain(reminder)).join("\n"));
    if let Err(error) = saved {
        warn_not_saved(text, &error);
    }
    Ok(exit?)
}

fn replay(dealer: Dealer, settings: &mut Settings) -> Result<Exit> {
    let text = settings.language().text();
    let history = read_history(settings)?;
    let today = clock::now().date();
    let result_of = |line| GameResult::of(line, &history, today);
    let Some(result) = history.last_finished().and_then(result_of) else {
        warn_unreadable(text, &history);
        let is_whole = history.unreadable.total() == 0;
        let reason =
            if is_whole { text.stats.nothing_to_replay } else { text.stats.none_to_replay };
        print(&format!("{reason}\n"))?;
        return Ok(Exit::Quit);
    };
    match settings.front_end {
        FrontEnd::FullScreen => {
            let exit = full_screen(Destination::Replay(result), dealer, settings);
            // This comes last, because only now is it known which language the terminal can show.
            warn_unreadable(settings.language().text(), &history);
            exit
        }
        FrontEnd::Lines(narration) => {
            warn_unreadable(text, &history);
            let totals = history.stats(today);
            plain::transcribe(&result, &totals, io::stdout().lock(), text, narration)?;
            Ok(Exit::Quit)
        }
    }
}

fn print_stats(json: bool, settings: &Settings) -> Result<Exit> {
    let text = settings.language().text();
    let history = read_history(settings)?;
    let totals = history.stats(clock::now().date());
    if json {
        print(&(serde_json::to_string_pretty(&totals)? + "\n"))?;
        // The JSON counts unreadable lines, but does not say that games may be missing, or why.
        if history.fault().is_some() {
            warn_unreadable(text, &history);
        }
    } else if settings.front_end == FrontEnd::Lines(Narration::Sentences) {
        print(&(spoken::statistics(text, &totals).join("\n") + "\n"))?;
    } else {
        print(&stats::page(text, &totals))?;
    }
    Ok(Exit::Quit)
}

fn read_history(settings: &Settings) -> Result<Arc<History>> {
    let (history, text) = (settings.records().read(), settings.language().text());
    match &history.read_error {
        Some(error) => Err(anyhow!("{} {}", text.failure.not_read, warning::cause(text, error))),
        None => Ok(history),
    }
}

fn warn_unreadable(text: &Text, history: &History) {
    for line in stats::unreadable_lines(text, &history.unreadable) {
        complain(WARN, &line);
    }
}
