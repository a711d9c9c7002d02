//! The message for a friend. It has no column and no lane in it: those would reveal the path.

use super::{Text, result};
use crate::core::{FallKind, Finished, Outcome};
use crate::history::GameResult;

/// A longer row of attempts loses its middle.
const MOST_ICONS: usize = 20;

/// The picture for each way that an attempt can end.
pub struct Icons {
    unlucky: &'static str,
    slip: &'static str,
    across: &'static str,
    left_out: &'static str,
}

pub const EMOJI: Icons = Icons { unlucky: "🎲", slip: "🍌", across: "🏁", left_out: "…" };
pub const ASCII: Icons = Icons { unlucky: "x", slip: "!", across: "O", left_out: "..." };

/// Each line ends in a newline. With no `icons`, the row of attempts is left out.
pub fn message(text: &Text, result: &GameResult, icons: Option<&Icons>) -> String {
    let (bridge, progress) = (result.finished.game().bridge(), result.finished.game().progress());
    let mut counts = vec![(text.share.attempts)(progress.attempts())];
    counts.extend(result::score(text, result));
    let command = format!("bridge-game --length {} --seed {}", bridge.length(), bridge.seed());

    let mut lines = vec![heading(text, result)];
    lines.extend(icons.map(|icons| attempts(&result.finished, icons)));
    lines.extend([counts.join(", "), format!("{} {command}", text.share.invitation)]);
    lines.join("\n") + "\n"
}

fn heading(text: &Text, result: &GameResult) -> String {
    let mut name = vec![text.title.to_owned()];
    name.extend(result.daily().map(|date| date.to_string()));
    name.extend(result.is_practice.then(|| format!("({})", text.screen.practice.to_lowercase())));
    let ending = match result.finished.outcome() {
        Outcome::Crossed if result.finished.is_flawless() => text.share.flawless,
        Outcome::Crossed => text.share.crossed,
        Outcome::GaveUp => text.share.gave_up,
    };
    format!("{}: {}", name.join(" "), ending(result.finished.game().bridge().length().get()))
}

fn attempts(finished: &Finished, icons: &Icons) -> String {
    let falls = finished.game().progress().falls().iter().map(|fall| match fall.kind {
        FallKind::Unlucky => icons.unlucky,
        FallKind::Slip => icons.slip,
    });
    let mut row = Vec::from_iter(falls);
    row.extend((finished.outcome() == Outcome::Crossed).then_some(icons.across));
    if row.len() > MOST_ICONS {
        row.splice(MOST_ICONS - 2..row.len() - 1, [icons.left_out]);
    }
    row.concat()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::played;
    use crate::history::Pace;
    use crate::history::tests::{TODAY, daily_crossing, result_of};
    use crate::text::Language::{self, English, Korean};

    #[test]
    fn a_daily_has_its_date_the_attempts_the_counts_the_pace_and_the_command() {
        let result =
            GameResult { pace: Pace::from_millis(310), ..result_of(daily_crossing(TODAY, 2)) };
        assert_eq!(
            message(English.text(), &result, Some(&EMOJI)),
            "Bridge Game 2026-12-25: 10 columns crossed!\n\
             🎲🍌🏁\n\
             3 attempts, 1 slip, pace 0.310 s, 9 of 10 guesses right (top 1.1%)\n\
             Try the same bridge: bridge-game --length 10 --seed 20261225\n"
        );
        assert!(message(English.text(), &result, Some(&ASCII)).is_ascii());
    }

    #[test]
    fn practice_is_labelled() {
        let result = GameResult { is_practice: true, ..result_of(daily_crossing(TODAY, 0)) };
        assert_eq!(
            heading(Korean.text(), &result),
            "다리 건너기 2026-12-25 (연습): 10칸 무결점 성공!"
        );
    }

    #[test]
    fn the_row_of_attempts_is_capped_and_keeps_its_end() {
        let row = |falls| attempts(&result_of(daily_crossing(TODAY, falls)).finished, &ASCII);
        assert_eq!(row(19), "x!!!!!!!!!!!!!!!!!!O");
        assert_eq!([row(20), row(500)], ["x!!!!!!!!!!!!!!!!!...O"; 2]);
    }

    #[test]
    fn it_does_not_tell_where_the_falls_were() {
        for language in Language::ALL {
            let shared = |letters| {
                message(language.text(), &result_of(played("UDD", letters)), Some(&EMOJI))
            };
            assert_eq!(shared("DRUDD"), shared("UDURUDD"));
            assert_eq!(shared("DQ"), shared("UDUQ"));
        }
    }
}
