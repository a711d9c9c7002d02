//! One game in line mode, joined to the dealer and the records.

use std::io::{self, BufWriter};

use super::arguments::BridgeChoice;
use super::settings::Settings;
use super::warn_not_saved;
use crate::clock;
use crate::core::{Crossing, Phase};
use crate::dealer::Dealer;
use crate::history::{GameResult, History, Tracker, daily};
use crate::plain::{LineGame, Narration};
use crate::text::spoken;

pub fn play(
    choice: BridgeChoice,
    mut dealer: Dealer,
    narration: Narration,
    settings: &Settings,
) -> io::Result<()> {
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
    let now = clock::now();
    let is_daily = daily::is_daily_on(now.date(), bridge.seed(), bridge.length());
    game.say(is_daily.then(|| (text.spoken.daily)(now.date())))?;

    // Only the sentences tell of practice and news, and only they can go on in mid-game.
    let is_spoken = narration == Narration::Sentences;
    let mut records = settings.records();
    let (phase, mut tracker) = if is_known || !settings.is_interactive {
        (Phase::Crossing(Crossing::new(bridge)), Tracker::unsaved(&now, is_known, None))
    } else if is_spoken {
        let history = records.read();
        if is_daily {
            game.say(spoken::daily_so_far(text, history.stats(now.date()).today()))?;
        }
        Tracker::start(bridge, &now, &history)
    } else {
        Tracker::start(bridge, &now, &History::default())
    };
    game.is_practice = tracker.is_practice;
    game.say(tracker.is_practice.then_some(text.spoken.practice))?;
    if tracker.has_checkpoints() && settings.saves {
        game.say(text.spoken.cost_of_giving_up)?;
    }

    // Ctrl+C and Ctrl+Z act at once here, so every move of a daily is a checkpoint. No step is
    // timed: a typed line cannot be told from a pasted one.
    let (mut last_line, mut save_error) = (None, None);
    let played = game.play(phase, |phase| {
        let is_due =
            matches!(phase, Phase::Finished(_)) || (is_spoken && tracker.has_checkpoints());
        if is_due && let Some(line) = tracker.next_line(phase, &clock::now()) {
            save_error = save_error.take().or(records.save(line.clone()).err());
            last_line = Some(line);
        }
    });
    let told = played.and_then(|finished| {
        let today = clock::now().date();
        let result = match last_line {
            Some(line) if is_spoken => GameResult::of(&line, &records.read(), today),
            _ => None,
        };
        game.tell_result(&result.unwrap_or_else(|| tracker.result(finished)), today)
    });
    if let Some(error) = save_error {
        warn_not_saved(text, &error);
    }
    told
}
