//! What is said about a finished game.

use jiff::civil::Date;

use super::Text;
use crate::core::{Finished, Lane, Luck, Outcome, Progress, Score};
use crate::history::{GameResult, Kind, News, Stats};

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

/// The one piece of news, if there is any.
pub fn news(text: &Text, result: &GameResult, today: Date) -> Option<String> {
    let words = &text.result;
    Some(match result.news? {
        News::LongestBridge(columns) => (words.longest_bridge)(columns),
        News::BestTime => words.new_best_time.into(),
        News::BestDailyTime => words.new_best_daily_time.into(),
        News::Streak(1) if result.daily_date() == Some(today) => words.streak_begins.into(),
        // On any other day, "tomorrow" would be wrong.
        News::Streak(1) => return None,
        News::Streak(days) => (words.streak)(days),
        News::FlawlessRun(games) => (words.flawless_run)(games),
    })
}

/// That a new daily is ready, or else when the next one comes, if this game was a daily.
pub fn next_daily(text: &Text, result: &GameResult, stats: &Stats) -> Option<&'static str> {
    if result.is_new_daily_ready(stats) {
        Some(text.daily.next_is_ready)
    } else {
        result.is_daily().then_some(text.daily.next_at_midnight)
    }
}

/// The memory and the luck of a real game, or the time of practice, then the best on the bridge.
pub fn score(text: &Text, result: &GameResult) -> Vec<String> {
    let words = &text.result;
    let mut phrases = Vec::new();
    match result.kind {
        Kind::Real => {
            let score = result.finished.game().progress().score();
            let falls = (score.unlucky() > 0).then(|| (words.unlucky_falls)(score.unlucky()));
            phrases.push(memory(text, &result.finished));
            phrases.extend(remarkable_luck(text, score).or(falls));
            if result.finished.outcome() == Outcome::GaveUp && result.is_bridge_crossed() {
                phrases.push(words.crossed_after_giving_up.into());
            }
        }
        Kind::Practice { .. } if result.finished.outcome() == Outcome::GaveUp => {}
        Kind::Practice { timing: Err(reason), .. } => phrases.push(words.no_time(reason).into()),
        Kind::Practice { timing: Ok(time), .. } => {
            // A time that is the best is said once, as the best.
            if let Some(best) = result.best_time
                && best < time
            {
                let this_run = format!("{} {}", words.time, (words.seconds)(time));
                return vec![this_run, (words.behind_best)(time.behind(best), best)];
            }
        }
    }
    phrases.extend(best_time(text, result));
    phrases
}

/// Flawless, or the number of slips.
pub(super) fn memory(text: &Text, real_game: &Finished) -> String {
    if real_game.is_flawless() {
        text.result.flawless.into()
    } else {
        (text.result.slips)(real_game.game().progress().score().slips())
    }
}

pub(super) fn best_time(text: &Text, result: &GameResult) -> Option<String> {
    let words = &text.result;
    result.best_time.map(|time| format!("{} {}", words.best_time, (words.seconds)(time)))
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
    use crate::history::tests::{TODAY, result_of, trial_of};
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
    fn practice_has_its_time_for_a_score_or_says_that_it_has_none() {
        let timed = trial_of(played("DDDD", "URURDDDD"), &[1620, 1849]);
        assert_eq!(
            score(English.text(), &timed),
            ["Time 1.84 s", "0.22 s off your best of 1.62 s"]
        );
        assert_eq!(score(Korean.text(), &timed), ["이번 1.84초", "최고 1.62초보다 0.22초 느림"]);
        assert_eq!(news(English.text(), &timed, TODAY), None);

        for millis in [[1849, 1620], [1620, 1620]] {
            let best = trial_of(played("DDDD", "DDDD"), &millis);
            assert_eq!(score(English.text(), &best), ["Best time 1.62 s"]);
        }

        let untimed = trial_of(played("DDDD", "DDDD"), &[0]);
        assert_eq!(score(English.text(), &untimed), ["No time was saved for this run."]);
    }
}
