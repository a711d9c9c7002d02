//! The result of a game: saving, news and sharing.

use super::*;
use crate::history::tests::{crossing, in_turn};
use crate::history::{News, RecordsFault};

#[test]
fn a_game_is_saved_once_as_it_ends_with_the_times_of_its_start_and_its_last_move() {
    for letters in ["UDD", "DQ"] {
        let mut app = after("3⏎");
        let began = app.now.clone();
        let commands = press_slowly(&mut app, letters, 5_000);
        let (last_move, phase) = (app.now.timestamp(), played("UDD", letters));
        assert_eq!(commands, [Command::Save(SavedLine::new(&phase, began, last_move))]);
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
fn a_game_can_be_kept_unless_saving_is_off_or_the_last_save_has_failed() {
    let [working, mut off, mut failed] = ["3⏎U"; 3].map(after);
    off.preferences.saves = false;
    failed.update(Msg::NotSaved(not_a_file()));
    let mut recovered = failed.clone();
    recovered.update(Msg::Saved);
    let can_save = [working, off, failed, recovered].map(|app| app.can_save());
    assert_eq!(can_save, [true, false, false, true]);
}

#[test]
fn a_fault_of_the_records_is_told_on_the_title_and_on_the_result() {
    for keys in ["3⏎UDD", "3⏎UDDN", "3⏎UDDTQ"] {
        let mut app = after("");
        app.records.read_error = Some(not_a_file());
        press(&mut app, keys);
        assert_eq!(app.notice, Some(Notice::RecordsFault(RecordsFault::NotRead(not_a_file()))));
    }
}

#[test]
fn only_a_game_that_begins_on_empty_records_is_the_first() {
    assert_eq!(["3⏎", "3⏎DQN3⏎"].map(|keys| after(keys).is_first_game), [true, false]);
}

#[test]
fn a_failed_save_waits_for_the_verdict_of_its_step() {
    let mut app = after("3⏎UDD");
    app.update(Msg::NotSaved(not_a_file()));
    assert_eq!(app.notice_shown(), None);
    wait(&mut app, 380);
    assert_eq!(app.notice_shown(), Some(&Notice::NotSaved(not_a_file())));
}

#[test]
fn the_result_leads_to_the_title_or_out() {
    for keys in ["N", "n", "⏎", "→←⏎"] {
        let app = after(&format!("3⏎↓→⏎{keys}"));
        assert_eq!(field(&app), "3");
        assert!(app.printout.with_map().is_some());
    }
    for keys in ["Q", "q", "→⏎", "→→⏎"] {
        assert_eq!(press(&mut after("3⏎DQ"), keys), [Command::Exit(Exit::Quit)]);
    }
    assert_eq!(moves(&after("3⏎UDDUD↑↓")), "UDD");
    assert_eq!(after("3⏎UDDㅂ").app.notice, Some(Notice::Hint(Hint::Hangul)));
}

#[test]
fn what_is_copied_is_also_printed_on_leaving() {
    for keys in ["C", "c", "←←⏎"] {
        let mut app = after("3⏎UDD");
        let copied = result(&app).clone();
        let text = share::message(app.language.text(), &copied, Some(&share::EMOJI));
        assert_eq!(press(&mut app, keys), [Command::Copy(text)]);
        assert_eq!(printed(&app), std::slice::from_ref(&copied));
        app.seed += 1;
        press(&mut app, "N3⏎↑↑↑↓Q");
        assert_eq!(printed(&app), [result(&app).clone(), copied]);
    }
}

#[test]
fn a_second_game_on_a_bridge_is_practice() {
    assert!(!after("3⏎").screen.is_practice());
    let mut app = after("3⏎UDDN3⏎");
    assert!(app.screen.is_practice());
    press(&mut app, "UDD");
    assert_eq!((result(&app).is_practice(), result(&app).news), (true, None));
}

#[test]
fn news_needs_the_whole_history() {
    for (read_error, news) in [(None, Some(News::FlawlessRun(3))), (Some(not_a_file()), None)] {
        let records = in_turn([crossing(101, 3, 0), crossing(102, 3, 0)]);
        let mut app = Window::open(Destination::Title, &records);
        app.records.read_error = read_error;
        press(&mut app, "3⏎UDD");
        assert_eq!(result(&app).news, news);
    }
}

#[test]
fn a_bridge_whose_layout_was_given_is_practice_and_is_not_saved() {
    let mut left = Window::open(Destination::KnownBridge(bridge("UDD")), &[]);
    assert_eq!([press(&mut left, "U"), left.update(Msg::Closing)].concat(), []);

    let mut app = Window::open(Destination::KnownBridge(bridge("UDD")), &[]);
    assert_eq!(press(&mut app, "UDD"), []);
    assert_eq!((result(&app).is_practice(), result(&app).news), (true, None));
    assert_eq!(saved_moves(press(&mut app, "N3⏎DQ")), ["DQ"]);
}
