//! A bridge played again, for a time.

use super::*;
use crate::core::played_on;
use crate::history::{Kind, News, NoTime, Timing, TrialTime, daily::bridge as daily_bridge};

fn millis(time: Option<TrialTime>) -> Option<u64> {
    time.map(TrialTime::millis)
}

fn timing(app: &App) -> Timing {
    let Kind::Practice { timing, .. } = result(app).kind else { panic!("not practice") };
    timing
}

fn buttons(app: &App) -> (String, char) {
    let Screen::Result(screen) = &app.screen else { panic!("not Result: {:?}", app.screen) };
    (screen.buttons().into_iter().map(ResultButton::letter).collect(), screen.selected.letter())
}

#[test]
fn t_and_p_start_a_trial_after_any_crossing_but_not_after_a_bridge_that_was_given_up() {
    for keys in ["T", "t", "P", "←⏎"] {
        let app = after(&format!("3⏎UDD{keys}"));
        assert!(app.screen.is_practice() && moves(&app).is_empty(), "{keys}");
    }
    assert_eq!(moves(&after("3⏎DQTP")), "DQ");
}

#[test]
fn t_starts_practice_over_from_any_of_its_screens_and_keeps_the_time_to_beat() {
    for first in [Destination::Bridge(bridge("UDD")), Destination::KnownBridge(bridge("UDD"))] {
        for (left, restart) in [("", "T"), ("UD", "t"), ("UU", "T"), ("UURU", "T")] {
            let mut app = Window::open(first.clone(), &[]);
            press_slowly(&mut app, &format!("UDDTUDDT{left}"), 300);
            let lines = saved_moves(press_slowly(&mut app, restart, 300));
            let is_saved = matches!(first, Destination::Bridge(_)) && !left.is_empty();
            assert_eq!(lines, Vec::from_iter(is_saved.then_some(left)));
            assert_eq!(moves(&app), "");
            assert_eq!(millis(app.screen.tracker().unwrap().time_to_beat), Some(600));

            press_slowly(&mut app, "UDD", 200);
            assert_eq!(
                (millis(result(&app).time()), result(&app).news),
                (Some(400), Some(News::BestTime))
            );
        }
    }
}

#[test]
fn q_in_mid_run_saves_the_run_and_goes_back_to_the_result_that_the_trial_came_from() {
    for first in [Destination::Bridge(bridge("UDD")), Destination::KnownBridge(bridge("UDD"))] {
        for (keys, left) in [("T", ""), ("TUD", "UD"), ("TDRU", "DRU"), ("TUTDTU", "U")] {
            let mut app = Window::open(first.clone(), &[]);
            press_slowly(&mut app, "UDDTUDD", 300);
            let before = app.screen.clone();
            press_slowly(&mut app, keys, 300);
            let lines = saved_moves(press(&mut app, "q"));
            let is_saved = matches!(first, Destination::Bridge(_)) && !left.is_empty();
            assert_eq!(lines, Vec::from_iter(is_saved.then_some(left)));
            assert_eq!((&app.screen, &app.notice), (&before, &None), "{keys}");
        }
    }
}

#[test]
fn q_keeps_the_rules_meaning_after_a_fall_and_where_no_result_came_before() {
    assert_eq!(moves(&after("3⏎UDDTUUQ")), "UUQ");
    for keys in ["3⏎UQ", "3⏎UDDN3⏎UQ", "3⏎UDDN3⏎TQ"] {
        assert_eq!(rejection(&after(keys)), Some((Question::Lane, "Q", Some(Hint::HowToLeave))));
    }
}

#[test]
fn t_starts_a_resumed_run_over_and_that_gets_a_time() {
    let mut app = resumed_practice();
    press_slowly(&mut app, &format!("T{}", daily_bridge(TODAY)), 100);
    assert_eq!(millis(result(&app).time()), Some(900));
}

#[test]
fn a_daily_that_is_practice_goes_on_with_the_run_that_was_left_last() {
    let (mut app, path) = (resumed_practice(), daily_bridge(TODAY).to_string());
    press_slowly(&mut app, &format!("T{}⎋↓↓⏎", &path[..7]), 100);
    assert_eq!(moves(&app), path[..7]);
}

#[test]
fn in_a_real_game_t_is_an_error_that_says_when_a_trial_comes() {
    let hint = Some(Hint::TrialComesLater);
    assert_eq!(rejection(&after("3⏎UT")), Some((Question::Lane, "T", hint)));
    assert_eq!(rejection(&after("3⏎Dt")), Some((Question::Decision, "t", hint)));
}

