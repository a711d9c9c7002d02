//! From the title to the end of a game.

use super::*;
use crate::core::{Decision, Length, MAX_INPUT_BYTES, played};
use crate::history::tests::{crossing, in_turn, result_of};

const EVERY_SCREEN: [&str; 4] = ["1", "3⏎U", "3⏎UU", "3⏎UDD"];

fn strict(keys: &str) -> Window {
    let mut app = after("");
    app.preferences.case = Case::Strict;
    press(&mut app, keys);
    app
}

#[test]
fn the_field_is_edited_and_stepped_within_its_range() {
    for (keys, text) in [
        ("", "5"),
        ("12", "12"),
        ("1x⌫2", "12"),
        ("⌫", ""),
        ("→", "6"),
        ("←←←", "3"),
        ("→→7", "7"),
        ("19→→→", "20"),
        ("99←", "20"),
        ("안녕→", "3"),
        ("↓↑", "5"),
        ("ㅂ7", "7"),
        ("1７12", "12"),
        ("ㅂㅇ", "ㅂㅇ"),
        ("x7", "x7"),
    ] {
        assert_eq!(field(&after(keys)), text, "{keys}");
    }
}

#[test]
fn the_field_stops_growing_once_it_is_too_long_to_be_a_length() {
    let app = after(&"0".repeat(2 * MAX_INPUT_BYTES));
    assert_eq!(field(&app).len(), MAX_INPUT_BYTES + 1);
}

#[test]
fn enter_asks_for_a_bridge_of_the_length_that_the_records_offer() {
    let mut window = Window::open(Destination::Title, &in_turn([crossing(1, 7, 1)]));
    assert_eq!(
        window.app.update(Msg::Key { key: key('⏎'), read_at: window.clock }),
        [Command::Deal(Length::nearest(8))]
    );
}

#[test]
fn the_next_offer_is_the_last_length_or_one_more_after_a_flawless_crossing() {
    assert_eq!(
        ["3⏎DRUDDN", "3⏎DRDRUDDN", "3⏎DQN"].map(|keys| field(&after(keys))),
        ["4", "3", "3"]
    );
}

#[test]
fn an_emptied_or_bad_field_shows_its_error_and_the_offer_again() {
    for (keys, entry) in [("⌫", ""), ("21", "21"), ("+3", "+3")] {
        let app = after(&format!("{keys}⏎"));
        assert_eq!(
            (field(&app), rejection(&app)),
            ("5".into(), Some((Question::Length, entry, None)))
        );
    }
    assert_eq!(after("21⏎1").app.notice, None);
}

#[test]
fn letters_of_either_case_and_arrows_play_the_same_game() {
    for (keys, letters) in [
        ("U", "U"),
        ("↑↓", "UD"),
        ("uuruuq", "UURUUQ"),
        ("↑↑R", "UUR"),
        ("↑↑⏎", "UUR"),
        ("↑↑→←⏎", "UUR"),
        ("↑↑Q", "UUQ"),
        ("↑↑→⏎", "UUQ"),
        ("↑↑⏎↑D↓", "UURUDD"),
        ("←⏎⌫ ", ""),
    ] {
        let app = after(&format!("3⏎{keys}"));
        assert_eq!((moves(&app), app.app.notice), (letters.into(), None), "{keys}");
    }
}

#[test]
fn running_past_a_fall_does_not_give_up() {
    let app = after("3⏎↑↑↓↓↑↓ ");
    assert!(matches!(app.app.screen, Screen::RetryPrompt(_, _, Decision::Retry)));
    assert_eq!(app.app.notice, None);
}

#[test]
fn a_wrong_key_shows_its_error_and_hint() {
    for (keys, question, hint) in [
        ("A", Question::Lane, None),
        ("u", Question::Lane, Some(Hint::Capitals)),
        ("ㅕ", Question::Lane, Some(Hint::Hangul)),
        ("Г", Question::Lane, Some(Hint::OtherAlphabet)),
        ("Q", Question::Lane, Some(Hint::HowToLeave)),
        ("D←U", Question::Decision, None),
        ("Dq", Question::Decision, Some(Hint::Capitals)),
    ] {
        let input = keys.trim_start_matches(['D', '←']);
        assert_eq!(rejection(&strict(&format!("3⏎{keys}"))), Some((question, input, hint)));
    }
    assert_eq!(rejection(&after("3⏎x")), Some((Question::Lane, "x", None)));
}

