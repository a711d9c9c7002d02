//! The game for the ear: short lines of one sentence, with no marks that a screen reader spells out.

use super::warning::ERROR;
use super::{Text, result, share, stats};
use crate::core::{FallKind, Progress, Question};
use crate::history::{DailyStatus, GameResult, Stats};

/// So that no line reaches the 80th cell, where a reader would split a word.
const LANES_PER_LINE: usize = 10;
const ECHO_CHARS: usize = 28;

/// The verdict comes first, as in "Held. 3 of 10." Before the first step, it is the attempt.
pub fn last_step(text: &Text, progress: &Progress, is_practice: bool) -> String {
    let verdict = verdict(text, progress, is_practice);
    match progress.steps().len() {
        0 => verdict,
        column => format!("{verdict} {}", (text.spoken.place)(column, progress.length().get())),
    }
}

/// `last_step` without the place.
pub fn verdict(text: &Text, progress: &Progress, is_practice: bool) -> String {
    let words = &text.spoken;
    let fall = if progress.has_fallen() { progress.falls().last() } else { None };
    match fall {
        None if progress.steps().is_empty() => attempt(text, progress),
        None => words.held.into(),
        Some(_) if is_practice => words.broke.into(),
        Some(fall) if fall.kind == FallKind::Unlucky => words.broke_unlucky.into(),
        Some(_) => words.broke_slip.into(),
    }
}

fn attempt(text: &Text, progress: &Progress) -> String {
    format!("{}.", (text.screen.attempt)(progress.attempts()))
}

/// How today's daily ended if it has, and whether it still waits for a crossing.
pub fn daily_so_far(text: &Text, stats: &Stats) -> Vec<String> {
    let (status, mut lines) = (stats.status_of_today(), Vec::new());
    if status >= DailyStatus::GaveUp {
        lines.push(format!("{} {}.", text.spoken.todays_result, text.daily.status(status)));
    }
    lines.extend(advice_for_today(text, stats));
    lines
}

fn advice_for_today(text: &Text, stats: &Stats) -> Vec<String> {
    let phrases = text.daily.advice(stats.need_of_today(), stats).unwrap_or_default();
    phrases.iter().map(|&phrase| phrase.into()).collect()
}

/// All that the map would show.
pub fn position(text: &Text, progress: &Progress, is_practice: bool) -> Vec<String> {
    let mut lines = vec![attempt(text, progress)];
    if !progress.steps().is_empty() {
        lines.push(text.spoken.steps_so_far.to_owned());
        for lanes in progress.steps().chunks(LANES_PER_LINE) {
            lines.push(Vec::from_iter(lanes.iter().map(|&lane| text.spoken.lane(lane))).join(", "));
        }
        lines.push(last_step(text, progress, is_practice));
    }
    lines
}

/// The rule that was broken, then the start of `echo`: the player's input, already escaped.
pub fn error(text: &Text, question: Question, echo: &str) -> Vec<String> {
    let mut lines = vec![format!("{ERROR} {}", without_marks(text.game.rule(question)))];
    if !echo.is_empty() {
        lines.push(format!(
            "{} {}",
            text.game.you_typed,
            String::from_iter(echo.chars().take(ECHO_CHARS))
        ));
    }
    lines
}

/// The result, the score and the share text.
pub fn ending(text: &Text, result: &GameResult, stats: &Stats) -> Vec<String> {
    let today = stats.date();
    let mut lines = Vec::from(result::verdict_and_attempts(text, &result.finished));
    lines.extend(result::score(text, result));
    lines.extend(result::news(text, result, today));
    if result.daily_date() == Some(today) {
        lines.extend(advice_for_today(text, stats));
    }
    lines.extend(result::next_daily(text, result, stats).map(String::from));
    lines.push(text.spoken.to_share.to_owned());
    lines.extend(share::message(text, result, None).lines().map(String::from));
    lines.iter().map(|line| without_marks(line)).collect()
}

/// The statistics, with counts in place of the strip.
pub fn statistics(text: &Text, totals: &Stats) -> Vec<String> {
    let mut lines = Vec::new();
    if totals.all.games == 0 {
        lines.push(stats::no_games(text, totals).to_owned());
    } else {
        lines.extend(stats::table_lines(text, totals));
        let marks = stats::day_marks(totals);
        let days = stats::legend(text).map(|(mark, meaning)| {
            let count = marks.iter().filter(|&&other| other == mark).count();
            format!("{meaning} {}", (text.spoken.day_count)(count))
        });
        lines.push(format!("{}: {}.", text.daily.recent_days, days.join(", ")));
    }
    lines.extend(stats::time_lines(text, totals));
    lines.extend(stats::unreadable_lines(text, &totals.unreadable_lines));
    lines.iter().map(|line| without_marks(line)).collect()
}

fn without_marks(line: &str) -> String {
    line.replace(" (", "; ").replace('(', "; ").replace([')', '"'], "")
}

#[cfg(test)]
mod tests {
    use jiff::ToSpan;

    use super::*;
    use crate::core::played;
    use crate::history::tests::{TODAY, daily_crossing, history_of, saved_at};
    use crate::text::Language::English;

    #[test]
    fn an_ending_says_that_a_new_daily_is_ready_where_the_result_screen_does() {
        let daily_on = |date| saved_at(date, 0, daily_crossing(date, 0));
        let (yesterday, long_ago) = (TODAY - 1.day(), TODAY - 400.days());
        let ordinary = saved_at(yesterday, 1, played("UDD", "UDD"));
        // The first game is the one that has ended.
        for (lines, is_ready) in [
            (vec![daily_on(yesterday)], true),
            (vec![daily_on(long_ago)], true),
            (vec![daily_on(yesterday), daily_on(TODAY)], false),
            (vec![daily_on(TODAY)], false),
            (vec![ordinary.clone(), daily_on(yesterday)], true),
            (vec![ordinary.clone(), daily_on(long_ago)], false),
            (vec![ordinary], false),
        ] {
            let history = history_of(&lines);
            let result = GameResult::of(&lines[0], &history, TODAY).unwrap();
            let said = ending(English.text(), &result, &history.stats(TODAY)).join("\n");
            assert_eq!(said.contains("A new daily bridge is ready."), is_ready, "{said}");
        }
    }
}
