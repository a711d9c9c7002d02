//! Reading the records: `stats` and `replay` off a terminal.

use std::fs;

use bridge_game::core::{Bridge, Length};
use jiff::civil::{Date, date};
use serde_json::json;

use crate::sandbox::{Sandbox, stderr, stdout};

/// Written in format version 1. Every later release must read it, so it never changes.
pub const VERSION_1: &str = include_str!("../fixtures/games-v1.jsonl");

#[test]
fn what_an_editor_leaves_reads_like_the_clean_file() {
    let edited = format!("\u{feff}{}", VERSION_1.replace('\n', "\r\n \t\r\n\n").trim_end());
    assert_eq!(Sandbox::with_records(edited).stats(), Sandbox::with_records(VERSION_1).stats());
}

#[test]
fn joined_lines_cr_line_ends_and_stray_commas_cost_no_game_and_give_no_warning() {
    let clean = Sandbox::with_records(VERSION_1).stats();
    for (name, contents) in [
        ("joined", VERSION_1.replacen('\n', "", 2)),
        ("joined to a BOM", VERSION_1.replacen('\n', "\u{feff}", 1)),
        ("CR", VERSION_1.replace('\n', "\r")),
        ("over 1 MiB of CR", "\r".repeat(1 << 20) + &VERSION_1.replace('\n', "\r")),
        ("a comma", VERSION_1.replacen('\n', ",\n", 1)),
        ("commas and CR", VERSION_1.replace('\n', ",\r")),
    ] {
        let sandbox = Sandbox::with_records(contents);
        assert_eq!(sandbox.stats(), clean, "{name}");
        sandbox.piped("stats --json").assert().stderr("");
    }
}

#[test]
fn one_bad_line_costs_no_other_and_the_statistics_name_it() {
    let another_game = timed_daily(LONG_AGO).lines().next().unwrap().to_owned();
    for (contents, cause) in [
        (VERSION_1.replacen('\n', "torn\n", 1), "Line 1: expected ident"),
        (VERSION_1.replacen('\n', "\r\r{\r", 1), "Line 3: the JSON does not end on this line"),
        (format!("{VERSION_1}# {another_game}"), "Line 7: expected value"),
        // A power cut can leave this, which is not UTF-16.
        (format!("{{\0\0\0\n{VERSION_1}"), "Line 1: key must be a string"),
    ] {
        let sandbox = Sandbox::with_records(contents);
        assert_eq!(json!([sandbox.stats()["games"], sandbox.stats()["unreadable"]]), json!([6, 1]));
        for args in ["stats", "stats --screen-reader"] {
            let said = stdout(&sandbox.piped(&format!("{args} --lang en")).assert().success());
            assert!(said.contains(cause), "{said}");
        }
    }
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
    let report = "Unreadable lines: 4 (2 damaged, 1 too long, 1 from a newer version)";
    assert!(stdout(&sandbox.piped("stats --lang en").assert().success()).contains(report));
    assert!(stderr(&sandbox.piped("replay --lang en").assert().success()).contains(report));
    assert_eq!(fs::read(sandbox.records_path()).unwrap(), contents);
}

#[test]
fn a_file_in_the_wrong_format_names_the_cause_and_is_not_taken_for_an_empty_one() {
    let utf16 = |bom: &str, bytes: fn(u16) -> [u8; 2]| {
        Vec::from_iter(format!("{bom}{VERSION_1}").encode_utf16().flat_map(bytes))
    };
    let games = Vec::from_iter(
        VERSION_1.lines().map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap()),
    );
    for (contents, cause) in [
        (utf16("\u{feff}", u16::to_le_bytes), "UTF-16"),
        (utf16("\u{feff}", u16::to_be_bytes), "UTF-16"),
        (utf16("", u16::to_le_bytes), "UTF-16"),
        (
            Vec::from_iter(games.iter().flat_map(|game| format!("{game:#}\n").into_bytes())),
            "Line 1: the JSON does not end on this line",
        ),
        (serde_json::to_vec_pretty(&games).unwrap(), "Line 1: the JSON does not end"),
        (serde_json::to_vec(&games).unwrap(), "Line 1: invalid type"),
    ] {
        let sandbox = Sandbox::with_records(contents);
        for args in ["stats", "stats --json", "replay"] {
            let run = sandbox.piped(&format!("{args} --lang en")).assert().success();
            let said = stdout(&run) + &stderr(&run);
            assert!(said.contains(cause) && !said.contains(" yet"), "{said}");
        }
    }
}