#[test]
fn a_bridge_that_is_opened_again_has_its_best_time_to_beat() {
    let mut app = after("");
    press_slowly(&mut app, "3⏎UDDTUDDTUDURUDDN3⏎", 300);
    assert_eq!(millis(app.screen.tracker().unwrap().time_to_beat), Some(600));
}

#[test]
fn the_buttons_and_their_selection_follow_the_game() {
    for (keys, letters, selected) in [
        ("UDD", "CTNQ", 'N'),
        ("DQ", "CNQ", 'N'),
        ("UDDTUDD", "CTNQ", 'T'),
        ("UDDTDQ", "CTNQ", 'T'),
    ] {
        assert_eq!(buttons(&after(&format!("3⏎{keys}"))), (letters.into(), selected), "{keys}");
    }
}

#[test]
fn on_a_daily_the_trial_stays_selected_until_it_is_reopened_with_a_time() {
    let across = daily::across();
    let fall = &across[..1];
    for (keys, letters, selected) in [
        (across.clone(), "CTNQ", 'T'),
        (format!("{across}T{fall}Q"), "CTNQ", 'T'),
        (format!("{across}N↓⏎"), "CTNQ", 'T'),
        (format!("{across}T{across}"), "CTNQ", 'T'),
        (format!("{across}T{across}⏎{fall}Q"), "CTNQ", 'T'),
        (format!("{across}T{across}N↓⏎"), "CTNQ", 'C'),
        (format!("{fall}Q"), "CPNQ", 'P'),
        (format!("{fall}QT{fall}Q"), "CPNQ", 'P'),
        (format!("{fall}QP{across}N↓⏎"), "CTNQ", 'C'),
    ] {
        let mut app = Window::open(Destination::Daily, &[]);
        press_slowly(&mut app, &keys, 1_000);
        assert_eq!(buttons(&app), (letters.into(), selected), "{keys}");
    }
}

#[test]
fn the_time_runs_from_the_first_step_to_the_last_of_the_attempt_that_crosses() {
    let mut app = after("3⏎UDDT");
    press_slowly(&mut app, "UURU", 9_000);
    let line = saved(press_slowly(&mut app, "DD", 460));
    assert_eq!(millis(result(&app).time()), Some(920));
    assert_eq!(GameResult::of(&line[0], &app.records, TODAY).unwrap().time(), result(&app).time());
}

#[test]
fn a_real_game_and_a_scripted_trial_give_no_time() {
    let best_after = |keys, step| {
        let mut app = after(keys);
        press_slowly(&mut app, "UDD", step);
        millis(result(&app).best_time)
    };
    assert_eq!([best_after("3⏎", 300), best_after("3⏎UDDT", 9)], [None, None]);
    assert_eq!(best_after("3⏎UDDT", 10), Some(20));
}

#[test]
fn a_change_of_the_wall_clock_does_not_change_a_time() {
    let mut app = after("3⏎UDDTU");
    app.now = &app.now - Duration::from_secs(1);
    press_slowly(&mut app, "DD", 700);
    assert_eq!(millis(result(&app).time()), Some(1400));
}

#[test]
fn keys_that_wait_for_a_busy_loop_are_timed_as_they_were_read() {
    let mut app = after("3⏎UDDT");
    let start = app.clock;
    wait(&mut app, 5_000);
    for (letter, millis) in [('U', 0), ('D', 150), ('D', 300)] {
        app.update(Msg::Key { key: key(letter), read_at: start + Duration::from_millis(millis) });
    }
    assert_eq!(millis(result(&app).time()), Some(300));
}

#[test]
fn a_run_gets_no_time_if_any_step_is_quicker_than_a_hand() {
    let run = |gaps: [u64; 3]| {
        let mut app = Window::open(Destination::KnownBridge(bridge("UDDU")), &[]);
        press(&mut app, "U");
        for (step, millis) in ["D", "D", "U"].into_iter().zip(gaps) {
            press_slowly(&mut app, step, millis);
        }
        timing(&app).map(TrialTime::millis)
    };
    for gaps in [[9, 500, 500], [500, 9, 500], [500, 500, 9], [100, 0, 0]] {
        assert_eq!(run(gaps), Err(NoTime::KeysTogether), "{gaps:?}");
    }
    assert_eq!(run([10, 10, 10]), Ok(30));
}

