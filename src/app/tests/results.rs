//! The result of a game: saving, pace, news and sharing.

use super::*;
use crate::core::played;
use crate::history::tests::{crossing, in_turn};
use crate::history::{News, Pace};

#[test]
fn a_game_is_saved_once_as_it_ends_with_the_time_at_which_it_began() {
    for letters in ["UDD", "DQ"] {
        let mut app = after("3⏎");
        let began = app.now.clone();
        let record = Record { began, phase: played("UDD", letters), pace: None };
        assert_eq!(press_slowly(&mut app, 0, letters, 5_000), [Command::Save(record)]);
        assert_eq!(app.update(Msg::Closing), []);
    }
}

#[test]
fn a_game_left_after_a_move_is_saved() {
    assert_eq!(after("3⏎").update(Msg::Closing), []);
    assert_eq!(saved_moves(after("3⏎U").update(Msg::Closing)), ["U"]);
    assert_eq!(saved_moves(after("3⏎D").update(Msg::Closing)), ["D"]);
}

#[test]
fn a_failed_save_is_shown_and_the_first_is_kept_for_after_the_game() {
    let mut app = after("3⏎UDD");
    let full = FileError { fault: FileFault::System("full".to_owned()), ..locked() };
    app.update(Msg::Saved(Err(locked())));
    app.update(Msg::Saved(Err(full.clone())));
    assert_eq!(
        (app.notice, app.printout.save_error),
        (Some(Notice::NotSaved(full)), Some(locked()))
    );
}

#[test]
fn the_result_leads_to_the_title_or_out() {
    for keys in ["N", "n", "⏎", "→←⏎"] {
        let app = after(&format!("3⏎DQ{keys}"));
        assert_eq!(field(&app), "3");
        assert!(app.printout.latest_result.is_some());
    }
    for keys in ["Q", "q", "→⏎", "→→⏎"] {
        assert_eq!(press(&mut after("3⏎DQ"), keys), [Command::Quit]);
    }
    assert_eq!(moves(&after("3⏎UDDUDP↑↓")), "UDD");
    assert_eq!(after("3⏎UDDㅂ").notice, Some(Notice::Hint(Hint::Hangul)));
}

#[test]
fn what_is_copied_is_also_printed_on_leaving() {
    for keys in ["C", "c", "←←⏎"] {
        let mut app = after("3⏎UDD");
        let report = result(&app).report.clone();
        assert_eq!(press(&mut app, keys), [Command::Copy(report.clone(), Language::Korean)]);
        assert_eq!(app.notice, Some(Notice::Copied));
        assert_eq!(Vec::from_iter(app.printout.to_share()), [&report]);
        press(&mut app, "N3⏎DQ");
        assert_eq!(Vec::from_iter(app.printout.to_share()), [&result(&app).report, &report]);
    }
}

/// Falls on the last of `length` upper panes, and then runs over the known ones as `times` says.
fn pace_of(length: usize, times: &[u64]) -> Option<Pace> {
    let mut app = with_history(Opening::Dealt(bridge(&"U".repeat(length))), &[]);
    press_slowly(&mut app, 0, &format!("{}DRU", "U".repeat(length - 1)), 9_000);
    let commands =
        times.iter().flat_map(|&millis| press_slowly(&mut app, 0, "U", millis)).collect();
    let pace = result(&app).report.pace;
    assert_eq!(saved(commands)[0].pace, pace);
    pace
}

#[test]
fn pace_is_the_median_of_ten_or_more_steps_on_known_columns() {
    let times = [100, 100, 200, 200, 300, 400, 500, 600, 700, 60_000];
    assert_eq!(pace_of(11, &times), Pace::from_millis(350));
    assert_eq!(pace_of(10, &times[..9]), None);
    assert_eq!(pace_of(11, &[0; 10]), None);
}

#[test]
fn guesses_have_no_part_in_the_pace() {
    let mut app = with_history(Opening::Dealt(bridge(&"U".repeat(15))), &[]);
    press_slowly(&mut app, 0, &"U".repeat(15), 300);
    assert_eq!(result(&app).report.pace, None);
}

#[test]
fn a_second_game_on_a_bridge_is_practice_even_if_nothing_is_saved() {
    let mut app = after("3⏎UDDN3⏎");
    assert!(matches!(&app.screen, Screen::Crossing(_, round) if round.is_practice));
    press(&mut app, "UDD");
    app.update(Msg::HistoryRead(Ok(History::default())));
    assert_eq!((result(&app).report.is_practice, result(&app).report.news), (true, None));
}

#[test]
fn a_history_that_comes_late_corrects_the_screen_and_the_printout() {
    let earlier = || Msg::HistoryRead(Ok(history_of(&in_turn([played("UDD", "DQ")]))));
    for keys in ["U", "D"] {
        let mut app = opened(Opening::Dealt(bridge("UDD")));
        press(&mut app, keys);
        app.update(earlier());
        assert!(
            matches!(app.screen, Screen::Crossing(_, round) | Screen::RetryPrompt(_, round, _) if round.is_practice)
        );
    }
    let mut app = opened(Opening::Dealt(bridge("UDD")));
    press(&mut app, "UDD");
    assert_eq!(result(&app).report.news, None);
    app.update(earlier());
    assert!(result(&app).report.is_practice);
    assert_eq!(app.printout.latest_result.as_ref(), Some(&result(&app).report));
}

#[test]
fn news_needs_the_history() {
    let mut app =
        with_history(Opening::Title, &in_turn([crossing(101, 3, 0), crossing(102, 3, 0)]));
    press(&mut app, "3⏎UDD");
    assert_eq!(result(&app).report.news, Some(News::FlawlessRun(3)));

    let mut app = opened(Opening::Title);
    app.update(Msg::HistoryRead(Err(locked())));
    press(&mut app, "3⏎UDD");
    assert_eq!(result(&app).report.news, None);
}

#[test]
fn a_bridge_whose_layout_was_given_is_practice_and_is_not_saved() {
    assert_eq!(with_history(Opening::Known(bridge("UDD")), &[]).update(Msg::Closing), []);
    let mut app = with_history(Opening::Known(bridge("UDD")), &[]);
    assert_eq!(press(&mut app, "UDD"), []);
    assert_eq!((result(&app).report.is_practice, result(&app).report.news), (true, None));
    assert_eq!(saved_moves(press(&mut app, "N3⏎DQ")), ["DQ"]);
}
