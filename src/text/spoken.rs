//! The game in sentences, for a screen reader. They take the place of the map.

use super::{Text, result, share, stats};
use crate::core::{FallKind, Progress};
use crate::history::{GameResult, Stats};

/// The last step, as in "Column 2 of 10, upper: it broke. Unlucky.", or the start of an attempt.
pub fn last_step(text: &Text, progress: &Progress) -> String {
    let (words, length) = (&text.spoken, progress.length().get());
    let Some(&lane) = progress.steps().last() else {
        return (words.at_start)(progress.attempts(), length);
    };
    let outcome = match progress.falls().last().filter(|_| progress.has_fallen()) {
        None => words.held,
        Some(fall) if fall.kind == FallKind::Unlucky => words.broke_unlucky,
        Some(_) => words.broke_slip,
    };
    format!("{}: {outcome}", (words.place)(progress.steps().len(), length, words.lane(lane)))
}

/// All that the map would show.
pub fn position(text: &Text, progress: &Progress) -> String {
    let last_step = last_step(text, progress);
    if progress.steps().is_empty() {
        return last_step;
    }
    let lanes = Vec::from_iter(progress.steps().iter().map(|&lane| text.spoken.lane(lane)));
    let attempt = (text.screen.attempt)(progress.attempts());
    format!("{attempt}. {} {}. {last_step}", text.spoken.steps_so_far, lanes.join(", "))
}

/// The result, the score and the share text.
pub fn ending(text: &Text, result: &GameResult) -> String {
    let [verdict, attempts] = result::verdict_and_attempts(text, &result.finished);
    let mut lines = vec![
        text.game.heading.to_owned(),
        verdict,
        attempts,
        result::score(text, result).join(", "),
    ];
    lines.extend(result::news(text, result));
    format!("{}\n\n{}", lines.join("\n"), share::message(text, result, None))
}

/// The statistics, with counts and a list in place of the strip and the chart.
pub fn statistics(text: &Text, totals: &Stats) -> Vec<String> {
    let mut lines = Vec::new();
    if totals.games == 0 {
        lines.push(stats::no_games(text, totals).to_owned());
    } else {
        lines.extend(
            stats::table(text, totals)
                .map(|(label, value)| format!("{label}: {}", value.join(" "))),
        );
        let marks = totals.recent_days.map(stats::day_mark);
        let days = stats::legend(text).map(|(mark, meaning)| {
            format!("{meaning} {}", marks.iter().filter(|&&other| other == mark).count())
        });
        lines.push(format!("{}: {}.", text.daily.recent_days, days.join(", ")));
    }
    if !totals.recent_slips.is_empty() {
        let numbers = Vec::from_iter(totals.recent_slips.iter().map(usize::to_string));
        lines.extend([text.stats.list.to_owned(), format!("{}.", numbers.join(", "))]);
    }
    if totals.unreadable > 0 {
        lines.push(stats::unreadable(text, totals.unreadable_lines).join(" "));
    }
    lines
}
