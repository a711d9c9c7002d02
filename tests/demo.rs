//! Keeps the recording in `assets/` true. The package has only the GIF, and not this file.

use std::collections::HashSet;
use std::fs;

use serde_json::{Value, json};

#[cfg(unix)]
#[expect(dead_code, reason = "shared with the tests of the program")]
#[path = "program/pty.rs"]
mod pty;
#[cfg(unix)]
#[expect(dead_code, reason = "shared with the tests of the program")]
#[path = "program/sandbox.rs"]
mod sandbox;

const CAST: &str = include_str!("../assets/demo.cast");
const LEAVE_SCREEN: &str = "\x1b[?1049l";

fn emulator() -> vt100::Parser {
    vt100::Parser::new(40.try_into().unwrap(), 120.try_into().unwrap(), 0)
}

fn events() -> impl Iterator<Item = (f64, String, String)> {
    CAST.lines().skip(1).map(|line| serde_json::from_str(line).unwrap())
}

#[test]
fn the_cast_shows_every_beat_in_order() {
    let beats = [
        "다리 건너기 게임을 시작합니다.",
        "0 / 8",
        "운이 없었습니다.",
        "시도 2",
        "[ERROR] 이동할 칸은",
        "[ERROR] A step must be",
        "Attempt 3",
        "Total attempts: 3",
        "timed from your first step",
        "Time to beat: 1.",
        "Your best time on this bridge!",
    ];
    let mut beats = beats.into_iter().peekable();
    let mut emulator = emulator();
    // The GIF is made of these events.
    for (time, _, output) in events().take_while(|(.., output)| !output.contains(LEAVE_SCREEN)) {
        emulator.process(output.as_bytes());
        let shown = emulator.screen().contents();
        if let Some(beat) = beats.next_if(|beat| shown.contains(beat)) {
            assert!(beat != "운이 없었습니다." || time < 5.0, "the first fall comes at {time}");
        }
    }
    assert_eq!(beats.next(), None);

    let last_frame = emulator.screen().contents();
    assert!(last_frame.contains("Best time 1.") && last_frame.contains("Quit (Q)"), "{last_frame}");
}

#[test]
fn the_cast_has_the_right_shape_and_names_no_path() {
    let header: Value = serde_json::from_str(CAST.lines().next().unwrap()).unwrap();
    assert_eq!([&header["version"], &header["width"], &header["height"]], [2, 120, 40]);
    assert_eq!(header["env"], json!({ "TERM": "xterm-256color" }));
    assert!(!header.to_string().contains('/'));
    assert!((15.0..=30.0).contains(&events().last().unwrap().0));
}

/// A terminal that replays the cast would answer a question, and carry out a request to copy.
#[test]
fn the_cast_only_draws_and_leaves_every_mode_as_it_found_it() {
    let output = String::from_iter(events().map(|(.., output)| output));
    let mut changed_modes = HashSet::new();
    for after_escape in output.split('\x1b').skip(1) {
        let end = after_escape.find(|c: char| c.is_ascii_alphabetic()).unwrap();
        match &after_escape[..=end] {
            change @ ("[?1049h" | "[?2026h" | "[?25l") => changed_modes.insert(&change[..end]),
            undo @ ("[?1049l" | "[?2026l" | "[?25h") => changed_modes.remove(&undo[..end]),
            other => {
                let draws = other.starts_with('[') && other.ends_with(['H', 'J', 'm']);
                assert!(draws, "ESC {other} is no move, erasure or colour");
                continue;
            }
        };
    }
    assert_eq!(changed_modes, HashSet::new());

    let mut played = emulator();
    played.process(output.as_bytes());
    assert_eq!(played.screen().attributes_formatted(), emulator().screen().attributes_formatted());
    assert!(played.screen().contents().starts_with("Final result"));
}

#[test]
fn the_gif_is_small() {
    let gif = fs::read(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/demo.gif")).unwrap();
    assert!(gif.starts_with(b"GIF89a") && gif.len() < 1_500_000);
}

#[cfg(unix)]
#[test]
fn the_key_script_still_wins_the_game() {
    let lines = include_str!("../assets/demo.keys").lines().filter(|line| !line.starts_with('#'));
    let keys = String::from_iter(lines.filter_map(|line| Some(line.split_once(' ')?.1)));
    let keys = keys.replace(r"\033", "\x1b").replace(r"\r", "\r").replace(r"\t", "\t");

    let sandbox = sandbox::Sandbox::new();
    let mut game = pty::Pty::game(&sandbox, "--lang ko --seed 42");
    // Ctrl+C ends a game that the script did not.
    assert_eq!(game.wait_for("다리의 길이").send(keys + "\x03").finish(), 0);
    assert!(game.text().contains("Outcome: success\nTotal attempts: 3"), "{}", game.text());
}
