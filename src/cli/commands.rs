//! Carries out a subcommand, with the front end that the settings name.

use std::io::{self, BufWriter};

use anyhow::{Result, anyhow};

use super::arguments::{BridgeChoice, Subcommand};
use super::settings::{FrontEnd, Settings};
use super::{complain, print};
use crate::app::{App, Opening};
use crate::clock;
use crate::dealer::Dealer;
use crate::history::{FileError, History, Report, daily};
use crate::plain::{self, LineGame, Narration};
use crate::text::stats::Slips;
use crate::text::{Text, result, share, stats};
use crate::tui::{self, Disk, Exit};

pub fn run(subcommand: Subcommand, seed: Option<u64>, settings: &Settings) -> Result<Exit> {
    let mut dealer = Dealer::new(seed);
    match (subcommand, settings.front_end) {
        (Subcommand::Play(choice), FrontEnd::FullScreen) => {
            let opening = match choice {
                BridgeChoice::Ask => Opening::Title,
                BridgeChoice::Length(length) => Opening::Dealt(dealer.deal(length)?),
                BridgeChoice::Exact(bridge) => Opening::Known(bridge),
                BridgeChoice::Daily => Opening::Daily,
            };
            full_screen(opening, dealer, settings)
        }
        (Subcommand::Play(choice), FrontEnd::Lines(narration)) => {
            line_mode(choice, dealer, narration, settings)
        }
        (Subcommand::Replay, _) => replay(dealer, settings),
        (Subcommand::Stats { json }, _) => print_stats(json, settings),
    }
}

fn full_screen(opening: Opening, dealer: Dealer, settings: &Settings) -> Result<Exit> {
    let mut app = App::new(settings.language, settings.case, settings.animates, clock::now());
    let disk = Disk::new(settings.records.clone(), settings.saves);
    let exit = tui::run(&mut app, opening, settings.theme, dealer, disk);

    let text = app.language.text();
    let block =
        app.printout.latest_result.as_ref().map(|report| result::block(text, &report.finished));
    let icons = settings.theme.share_icons();
    let messages = app.printout.to_share().map(|report| share::message(text, report, Some(icons)));
    // The window may be closed, which the exit code tells already.
    let _ = print(&Vec::from_iter(block.into_iter().chain(messages)).join("\n"));
    if let Some(error) = &app.printout.save_error {
        warn_not_saved(text, error);
    }
    Ok(exit?)
}

fn line_mode(
    choice: BridgeChoice,
    mut dealer: Dealer,
    narration: Narration,
    settings: &Settings,
) -> Result<Exit> {
    let text = settings.language.text();
    let (input, output) = (io::stdin().lock(), BufWriter::new(io::stdout().lock()));
    let mut game = LineGame::new(input, output, text, settings.case, narration);
    game.greet()?;
    let is_known = matches!(choice, BridgeChoice::Exact(_));
    let bridge = match choice {
        BridgeChoice::Ask => dealer.deal(game.ask_length()?)?,
        BridgeChoice::Length(length) => dealer.deal(length)?,
        BridgeChoice::Exact(bridge) => bridge,
        BridgeChoice::Daily => daily::bridge(clock::now().date()),
    };

    let began = clock::now();
    // Only the sentences tell of practice and news, so only they need the history.
    let needs_history = narration == Narration::Sentences && settings.is_interactive && !is_known;
    let history = needs_history.then(|| settings.records.read().ok()).flatten();
    let is_practice = is_known
        || history.as_ref().is_some_and(|history| history.was_played_before(&bridge, &began));
    if is_practice {
        game.say(text.result.practice)?;
    }

    let finished = game.play(bridge)?;
    // No pace: a typed line cannot be told from a pasted one.
    let mut report = Report { began, finished, pace: None, is_practice, news: None };
    if let Some(mut history) = history {
        history.add([&report.record()]);
        report.compare_with(&history);
    }
    let told = game.tell_result(&report);
    if settings.saves
        && !is_known
        && let Err(error) = settings.records.append(&report.record())
    {
        warn_not_saved(text, &error);
    }
    told?;
    Ok(Exit::Quit)
}

fn replay(dealer: Dealer, settings: &Settings) -> Result<Exit> {
    let text = settings.language.text();
    let history = read_history(settings)?;
    warn_unreadable(text, &history);
    let Some(mut report) = history.last_finished().and_then(Report::new) else {
        let is_whole = history.unreadable.total() == 0;
        let reason =
            if is_whole { text.stats.nothing_to_replay } else { text.stats.none_to_replay };
        print(&format!("{reason}\n"))?;
        return Ok(Exit::Quit);
    };
    report.compare_with(&history);
    match settings.front_end {
        FrontEnd::FullScreen => full_screen(Opening::Replay(report), dealer, settings),
        FrontEnd::Lines(narration) => {
            plain::transcribe(&report, io::stdout().lock(), text, narration)?;
            Ok(Exit::Quit)
        }
    }
}

fn print_stats(json: bool, settings: &Settings) -> Result<Exit> {
    let text = settings.language.text();
    let history = read_history(settings)?;
    let totals = history.stats(clock::now().date());
    if json {
        print(&(serde_json::to_string_pretty(&totals)? + "\n"))?;
        // The JSON counts unreadable lines, but has no place for their cause.
        if history.unreadable.wrong_format.is_some() {
            warn_unreadable(text, &history);
        }
    } else {
        let is_spoken = settings.front_end == FrontEnd::Lines(Narration::Sentences);
        print(&stats::page(text, &totals, if is_spoken { Slips::List } else { Slips::Chart }))?;
    }
    Ok(Exit::Quit)
}

fn read_history(settings: &Settings) -> Result<History> {
    let words = &settings.language.text().failure;
    settings.records.read().map_err(|error| anyhow!("{} {}", words.not_read, words.cause(&error)))
}

fn warn_unreadable(text: &Text, history: &History) {
    if history.unreadable.total() > 0 {
        complain("WARN", &stats::unreadable(text, history.unreadable).join(" "));
    }
}

fn warn_not_saved(text: &Text, error: &FileError) {
    complain("WARN", &format!("{} {}", text.failure.not_saved, text.failure.cause(error)));
}