#[test]
fn another_windows_best_is_the_time_to_beat_and_is_copied_and_printed() {
    let mut first = after("3⏎UDD");
    press_slowly(&mut first, "TUDD", 300);
    let mut second = first.clone();
    press_slowly(&mut second, "TUDD", 200);
    first.records = second.records;

    assert_eq!(millis(printed(&first)[0].best_time), Some(400));
    let [mut copies, mut runs] = [first.clone(), first];
    let commands = press(&mut copies, "C");
    assert!(
        matches!(&commands[..], [Command::Copy(text)] if text.contains("0.40")),
        "{commands:?}"
    );
    assert_eq!(millis(result(&copies).best_time), Some(400));
    press(&mut runs, "T");
    assert_eq!(millis(runs.screen.tracker().unwrap().time_to_beat), Some(400));
    press(&mut runs, "Q");
    assert_eq!(millis(result(&runs).best_time), Some(400));
}

#[test]
fn a_real_game_that_another_window_turns_out_to_have_played_first_says_so() {
    let mut app = after("3⏎UDD");
    app.records.add(saved_at(TODAY, 0, played("UDD", "U")));
    press(&mut app, "C");
    assert_eq!(timing(&app), Err(NoTime::BeganAsReal));
}

#[test]
fn with_the_clock_set_back_no_trial_takes_the_place_of_the_real_game() {
    // The first is timed, the second is too quick for a time, and the third is given up.
    for (keys, step) in [("TUDD", 200), ("TUDD", 0), ("TDQ", 200)] {
        let mut app = after("3⏎DRDRUDD");
        let real_game = result(&app).finished.clone();
        app.now = &app.now - Duration::from_secs(120);
        press_slowly(&mut app, keys, step);
        assert!(result(&app).is_practice(), "{keys}");
        assert_eq!((result(&app).real_game(), app.stats.flawless_run), (Some(&real_game), 0));
    }
}

/// Today's daily was played ahead of its day, so it is practice. That was left after two steps.
pub fn resumed_practice() -> Window {
    let path = daily_bridge(TODAY).to_string();
    let ahead = saved_at(TODAY.yesterday().unwrap(), 0, played_on(daily_bridge(TODAY), &path));
    let mut app = Window::open(Destination::Daily, std::slice::from_ref(&ahead));
    let left = saved([press(&mut app, &path[..2]), app.update(Msg::Closing)].concat());
    Window::open(Destination::Daily, &[vec![ahead], left].concat())
}

#[test]
fn a_resumed_attempt_gets_no_time_but_the_next_one_does() {
    let path = daily_bridge(TODAY).to_string();
    let mut app = resumed_practice();
    press_slowly(&mut app, &path[2..], 100);
    assert_eq!(timing(&app), Err(NoTime::Resumed));

    let mut app = resumed_practice();
    let fall = if path[2..].starts_with('U') { 'D' } else { 'U' };
    press_slowly(&mut app, &format!("{fall}R{path}"), 100);
    assert_eq!(millis(result(&app).time()), Some(900));
}

#[test]
fn a_better_time_is_news_with_or_without_the_records() {
    for first in [Destination::Bridge(bridge("UDD")), Destination::KnownBridge(bridge("UDD"))] {
        let mut app = Window::open(first.clone(), &[]);
        press(&mut app, "UDD");
        for (step, best, news) in
            [(300, 600, None), (400, 600, None), (200, 400, Some(News::BestTime))]
        {
            let lines = saved(press_slowly(&mut app, "TUDD", step));
            assert_eq!((millis(result(&app).best_time), result(&app).news), (Some(best), news));
            assert_eq!(lines.is_empty(), matches!(first, Destination::KnownBridge(_)));
        }
    }
}

#[test]
fn practice_has_no_suspense_in_play_or_in_a_replay() {
    let app = after("3⏎UDDTU");
    assert_eq!(*app.screen_shown(), app.screen);

    let trial = result(&after("3⏎UDDTUDD")).clone();
    let mut replay = Window::open(Destination::Replay(trial), &[]);
    for played in ["U", "UD", "UDD"] {
        wait(&mut replay, 200);
        assert_eq!((moves(&replay), replay.screen_shown()), (played.into(), &replay.screen));
    }
}

#[test]
fn a_copied_game_is_printed_once_with_its_own_map_and_its_latest_best_time() {
    let mut app = after("3⏎DRUDDC");
    let real_game = result(&app).finished.clone();
    press_slowly(&mut app, "TUDD", 300);
    assert_eq!(app.printout.with_map(), Some(&real_game));
    press(&mut app, "N4⏎DQ");
    let times = printed(&app).into_iter().map(|shared| millis(shared.best_time));
    assert_eq!(Vec::from_iter(times), [None, Some(600)]);
}
