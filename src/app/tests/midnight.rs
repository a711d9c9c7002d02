//! A daily keeps its day while the player stays on it.

use super::daily::{DAY, across, crossed_yesterday};
use super::*;
use crate::history::tests::daily_crossing;
use crate::history::{News, daily};

fn path() -> String {
    daily::bridge(TODAY).to_string()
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
fn enter_does_nothing_on_a_title_or_a_result_that_was_drawn_on_an_earlier_day() {
    for first in [Destination::Title, Destination::Daily] {
        let mut app = Window::open(first, &[saved_at(TODAY, 0, daily_crossing(TODAY, 0))]);
        // A machine that sleeps runs no timer, so the tick comes with the key.
        let now = &app.now + Duration::from_millis(DAY);
        app.update(Msg::Tick { elapsed: Duration::ZERO, now });
        app.hit(KeyCode::Enter);
        assert_eq!(app.screen.tracker(), None);
        press(&mut app, "⏎");
        assert!(app.screen.tracker().is_some());
    }
}
