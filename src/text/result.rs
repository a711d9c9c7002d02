//! What is said about a finished game.

use super::Text;
use crate::core::{Finished, Lane, Luck, Progress, Score};
use crate::history::{GameResult, News, Pace};

/// Luck is told only if so few games are as lucky, or as unlucky.
const REMARKABLE_CHANCE: f64 = 0.1;

/// The two rows of the map, each with its newline.
pub fn map(progress: &Progress) -> String {
    Lane::BOTH.map(|lane| progress.row(lane) + "\n").concat()
}

/// The result as the rules print it.
pub fn block(text: &Text, finished: &Finished) -> String {
    let [verdict, attempts] = verdict_and_attempts(text, finished);
    format!("{}\n{}\n{verdict}\n{attempts}\n", text.game.heading, map(finished.game().progress()))
}

pub fn verdict_and_attempts(text: &Text, finished: &Finished) -> [String; 2] {
    let attempts = finished.game().progress().attempts();
    [text.game.verdict(finished.outcome()).to_owned(), (text.game.attempts)(attempts)]
}

/// The one piece of news, or else the reason that a practice game has none. It may be empty.
pub fn news(text: &Text, result: &GameResult) -> Vec<String> {
    let words = &text.result;
    match result.news {
        Some(News::LongestBridge(columns)) => vec![(words.longest_bridge)(columns)],
        Some(News::BestPace) => vec![words.best_pace.into()],
        Some(News::Streak(1)) => vec![words.streak_begins.into()],
        Some(News::Streak(days)) => vec![(words.streak)(days)],
        Some(News::FlawlessRun(games)) => vec![(words.flawless_run)(games)],
        Some(News::DayNotCounted) => {
            text.daily.not_counted.iter().map(|&phrase| phrase.into()).collect()
        }
        None if result.is_practice => vec![words.practice.into()],
        None => Vec::new(),
    }
}

/// What the player earned: flawless or the slips, and then the pace if the game has one.
pub fn earned(text: &Text, result: &GameResult) -> Vec<String> {
    let words = &text.result;
    let slips = (words.slips)(result.finished.game().progress().score().slips());
    let mut phrases =
        vec![if result.finished.is_flawless() { words.flawless.into() } else { slips }];
    phrases.extend(result.pace.map(|pace| format!("{} {}", words.pace, seconds(text, pace))));
    phrases
}

/// What the player earned, and then the luck.
pub fn score(text: &Text, result: &GameResult) -> Vec<String> {
    let score = result.finished.game().progress().score();
    // On a bridge that was played before, no step is a guess.
    let luck = remarkable_luck(text, score).filter(|_| !result.is_practice);
    let falls = (score.unlucky() > 0).then(|| (text.result.unlucky_falls)(score.unlucky()));
    earned(text, result).into_iter().chain(luck.or(falls)).collect()
}

pub fn seconds(text: &Text, pace: Pace) -> String {
    (text.result.seconds)(pace.seconds())
}

fn remarkable_luck(text: &Text, score: Score) -> Option<String> {
    let words = &text.result;
    let standing = match score.luck() {
        Luck::Good(chance @ ..REMARKABLE_CHANCE) => (words.good_luck)(&percent(chance)),
        Luck::Bad(chance @ ..REMARKABLE_CHANCE) => (words.bad_luck)(&percent(chance)),
        Luck::Good(_) | Luck::Even | Luck::Bad(_) => return None,
    };
    Some(format!("{} ({standing})", (words.guesses)(score.lucky(), score.guesses())))
}

/// Two significant digits, so that a rare run never reads as 0%.
fn percent(chance: f64) -> String {
    let percent = chance * 100.0;
    let decimals = (1.0 - percent.log10().floor()).max(0.0) as usize;
    format!("{percent:.decimals$}%")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::played;
    use crate::history::tests::result_of;
    use crate::text::Language::{English, Korean};

    #[test]
    fn luck_is_told_only_when_it_is_remarkable() {
        let told = |letters| score(English.text(), &result_of(played("DDDD", letters))).join(", ");
        assert_eq!(told("DDDD"), "Flawless, 4 of 4 guesses right (top 6.2%)");
        assert_eq!(told("URURDURDDDD"), "1 slip, 2 unlucky falls");
        assert_eq!(told("URDURDDURDDDD"), "Flawless, 3 unlucky falls");
        assert_eq!(told("URDURDDURDDDUQ"), "0 slips, 0 of 4 guesses right (bottom 6.2%)");
        assert_eq!([0.5, 0.1, 1.0 / 1_048_576.0].map(percent), ["50%", "10%", "0.000095%"]);
    }

    #[test]
    fn practice_has_no_luck_figure_and_says_why_it_has_no_news() {
        let result = GameResult { is_practice: true, ..result_of(played("DDDD", "DDDD")) };
        assert_eq!(score(English.text(), &result), ["Flawless"]);
        assert_eq!(news(Korean.text(), &result), [Korean.text().result.practice]);
    }
}
