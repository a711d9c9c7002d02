//! A daily keeps its day while the player stays on it, and then Enter leads to the new one.

use jiff::ToSpan;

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

/// The steps that are left to cross the bridge on screen. An overlay hides it.
fn steps_left(app: &App) -> Option<String> {
    let (Screen::Crossing(crossing, _), None) = (&app.screen, app.overlay) else { return None };
    let game = crossing.game();
    Some(game.bridge().to_string().split_off(game.progress().steps().len()))
}

/// Does one thing as a player who only presses Enter, and crosses what is on screen.
fn follow_the_screen(app: &mut Window) -> Vec<Command> {
    let keys = steps_left(app).unwrap_or("⏎".to_owned());
    press_slowly(app, &keys, 1_000)
}

/// Random steps seldom cross a bridge, so `*` follows the screen. `~` is a night.
fn play(app: &mut Window, keys: &str) {
    for key in keys.chars() {
        match key {
            '*' => follow_the_screen(app),
            '~' => wait(app, DAY),
            _ => press_slowly(app, &key.to_string(), 700),
        };
    }
}

fn any_first_screen() -> impl Strategy<Value = Destination> {
    let replay = GameResult::of(&crossed_yesterday(), &history_of(&[crossed_yesterday()]), TODAY);
    prop::sample::select(vec![
        Destination::Title,
        Destination::Daily,
        Destination::Bridge(bridge("UDD")),
        Destination::KnownBridge(bridge("UDD")),
        Destination::Replay(replay.unwrap()),
    ])
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2_000, ..seeded() })]

    #[test]
    fn enter_alone_leads_from_any_screen_that_was_left_open_to_todays_daily(
        first in any_first_screen(),
        keys in "([*⏎↑↓←→⎋Q]|[*⏎RNCPT37⌫?~]){0,20}",
    ) {
        let mut app = Window::open(first, &[crossed_yesterday()]);
        play(&mut app, &keys);
        wait(&mut app, DAY);

        // A replay takes the longest, with one move for each Enter.
        for _ in 0..20 {
            if !is_on_todays_daily(&app) {
                let commands = follow_the_screen(&mut app);
                prop_assert!(!commands.contains(&Command::Exit(Exit::Quit)), "Enter quits");
            }
        }
        prop_assert!(is_on_todays_daily(&app), "stuck on {:?}", app.screen);
    }

    #[test]
    fn only_the_menu_leads_away_from_an_earlier_daily_that_can_still_count(
        keys in "[*⏎↑↓←→RQNCPT?~]{0,20}",
    ) {
        let mut app = overnight(&across()[..1]);
        play(&mut app, &keys);
        let is_crossed = app.stats.need_of(Some(TODAY)) == DailyNeed::Nothing;
        prop_assert!(is_crossed || app.is_earlier_day_at_stake(), "left for {:?}", app.screen);
    }
}

#[test]
fn a_given_up_daily_has_no_n_after_midnight_until_it_is_crossed() {
    use ResultButton::{Copy, Practise, Quit};
    let fall = &across()[..1];
    for trial in ["", "PQ", &format!("P{fall}Q")] {
        let mut app = overnight(&format!("{fall}Q"));
        press(&mut app, trial);
        let before = app.screen.clone();
        let Screen::Result(screen) = &before else { panic!("not Result") };
        assert_eq!(screen.buttons(), [Copy, Practise, Quit], "{trial}");
        assert_eq!((press(&mut app, "Nn"), &app.screen), (vec![], &before));

        let mut leaving = app.clone();
        press_slowly(&mut leaving, "⎋↓⏎", 700);
        assert_eq!(selected_row(&leaving), Choice::NewBridge);

        play(&mut app, "P*N*");
        assert_eq!(app.stats.daily_streak, 3);
    }
}

#[test]
fn after_midnight_a_result_selects_todays_bridge_unless_a_run_can_still_save_its_day() {
    use ResultButton::{Copy, Practise, TimeTrial, TodaysBridge};
    let (fall, path) = (&across()[..1], &path()[..]);
    for (before, after, selected) in [
        (&format!("{path}T")[..], "Q", TodaysBridge),
        (path, &format!("T{path}"), TodaysBridge),
        (&format!("{fall}Q"), &format!("P{path}C"), TodaysBridge),
        (&format!("{fall}Q→"), "", Practise),
        (fall, "Q", Practise),
        (path, "←←C", Copy),
        // A trial on any other bridge belongs to the day when it began.
        (&format!("{path}N3⏎UDDT"), "UDD", TodaysBridge),
        (&format!("{path}N3⏎UDD"), "TUDD", TimeTrial),
    ] {
        let mut app = overnight(before);
        press_slowly(&mut app, after, 200);
        assert_eq!(selected_button(&app), selected, "{before} {after}");
    }
}