#[test]
fn the_right_arrow_while_crossing_and_q_on_the_title_get_a_hint() {
    assert_eq!(after("3⏎→").notice, Some(Notice::Hint(Hint::HowToStep)));
    let app = after("q");
    assert_eq!((field(&app), &app.notice), ("5".into(), &Some(Notice::Hint(Hint::HowToLeave))));
}

#[test]
fn the_title_tells_of_an_input_method_before_enter() {
    assert_eq!(after("７").notice, Some(Notice::Hint(Hint::FullWidth)));
    assert_eq!(rejection(&after("７⏎")), Some((Question::Length, "７", Some(Hint::FullWidth))));
    assert_eq!(after("ㅇ").notice, Some(Notice::Hint(Hint::Hangul)));
}

#[test]
fn an_error_stays_until_the_next_valid_key() {
    assert!(after("3⏎x←⏎⇥??").notice.is_some());
    assert!(after("3⏎Dx↑↓").notice.is_some());
    assert_eq!([after("3⏎x↑").app.notice, after("3⏎Dx→").app.notice], [None, None]);
}

#[test]
fn chords_are_not_moves_but_alt_gr_types() {
    let (control, alt) = (KeyModifiers::CONTROL, KeyModifiers::ALT);
    let mut app = after("3⏎");
    for modifiers in [control, alt, control | alt] {
        app.hit(KeyEvent { modifiers, ..key('u') });
    }
    for modifiers in [control, alt] {
        app.hit(KeyEvent { modifiers, ..key('1') });
    }
    assert_eq!((moves(&app), &app.notice), (String::new(), &None));
    app.hit(KeyEvent { modifiers: control | alt, ..key('?') });
    assert_eq!(app.overlay, Some(Overlay::Help));
}

#[test]
fn help_language_menu_and_control_keys_work_on_every_screen() {
    for start in EVERY_SCREEN {
        let then = |keys| after(&format!("{start}{keys}"));
        assert_eq!([then("?").overlay, then("⎋?").overlay], [Some(Overlay::Help); 2]);
        assert_eq!(then("⎋").overlay, Some(Overlay::Menu(MenuItem::Continue)));
        assert_eq!(
            [then("⇥"), then("?⇥⇥")].map(|app| app.language),
            [Language::English, Language::Korean]
        );
        for there_and_back in ["?UDRQN?", "?⎋", "⎋UDRQN↓⎋", "⎋⏎"] {
            let app = then(there_and_back);
            assert_eq!((app.overlay, app.app.screen), (None, then("⇥").app.screen));
        }
        // The second is the Cyrillic letter on the C key.
        for (letter, command) in [
            ('c', Command::Exit(Exit::Signal(SIGINT))),
            ('с', Command::Exit(Exit::Signal(SIGINT))),
            ('l', Command::Repaint),
            ('z', Command::Suspend),
        ] {
            assert_eq!(then("?").hit(ctrl(letter)), [command]);
            assert_eq!(then("?").hit(key(letter)), []);
        }
    }
}

#[test]
fn each_menu_item_does_its_job() {
    let choose = |keys| {
        let mut app = after("3⏎U⎋");
        (press(&mut app, keys), app)
    };
    let (commands, app) = choose("↓⏎");
    assert_eq!((saved_moves(commands), field(&app)), (vec!["U".into()], "3".into()));
    let (commands, app) = choose("↓↓⏎");
    assert_eq!(saved_moves(commands), ["U"]);
    assert!(
        matches!(app.app.screen, Screen::Crossing(_, tracker) if tracker.recorder.daily_date.is_some())
    );
    let (commands, app) = choose("↑↑⏎→");
    assert_eq!((commands, app.overlay), (vec![], Some(Overlay::Stats(StatsPage::Chart))));
    assert_eq!(choose("↑⏎").0, [Command::Exit(Exit::Quit)]);
}

#[test]
fn a_paste_is_a_length_but_never_a_move() {
    let pasted = |keys, text: &str| {
        let mut app = after(keys);
        assert_eq!(app.update(Msg::Paste(text.to_owned())), []);
        app
    };
    assert_eq!(field(&pasted("", "12\r\n")), "12");
    assert_eq!(rejection(&pasted("", "21")), Some((Question::Length, "21", None)));
    let app = pasted("3⏎", "U");
    assert_eq!(moves(&app), "");
    assert_eq!(rejection(&app), Some((Question::Lane, "U", Some(Hint::Pasted))));
    assert_eq!(moves(&pasted("3⏎D", "Q")), "D");
}

