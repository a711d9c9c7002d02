//! The daily bridge, over days that are passed in.

use jiff::ToSpan;
use jiff::civil::{Date, date};

use super::*;
use crate::core::{Length, played_on};
use crate::history::tests::{daily_crossing, moves_across, trial_at};
use crate::history::{DailyNeed, DailyStatus, News, TrialTime, daily};

pub const DAY: u64 = 24 * 60 * 60 * 1000;

pub fn across() -> String {
    moves_across(&daily::bridge(TODAY), 1)
}

pub fn crossed_yesterday() -> SavedLine {
    let yesterday = date(2026, 12, 24);
    saved_at(yesterday, 0, daily_crossing(yesterday, 0))
}

/// The daily of `date`, given up after a fall on its first column.
pub fn given_up(date: Date) -> SavedLine {
    let bridge = daily::bridge(date);
    let moves = format!("{}Q", &moves_across(&bridge, 1)[..1]);
    saved_at(date, 0, played_on(bridge, &moves))
}

/// The status that the title shows, and the streak.
fn standing(app: &App) -> (DailyStatus, usize) {
    (app.stats.status_of_today(), app.stats.daily_streak)
}

#[test]
fn the_title_offers_todays_bridge_and_follows_it_from_new_to_done() {
    let mut app = Window::open(Destination::Title, &[crossed_yesterday()]);
    assert_eq!(standing(&app), (DailyStatus::New, 1));
    // The streak is alive, so Enter opens the daily.
    press(&mut app, &format!("⏎{}⎋↓⏎", &across()[..4]));
    assert_eq!(standing(&app), (DailyStatus::UnderWay, 1));
    press(&mut app, &format!("↓⏎{}", &across()[4..]));
    assert_eq!(standing(&app), (DailyStatus::Flawless, 2));
    assert_eq!(result(&app).news, Some(News::Streak(2)));
}

#[test]
fn the_title_selects_a_waiting_daily_for_anyone_who_has_played_one_in_the_last_14_days() {
    let choice = |records: &[SavedLine], keys| {
        let mut app = Window::open(Destination::Title, records);
        press(&mut app, keys);
        selected_row(&app)
    };
    let long_ago = date(2026, 1, 1);
    for (days_ago, expected) in [(13, Choice::Daily), (14, Choice::NewBridge)] {
        let day = TODAY - days_ago.days();
        assert_eq!(choice(&[saved_at(day, 0, daily_crossing(day, 0))], ""), expected);
    }
    assert_eq!(choice(&[given_up(date(2026, 12, 24))], ""), Choice::Daily);
    assert_eq!(choice(&[given_up(TODAY)], ""), Choice::Daily);
    assert_eq!(choice(&[saved_at(long_ago, 0, daily_crossing(TODAY, 0))], ""), Choice::Daily);
    assert_eq!(choice(&[saved_at(TODAY, 0, daily_crossing(TODAY, 0))], ""), Choice::NewBridge);
    assert_eq!(choice(&[saved_at(long_ago, 0, played("UDD", "UDD"))], ""), Choice::NewBridge);
    // A choice of the player's own stands, also after an error.
    assert_eq!(choice(&[crossed_yesterday()], "↓"), Choice::NewBridge);
    assert_eq!(choice(&[crossed_yesterday()], "99⏎"), Choice::NewBridge);
}

#[test]
fn after_400_days_without_a_daily_enter_gives_a_new_bridge_on_the_title_and_on_an_old_result() {
    let day = TODAY - 400.days();
    let mut app = Window::open(Destination::Title, &[saved_at(day, 0, daily_crossing(day, 0))]);
    press(&mut app, "⏎");
    assert_eq!(app.screen.game().unwrap().bridge().seed(), app.seed);

    let path = app.screen.game().unwrap().bridge().to_string();
    press(&mut app, &path);
    wait(&mut app, DAY);
    assert_eq!(selected_button(&app), ResultButton::NewBridge);
}

#[test]
fn enter_on_the_title_starts_another_try_at_a_given_up_daily_and_q_leads_to_its_result() {
    let mut app = Window::open(Destination::Title, &[crossed_yesterday(), given_up(TODAY)]);
    press(&mut app, "⏎");
    let mut to_share = app.clone();
    press(&mut app, &daily::bridge(TODAY).to_string());
    assert_eq!(standing(&app), (DailyStatus::Crossed, 2));

    press(&mut to_share, "Q");
    assert!(share_text(result(&to_share)).contains("Gave up"));
}