#[test]
fn a_daily_that_is_still_on_screen_leads_to_the_new_one_however_old_it_is() {
    let given_up = format!("{}Q", &across()[..1]);
    for (before, after) in [("*", "⏎"), ("", "*⏎"), (&given_up, "⏎*⏎")] {
        let mut app = Window::open(Destination::Daily, &[]);
        play(&mut app, before);
        wait(&mut app, 400 * DAY);
        play(&mut app, after);
        assert!(is_on_todays_daily(&app), "{before} {after}");
    }
}

#[test]
fn midnight_leaves_the_result_of_someone_who_never_played_a_daily_as_it_is() {
    let mut app = after("3⏎UDD←");
    let before = app.screen.clone();
    wait(&mut app, DAY);
    assert_eq!(app.screen, before);
}

#[test]
fn a_result_stops_leading_to_todays_bridge_once_another_window_has_crossed_it() {
    let (mut app, tomorrow) = (overnight(&path()), TODAY.tomorrow().unwrap());
    app.records.add(saved_at(tomorrow, 0, daily_crossing(tomorrow, 0)));
    press(&mut app, "C");
    let Screen::Result(screen) = &app.screen else { panic!("not Result") };
    assert_eq!((screen.new_daily, screen.selected), (None, ResultButton::TimeTrial));
    assert!(screen.buttons().contains(&ResultButton::NewBridge));
}

#[test]
fn midnight_selects_the_rescue_even_if_another_window_has_crossed_the_new_daily() {
    let mut app = Window::open(Destination::Daily, &[crossed_yesterday(), given_up(TODAY)]);
    press(&mut app, "→→");
    assert_eq!(selected_button(&app), ResultButton::Quit);
    // This window is suspended, so it learns of the date and of the crossing at once.
    let tomorrow = TODAY.tomorrow().unwrap();
    app.records.add(saved_at(tomorrow, 0, daily_crossing(tomorrow, 0)));
    wait(&mut app, DAY);
    play(&mut app, "⏎*");
    assert_eq!(app.stats.daily_streak, 3);
}

#[test]
fn after_a_flight_west_the_title_leads_to_the_daily_of_the_earlier_date() {
    let lines = [given_up(TODAY - 2.days()), saved_at(TODAY, 0, daily_crossing(TODAY, 0))];
    let mut app = Window::open(Destination::Title, &lines);
    assert_eq!(selected_row(&app), Choice::NewBridge);
    let now = &app.now - Duration::from_millis(DAY);
    app.update(Msg::Tick { elapsed: Duration::ZERO, now, at: app.clock });
    play(&mut app, "⏎");
    assert_eq!(app.screen.daily_date(), Some(TODAY - 1.day()));
}

#[test]
fn a_touched_title_starts_afresh_on_a_new_day() {
    let mut app = Window::open(Destination::Title, &[crossed_yesterday()]);
    let untouched = app.screen.clone();
    press(&mut app, "7ㅕ");
    wait(&mut app, DAY);
    assert_eq!((&app.screen, &app.notice), (&untouched, &None));
}

#[test]
fn a_new_day_drops_the_answer_to_a_key() {
    for is_confirmed in [true, false] {
        let mut app = Window::open(Destination::Daily, &[crossed_yesterday()]);
        press_slowly(&mut app, &format!("{}C", path()), 200);
        app.update(Msg::Copied { is_confirmed });
        wait(&mut app, DAY);
        assert_eq!((&app.screen, &app.notice), (&overnight(&path()).screen, &None));
    }
    for keys in ["3⏎Ux", "3⏎U→", "3⏎Dx", "3⏎UDDㅂ"] {
        let mut app = after(keys);
        assert!(app.notice.is_some(), "{keys}");
        wait(&mut app, DAY);
        assert_eq!(app.notice, None, "{keys}");
    }
}

#[test]
fn a_new_day_keeps_a_warning_about_the_records() {
    for keys in ["", "3⏎U", "3⏎UDD"] {
        let mut app = after(keys);
        app.update(Msg::NotSaved(not_a_file()));
        wait(&mut app, DAY);
        assert_eq!(app.notice, Some(Notice::NotSaved(not_a_file())), "{keys}");
    }
    for keys in ["3⏎UDD", "3⏎UDDN"] {
        let mut app = after("");
        app.records.read_error = Some(not_a_file());
        press(&mut app, keys);
        wait(&mut app, DAY);
        assert!(matches!(app.notice, Some(Notice::RecordsFault(_))), "{keys}");
    }
}