#[test]
fn a_window_too_small_holds_the_game() {
    for (width, height) in [(39, 12), (40, 11)] {
        let mut app = after("3⏎");
        app.update(Msg::Resize { width, height });
        press(&mut app, "D⎋");
        assert_eq!(app.hit(ctrl('c')), [Command::Exit(Exit::Signal(SIGINT))]);
        app.update(Msg::Resize { width: 40, height: 12 });
        press(&mut app, "U");
        assert_eq!(moves(&app), "U");
    }
}

/// Whether the only timer is the one for the next look at the clock.
fn is_idle(app: &App) -> bool {
    app.next_tick() == Duration::from_secs(10)
}

#[test]
fn an_animation_runs_its_time_and_then_no_timer_does() {
    for (keys, motion, millis) in [
        ("3⏎DRU", Motion::Hop, 100),
        ("3⏎U", Motion::Relief, 580),
        ("3⏎DRD", Motion::Fall, 900),
        ("3⏎UDD", Motion::Victory, 1780),
    ] {
        let mut app = after(keys);
        wait(&mut app, millis - 1);
        assert_eq!(app.animation.as_ref().map(|animation| animation.moment().0), Some(motion));
        assert_eq!(app.next_tick(), animation::FRAME);
        wait(&mut app, 1);
        assert!(is_idle(&app));
    }
}

#[test]
fn a_key_that_does_something_cuts_an_animation_short_and_a_setting_turns_them_off() {
    for keys in ["R", "→", "?", "x"] {
        assert!(is_idle(&after(&format!("3⏎D{keys}"))), "{keys}");
    }
    let mut still = after("");
    still.preferences.animates = false;
    press(&mut still, "3⏎D");
    assert!(is_idle(&still));
}

#[test]
fn a_key_that_does_nothing_leaves_the_animation_as_it_is() {
    for (start, keys) in [("D", "⏎↑↓ ⌫UDud"), ("U", "⏎←⌫ "), ("UDD", "⏎↓Dx")] {
        let mut app = after(&format!("3⏎{start}"));
        let before = (app.screen.clone(), app.animation.clone(), None);
        for symbol in keys.chars() {
            assert_eq!(app.hit(key(symbol)), []);
            assert_eq!((app.screen.clone(), app.animation.clone(), app.notice.clone()), before);
        }
    }
}

#[test]
fn u_and_d_are_errors_once_the_fall_is_over() {
    let after_fall = |millis| {
        let mut app = after("3⏎D");
        press_slowly(&mut app, "d", millis);
        app
    };
    assert_eq!(after_fall(1_170).notice, None);
    assert_eq!(rejection(&after_fall(1_180)), Some((Question::Decision, "d", None)));
}

#[test]
fn an_enter_just_after_a_letter_belongs_to_that_letter() {
    for animates in [true, false] {
        let moves_after = |keys: &str, millis| {
            let mut app = after("3⏎");
            app.preferences.animates = animates;
            press_slowly(&mut app, keys, millis);
            moves(&app)
        };
        // `moves` would panic on the title, to which a button of the result leads.
        assert_eq!(moves_after("d⏎r⏎u⏎d⏎d⏎", 150), "DRUDD");
        assert_eq!(moves_after("d⏎q⏎", 150), "DQ");
        assert_eq!([moves_after("d⏎", 590), moves_after("d⏎", 600)], ["D", "DR"]);
        assert_eq!(["↓⏎", "d→⏎"].map(|keys| moves_after(keys, 0)), ["DR", "DQ"]);
        // A key that changes nothing neither ends that time nor makes it longer.
        for keys in ["d⏎⏎", "d ⏎", "d↓⏎"] {
            assert_eq!([moves_after(keys, 100), moves_after(keys, 300)], ["D", "DR"], "{keys}");
        }
        assert_eq!([moves_after("dx⏎", 590), moves_after("dx⏎", 600)], ["D", "DR"]);
    }
    // The second line was typed before the fall was seen.
    let mut app = after("3⏎");
    press_slowly(&mut app, "d⏎d⏎", 250);
    assert_eq!(moves(&app), "D");
    assert_eq!(after("3⏎?d⏎").overlay, Some(Overlay::Help));
    // On the title, this letter is typed as a length.
    assert_eq!(rejection(&after("d⏎")), Some((Question::Length, "d", None)));
}

