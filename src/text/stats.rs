//! The statistics in words, for the screen and for `bridge-game stats`.

use super::{Text, warning};
use crate::history::{DailyStatus, Stats, TrialTime, Unreadable};

/// A label, and its value as phrases. A heading has no value.
pub type Row = (&'static str, Vec<String>);

/// The totals of the real games, the number of trials, the bests and the streaks.
pub fn table(text: &Text, stats: &Stats) -> Vec<Row> {
    let (words, real) = (&text.stats, stats.real);
    let endings = counts([
        (words.crossed, real.crossed),
        (words.gave_up, real.gave_up),
        (words.abandoned, real.abandoned),
    ]);
    let falls = vec![(words.unlucky)(real.unlucky), (text.result.slips)(real.slips)];
    let best_run = (words.best_run)(stats.best_flawless_run);
    let or_none_yet = |best: Option<String>| vec![best.unwrap_or(words.none_yet.to_owned())];
    let mut rows = vec![
        (words.games, with_details((words.game_count)(real.games), endings)),
        (words.attempts, with_details((words.attempt_count)(real.attempts), falls)),
        (words.flawless_run, with_details((words.game_count)(stats.flawless_run), vec![best_run])),
        (words.longest_flawless, or_none_yet(stats.longest_flawless.map(words.columns))),
        (words.trials, vec![(words.game_count)(stats.trials())]),
    ];
    rows.extend(words.daily_heading.map(|heading| (heading, Vec::new())));
    rows.extend([
        (words.best_daily_time, or_none_yet(stats.best_daily_time.map(text.result.seconds))),
        (
            words.daily_streak,
            with_details(
                (words.days)(stats.daily_streak),
                vec![(words.best_days)(stats.best_daily_streak)],
            ),
        ),
    ]);
    rows
}

pub fn table_lines(text: &Text, stats: &Stats) -> Vec<String> {
    let line = |(label, value): Row| format!("{label}: {}", value.join(" "));
    table(text, stats).into_iter().map(line).collect()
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
        DailyStatus::New
        | DailyStatus::PlayedEarly
        | DailyStatus::UnderWay
        | DailyStatus::GaveUp => ".",
    }
}

pub fn day_marks(stats: &Stats) -> Vec<&'static str> {
    stats.recent_days.iter().map(|day| day_mark(day.status)).collect()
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

/// How many lines could not be read, and then why the first could not, each as phrases. Empty if
/// every line was read.
pub fn unreadable(text: &Text, lines: &Unreadable) -> Vec<Vec<String>> {
    let Some((line_number, refusal)) = &lines.first else { return Vec::new() };
    let words = &text.stats;
    let kinds = counts([
        (words.damaged, lines.damaged),
        (words.too_long, lines.too_long),
        (words.newer, lines.newer),
    ]);
    let how_many = with_details((words.unreadable)(lines.total()), kinds);
    vec![how_many, warning::refused(text, *line_number, refusal).into()]
}

pub fn unreadable_lines(text: &Text, lines: &Unreadable) -> Vec<String> {
    unreadable(text, lines).iter().map(|phrases| phrases.join(" ")).collect()
}

/// A time in at most four cells, to stand under its bar. A long one loses its decimals.
pub fn bar_label(time: TrialTime) -> String {
    match time.millis() {
        ..10_000_000 => time.to_string()[..4].trim_end_matches('.').to_owned(),
        _ => "++++".to_owned(),
    }
}

/// The times of the latest dailies under their heading. Empty if there are none.
pub fn time_lines(text: &Text, stats: &Stats) -> Vec<String> {
    let mut lines = Vec::new();
    if !stats.recent_times.is_empty() {
        lines.push(format!("{}:", text.stats.recent_times));
        lines.extend(stats.recent_times.iter().map(|(date, time)| format!("{date}: {time}")));
    }
    lines
}

/// What `bridge-game stats` prints.
pub fn page(text: &Text, stats: &Stats) -> String {
    let mut lines = Vec::new();
    if stats.all.games == 0 {
        lines.push(no_games(text, stats).to_owned());
    } else {
        lines.extend(table_lines(text, stats));
        let strip = format!("{}: {}", text.daily.recent_days, day_marks(stats).join(" "));
        lines.extend([String::new(), strip, legend_line(text)]);
    }
    if !stats.recent_times.is_empty() {
        lines.push(String::new());
        lines.extend(time_lines(text, stats));
    }
    if stats.unreadable > 0 {
        lines.push(String::new());
        lines.extend(unreadable_lines(text, &stats.unreadable_lines));
    }
    lines.iter().flat_map(|line| [line.trim_end(), "\n"]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::Length;

    #[test]
    fn a_label_fits_its_bar() {
        let label = |millis| bar_label(TrialTime::new(millis, Length::MIN).unwrap());
        let millis = [840, 12_340, 123_450, 9_999_990, 10_000_000];
        assert_eq!(millis.map(label), ["0.84", "12.3", "123", "9999", "++++"]);
    }
}
