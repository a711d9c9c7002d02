//! The message for a friend. It has no column and no lane in it: those would reveal the path.

use super::{Text, result};
use crate::core::{FallKind, Finished, Outcome};
use crate::history::GameResult;

/// A longer row of attempts loses its middle.
const MOST_ICONS: usize = 20;

/// The picture for each way that an attempt can end.
#[derive(Debug, PartialEq, Eq)]
pub struct Icons {
    unlucky: &'static str,
    slip: &'static str,
    across: &'static str,
    left_out: &'static str,
}

pub const EMOJI: Icons = Icons { unlucky: "🎲", slip: "🍌", across: "🏁", left_out: "…" };
pub const ASCII: Icons = Icons { unlucky: "x", slip: "!", across: "O", left_out: "..." };

/// Four lines: the bridge, what the player earned, the luck, and the command. They tell of the real
/// game, to which practice only adds a time. With no `icons`, the row of attempts is left out.
pub fn message(text: &Text, result: &GameResult, icons: Option<&Icons>) -> String {
    let bridge = result.bridge();
    let mut name = match result.bridge_date() {
        Some(date) => format!("{} {date}", text.title),
        None => format!("{}, {}", text.title, (text.stats.columns)(bridge.length().get())),
    };
    let luck = match result.real_game() {
        Some(game) => luck(text, game, icons),
        None => {
            name += &format!(" ({})", text.action.practise.to_lowercase());
            (text.share.attempts)(result.finished.game().progress().attempts())
        }
    };
    let command = format!("bridge-game --length {} --seed {}", bridge.length(), bridge.seed());
    format!("{name}\n{}\n{luck}\n{} {command}\n", earned(text, result), text.share.invitation)
}

fn earned(text: &Text, result: &GameResult) -> String {
    let mut phrases = Vec::from_iter(result::best_time(text, result));
    phrases.extend(ending(text, result));
    if result.streak > 1 {
        phrases.push((text.daily.streak)(result.streak));
    }
    let phrases = phrases.into_iter();
    phrases.reduce(|line, next| format!("{line}, {}", next.to_lowercase())).unwrap_or_default()
}

/// How the real game ended. Without one, whether any practice has crossed.
fn ending(text: &Text, result: &GameResult) -> Vec<String> {
    let (crossed, gave_up) = (text.share.crossed.to_owned(), text.share.gave_up.to_owned());
    let Some(game) = result.real_game() else {
        return vec![if result.is_bridge_crossed() { crossed } else { gave_up }];
    };
    let memory = result::memory(text, game);
    match game.outcome() {
        Outcome::Crossed if game.is_flawless() => vec![memory],
        Outcome::Crossed => vec![crossed, memory],
        Outcome::GaveUp if result.is_bridge_crossed() => {
            vec![text.result.crossed_after_giving_up.to_owned()]
        }
        Outcome::GaveUp => vec![gave_up, memory],
    }
}

fn luck(text: &Text, game: &Finished, icons: Option<&Icons>) -> String {
    let progress = game.game().progress();
    let row = icons.map_or_else(String::new, |icons| attempts(game, icons) + " ");
    let unlucky = (text.result.unlucky_falls)(progress.score().unlucky());
    format!("{row}{}, {unlucky}", (text.share.attempts)(progress.attempts()))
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
    use crate::core::{Length, played};
    use crate::history::tests::{TODAY, daily_crossing, result_of, trial_of};
    use crate::history::{Kind, NoTime, TrialTime};
    use crate::text::Language::{self, English, Korean};

    #[test]
    fn a_trial_shares_the_real_game_led_by_the_best_time() {
        let result = GameResult { streak: 8, ..trial_of(daily_crossing(TODAY, 2), &[1840, 2500]) };
        assert_eq!(
            message(English.text(), &result, Some(&EMOJI)),
            "Bridge Game 2026-12-25\n\
             Best time 1.84 s, crossed, 1 slip, 8-day streak\n\
             🎲🍌🏁 3 attempts, 1 unlucky fall\n\
             Try it: bridge-game --length 10 --seed 20261225\n"
        );
        assert!(message(English.text(), &result, Some(&ASCII)).is_ascii());
    }

    #[test]
    fn a_crossing_after_giving_up_is_said_once() {
        let shared = message(English.text(), &trial_of(played("UDD", "DQ"), &[400]), Some(&ASCII));
        let lines = "Best time 0.40 s, crossed after giving up\nx 1 attempt,";
        assert!(shared.contains(lines), "{shared}");
    }

    #[test]
    fn practice_with_no_finished_game_before_it_is_labelled_and_has_no_luck() {
        let shared = message(English.text(), &trial_of(played("UDD", "U"), &[400]), Some(&ASCII));
        let lines = "3 columns (practice)\nBest time 0.40 s, crossed\n1 attempt\n";
        assert!(shared.contains(lines), "{shared}");
    }

    #[test]
    fn a_time_never_stands_beside_only_giving_up() {
        let given_up = result_of(played("UDD", "DQ")).finished;
        let shared = |best_time| {
            let kind = Kind::Practice { timing: Err(NoTime::Other), real_game: None };
            message(
                English.text(),
                &GameResult::new(given_up.clone(), kind, TODAY, best_time),
                None,
            )
        };
        assert!(shared(TrialTime::new(400, Length::MIN)).contains("\nBest time 0.40 s, crossed\n"));
        assert!(shared(None).contains("\nGave up\n"));
    }

    #[test]
    fn the_daily_of_another_day_has_its_date_and_no_streak() {
        let result = result_of(daily_crossing(TODAY.yesterday().unwrap(), 0));
        let shared = message(Korean.text(), &result, None);
        assert!(shared.starts_with("다리 건너기 2026-12-24\n무결점\n"), "{shared}");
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