#[test]
fn new_bridge_on_a_result_or_in_the_menu_selects_a_new_bridge_though_the_daily_waits() {
    let fall = &across()[..1];
    for keys in [format!("⏎{fall}QN"), format!("⏎{fall}⎋↓⏎"), "⎋↓⏎".into(), "3⏎UDDN".into()]
    {
        let mut app = Window::open(Destination::Title, &[crossed_yesterday()]);
        press(&mut app, &keys);
        assert_eq!(selected_row(&app), Choice::NewBridge, "{keys}");
    }
}

#[test]
fn a_given_up_daily_that_another_window_has_crossed_selects_the_time_trial() {
    let mut app = Window::open(Destination::Daily, &[given_up(TODAY)]);
    assert_eq!(selected_button(&app), ResultButton::Practise);
    app.records.add(trial_at(TODAY, 1, &daily_crossing(TODAY, 0), 900));
    press(&mut app, "C");
    assert_eq!(selected_button(&app), ResultButton::TimeTrial);
}

#[test]
fn typing_a_length_selects_the_new_bridge_again() {
    let mut app = Window::open(Destination::Title, &[crossed_yesterday()]);
    press(&mut app, "7⏎");
    assert_eq!(app.screen.progress().unwrap().length().get(), 7);
}

#[test]
fn the_command_of_a_share_text_goes_on_with_an_interrupted_daily() {
    let mut app = Window::open(Destination::Daily, &[]);
    let records = saved([press(&mut app, &across()[..4]), app.update(Msg::Closing)].concat());

    let mut from_title = Window::open(Destination::Title, &records);
    from_title.seed = daily::bridge(TODAY).seed();
    press(&mut from_title, "10⏎");
    for app in [Window::open(Destination::Bridge(daily::bridge(TODAY)), &records), from_title] {
        assert_eq!(moves(&app), across()[..4]);
    }
}

#[test]
fn an_interrupted_daily_goes_on_from_the_same_step_and_is_one_game() {
    for cut in [1, 2, 6] {
        let (before, rest) = (&across()[..cut], &across()[cut..]);
        let mut app = Window::open(Destination::Daily, &[]);
        let mut records = saved([press(&mut app, before), app.update(Msg::Closing)].concat());

        let mut app = Window::open(Destination::Daily, &records);
        assert_eq!(moves(&app), before);
        assert_eq!(app.clone().update(Msg::Closing), []);
        wait(&mut app, 60_000);
        records.extend(saved(press(&mut app, rest)));
        assert!(!result(&app).is_practice());
        let stats = history_of(&records).stats(TODAY);
        assert_eq!((stats.all.games, stats.flawless_run, stats.daily_streak), (1, 1, 1));
    }
}

#[test]
fn a_finished_daily_reopens_on_its_real_result_with_the_best_time() {
    let mut app = Window::open(Destination::Daily, &[saved_at(TODAY, 0, daily_crossing(TODAY, 3))]);
    let first = result(&app).clone();
    assert!(!first.is_practice());

    assert_eq!(saved_moves(press_slowly(&mut app, &format!("T{}", across()), 200)), [across()]);
    assert!(result(&app).is_practice());
    press(&mut app, "N↓⏎");
    assert_eq!(
        *result(&app),
        GameResult { best_time: TrialTime::new(1800, Length::nearest(10)), ..first }
    );
}

#[test]
fn the_daily_is_shared_on_leaving_even_if_other_games_followed() {
    let mut app = Window::open(Destination::Daily, &[]);
    press(&mut app, &format!("{0}P{0}N3⏎DQ", across()));
    app.update(Msg::Closing);
    let shared =
        printed(&app).into_iter().map(|shared| (shared.is_daily(), shared.real_game().is_some()));
    assert_eq!(Vec::from_iter(shared), [(false, true), (true, true)]);
}

#[test]
fn after_midnight_an_untouched_title_selects_the_new_day() {
    let mut app = Window::open(Destination::Title, &[saved_at(TODAY, 0, daily_crossing(TODAY, 0))]);
    wait(&mut app, DAY);
    assert_eq!(standing(&app), (DailyStatus::New, 1));
    press_slowly(&mut app, "⏎", 1_000);
    assert!(
        matches!(&app.screen, Screen::Crossing(_, tracker) if tracker.recorder.daily_date == Some(date(2026, 12, 26)))
    );
    wait(&mut app, DAY);
    assert_eq!(standing(&app), (DailyStatus::New, 0));
}

