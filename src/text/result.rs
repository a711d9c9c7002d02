//! What is said about a finished game.

use super::Text;
use crate::core::{Finished, Lane, Luck, Outcome, Progress, Score};
use crate::history::{GameResult, News, Pace};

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

/// The news if there is any, or else how the game ended.
pub fn headline(text: &Text, result: &GameResult) -> String {
    let words = &text.result;
    match (result.news, result.finished.outcome()) {
        (Some(News::LongestBridge(columns)), _) => (words.longest_bridge)(columns),
        (Some(News::BestPace(pace)), _) => (words.best_pace)(&seconds(text, pace)),
        (Some(News::Streak(days)), _) => (words.streak)(days),
        (Some(News::FlawlessRun(games)), _) => (words.flawless_run)(games),
        (None, Outcome::Crossed) if result.finished.is_flawless() => words.flawless.to_owned(),
        (None, Outcome::Crossed) => words.crossed.to_owned(),
        (None, Outcome::GaveUp) => words.gave_up.to_owned(),
    }
}

/// The falls by kind, then the pace if the game has one.
pub fn falls_and_pace(text: &Text, result: &GameResult) -> Vec<String> {
    let score = result.finished.game().progress().score();
    let falls = (text.result.falls)(score.unlucky(), score.slips());
    let pace = result.pace.map(|pace| format!("{} {}", text.result.pace, seconds(text, pace)));
    [falls].into_iter().chain(pace).collect()
}

pub fn seconds(text: &Text, pace: Pace) -> String {
    (text.result.seconds)(pace.seconds())
}

/// On a bridge that was played before, no step is a guess, so there is no luck to tell.
pub fn luck_or_practice(text: &Text, result: &GameResult) -> Vec<String> {
    if result.is_practice {
        vec![text.result.practice.to_owned()]
    } else {
        luck(text, result.finished.game().progress().score()).into()
    }
}

fn luck(text: &Text, score: Score) -> [String; 2] {
    let words = &text.result;
    let standing = match score.luck() {
        Luck::Good(chance) => (words.good_luck)(&percent(chance)),
        Luck::Even => words.even_luck.to_owned(),
        Luck::Bad(chance) => (words.bad_luck)(&percent(chance)),
    };
    [(words.guesses)(score.lucky(), score.guesses()), format!("({standing})")]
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
    fn luck_is_told_from_the_binomial_odds() {
        let told = |letters| {
            luck_or_practice(English.text(), &result_of(played("DDDD", letters))).join(" ")
        };
        assert_eq!(told("DDDD"), "4 of 4 guesses right (luck in the top 6.2%)");
        assert_eq!(told("URDURDDDD"), "2 of 4 guesses right (average luck)");
        assert_eq!(told("URDURDDURDDDD"), "1 of 4 guesses right (luck in the bottom 31%)");
        assert_eq!(percent(1.0 / 1_048_576.0), "0.000095%");
    }

    #[test]
    fn practice_has_no_luck_figure() {
        let result = GameResult { is_practice: true, ..result_of(played("UDD", "UDD")) };
        assert_eq!(luck_or_practice(English.text(), &result), ["Practice: it sets no bests."]);
    }

    #[test]
    fn the_news_comes_before_the_ending() {
        let told =
            |news| headline(Korean.text(), &GameResult { news, ..result_of(played("UDD", "UDD")) });
        assert_eq!(told(Some(News::LongestBridge(7))), "최고 기록! 7칸 무결점");
        assert_eq!(told(Pace::from_millis(310).map(News::BestPace)), "최고 기록! 페이스 0.310초");
        assert_eq!(told(Some(News::Streak(4))), "오늘의 다리 4일 연속!");
        assert_eq!(told(Some(News::FlawlessRun(3))), "3판 연속 무결점!");
        assert_eq!(told(None), "무결점! 실수 없이 건넜습니다");
    }
}
