//! The statistics in words and bars, for the screen and for `bridge-game stats`.

use super::Text;
use crate::history::{Stats, Unreadable};

/// Totals, bests and streaks, each as a label and its value.
pub fn table(text: &Text, stats: &Stats) -> [(&'static str, String); 5] {
    let words = &text.stats;
    let endings = counts([
        (words.crossed, stats.crossed),
        (words.gave_up, stats.gave_up),
        (words.abandoned, stats.abandoned),
    ]);
    let falls = (text.score.falls)(stats.unlucky, stats.slips);
    [
        (words.games, format!("{} ({endings})", stats.games)),
        (words.attempts, format!("{} ({falls})", stats.attempts)),
        (words.flawless_run, (words.run)(stats.flawless_run, stats.best_flawless_run)),
        (words.longest_flawless, stats.longest_flawless.map_or("-".to_owned(), words.columns)),
        (words.daily_streak, (words.days)(stats.daily_streak)),
    ]
}

/// Up to `height` rows of `#` bars, then a row of their values. All rows are equally wide.
pub fn chart(values: &[usize], height: usize) -> Vec<String> {
    let tallest = values.iter().copied().max().unwrap_or(0).max(1);
    let height = height.min(tallest);
    let row = |cell: &dyn Fn(usize) -> String| {
        Vec::from_iter(values.iter().map(|&value| format!("{:>2}", cell(value)))).join(" ")
    };
    let bar = |value: usize, level| match (value * height).div_ceil(tallest) {
        0 if level == 1 => "__",
        top if top >= level => "##",
        _ => "",
    };
    let bars = (1..=height).rev().map(|level| row(&|value| bar(value, level).to_owned()));
    let label = |value: usize| if value < 100 { value.to_string() } else { "++".to_owned() };
    bars.chain([row(&label)]).collect()
}

pub fn trend(text: &Text, stats: &Stats) -> Option<String> {
    let words = &text.stats;
    let trend = stats.trend()?;
    let (older, newer) = (trend.older, trend.newer);
    let verdict = match trend.verdict {
        Some(crate::history::Verdict::FewerSlips) => words.improving,
        None => words.steady,
        Some(crate::history::Verdict::MoreSlips) => words.worsening,
    };
    Some(format!("{}: {verdict}", (words.trend)(older, newer)))
}

pub fn unreadable(text: &Text, lines: Unreadable) -> Option<String> {
    let words = &text.stats;
    let kinds = counts([
        (words.damaged, lines.damaged),
        (words.too_long, lines.too_long),
        (words.newer, lines.newer),
    ]);
    (lines.total() > 0).then(|| format!("{}: {} ({kinds})", words.unreadable, lines.total()))
}

fn counts(kinds: [(&str, usize); 3]) -> String {
    let present = kinds.iter().filter(|(_, count)| *count > 0);
    Vec::from_iter(present.map(|(kind, count)| format!("{kind} {count}"))).join(", ")
}

/// What `bridge-game stats` prints.
pub fn page(text: &Text, stats: &Stats) -> String {
    let mut lines = Vec::new();
    if stats.games == 0 {
        lines.push(text.stats.no_games.to_owned());
    } else {
        lines.extend(table(text, stats).map(|(label, value)| format!("{label}: {value}")));
    }
    if !stats.recent_slips.is_empty() {
        lines.extend([String::new(), text.stats.chart.to_owned()]);
        lines.extend(chart(&stats.recent_slips, 5));
        lines.extend(trend(text, stats));
    }
    lines.extend(unreadable(text, stats.unreadable_lines).map(|line| format!("\n{line}")));
    lines.iter().flat_map(|line| [line.trim_end(), "\n"]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_chart_scales_its_bars_and_hides_no_slip() {
        assert_eq!(chart(&[120, 60, 1, 0], 2), ["##         ", "## ## ## __", "++ 60  1  0"]);
    }
}