#[test]
fn a_daily_is_saved_at_each_guess_at_each_fall_and_on_suspend() {
    let mut app = Window::open(Destination::Daily, &[]);
    // It begins `UDUU`. Steps on columns that are known teach nothing.
    let lines = saved_moves(press(&mut app, "UURUDUDRUD"));
    assert_eq!(lines, ["U", "UU", "UURUDU", "UURUDUD"]);
    assert_eq!(saved_moves(app.hit(ctrl('z'))), ["UURUDUDRUD"]);
    assert_eq!(app.hit(ctrl('z')), [Command::Suspend]);

    let path = daily::bridge(TODAY).to_string();
    assert_eq!(saved_moves(press(&mut app, &path[2..])).len(), 6);
    assert!(result(&app).is_daily());
}

#[test]
fn after_giving_up_the_day_does_not_count_until_practice_crosses_it() {
    let mut app = Window::open(Destination::Daily, &[crossed_yesterday()]);
    press(&mut app, &format!("{}Q", &across()[..1]));
    assert_eq!(app.stats.need_of_today(), DailyNeed::Today);
    assert_eq!(standing(&app), (DailyStatus::GaveUp, 1));

    press(&mut app, &format!("P{}", across()));
    assert_eq!((result(&app).is_practice(), result(&app).news), (true, Some(News::Streak(2))));
    press(&mut app, "N↓⏎");
    assert_eq!(standing(&app), (DailyStatus::Crossed, 2));
    assert_eq!(app.stats.need_of_today(), DailyNeed::Nothing);
}

#[test]
fn a_daily_that_was_given_up_and_then_crossed_reopens_on_its_fastest_crossing() {
    let mut app = Window::open(Destination::Daily, &[crossed_yesterday()]);
    let path = daily::bridge(TODAY).to_string();
    press(&mut app, &format!("{}QP{path}", &across()[..1]));
    for step in [300, 200, 400] {
        press_slowly(&mut app, &format!("T{path}"), step);
    }
    press(&mut app, "N↓⏎");
    assert_eq!(moves(&app), path);
    assert_eq!(result(&app).time().map(TrialTime::millis), Some(1800));
    let lines = "Best time 1.80 s, crossed after giving up, 2-day streak\n1 attempt,";
    assert!(share_text(result(&app)).contains(lines), "{}", share_text(result(&app)));
}

#[test]
fn a_daily_that_was_played_early_is_as_flawless_in_the_strip_as_in_the_share_text() {
    for (falls, status) in [(1, DailyStatus::Flawless), (2, DailyStatus::Crossed)] {
        let early = saved_at(date(2026, 12, 24), 0, daily_crossing(TODAY, falls));
        let mut app = Window::open(Destination::Daily, &[early]);
        press(&mut app, &daily::bridge(TODAY).to_string());
        assert_eq!(standing(&app), (status, 1));
        assert_eq!(share_text(result(&app)).contains("Flawless"), falls == 1);
    }
}

#[test]
fn a_time_that_was_run_early_is_not_the_days() {
    let (yesterday, early) = (date(2026, 12, 24), daily_crossing(TODAY, 0));
    let lines = [saved_at(yesterday, 0, early.clone()), trial_at(yesterday, 1, &early, 900)];
    let mut app = Window::open(Destination::Daily, &lines);
    assert_eq!(app.screen.tracker().unwrap().time_to_beat, None);
    press_slowly(&mut app, &daily::bridge(TODAY).to_string(), 200);
    assert_eq!(result(&app).best_time, app.stats.best_daily_time);
}

#[test]
fn the_later_of_two_finishes_of_one_daily_is_practice_and_shares_the_earlier() {
    let mut app = Window::open(Destination::Daily, &[]);
    press(&mut app, &across()[..2]);
    let mut other = app.clone();
    press(&mut other, &across()[2..]);
    app.records = other.records.clone();
    press_slowly(&mut app, &across(), 50);
    assert!(result(&app).is_practice());
    assert_eq!(result(&app).real_game(), Some(&result(&other).finished));
}

#[test]
fn the_map_of_a_daily_of_any_day_is_never_printed() {
    for date in [TODAY, date(2026, 12, 24)] {
        let mut app = Window::open(Destination::Bridge(daily::bridge(date)), &[]);
        press(&mut app, &daily::bridge(date).to_string());
        assert_eq!((app.printout.with_map(), printed(&app).len()), (None, 1));
    }
}
