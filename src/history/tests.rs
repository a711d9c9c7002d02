//! Histories built in memory, with every date and time passed in.

use jiff::civil::{Date, date};
use jiff::tz::{TimeZone, offset};

use super::*;
use crate::core::{Bridge, Lane, Phase, played, played_on};

pub const TODAY: Date = date(2026, 12, 25);

/// A game that began `minute` minutes after noon in Seoul.
pub fn saved_at(date: Date, minute: i8, phase: Phase) -> SavedGame {
    let began = date.at(12, minute, 0, 0).to_zoned_datetime(TimeZone::fixed(offset(9))).unwrap();
    SavedGame::new(&phase, began.clone(), began.timestamp(), None)
}

/// The moves of a crossing after `falls` falls on the first column: all but one are slips.
pub fn moves_across(bridge: &Bridge, falls: usize) -> String {
    let fall = if bridge.safe_lanes()[0] == Lane::Upper { "DR" } else { "UR" };
    format!("{}{bridge}", fall.repeat(falls))
}

pub fn crossing(seed: u64, length: usize, falls: usize) -> Phase {
    let bridge = Bridge::new(seed, Length::new(length).unwrap());
    played_on(bridge.clone(), &moves_across(&bridge, falls))
}

pub fn daily_crossing(date: Date, falls: usize) -> Phase {
    crossing(daily::bridge(date).seed(), 10, falls)
}

pub fn history_of(records: &[SavedGame]) -> History {
    let mut history = History::default();
    records.iter().cloned().for_each(|line| history.add(line));
    history
}

/// The games, played today a minute apart.
pub fn in_turn(games: impl IntoIterator<Item = Phase>) -> Vec<SavedGame> {
    (0..).zip(games).map(|(minute, phase)| saved_at(TODAY, minute, phase)).collect()
}

/// The result of a game that was finished today, with no news.
pub fn result_of(phase: Phase) -> GameResult {
    GameResult { news: None, ..result_of_last(&[saved_at(TODAY, 0, phase)]) }
}

fn stats_of(games: impl IntoIterator<Item = Phase>) -> Stats {
    history_of(&in_turn(games)).stats(TODAY)
}

fn with_pace(record: SavedGame, millis: u64) -> SavedGame {
    SavedGame { pace: Pace::from_millis(millis), ..record }
}

fn result_of_last(records: &[SavedGame]) -> GameResult {
    GameResult::of(records.last().unwrap(), &history_of(records), TODAY).unwrap()
}

#[test]
fn totals_count_every_ending() {
    let stats = stats_of(["DRDRUDD", "UUQ", "UUR", "D"].map(|letters| played("UDD", letters)));
    assert_eq!((stats.games, stats.crossed, stats.gave_up, stats.abandoned), (4, 1, 1, 2));
    assert_eq!((stats.attempts, stats.unlucky, stats.slips), (7, 4, 1));
    assert_eq!(stats.recent_slips, [1]);
}

#[test]
fn a_slip_or_giving_up_ends_a_run_but_leaving_with_no_slip_does_not() {
    for (third, run, best) in [
        (crossing(103, 20, 2), 1, 2),
        (played("UDD", "DQ"), 1, 2),
        (played("UDD", "DRD"), 1, 2),
        (played("UDD", "DRU"), 3, 3),
    ] {
        let stats =
            stats_of([crossing(101, 5, 0), crossing(102, 7, 1), third, crossing(104, 3, 0)]);
        assert_eq!((stats.flawless_run, stats.best_flawless_run), (run, best));
        assert_eq!(stats.longest_flawless, Some(7));
    }
}

#[test]
fn practice_counts_in_totals_alone() {
    let games = [crossing(1, 20, 2), crossing(2, 4, 0), crossing(1, 20, 0), crossing(2, 4, 3)];
    let records = Vec::from_iter(
        in_turn(games)
            .into_iter()
            .zip([100, 400, 200, 50])
            .map(|(record, pace)| with_pace(record, pace)),
    );
    let history = history_of(&records);
    let stats = history.stats(TODAY);
    assert_eq!((stats.games, stats.crossed, stats.slips), (4, 4, 3));
    assert_eq!((stats.flawless_run, stats.longest_flawless), (1, Some(4)));
    assert_eq!((stats.recent_slips, stats.best_pace), (vec![1, 0], Pace::from_millis(400)));
    let is_practice = Vec::from_iter(records.iter().map(|game| history.is_practice(game)));
    assert_eq!(is_practice, [false, false, true, true]);
}

