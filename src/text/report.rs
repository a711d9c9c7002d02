//! Sentences about a finished game or the records, for both front ends.

use std::cmp::Ordering;
use std::iter;

use super::Text;
use crate::core::{Finished, Lane, Luck, Outcome, Progress, Score};
use crate::stats::{Stats, Unreadable};

/// The two rows of the map, each with its newline.
pub fn map(progress: &Progress) -> String {
    Lane::BOTH.map(|lane| progress.row(lane) + "\n").concat()
}

pub fn result_block(text: &Text, finished: &Finished) -> String {
    let progress = finished.game().progress();
    let verdict = text.game.verdict(finished.outcome());
    let attempts = (text.game.attempts)(progress.attempts());
    format!("{}\n{}\n{verdict}\n{attempts}\n", text.game.heading, map(progress))
}

/// A message for a friend. It holds counts only: the columns of the falls would reveal the path.
pub fn share(text: &Text, finished: &Finished) -> String {
    let words = &text.score;
    let (bridge, progress) = (finished.game().bridge(), finished.game().progress());
    let (length, seed) = (bridge.length().get(), bridge.seed());
    let outcome = match finished.outcome() {
        Outcome::Crossed if finished.is_flawless() => words.share_flawless,
        Outcome::Crossed => words.share_crossed,
        Outcome::GaveUp => words.share_gave_up,
    };
    format!(
        "{}: {} {}, {}\n{} bridge-game --length {length} --seed {seed}\n",
        text.title,
        outcome(length),
        (words.share_attempts)(progress.attempts()),
        (words.falls)(progress.score().unlucky(), progress.score().slips()),
        words.share_invitation,
    )
}

pub fn luck(text: &Text, score: Score) -> String {
    let words = &text.score;
    let standing = match score.luck() {
        Luck::Good(chance) => (words.good_luck)(&percent(chance)),
        Luck::Even => words.even_luck.to_owned(),
        Luck::Bad(chance) => (words.bad_luck)(&percent(chance)),
    };
    format!("{} ({standing})", (words.guesses)(score.lucky(), score.guesses()))
}

/// Two significant digits, so that a rare run never reads as 0%.
fn percent(chance: f64) -> String {
    let percent = chance * 100.0;
    // `log10` would make every start load the maths library.
    let shifted = iter::successors(Some(percent), |shifted| Some(shifted * 10.0));
    let decimals = shifted.take(6).take_while(|&shifted| shifted < 10.0).count();
    format!("{percent:.decimals$}%")
}

/// Totals, bests and streaks, each as a label and its value.
pub fn stats_table(text: &Text, stats: &Stats) -> [(&'static str, String); 5] {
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
    let (older, newer) = stats.trend()?;
    let verdict = match newer.total_cmp(&older) {
        Ordering::Less => words.improving,
        Ordering::Equal => words.steady,
        Ordering::Greater => words.worsening,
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
pub fn stats_page(text: &Text, stats: &Stats) -> String {
    let mut lines = Vec::new();
    if stats.games == 0 {
        lines.push(text.stats.no_games.to_owned());
    } else {
        lines.extend(stats_table(text, stats).map(|(label, value)| format!("{label}: {value}")));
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
    use crate::core::{Phase, played};
    use crate::text::Language;

    fn shared(language: Language, letters: &str) -> String {
        let Phase::Finished(finished) = played(9, 3, letters) else { panic!("not finished") };
        share(language.text(), &finished)
    }

    #[test]
    fn the_share_text_has_the_counts_and_the_command() {
        assert_eq!(
            shared(Language::English, "UURUDD"),
            "Bridge Game: 3 columns, flawless! 2 attempts, 1 unlucky, 0 slips\n\
             Try the same bridge: bridge-game --length 3 --seed 9\n"
        );
    }

    #[test]
    fn the_share_text_does_not_tell_where_the_falls_were() {
        for language in Language::ALL {
            assert_eq!(shared(language, "DRUDD"), shared(language, "UDURUDD"));
            assert_eq!(shared(language, "DQ"), shared(language, "UDUQ"));
        }
    }

    #[test]
    fn luck_is_told_from_the_binomial_odds() {
        let told = |letters| {
            luck(Language::English.text(), played(0, 4, letters).game().progress().score())
        };
        assert_eq!(told("DDDD"), "Guessed 4 of 4 (luck in the top 6.2%)");
        assert_eq!(told("URDURDDDD"), "Guessed 2 of 4 (average luck)");
        assert_eq!(told("URDURDDURDDDD"), "Guessed 1 of 4 (luck in the bottom 31%)");
        assert_eq!(percent(1.0 / 1_048_576.0), "0.000095%");
    }

    #[test]
    fn the_chart_scales_its_bars_and_hides_no_slip() {
        assert_eq!(chart(&[120, 60, 1, 0], 2), ["##         ", "## ## ## __", "++ 60  1  0"]);
    }
}