#[test]
fn a_file_of_which_one_game_is_readable_gives_a_warning_beside_the_json() {
    let game = VERSION_1.lines().next().unwrap();
    let sandbox = Sandbox::with_records(format!("{game}\n\n{{}}\ntorn\n"));
    let warning = stderr(&sandbox.piped("stats --json --lang en").assert().success());
    assert_eq!(sandbox.stats()["games"], 1);
    assert!(
        warning.contains("(2 damaged)") && warning.contains("Line 3: missing field"),
        "{warning}"
    );
}

#[test]
fn files_joined_in_either_order_read_like_one() {
    let reversed = Vec::from_iter(VERSION_1.lines().rev()).join("\n");
    let sandbox = Sandbox::with_records(format!("{reversed}\n{VERSION_1}"));
    assert_eq!(sandbox.stats(), Sandbox::with_records(VERSION_1).stats());
    sandbox.piped("replay").assert().success().stdout(include_str!("../fixtures/crossed.txt"));
}

#[cfg(unix)]
#[test]
fn the_manuals_command_joins_two_files_whole_even_after_a_torn_line() {
    let (_, from_block) = include_str!("../../docs/records.md").split_once("```sh\n").unwrap();
    let (command, _) = from_block.split_once("```").unwrap();
    let sandbox = Sandbox::with_records(timed_daily(LONG_AGO) + "{\"ver");
    fs::write(sandbox.home().join("other.jsonl"), VERSION_1).unwrap();
    let mut shell = assert_cmd::Command::new("sh");
    shell.args(["-c", command]).current_dir(sandbox.home()).assert().success();

    let stats = sandbox.stats();
    assert_eq!(json!([stats["games"], stats["unreadable"]]), json!([2 + 6, 1]));
}

#[test]
fn the_best_pace_is_that_of_a_flawless_first_crossing() {
    let lines = (1..)
        .zip(VERSION_1.lines())
        .map(|(n, line)| line.replace('}', &format!(",\"pace_ms\":{}}}\n", 900 - n)));
    assert_eq!(Sandbox::with_records(String::from_iter(lines)).stats()["best_pace_ms"], 896);
}

/// Too long ago to show in the strip of days.
pub const LONG_AGO: Date = date(2024, 12, 24);

/// The daily of `date`, and a time trial on it.
pub fn timed_daily(date: Date) -> String {
    let seed = date.strftime("%Y%m%d").to_string().parse().unwrap();
    let bridge = Bridge::new(seed, Length::new(10).unwrap());
    let line = |time: &str, trial_ms: Option<u32>| {
        let (time, path) = (format!("{date}T{time}+09:00"), bridge.to_string());
        json!({
            "version": 1, "time": time, "seed": bridge.seed(), "bridge": path, "moves": path,
            "trial_ms": trial_ms,
        })
    };
    format!("{}\n{}\n", line("12:00:00", None), line("12:01:00", Some(1840)))
}

#[test]
fn a_time_trial_gives_the_best_daily_time_and_a_pace() {
    let stats = Sandbox::with_records(timed_daily(LONG_AGO)).stats();
    assert_eq!(json!([stats["best_daily_time_ms"], stats["best_pace_ms"]]), json!([1840, 204]));
}

#[test]
fn stats_as_text_keeps_its_look() {
    let sandbox = Sandbox::with_records(VERSION_1.to_owned() + &timed_daily(LONG_AGO));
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

/// The flag is shared with the caller, who would hang if it polled a stream that had lost it.
#[cfg(target_os = "linux")]
#[test]
fn a_command_that_reads_no_input_leaves_its_callers_streams_non_blocking() {
    use rustix::fs::{OFlags, fcntl_getfl, fcntl_setfl};

    let sandbox = Sandbox::with_records(VERSION_1);
    for args in ["stats --json", "stats", "replay"] {
        let (input, output) = std::io::pipe().unwrap();
        fcntl_setfl(&input, OFlags::NONBLOCK).unwrap();
        fcntl_setfl(&output, OFlags::NONBLOCK).unwrap();

        let mut game = std::process::Command::new(crate::sandbox::GAME);
        game.args(args.split(' ')).env_clear().envs(sandbox.environment());
        game.stdin(input.try_clone().unwrap()).stdout(output.try_clone().unwrap());
        assert!(game.status().unwrap().success(), "{args}");

        assert!(fcntl_getfl(&input).unwrap().contains(OFlags::NONBLOCK), "{args}");
        assert!(fcntl_getfl(&output).unwrap().contains(OFlags::NONBLOCK), "{args}");
    }
}

#[test]
fn a_piped_game_is_not_saved() {
    let sandbox = Sandbox::new();
    sandbox.piped("").write_stdin("3\nU\nU\nU\nQ\n").assert().success();
    assert!(!sandbox.records_path().exists());
}