#[test]
fn the_start_of_a_bridge_played_before_is_practice() {
    let run = |lengths: [usize; 2]| stats_of(lengths.map(|n| crossing(42, n, 0))).flawless_run;
    assert_eq!((run([11, 10]), run([10, 11])), (1, 2));
}

#[test]
fn any_crossing_of_the_days_bridge_keeps_the_streak() {
    let left = played_on(daily::bridge(TODAY), "U");
    assert_eq!(stats_of([left.clone(), daily_crossing(TODAY, 0)]).daily_streak, 1);
    assert_eq!(stats_of([left]).daily_streak, 0);
    assert_eq!(stats_of([daily_crossing(date(2026, 12, 24), 0)]).daily_streak, 0);
    assert_eq!(stats_of([crossing(20261225, 9, 0)]).daily_streak, 0);
}

#[test]
fn the_offer_is_five_then_the_last_length_or_one_more() {
    let offer = |games: &[Phase]| history_of(&in_turn(games.to_vec())).offer().get();
    assert_eq!(offer(&[]), 5);
    assert_eq!(offer(&[crossing(1, 12, 0), crossing(2, 7, 2)]), 7);
    assert_eq!(offer(&[crossing(2, 7, 1)]), 8);
    assert_eq!(offer(&[crossing(2, 20, 1)]), 20);
    assert_eq!(offer(&[played("UDDU", "U")]), 4);
}

/// A line of a game on `UDD` that began, and had its last move, so many minutes after noon.
fn line(began: i8, last_move: i8, letters: &str) -> SavedGame {
    let last_move = saved_at(TODAY, last_move, played("UDD", "")).last_move;
    SavedGame { last_move, ..saved_at(TODAY, began, played("UDD", letters)) }
}

#[test]
fn the_lines_of_one_game_count_once_and_a_finish_or_else_the_longest_stands() {
    for (lines, standing) in [
        (["D", "DRUUR", "DRUURUDD"], "DRUURUDD"),
        (["DRUURUDD", "DRUURUDD", "DRU"], "DRUURUDD"),
        (["U", "UDD", "UURDRDRD"], "UDD"),
        (["D", "DRDRU", "DRU"], "DRDRU"),
    ] {
        let history = history_of(&lines.map(|letters| line(0, 0, letters)));
        assert_eq!(history.games(), [&line(0, 0, standing)]);
        assert!(!history.is_practice(&line(0, 0, standing)));
    }
}

#[test]
fn no_later_line_changes_whether_a_game_was_practice() {
    for (lines, expected) in [
        // Two windows finish the same game.
        ([line(0, 1, "U"), line(0, 2, "UDD"), line(0, 3, "UDD")], [false, false, true]),
        // A forgotten window closes, or is finished, after another has crossed its bridge.
        ([line(2, 3, "U"), line(2, 4, "UDD"), line(0, 1, "U")], [false, false, false]),
        ([line(1, 2, "U"), line(1, 3, "UDD"), line(0, 4, "UDD")], [false, false, true]),
        // Two windows open the bridge, and the one that steps second has seen it.
        ([line(1, 2, "D"), line(0, 3, "U"), line(0, 4, "UDD")], [false, true, true]),
        ([line(1, 2, "U"), line(0, 3, "U"), line(1, 4, "UDD")], [false, true, false]),
        // A game that was left gives its bridge away, even if it goes on later.
        ([line(0, 1, "U"), line(2, 3, "UDD"), line(0, 4, "UD")], [false, true, true]),
    ] {
        for count in 1..=lines.len() {
            let history = history_of(&lines[..count]);
            let found = Vec::from_iter(lines[..count].iter().map(|line| history.is_practice(line)));
            assert_eq!(found, expected[..count], "{lines:?}");
        }
    }
}

#[test]
fn games_are_ordered_by_their_last_move() {
    let between = saved_at(TODAY, 5, played("DUD", "UQ"));
    let history = history_of(&[line(0, 1, "U"), between, line(0, 9, "UDD")]);
    assert_eq!(history.last_finished(), Some(&line(0, 9, "UDD")));
    assert_eq!((history.stats(TODAY).flawless_run, history.offer().get()), (1, 4));
}

