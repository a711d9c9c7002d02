//! Histories built in memory, with every date and time passed in.

use jiff::civil::{Date, date};
use jiff::tz::{TimeZone, offset};
use proptest::prelude::*;

use super::*;
use crate::app::tests::seeded;
use crate::core::{Lane, Phase, bridge, played, played_on};

pub const TODAY: Date = date(2026, 12, 25);

/// A game that began `minute` minutes after noon in Seoul.
pub fn saved_at(date: Date, minute: i8, phase: Phase) -> SavedLine {
    let began = date.at(12, minute, 0, 0).to_zoned_datetime(TimeZone::fixed(offset(9))).unwrap();
    SavedLine::new(&phase, began.clone(), began.timestamp())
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

pub fn history_of(lines: &[SavedLine]) -> History {
    let mut history = History::default();
    lines.iter().cloned().for_each(|line| history.add(line));
    history
}

/// The games, played today a minute apart.
pub fn in_turn(games: impl IntoIterator<Item = Phase>) -> Vec<SavedLine> {
    (0..).zip(games).map(|(minute, phase)| saved_at(TODAY, minute, phase)).collect()
}

/// The result of a game that was finished today, with no news.
pub fn result_of(phase: Phase) -> GameResult {
    GameResult { news: None, ..result_of_last(&[saved_at(TODAY, 0, phase)]) }
}

fn stats_of(games: impl IntoIterator<Item = Phase>) -> Stats {
    history_of(&in_turn(games)).stats(TODAY)
}

/// A crossing of the bridge of `phase` in `millis`, that began `minute` minutes after noon.
pub fn trial_at(date: Date, minute: i8, phase: &Phase, millis: u64) -> SavedLine {
    let bridge = phase.game().bridge();
    let crossing = played_on(bridge.clone(), &bridge.to_string());
    saved_at(date, minute, crossing).with_time(TrialTime::new(millis, bridge.length()))
}

/// The result of the last of these time trials, all of which follow a `first` game today.
pub fn trial_of(first: Phase, millis: &[u64]) -> GameResult {
    let trials = (1..).zip(millis).map(|(minute, &millis)| trial_at(TODAY, minute, &first, millis));
    result_of_last(&[vec![saved_at(TODAY, 0, first.clone())], trials.collect()].concat())
}

fn result_of_last(lines: &[SavedLine]) -> GameResult {
    GameResult::of(lines.last().unwrap(), &history_of(lines), TODAY).unwrap()
}

fn practice_flags(history: &History) -> Vec<bool> {
    history.games().iter().map(|game| game.is_practice).collect()
}

#[test]
fn totals_count_every_ending() {
    let stats = stats_of(["DRDRUDD", "UUQ", "UUR", "D"].map(|letters| played("UDD", letters)));
    let all = stats.all;
    assert_eq!((all.games, all.crossed, all.gave_up, all.abandoned), (4, 1, 1, 2));
    assert_eq!((all.attempts, all.unlucky, all.slips), (7, 4, 1));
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
fn practice_counts_only_as_trials_and_in_the_totals_of_all_games() {
    let games = [crossing(1, 20, 2), crossing(2, 4, 0), crossing(1, 20, 0), crossing(2, 4, 3)];
    let history = history_of(&in_turn(games));
    let stats = history.stats(TODAY);
    let counts =
        |totals: stats::Totals| (totals.games, totals.attempts, totals.unlucky, totals.slips);
    assert_eq!((counts(stats.all), counts(stats.real)), ((4, 9, 2, 3), (2, 4, 1, 1)));
    assert_eq!(stats.trials(), 2);
    assert_eq!((stats.flawless_run, stats.longest_flawless), (1, Some(4)));
    assert_eq!(stats.recent_slips, [1, 0]);
    assert_eq!(practice_flags(&history), [false, false, true, true]);
}

#[test]
fn the_best_pace_is_the_least_of_the_old_paces_and_of_the_trials_on_ten_columns_or_more() {
    let best_with_trial = |length, millis| {
        let first = crossing(1, length, 0);
        let old = SavedLine { old_pace_ms: Some(200), ..saved_at(TODAY, 0, first.clone()) };
        history_of(&[old, trial_at(TODAY, 1, &first, millis)]).stats(TODAY).best_pace_ms
    };
    assert_eq!(best_with_trial(10, 900), Some(100));
    assert_eq!([best_with_trial(10, 2700), best_with_trial(9, 800)], [Some(200); 2]);
}

#[test]
fn the_statistics_have_the_best_time_of_each_of_the_last_fourteen_dailies() {
    let mut lines = vec![
        // Neither of these is on its day's daily.
        trial_at(TODAY, 9, &crossing(1, 10, 0), 500),
        trial_at(TODAY, 9, &daily_crossing(date(2026, 12, 24), 0), 500),
    ];
    for day in 10..=25 {
        let (date, best) = (date(2026, 12, day), 100 * day as u64);
        let first = daily_crossing(date, 0);
        let times = [(1, best + 50), (2, best), (3, best + 90)];
        lines.extend(times.map(|(minute, millis)| trial_at(date, minute, &first, millis)));
        lines.push(saved_at(date, 0, first));
    }
    let stats = history_of(&lines).stats(TODAY);
    assert_eq!(stats.best_daily_time.map(TrialTime::millis), Some(1000));
    assert!(
        stats.recent_times.iter().map(|(_, time)| time.millis()).eq((1200..=2500).step_by(100))
    );
}

#[test]
fn a_trial_is_news_only_if_it_beats_a_time_on_its_own_bridge() {
    let news = |millis: &[u64]| trial_of(crossing(1, 5, 0), millis).news;
    assert_eq!(news(&[900, 1200, 890]), Some(News::BestTime));
    assert_eq!([news(&[900]), news(&[900, 900]), news(&[900, 1200, 1000])], [None; 3]);

    let [long, short, other] = [crossing(1, 6, 0), crossing(1, 5, 0), crossing(2, 5, 0)];
    let lines = [(0, &long), (1, &other), (2, &short)];
    let result =
        result_of_last(&lines.map(|(n, phase)| trial_at(TODAY, n, phase, 500 + 100 * n as u64)));
    assert_eq!((result.best_time, result.real_game()), (result.time(), None));
}

#[test]
fn beating_every_day_is_bigger_news_than_beating_today() {
    let yesterday = date(2026, 12, 24);
    let news = |yesterdays: &[u64], todays: &[u64]| {
        let mut lines = Vec::new();
        for (date, times) in [(yesterday, yesterdays), (TODAY, todays)] {
            let first = daily_crossing(date, 0);
            lines.push(saved_at(date, 0, first.clone()));
            lines.extend((1..).zip(times).map(|(n, &millis)| trial_at(date, n, &first, millis)));
        }
        result_of_last(&lines).news
    };
    assert_eq!(
        [news(&[1500], &[1400]), news(&[1500], &[1600, 1400])],
        [Some(News::BestDailyTime); 2]
    );
    assert_eq!([news(&[1500], &[1600, 1500]), news(&[], &[1600, 1400])], [Some(News::BestTime); 2]);
    assert_eq!(news(&[1500], &[1300, 1400]), None);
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
    // Practice neither earns a column nor loses one.
    assert_eq!(offer(&[crossing(2, 7, 2), crossing(2, 7, 0)]), 7);
    assert_eq!(offer(&[crossing(2, 7, 0), crossing(2, 7, 2)]), 8);
}

/// A line of a game on `UDD` that began, and had its last move, so many minutes after noon.
fn line(began: i8, last_move: i8, letters: &str) -> SavedLine {
    let last_move = saved_at(TODAY, last_move, played("UDD", "")).last_move;
    SavedLine { last_move, ..saved_at(TODAY, began, played("UDD", letters)) }
}

#[test]
fn the_lines_of_one_game_count_once_and_a_finish_or_else_the_longest_stands() {
    for (lines, standing) in [
        (["D", "DRUUR", "DRUURUDD"], "DRUURUDD"),
        (["DRUURUDD", "DRUURUDD", "DRU"], "DRUURUDD"),
        (["U", "UDD", "UURDRDRD"], "UDD"),
        (["D", "DRDRU", "DRU"], "DRDRU"),
        // Of two lines of equal length, the later one stands.
        (["DRU", "UDU", "D"], "UDU"),
        (["UDU", "DRU", "D"], "DRU"),
    ] {
        let history = history_of(&lines.map(|letters| line(0, 0, letters)));
        let game = PlayedGame { line: &line(0, 0, standing), is_practice: false };
        assert_eq!(history.games(), [game]);
    }
}

#[test]
fn the_earliest_line_of_each_game_decides_which_is_practice() {
    for (lines, expected) in [
        // Two windows finish the same game.
        (vec![line(0, 1, "U"), line(0, 2, "UDD"), line(0, 3, "UDD")], [false, true]),
        // A forgotten window closes, or is finished, after another has crossed its bridge.
        (vec![line(2, 3, "U"), line(2, 4, "UDD"), line(0, 5, "U")], [false, true]),
        (vec![line(1, 2, "U"), line(1, 3, "UDD"), line(0, 4, "UDD")], [false, true]),
        // One window steps, the other crosses, and then the first does: the first counts.
        (vec![line(1, 2, "U"), line(0, 3, "UDD"), line(1, 4, "UDD")], [true, false]),
        // A game that was left gives its bridge away.
        (vec![line(0, 1, "U"), line(2, 3, "UDD")], [false, true]),
    ] {
        assert_eq!(practice_flags(&history_of(&lines)), expected, "{lines:?}");
    }
}

#[test]
fn a_line_with_a_time_is_practice_and_makes_no_other_game_practice() {
    let time = TrialTime::new(900, Length::MIN);
    let trial = line(0, 1, "UDD").with_time(time);
    assert_eq!(practice_flags(&history_of(&[line(2, 3, "DRDRUDD"), trial.clone()])), [true, false]);
    assert!(!history_of(&[trial]).has_played(&bridge("UDD")));

    // An older release left this trial, resumed it, and timed its second attempt.
    let resumed = [line(0, 1, "D"), line(0, 2, "DRUDD").with_time(time)];
    assert_eq!(practice_flags(&history_of(&resumed)), [true]);
}

#[test]
fn games_are_ordered_by_their_last_move() {
    let between = saved_at(TODAY, 5, played("DUD", "UQ"));
    let history = history_of(&[line(0, 1, "U"), between, line(0, 9, "UDD")]);
    assert_eq!(history.last_finished(), Some(&line(0, 9, "UDD")));
    assert_eq!((history.stats(TODAY).flawless_run, history.offer().get()), (1, 4));
}

#[test]
fn games_that_end_at_the_same_time_keep_the_order_of_their_standing_lines() {
    let between = saved_at(TODAY, 0, played("DUD", "UQ"));
    let history = history_of(&[line(0, 0, "U"), between, line(0, 0, "UDD")]);
    assert_eq!(history.last_finished(), Some(&line(0, 0, "UDD")));
}

/// With few seeds, lengths and times, so that lines often share a game, a bridge or a moment.
fn any_line() -> impl Strategy<Value = SavedLine> {
    (0..2_u64, 3..5_usize, 0..3_i8, 0..4_i8, 0..3_usize, 1..12_usize).prop_map(
        |(seed, length, began, last_move, falls, most_moves)| {
            let bridge = Bridge::new(seed, Length::nearest(length));
            let moves = String::from_iter(moves_across(&bridge, falls).chars().take(most_moves));
            let last_move = line(0, last_move, "").last_move;
            SavedLine { last_move, ..saved_at(TODAY, began, played_on(bridge, &moves)) }
        },
    )
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn files_joined_in_either_order_and_with_shared_lines_give_the_same_games(
        mut lines in prop::collection::vec(any_line(), 0..16), cut in 0..16_usize,
    ) {
        // As in real files, no two lines are saved in the same microsecond.
        for (micros, line) in (0..).zip(&mut lines) {
            line.last_move += std::time::Duration::from_micros(micros);
        }
        let (a, b) = lines.split_at(cut.min(lines.len()));
        let joined = history_of(&lines);
        for other in [[b, a].concat(), [b, a, b].concat()].map(|all| history_of(&all)) {
            prop_assert_eq!(joined.games(), other.games());
        }
    }

    #[test]
    fn a_game_that_starts_now_is_told_the_truth_and_changes_no_other(
        lines in prop::collection::vec(any_line(), 0..8), seed in 0..2_u64, length in 3..5_usize,
    ) {
        let (before, phase) = (history_of(&lines), crossing(seed, length, 0));
        let (_, recorder) = Recorder::start(phase.game().bridge().clone(), &line(9, 9, "").began, &before);
        let after = history_of(&[lines, vec![saved_at(TODAY, 9, phase)]].concat());
        let expected = [practice_flags(&before), vec![recorder.is_practice]].concat();
        prop_assert_eq!(practice_flags(&after), expected);
    }
}

#[test]
fn a_crossing_stands_for_the_day_and_the_real_game_before_practice() {
    let bridge = daily::bridge(TODAY);
    let left = played_on(bridge.clone(), "U");
    let given_up = played_on(bridge.clone(), &format!("{}Q", &moves_across(&bridge, 1)[..1]));
    let across = |falls| daily_crossing(TODAY, falls);
    for (games, standing) in [
        (vec![left.clone()], 0),
        (vec![across(3), across(0)], 0),
        (vec![given_up.clone(), across(0)], 1),
        (vec![given_up.clone(), given_up.clone(), left.clone()], 0),
        (vec![left, given_up, across(3), across(0)], 2),
    ] {
        let lines = in_turn(games);
        let history = history_of(&lines);
        assert_eq!(history.daily_game(TODAY).unwrap().line, &lines[standing]);
        assert_eq!(history.daily_game(date(2026, 12, 26)), None);
    }
}

#[test]
fn a_result_has_its_one_best_piece_of_news() {
    let yesterday = date(2026, 12, 24);
    let earlier = saved_at(yesterday, 0, daily_crossing(yesterday, 0));
    let news = |phase| result_of_last(&[earlier.clone(), saved_at(TODAY, 0, phase)]).news;
    assert_eq!(news(crossing(1, 11, 0)), Some(News::LongestBridge(11)));
    assert_eq!(news(daily_crossing(TODAY, 0)), Some(News::Streak(2)));
    assert_eq!(news(daily_crossing(TODAY, 2)), Some(News::Streak(2)));
    assert_eq!(news(crossing(1, 10, 0)), Some(News::FlawlessRun(2)));
    assert_eq!(news(crossing(1, 11, 2)), None);
    assert_eq!(news(daily_crossing(yesterday, 0)), None);
}

#[test]
fn a_first_game_is_no_record_and_a_first_daily_begins_a_streak() {
    assert_eq!(result_of_last(&in_turn([crossing(1, 5, 0)])).news, None);
    let games = in_turn([crossing(1, 5, 0), daily_crossing(TODAY, 0)]);
    assert_eq!(result_of_last(&games).news, Some(News::Streak(1)));
}

#[test]
fn practice_is_news_only_where_it_keeps_the_streak() {
    let after = |first| result_of_last(&in_turn([first, daily_crossing(TODAY, 0)]));
    let rescue = after(played_on(daily::bridge(TODAY), "U"));
    assert_eq!((rescue.is_practice(), rescue.news), (true, Some(News::Streak(1))));
    let repeat = after(daily_crossing(TODAY, 2));
    assert_eq!((repeat.is_practice(), repeat.news), (true, None));
}

#[test]
fn only_a_real_crossing_with_no_slip_is_flawless() {
    let results = [
        result_of(crossing(1, 5, 1)),
        result_of(crossing(1, 5, 2)),
        trial_of(crossing(1, 5, 0), &[900]),
    ];
    assert_eq!(results.map(|result| result.is_flawless()), [true, false, false]);
}

#[test]
fn a_daily_that_is_given_up_twice_still_needs_its_crossing() {
    let (yesterday, bridge) = (date(2026, 12, 24), daily::bridge(TODAY));
    let given_up = played_on(bridge.clone(), &format!("{}Q", &moves_across(&bridge, 1)[..1]));
    let earlier = saved_at(yesterday, 0, daily_crossing(yesterday, 0));
    let history = history_of(&[vec![earlier], in_turn([given_up.clone(), given_up])].concat());
    assert_eq!(history.stats(TODAY).need_of_today(), DailyNeed::Today);

    let next_day = history.stats(date(2026, 12, 26));
    let needs = [None, Some(yesterday), Some(TODAY)].map(|day| next_day.need_of(day));
    assert_eq!(needs, [DailyNeed::Nothing, DailyNeed::Nothing, DailyNeed::EarlierDay]);
}

#[test]
fn after_a_flight_west_the_daily_of_a_later_day_can_still_wait() {
    let stats = History::default().stats(TODAY);
    assert_eq!(stats.need_of(Some(date(2026, 12, 26))), DailyNeed::Today);
}

#[test]
fn after_a_flight_west_todays_result_has_the_whole_streak_as_the_title_does() {
    let days = [24, 25, 26].map(|day| date(2026, 12, day));
    let lines = days.map(|day| saved_at(day, 0, daily_crossing(day, 0)));
    let streak = |line| GameResult::of(line, &history_of(&lines), TODAY).unwrap().streak;
    assert_eq!([streak(&lines[0]), streak(&lines[1])], [1, 3]);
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
    let statuses = stats.recent_days.map(|day| day.status);
    assert_eq!(statuses[..7], [Flawless; 7]);
    assert_eq!(statuses[7..], [New, Crossed, New, New, New, Crossed, GaveUp]);
}

#[test]
fn the_statistics_count_unreadable_lines_in_all_and_by_cause() {
    let unreadable = Unreadable { damaged: 8, too_long: 3, newer: 2, first: None };
    let stats = History { unreadable: unreadable.clone(), ..History::default() }.stats(TODAY);
    assert_eq!((stats.unreadable, stats.unreadable_lines), (13, unreadable));
}

#[test]
fn the_title_and_the_result_find_the_same_fault_and_then_there_is_no_news() {
    let daily = saved_at(TODAY, 1, daily_crossing(TODAY, 0));
    let one_game_in_two_lines = [line(0, 0, "U"), line(0, 0, "UDD")];
    for (damaged, refusal, others, is_fault) in [
        (1, Refusal::CutShort, &[][..], false),
        (2, Refusal::CutShort, &[], true),
        (2, Refusal::CutShort, &one_game_in_two_lines, false),
        (3, Refusal::CutShort, &one_game_in_two_lines, true),
        (1, Refusal::Utf16, &one_game_in_two_lines, true),
    ] {
        let mut history = history_of(others);
        history.add(daily.clone());
        for line_number in 7..7 + damaged {
            history.unreadable.count(line_number, refusal.clone());
        }
        let fault = is_fault.then_some(RecordsFault::Unreadable(7, refusal));
        assert_eq!(history.fault(), fault);
        let result = GameResult::of(&daily, &history, TODAY).unwrap();
        assert_eq!((result.fault, result.news.is_none()), (fault, is_fault));
    }
}
