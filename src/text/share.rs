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

/// Four lines: the bridge, what the player earned, the luck, and the command. With no `icons`, the
/// row of attempts is left out.
pub fn message(text: &Text, result: &GameResult, icons: Option<&Icons>) -> String {
    let (bridge, progress) = (result.finished.game().bridge(), result.finished.game().progress());
    let name = match result.date() {
        Some(date) => format!("{} {date}", text.title),
        None => format!("{}, {}", text.title, (text.stats.columns)(bridge.length().get())),
    };
    let label = if result.is_practice {
        format!(" ({})", text.screen.practice.to_lowercase())
    } else {
        String::new()
    };

    let mut earned = result::earned(text, result);
    match result.finished.outcome() {
        Outcome::Crossed if result.finished.is_flawless() => {}
        Outcome::Crossed => earned.insert(0, text.share.crossed.into()),
        Outcome::GaveUp => earned.insert(0, text.share.gave_up.into()),
    }
    earned.extend((result.streak > 1).then(|| (text.daily.streak)(result.streak)));

    let row = icons.map_or_else(String::new, |icons| attempts(&result.finished, icons) + " ");
    let attempts = (text.share.attempts)(progress.attempts());
    let unlucky = (text.result.unlucky_falls)(progress.score().unlucky());
    let command = format!("bridge-game --length {} --seed {}", bridge.length(), bridge.seed());
    format!(
        "{name}{label}\n{}\n{row}{attempts}, {unlucky}\n{} {command}\n",
        earned.join(", "),
        text.share.invitation
    )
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
    fn what_the_player_earned_comes_before_the_luck() {
        let pace = Pace::from_millis(310);
        let result = GameResult { pace, streak: 8, ..result_of(daily_crossing(TODAY, 2)) };
        assert_eq!(
            message(English.text(), &result, Some(&EMOJI)),
            "Bridge Game 2026-12-25\n\
             Crossed, 1 slip, pace 0.310 s, 8-day streak\n\
             🎲🍌🏁 3 attempts, 1 unlucky fall\n\
             Try it: bridge-game --length 10 --seed 20261225\n"
        );
        assert!(message(English.text(), &result, Some(&ASCII)).is_ascii());
    }

    #[test]
    fn the_daily_of_another_day_has_its_date_and_no_streak_and_practice_is_labelled() {
        let yesterday = daily_crossing(TODAY.yesterday().unwrap(), 0);
        let result = GameResult { is_practice: true, ..result_of(yesterday) };
        let shared = message(Korean.text(), &result, None);
        assert!(shared.starts_with("다리 건너기 2026-12-24 (연습)\n무결점\n"), "{shared}");
        assert_eq!(result.streak, 0);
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
