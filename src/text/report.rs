//! Sentences about a game, for both front ends.

use std::iter;

use super::Text;
use crate::core::{Finished, Lane, Luck, Outcome, Progress, Score};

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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::{Phase, played_on};
    use crate::text::Language;

    fn shared(language: Language, letters: &str) -> String {
        let Phase::Finished(finished) =
            played_on(crate::core::Bridge::new(9, crate::core::Length::nearest(3)), letters)
        else {
            panic!("not finished")
        };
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
            luck(
                Language::English.text(),
                played_on(crate::core::Bridge::new(0, crate::core::Length::nearest(4)), letters)
                    .game()
                    .progress()
                    .score(),
            )
        };
        assert_eq!(told("DDDD"), "4 of 4 guesses right (luck in the top 6.2%)");
        assert_eq!(told("URDURDDDD"), "2 of 4 guesses right (average luck)");
        assert_eq!(told("URDURDDURDDDD"), "1 of 4 guesses right (luck in the bottom 31%)");
        assert_eq!(percent(1.0 / 1_048_576.0), "0.000095%");
    }
}