#[test]
fn on_a_new_day_the_title_stops_warning_of_records_that_have_been_mended() {
    let mut app = after("");
    app.records.read_error = Some(not_a_file());
    press(&mut app, "3⏎UDDN");
    app.records.read_error = None;
    wait(&mut app, DAY);
    assert_eq!(app.notice, None);
}

#[test]
fn the_menus_daily_goes_back_to_an_earlier_day_only_while_that_still_counts() {
    let (fall, path) = (&across()[..1], &path()[..]);
    for keys in [&path[..8], fall, &format!("{fall}Q"), &format!("{fall}QP")] {
        let mut app = overnight(keys);
        let before = app.screen.clone();
        press(&mut app, "⎋↓↓⏎");
        assert_eq!((&app.screen, app.overlay), (&before, None), "{keys}");
    }
    for keys in [path, &format!("{path}T"), &format!("{path}N3⏎U")] {
        let mut app = overnight(keys);
        press(&mut app, "⎋↓↓⏎");
        assert!(is_on_todays_daily(&app), "{keys}");
    }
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
        assert!(!app.is_earlier_day_at_stake());
        for keys in ["⏎", "⎋↓↓⏎"] {
            let mut app = app.clone();
            press(&mut app, keys);
            assert!(is_on_todays_daily(&app), "{keys}");
        }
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

/// The seeds of the share texts that leaving would print.
fn printed_seeds(app: &Window) -> Vec<u64> {
    printed(app).iter().map(|result| result.bridge().seed()).collect()
}

#[test]
fn leaving_after_three_days_in_one_window_prints_only_todays_daily() {
    for each_day in ["*~⏎", "*C~⏎", "*CN3⏎*C~⏎"] {
        let mut app = Window::open(Destination::Daily, &[]);
        play(&mut app, &format!("{each_day}{each_day}*"));
        assert_eq!(
            (printed_seeds(&app), app.stats.daily_streak),
            (vec![20261227], 3),
            "{each_day}"
        );
    }
}

#[test]
fn what_was_kept_is_printed_until_the_daily_of_a_later_day_has_a_result() {
    let copied = bridge("UDD").seed();
    for first in [Destination::Bridge(bridge("UDD")), Destination::KnownBridge(bridge("UDD"))] {
        let mut app = Window::open(first, &[]);
        play(&mut app, "*C⎋↓↓⏎*");
        assert_eq!(printed_seeds(&app), [20261225, copied]);

        app.seed = 777;
        play(&mut app, "~⎋↓⏎3⏎*⎋↓↓⏎");
        assert!(is_on_todays_daily(&app));
        assert_eq!(printed_seeds(&app), [777, copied, 20261225]);

        play(&mut app, "*");
        assert_eq!(printed_seeds(&app), [20261226]);
    }
}

#[test]
fn an_earlier_game_that_was_copied_today_is_printed_beside_todays_daily() {
    for (first, seed) in [
        (Destination::Daily, 20261225),
        (Destination::Bridge(bridge("UDD")), bridge("UDD").seed()),
        (Destination::KnownBridge(bridge("UDD")), bridge("UDD").seed()),
    ] {
        for keys in ["*~CN*", "*C~CN*", "*~CT*⎋↓↓⏎*"] {
            let mut app = Window::open(first.clone(), &[crossed_yesterday()]);
            play(&mut app, keys);
            assert_eq!(printed_seeds(&app), [20261226, seed], "{keys}");

            play(&mut app, "~N*");
            assert_eq!(printed_seeds(&app), [20261227], "{keys}");
        }
    }
}

#[test]
fn an_idle_window_looks_at_the_clock_every_ten_seconds_and_at_midnight() {
    let mut app = Window::open(Destination::Title, &[crossed_yesterday()]);
    wait(&mut app, 11 * DAY / 24 - 23_000);
    let mut look = || {
        let elapsed = app.next_tick();
        let tick = Msg::Tick { elapsed, now: &app.now + elapsed, at: app.clock };
        (elapsed.as_secs(), app.app.update(tick))
    };
    assert_eq!([look(), look()], [(10, vec![]), (10, vec![])]);
    assert_eq!(look(), (3, vec![Command::Open(Destination::Title)]));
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