#[test]
fn an_enter_just_after_any_typed_character_but_a_space_presses_nothing() {
    for start in EVERY_SCREEN {
        let mut app = after(&format!("{start}?⏎"));
        assert_eq!(app.overlay, Some(Overlay::Help));
        press_slowly(&mut app, "⏎", 600);
        assert_eq!((app.overlay, app.app.screen), (None, after(start).app.screen));
    }
    for (typed, stays) in [("1", true), (".", true), (" ", false)] {
        let app = after(&format!("3⏎↓→⏎{typed}⏎"));
        assert_eq!(matches!(app.screen, Screen::Result(_)), stays, "{typed:?}");
    }
}

#[test]
fn a_wrong_key_and_its_enter_leave_the_error_on_screen() {
    for (key, hint) in [("ㅂ", Some(Hint::Hangul)), ("x", None), ("1", None)] {
        let app = after(&format!("3⏎↓{key}⏎"));
        assert_eq!(moves(&app), "D");
        assert_eq!(rejection(&app), Some((Question::Decision, key, hint)));
    }
    for key in ["ㅊ", "x"] {
        assert_eq!(moves(&after(&format!("3⏎↓→⏎{key}⏎"))), "DQ");
    }
}

#[test]
fn an_enter_just_after_a_letter_on_a_result_presses_nothing_but_a_length_can_be_typed() {
    assert_eq!(moves(&after("3⏎UDDc⏎")), "UDD");
    assert_eq!(field(&after("3⏎UDDn⏎")), "4");
    assert_eq!(after("3⏎UDDn7⏎").screen.progress().unwrap().length().get(), 7);

    // The loop gets to this Enter only after it has waited for the clipboard.
    let mut app = after("3⏎UDDc");
    let read_at = app.clock + Duration::from_millis(100);
    wait(&mut app, 1_000);
    app.update(Msg::Key { key: key('⏎'), read_at });
    assert_eq!(moves(&app), "UDD");
}

#[test]
fn enter_does_nothing_just_after_a_winning_step_with_or_without_animation() {
    for animates in [true, false] {
        let mut app = after("3⏎");
        app.preferences.animates = animates;
        press(&mut app, "↑↓↓");
        press_slowly(&mut app, "⏎", 590);
        assert_eq!(moves(&app), "UDD");
        press_slowly(&mut app, "⏎", 10);
        assert_eq!(field(&app), "4");
    }
    let mut trial = after("3⏎UDDT↑↓↓⏎");
    assert!(result(&trial).is_practice());
    press(&mut trial, "T↓⏎");
    assert_eq!(moves(&trial), "DR");
}

#[test]
fn only_a_new_column_keeps_the_player_waiting_and_a_key_ends_the_wait_and_is_played() {
    let is_waiting = |app: &App| *app.screen_shown() != app.screen;
    assert_eq!(
        ["3⏎U", "3⏎D", "3⏎DRU", "3⏎DRD"].map(|keys| is_waiting(&after(keys))),
        [true, true, false, false]
    );
    let app = after("3⏎DR");
    assert_eq!((is_waiting(&app), moves(&app)), (false, "DR".into()));
}

fn replaying(letters: &str) -> Window {
    Window::open(Destination::Replay(result_of(played("UDD", letters))), &[])
}

#[test]
fn a_replay_keeps_its_beat_asks_nothing_stops_on_the_result_and_saves_nothing() {
    let mut app = replaying("UURUDD");
    let (mut clock, mut moved_at) = (0, Vec::new());
    while !is_idle(&app) {
        let time = app.next_tick();
        clock += time.as_millis();
        assert_eq!(wait(&mut app, time.as_millis() as u64), []);
        assert_eq!(app.screen.question(), None);
        moved_at.resize(moves(&app).len(), clock);
    }
    assert_eq!(moved_at, [200, 680, 1860, 2060, 2260, 2460]);
    assert_eq!(*result(&app), result_of(played("UDD", "UURUDD")));
    assert_eq!(app.update(Msg::Closing), []);
}

#[test]
fn a_replay_takes_no_moves_and_waits_while_paused_or_covered() {
    for toggle in [" ", "?", "⎋"] {
        let mut app = replaying("UDD");
        press(&mut app, &format!("D↓{toggle}"));
        assert!(is_idle(&app));
        wait(&mut app, 60_000);
        assert_eq!(moves(&app), "");

        press(&mut app, toggle);
        wait(&mut app, 60_000);
        assert_eq!(moves(&app), "U");
        assert_eq!(press(&mut app, "Q"), [Command::Exit(Exit::Quit)]);
        assert_eq!(app.update(Msg::Closing), []);
    }
}
