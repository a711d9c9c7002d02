//! The statistics in words, for the screen and for `bridge-game stats`.

use super::{Text, result};
use crate::history::{DailyStatus, Stats, Unreadable};

/// The most rows of bars in the printed chart.
const CHART_HEIGHT: usize = 5;

/// A label, and its value as phrases.
pub type Row = (&'static str, Vec<String>);

/// Totals, bests and streaks.
pub fn table(text: &Text, stats: &Stats) -> [Row; 6] {
    let words = &text.stats;
    let endings = counts([
        (words.crossed, stats.crossed),
        (words.gave_up, stats.gave_up),
        (words.abandoned, stats.abandoned),
    ]);
    let falls = vec![(text.result.unlucky_falls)(stats.unlucky), (text.result.slips)(stats.slips)];
    let best_run = (words.best_run)(stats.best_flawless_run);
    let or_none_yet = |best: Option<String>| vec![best.unwrap_or(words.none_yet.to_owned())];
    [
        (words.games, with_details(stats.games.to_string(), endings)),
        (words.attempts, with_details(stats.attempts.to_string(), falls)),
        (words.flawless_run, with_details((words.run)(stats.flawless_run), vec![best_run])),
        (words.longest_flawless, or_none_yet(stats.longest_flawless.map(words.columns))),
        (words.best_pace, or_none_yet(stats.best_pace.map(|pace| result::seconds(text, pace)))),
        (
            words.daily_streak,
            with_details(
                (words.days)(stats.daily_streak),
                vec![(words.best_days)(stats.best_daily_streak)],
            ),
        ),
    ]
}

pub fn table_lines(text: &Text, stats: &Stats) -> [String; 6] {
    table(text, stats).map(|(label, value)| format!("{label}: {}", value.join(" ")))
}

/// "7", "(5 crossed,", "2 given up)": each is a phrase of its own.
fn with_details(total: String, details: Vec<String>) -> Vec<String> {
    let last = details.len().saturating_sub(1);
    let punctuated = details.iter().enumerate().map(|(i, detail)| {
        format!("{}{detail}{}", if i == 0 { "(" } else { "" }, if i == last { ")" } else { "," })
    });
    [total].into_iter().chain(punctuated).collect()
}

type Wording = fn(usize) -> String;

/// Words each count that is not zero.
fn counts(kinds: [(Wording, usize); 3]) -> Vec<String> {
    kinds.into_iter().filter(|&(_, count)| count > 0).map(|(word, count)| word(count)).collect()
}

/// What stands in place of the table when there is no game to count.
pub fn no_games(text: &Text, stats: &Stats) -> &'static str {
    if stats.unreadable > 0 { text.stats.none_readable } else { text.stats.no_games }
}

/// The mark of a day in the strip. It needs no colour.
pub fn day_mark(status: DailyStatus) -> &'static str {
    match status {
        DailyStatus::Flawless => "*",
        DailyStatus::Crossed => "o",
        DailyStatus::New | DailyStatus::UnderWay | DailyStatus::GaveUp => ".",
    }
}

/// Each mark of the strip, and its meaning.
pub fn legend(text: &Text) -> [(&'static str, &'static str); 3] {
    let words = &text.daily;
    [
        (DailyStatus::Flawless, words.flawless),
        (DailyStatus::Crossed, words.crossed),
        (DailyStatus::New, words.not_crossed),
    ]
    .map(|(status, meaning)| (day_mark(status), meaning))
}

pub fn legend_line(text: &Text) -> String {
    legend(text).map(|(mark, meaning)| format!("{mark} {meaning}")).join("  ")
}

/// Phrases about the lines that hold no game. Empty if there are none.
pub fn unreadable(text: &Text, lines: Unreadable) -> Vec<String> {
    let words = &text.stats;
    let kinds = counts([
        (words.damaged, lines.damaged),
        (words.too_long, lines.too_long),
        (words.newer, lines.newer),
    ]);
    if kinds.is_empty() {
        return Vec::new();
    }
    let mut phrases = with_details(format!("{}: {}", words.unreadable, lines.total()), kinds);
    phrases.extend(lines.wrong_format.map(|format| words.wrong_format(format).to_owned()));
    phrases
}

/// The number under a bar, which is two cells wide.
pub fn bar_label(slips: usize) -> String {
    if slips < 100 { format!("{slips:>2}") } else { "++".to_owned() }
}

/// What `bridge-game stats` prints.
pub fn page(text: &Text, stats: &Stats) -> String {
    let mut lines = Vec::new();
    if stats.games == 0 {
        lines.push(no_games(text, stats).to_owned());
    } else {
        lines.extend(table_lines(text, stats));
        let strip =
            format!("{}: {}", text.daily.recent_days, stats.recent_days.map(day_mark).join(" "));
        lines.extend([String::new(), strip, legend_line(text)]);
    }
    if !stats.recent_slips.is_empty() {
        lines.extend([String::new(), text.stats.chart.to_owned()]);
        lines.extend(chart(&stats.recent_slips));
    }
    if stats.unreadable > 0 {
        lines.extend([String::new(), unreadable(text, stats.unreadable_lines).join(" ")]);
    }
    lines.iter().flat_map(|line| [line.trim_end(), "\n"]).collect()
}

/// Rows of `#` bars, then a row of their values.
fn chart(values: &[usize]) -> Vec<String> {
    let tallest = values.iter().copied().max().unwrap_or(0).max(1);
    let height = CHART_HEIGHT.min(tallest);
    let row_of_bars = |level| {
        let bar = |&value: &usize| match (value * height).div_ceil(tallest) {
            0 if level == 1 => "__",
            top if top >= level => "##",
            _ => "  ",
        };
        Vec::from_iter(values.iter().map(bar)).join(" ")
    };
    let labels = Vec::from_iter(values.iter().copied().map(bar_label)).join(" ");
    (1..=height).rev().map(row_of_bars).chain([labels]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_chart_scales_its_bars_and_hides_no_slip() {
        assert_eq!(
            chart(&[120, 60, 1, 0]),
            [
                "##         ",
                "##         ",
                "## ##      ",
                "## ##      ",
                "## ## ## __",
                "++ 60  1  0"
            ]
        );
    }
}
