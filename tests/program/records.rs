//! Reading the records: `stats` and `replay` off a terminal.

use std::fs;

use serde_json::json;

use crate::sandbox::{Sandbox, stderr, stdout};

/// Written in format version 1. Every later release must read it, so it never changes.
pub const VERSION_1: &str = include_str!("../fixtures/games-v1.jsonl");

#[test]
fn a_version_1_file_is_read_whole() {
    // By their UTC offsets, the game on the fourth line began before the one on the third.
    let expected = json!({
        "games": 6, "crossed": 3, "gave_up": 2, "abandoned": 1,
        "attempts": 12, "unlucky": 7, "slips": 1,
        "flawless_run": 0, "best_flawless_run": 1, "longest_flawless": 20, "daily_streak": 0,
        "best_pace_ms": null, "recent_slips": [0, 1],
        "unreadable": 0, "unreadable_lines": { "damaged": 0, "too_long": 0, "newer": 0 },
    });
    assert_eq!(Sandbox::with_records(VERSION_1).stats(), expected);
}

#[test]
fn what_an_editor_leaves_reads_like_the_clean_file() {
    let edited = format!("\u{feff}{}", VERSION_1.replace('\n', "\r\n \t\r\n\n").trim_end());
    assert_eq!(Sandbox::with_records(edited).stats(), Sandbox::with_records(VERSION_1).stats());
}

#[test]
fn unreadable_lines_are_counted_reported_and_left_in_place() {
    let long = "x".repeat(3 << 20);
    let contents =
        [b"\xff\n{\"version\":2}\n", long.as_bytes(), b"\n", VERSION_1.as_bytes(), b"{\"ver"]
            .concat();
    let sandbox = Sandbox::with_records(&contents);

    let stats = sandbox.stats();
    assert_eq!((&stats["games"], &stats["unreadable"]), (&json!(6), &json!(4)));
    let report = "Unreadable lines: 4 (damaged 2, too long 1, newer version 1)";
    assert!(stdout(&sandbox.piped("stats --lang en").assert().success()).contains(report));
    assert!(stderr(&sandbox.piped("replay --lang en").assert().success()).contains(report));
    assert_eq!(fs::read(sandbox.records_path()).unwrap(), contents);
}

#[test]
fn stats_as_text_keeps_its_look() {
    let sandbox = Sandbox::with_records(VERSION_1);
    let page = |args| stdout(&sandbox.piped(args).assert().success());
    insta::assert_snapshot!("stats", page("stats") + "\n" + &page("stats --lang en"));
}

#[test]
fn with_no_games_both_commands_say_so_and_create_nothing() {
    let sandbox = Sandbox::new();
    for (args, phrase) in [("stats", "No games yet"), ("replay", "no finished game")] {
        let run = sandbox.piped(&format!("--lang en {args}")).assert().success();
        assert!(stdout(&run).contains(phrase));
    }
    assert_eq!(sandbox.stats()["games"], 0);
    assert!(!sandbox.records_path().exists());
}

#[test]
fn records_that_cannot_be_read_are_an_error_that_names_them() {
    let sandbox = Sandbox::new();
    fs::create_dir(sandbox.records_path()).unwrap();
    let error = stderr(&sandbox.piped("stats").assert().code(1));
    assert!(error.starts_with("[ERROR]") && error.contains("games.jsonl"), "{error}");
}

#[test]
fn replay_prints_the_transcript_of_the_last_finished_game() {
    let sandbox = Sandbox::with_records(VERSION_1);
    sandbox.piped("replay").assert().success().stdout(include_str!("../fixtures/crossed.txt"));
}

#[test]
fn a_piped_game_is_not_saved() {
    let sandbox = Sandbox::new();
    sandbox.piped("--seed 9").write_stdin("3\nD\nQ\n").assert().success();
    assert!(!sandbox.records_path().exists());
}
