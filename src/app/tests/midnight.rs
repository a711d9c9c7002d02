//! A daily keeps its day while the player stays on it.

use super::daily::{DAY, across, crossed_yesterday, given_up};
use super::*;
use crate::history::tests::daily_crossing;
use crate::history::{News, daily};

fn path() -> String {
    daily::bridge(TODAY).to_string()
}

/// Today's daily, after `keys` and then midnight.
fn overnight(keys: &str) -> Window {
    let mut app = Window::open(Destination::Daily, &[crossed_yesterday()]);
    press_slowly(&mut app, keys, 200);
    wait(&mut app, DAY);
    app
}

fn is_on_todays_daily(app: &App) -> bool {
    app.screen.tracker().is_some_and(|tracker| tracker.recorder.daily_date == Some(app.now.date()))
}

#[test]
fn enter_or_n_on_a_result_that_was_left_overnight_opens_todays_bridge() {
    let (fall, path) = (&across()[..1], path());
    for before in [path.clone(), format!("{path}T{path}"), format!("{fall}QP{path}")] {
        for key in ["⏎", "N"] {
            let mut app = overnight(&before);
            press_slowly(&mut app, key, 1_000);
            assert!(is_on_todays_daily(&app), "{before} {key}");
        }
    }
}

#[test]
fn after_midnight_a_result_selects_todays_bridge_unless_its_day_waits_or_a_trial_has_just_ended() {
    use ResultButton::{Copy, Practise, TimeTrial, TodaysBridge};
    let (fall, path) = (&across()[..1], &path()[..]);
    for (before, after, selected) in [
        ("", path, TodaysBridge),
        (&format!("{path}T"), "Q", TodaysBridge),
        (&format!("{fall}Q→"), "", Practise),
        (fall, "Q", Practise),
        (path, &format!("T{path}"), TimeTrial),
        (&format!("{fall}Q"), &format!("P{path}C"), TimeTrial),
        (path, "←←C", Copy),
    ] {
        let mut app = overnight(before);
        press_slowly(&mut app, after, 200);
        assert_eq!(selected_button(&app), selected, "{before} {after}");
    }
}

#[test]
fn midnight_leaves_the_selection_on_the_result_of_any_other_bridge() {
    let mut app = after("3⏎UDD←");
    wait(&mut app, DAY);
    assert_eq!(selected_button(&app), ResultButton::TimeTrial);
}

#[test]
fn the_replay_of_an_earlier_daily_selects_todays_bridge_and_offers_no_rescue() {
    for line in [given_up(TODAY.yesterday().unwrap()), crossed_yesterday()] {
        let lines = [line];
        let replay = GameResult::of(&lines[0], &history_of(&lines), TODAY).unwrap();
        let mut app = Window::open(Destination::Replay(replay), &lines);
        for _ in 0..10 {
            wait(&mut app, 2_000);
        }
        let Screen::Result(screen) = &app.screen else { panic!("not Result") };
        assert!(!screen.buttons().contains(&ResultButton::Practise));
        press(&mut app, "⏎");
        assert!(is_on_todays_daily(&app));
    }
}

#[test]
fn a_title_that_was_opened_for_a_new_bridge_turns_to_the_next_daily_unless_it_was_touched() {
    for (keys, selected) in [("N", Choice::Daily), ("N7", Choice::NewBridge)] {
        assert_eq!(selected_row(&overnight(&(path() + keys))), selected);
    }
}

#[test]
fn a_run_from_a_dailys_own_screens_saves_its_day_after_midnight() {
    let fall = &across()[..1];
    for (before, after) in
        [("QP{fall}", "T"), ("QP{fall}", "R"), ("Q", "P"), ("Q", "⏎"), ("Q", "PQP")]
    {
        let mut app = Window::open(Destination::Daily, &[crossed_yesterday()]);
        press(&mut app, &format!("{fall}{}", before.replace("{fall}", fall)));
        wait(&mut app, DAY);
        wait(&mut app, 1_000);
        press_slowly(&mut app, &format!("{after}{}", path()), 200);

        assert_eq!(result(&app).news, Some(News::Streak(2)), "{after}");
        assert_eq!(app.stats.daily_streak, 2);
        assert_eq!(app.stats.recent_times, [(TODAY, result(&app).time().unwrap())]);
        assert!(share_text(result(&app)).contains("1.80 s, crossed after giving up, 2-day streak"));
    }
}

#[test]
fn a_daily_that_is_opened_on_another_day_by_its_seed_or_by_a_replay_saves_nothing() {
    let mut gave_up = Window::open(Destination::Daily, &[crossed_yesterday()]);
    press(&mut gave_up, &format!("{}Q", &across()[..1]));
    wait(&mut gave_up, DAY);
    let replay = Destination::Replay(result(&gave_up).clone());
    for destination in [Destination::Bridge(daily::bridge(TODAY)), replay] {
        let mut app = gave_up.clone();
        app.execute(Command::Open(destination));
        for _ in 0..3 {
            wait(&mut app, 2_000);
        }
        press_slowly(&mut app, &format!("T{}", path()), 200);
        assert!(result(&app).time().is_some());
        assert_eq!((app.stats.daily_streak, app.stats.best_daily_time), (0, None));
    }
}

#[test]
fn the_share_text_of_a_crossed_day_has_the_streak_of_that_day_however_late() {
    let lines = [crossed_yesterday(), saved_at(TODAY, 0, daily_crossing(TODAY, 0))];
    let mut app = Window::open(Destination::Daily, &lines);
    wait(&mut app, 3 * DAY);
    press(&mut app, &format!("T{}", path()));
    assert!(share_text(result(&app)).contains("2-day streak"));

    app.execute(Command::Open(Destination::Bridge(daily::bridge(TODAY))));
    press(&mut app, &path());
    assert!(share_text(result(&app)).contains("2-day streak"));
    assert_eq!((result(&app).is_daily(), result(&app).news), (false, None));
}

#[test]
fn enter_does_nothing_for_a_moment_after_the_date_has_changed() {
    for first in [Destination::Title, Destination::Daily] {
        let mut app = Window::open(first, &[saved_at(TODAY, 0, daily_crossing(TODAY, 0))]);
        // A machine that sleeps runs no timer, so the tick comes with the key.
        let now = &app.now + Duration::from_millis(DAY);
        app.update(Msg::Tick { elapsed: Duration::ZERO, now, at: app.clock });
        app.hit(KeyCode::Enter);
        press_slowly(&mut app, "⏎", 590);
        assert_eq!(app.screen.tracker(), None);
        press_slowly(&mut app, "⏎", 10);
        assert!(is_on_todays_daily(&app));
    }
}