#[test]
fn files_joined_in_any_order_give_the_same_history() {
    let records =
        in_turn([crossing(1, 5, 0), crossing(2, 6, 3), crossing(3, 7, 0), crossing(4, 8, 0)]);
    let joined = history_of(&[3, 1, 0, 2, 1].map(|i| records[i].clone()));
    assert_eq!(joined.games(), history_of(&records).games());
    assert_eq!((joined.stats(TODAY).flawless_run, joined.stats(TODAY).games), (2, 4));
    assert_eq!(joined.last_finished(), records.last());
}

#[test]
fn games_with_the_same_time_keep_the_order_of_the_file() {
    let records = [crossing(7, 5, 3), crossing(2, 5, 0)].map(|phase| saved_at(TODAY, 0, phase));
    assert_eq!(history_of(&records).stats(TODAY).recent_slips, [2, 0]);
}

#[test]
fn the_first_crossing_stands_for_the_day() {
    let left = played_on(daily::bridge(TODAY), "U");
    let records = in_turn([left, daily_crossing(TODAY, 3), daily_crossing(TODAY, 0)]);
    assert_eq!(history_of(&records[..1]).daily_game(TODAY), Some(&records[0]));
    assert_eq!(history_of(&records).daily_game(TODAY), Some(&records[1]));
    assert_eq!(history_of(&records).daily_game(date(2026, 12, 26)), None);
}

#[test]
fn a_result_has_its_one_best_piece_of_news() {
    let yesterday = date(2026, 12, 24);
    let earlier = with_pace(saved_at(yesterday, 0, daily_crossing(yesterday, 0)), 300);
    let news = |phase, pace| {
        result_of_last(&[earlier.clone(), with_pace(saved_at(TODAY, 0, phase), pace)]).news
    };
    assert_eq!(news(crossing(1, 11, 0), 200), Some(News::LongestBridge(11)));
    assert_eq!(news(daily_crossing(TODAY, 0), 200), Some(News::BestPace));
    assert_eq!(news(daily_crossing(TODAY, 0), 300), Some(News::Streak(2)));
    assert_eq!(news(daily_crossing(TODAY, 2), 200), Some(News::Streak(2)));
    assert_eq!(news(crossing(1, 10, 0), 300), Some(News::FlawlessRun(2)));
    assert_eq!(news(crossing(1, 11, 2), 200), None);
    assert_eq!(news(daily_crossing(yesterday, 0), 200), None);
}

#[test]
fn practice_is_news_only_where_it_keeps_the_streak() {
    let after = |first| result_of_last(&in_turn([first, daily_crossing(TODAY, 0)]));
    let rescue = after(played_on(daily::bridge(TODAY), "U"));
    assert_eq!((rescue.is_practice, rescue.news), (true, Some(News::Streak(1))));
    let repeat = after(daily_crossing(TODAY, 2));
    assert_eq!((repeat.is_practice, repeat.news), (true, None));
}

#[test]
fn a_missed_day_ends_the_streak_but_the_strip_and_the_best_streak_remember() {
    let december = |day, phase: fn(Date) -> Phase| {
        saved_at(date(2026, 12, day), 0, phase(date(2026, 12, day)))
    };
    let mut games =
        Vec::from_iter((11..=18).map(|day| december(day, |date| daily_crossing(date, 1))));
    games.push(december(20, |date| daily_crossing(date, 2)));
    for day in [24, 25] {
        games.push(december(day, |date| {
            played_on(
                daily::bridge(date),
                &format!("{}Q", &moves_across(&daily::bridge(date), 1)[..1]),
            )
        }));
    }
    games.push(saved_at(date(2026, 12, 24), 1, daily_crossing(date(2026, 12, 24), 0)));

    let stats = history_of(&games).stats(TODAY);
    assert_eq!((stats.daily_streak, stats.best_daily_streak), (1, 8));
    use DailyStatus::{Crossed, Flawless, GaveUp, New};
    assert_eq!(stats.recent_days[..7], [Flawless; 7]);
    assert_eq!(stats.recent_days[7..], [New, Crossed, New, New, New, Crossed, GaveUp]);
}
