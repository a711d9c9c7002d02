//! One game in line mode, joined to the dealer and the records.

use std::io::{self, BufWriter};

use super::arguments::BridgeChoice;
use super::settings::Settings;
use super::{complain, warn_not_saved};
use crate::clock;
use crate::core::{Crossing, Phase};
use crate::dealer::Dealer;
use crate::history::{GameResult, History, Tracker, daily};
use crate::plain::{LineGame, Narration};
use crate::text::spoken;
use crate::text::warning::{self, WARN};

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
        game.flush()?;
        let history = records.read();
        if let Some(fault) = history.fault() {
            let cause = warning::records_fault(text, &fault);
            complain(WARN, &format!("{} {cause}", text.failure.not_read));
        }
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
    let finished = game.play(phase, |phase| {
        let is_due =
            matches!(phase, Phase::Finished(_)) || (is_spoken && tracker.has_checkpoints());
        if is_due && let Some(line) = tracker.next_line(phase, &clock::now()) {
            if let (None, Err(error)) = (&save_error, records.save(line.clone())) {
                // A listener is told at once, because after Ctrl+C nothing is said.
                if is_spoken {
                    warn_not_saved(text, &error);
                }
                save_error = Some(error);
            }
            last_line = Some(line);
        }
    })?;
    let today = clock::now().date();
    let saved_result = last_line
        .filter(|_| is_spoken)
        .and_then(|line| GameResult::of(&line, &records.read(), today));
    let told = game.tell_result(&saved_result.unwrap_or_else(|| tracker.result(finished)), today);
    if let Some(error) = save_error.filter(|_| !is_spoken) {
        warn_not_saved(text, &error);
    }
    told
}
