//! One game in line mode, joined to the dealer and the records.

use std::io::{self, BufWriter};
use std::sync::Arc;

use super::arguments::BridgeChoice;
use super::complain;
use super::line_records::LineRecords;
use super::settings::Settings;
use crate::clock;
use crate::core::{Crossing, Phase};
use crate::dealer::Dealer;
use crate::history::{DailyNeed, GameResult, History, Kind, NoTime, Recorder, daily};
use crate::plain::{LineGame, Narration};
use crate::text::spoken;
use crate::text::warning::{self, WARN};
use crate::tui;

pub fn play(
    choice: BridgeChoice,
    mut dealer: Dealer,
    narration: Narration,
    settings: &Settings,
) -> io::Result<()> {
    // Only a terminal or a pipe needs this. A device such as `/dev/null` may refuse it.
    let _ = tui::make_blocking();
    let text = settings.language().text();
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
    let reads_records = is_spoken && settings.is_interactive;
    let mut records = LineRecords::new(settings.records(), text);
    let (phase, mut recorder) = if is_known {
        (Phase::Crossing(Crossing::new(bridge)), Recorder::for_known_bridge(&now))
    } else if reads_records {
        game.flush()?;
        let history = records.read();
        if let Some(fault) = history.fault() {
            let cause = warning::records_fault(text, &fault);
            complain(WARN, &format!("{} {cause}", text.failure.not_read));
        }
        if is_daily {
            game.say(spoken::daily_so_far(text, &history.stats(now.date())))?;
        }
        Recorder::start(bridge, &now, &history)
    } else {
        Recorder::start(bridge, &now, &History::default())
    };
    game.is_practice = recorder.is_practice;
    game.say(recorder.is_practice.then_some(text.spoken.practice))?;
    // Ctrl+C and Ctrl+Z act at once here, so a daily that can go on is saved at every move.
    let saves_every_move = is_spoken && settings.saves && recorder.has_checkpoints();
    if saves_every_move {
        game.say(text.spoken.cost_of_giving_up)?;
        records.save_on_interrupt()?;
    }

    let (mut last_line, mut date) = (None, now.date());
    let finished = game.play(phase, |phase| {
        let is_finished = matches!(phase, Phase::Finished(_));
        let is_due = saves_every_move || is_finished;
        if is_due && let Some(line) = recorder.next_line(phase, &clock::now()) {
            last_line = Some(line.clone());
            let saved = records.save(line);
            // A listener is told at once, because after Ctrl+C nothing is said.
            if is_spoken {
                records.warn_once(saved);
            }
        }
        // A listener hears of midnight at the first move after it.
        if reads_records && !is_finished && date != clock::now().date() {
            date = clock::now().date();
            if records.read().stats(date).need_of(recorder.daily_date) == DailyNeed::EarlierDay {
                complain(WARN, &text.daily.save_the_earlier_day.join(" "));
            }
        }
    });

    let told = finished.and_then(|finished| {
        let (today, timing) = (clock::now().date(), Err(NoTime::LineMode));
        let history = if reads_records { records.read() } else { Arc::default() };
        let recorded = last_line.and_then(|line| GameResult::of(&line, &history, today));
        let kind = Kind::new(recorder.is_practice, timing);
        let result = match recorded {
            Some(result) => result.with_timing(timing),
            None => GameResult::new(finished, kind, recorder.began.date(), None),
        };
        game.tell_result(&result, &history.stats(today))
    });
    records.finish_saving();
    told
}
