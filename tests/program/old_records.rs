//! What each release has saved reads as it did then. No file in `fixtures/` is ever edited.

use serde_json::{Value, json};

use crate::records::VERSION_1;
use crate::sandbox::{Sandbox, stdout};

/// Checks `stats --json`, and the moves of the game that `replay` picks.
fn assert_reads_as(records: &str, expected_stats: Value, expected_replay: &str) {
    let sandbox = Sandbox::with_records(records);
    let mut stats = sandbox.stats();
    // This is the one field that depends on today's date.
    assert!(stats.as_object_mut().unwrap().remove("daily_streak").is_some());
    assert_eq!(stats, expected_stats);

    let transcript = stdout(&sandbox.piped("replay").assert().success());
    let moves = transcript.lines().filter(|line| ["U", "D", "R", "Q"].contains(line));
    assert_eq!(String::from_iter(moves), expected_replay);
}

#[test]
fn the_first_format_is_read_whole() {
    // By their UTC offsets, the game on the fourth line began before the one on the third.
    let stats = json!({
        "games": 6, "crossed": 3, "gave_up": 2, "abandoned": 1,
        "attempts": 12, "unlucky": 7, "slips": 1,
        "flawless_run": 0, "best_flawless_run": 1, "longest_flawless": 20,
        "best_daily_streak": 0, "best_daily_time_ms": null,
        "best_pace_ms": null, "recent_slips": [0, 1],
        "unreadable": 0, "unreadable_lines": { "damaged": 0, "too_long": 0, "newer": 0 },
    });
    assert_reads_as(VERSION_1, stats, "UURUDD");
}

#[test]
fn games_of_the_same_second_keep_the_order_of_the_file_and_count_once() {
    let stats = json!({
        "games": 4, "crossed": 4, "gave_up": 0, "abandoned": 0,
        "attempts": 10, "unlucky": 3, "slips": 3,
        "flawless_run": 1, "best_flawless_run": 1, "longest_flawless": 4,
        "best_daily_streak": 0, "best_daily_time_ms": null,
        "best_pace_ms": null, "recent_slips": [2, 0, 1, 0],
        "unreadable": 0, "unreadable_lines": { "damaged": 0, "too_long": 0, "newer": 0 },
    });
    let records = include_str!("../fixtures/games-v1-same-second.jsonl");
    assert_reads_as(records, stats.clone(), "UURUDD");
    assert_reads_as(&records.repeat(2), stats, "UURUDD");
}

#[test]
fn paces_and_continued_games_are_read_whole() {
    let stats = json!({
        "games": 5, "crossed": 3, "gave_up": 1, "abandoned": 1,
        "attempts": 15, "unlucky": 11, "slips": 0,
        "flawless_run": 1, "best_flawless_run": 1, "longest_flawless": 12,
        "best_daily_streak": 2, "best_daily_time_ms": null,
        "best_pace_ms": 94, "recent_slips": [0, 0],
        "unreadable": 0, "unreadable_lines": { "damaged": 0, "too_long": 0, "newer": 0 },
    });
    let records = include_str!("../fixtures/games-v1-continued.jsonl");
    assert_reads_as(records, stats, "UURUDUUUUURUDUUUUDUURUDUUUUDUDUUU");
}

#[test]
fn last_moves_and_several_lines_for_a_game_are_read_whole() {
    let stats = json!({
        "games": 8, "crossed": 6, "gave_up": 1, "abandoned": 1,
        "attempts": 19, "unlucky": 10, "slips": 2,
        "flawless_run": 1, "best_flawless_run": 1, "longest_flawless": 12,
        "best_daily_streak": 3, "best_daily_time_ms": null,
        "best_pace_ms": 120, "recent_slips": [0, 1, 0],
        "unreadable": 0, "unreadable_lines": { "damaged": 0, "too_long": 0, "newer": 0 },
    });
    let records = include_str!("../fixtures/games-v1-last-move.jsonl");
    assert_reads_as(records, stats, "UURUDUUUUURUDUUUUDUURUDUUUUDUDUUU");
}

#[test]
fn time_trials_are_read_whole() {
    let stats = json!({
        "games": 10, "crossed": 7, "gave_up": 2, "abandoned": 1,
        "attempts": 14, "unlucky": 5, "slips": 1,
        "flawless_run": 1, "best_flawless_run": 1, "longest_flawless": 12,
        "best_daily_streak": 2, "best_daily_time_ms": 1440,
        "best_pace_ms": 130, "recent_slips": [1, 0],
        "unreadable": 0, "unreadable_lines": { "damaged": 0, "too_long": 0, "newer": 0 },
    });
    assert_reads_as(include_str!("../fixtures/games-v1-trials.jsonl"), stats, "UDUUUUDUDUUU");
}

#[test]
fn practice_is_read_whole_and_a_run_that_began_after_midnight_is_no_daily() {
    let stats = json!({
        "games": 13, "crossed": 8, "gave_up": 2, "abandoned": 3,
        "attempts": 17, "unlucky": 6, "slips": 1,
        "flawless_run": 2, "best_flawless_run": 2, "longest_flawless": 12,
        "best_daily_streak": 1, "best_daily_time_ms": 1360,
        "best_pace_ms": 120, "recent_slips": [1, 0, 0],
        "unreadable": 0, "unreadable_lines": { "damaged": 0, "too_long": 0, "newer": 0 },
    });
    assert_reads_as(include_str!("../fixtures/games-v1-practice.jsonl"), stats, "UDUUUUDUDUUU");
}

#[test]
fn a_trial_after_midnight_that_is_marked_as_a_daily_counts_for_its_day() {
    let stats = json!({
        "games": 6, "crossed": 3, "gave_up": 1, "abandoned": 2,
        "attempts": 7, "unlucky": 2, "slips": 0,
        "flawless_run": 0, "best_flawless_run": 1, "longest_flawless": 10,
        "best_daily_streak": 2, "best_daily_time_ms": 1140,
        "best_pace_ms": 126, "recent_slips": [0],
        "unreadable": 0, "unreadable_lines": { "damaged": 0, "too_long": 0, "newer": 0 },
    });
    assert_reads_as(include_str!("../fixtures/games-v1-after-midnight.jsonl"), stats, "UUUDDDDUUU");
}
