//! The language that Tab chose is the one of the next start.

use std::fs;
use std::path::PathBuf;

use rustix::process::Signal;

use crate::pty::{Pty, udd};
use crate::records::VERSION_1;
use crate::sandbox::Sandbox;

/// The title's question in each language.
const KOREAN: &str = "다리의 길이";
const ENGLISH: &str = "Enter the length";
/// Commands that start the game in each language, if none is remembered.
const KOREAN_GAME: &str = "LANG=C.UTF-8 exec \"$GAME\"";
const ENGLISH_GAME: &str = "LANG=en_US.UTF-8 exec \"$GAME\"";

fn file_in(sandbox: &Sandbox) -> PathBuf {
    sandbox.home().join("language")
}

fn remembering(contents: impl AsRef<[u8]>) -> Sandbox {
    let sandbox = Sandbox::new();
    fs::write(file_in(&sandbox), contents).unwrap();
    sandbox
}

/// Leaves with Ctrl+C, and checks that the game has nothing to say.
fn leave(pty: &mut Pty) {
    assert_eq!(pty.send("\x03").finish(), 130);
    assert_eq!(pty.text(), "");
}

fn assert_starts_in(sandbox: &Sandbox, command: &str, question: &str) {
    let mut pty = Pty::script(sandbox, command);
    assert!(pty.wait_for("3-20").text().contains(question), "{command}\n{}", pty.text());
    leave(&mut pty);
}

/// A game that has started in Korean, and was switched to English.
fn switched_to_english(sandbox: &Sandbox, command: &str) -> Pty {
    let mut pty = Pty::script(sandbox, command);
    pty.wait_for(KOREAN).press("\t", ENGLISH);
    pty
}

/// All that `command` sends to the terminal.
fn output_of(sandbox: &Sandbox, command: &str) -> String {
    let mut pty = Pty::script(sandbox, command);
    assert_eq!(pty.finish(), 0, "{command}");
    String::from_utf8(pty.output).unwrap()
}

#[test]
fn the_next_start_has_the_language_that_the_player_left_in() {
    for (game, first, second) in [(KOREAN_GAME, KOREAN, ENGLISH), (ENGLISH_GAME, ENGLISH, KOREAN)] {
        let sandbox = Sandbox::new();
        leave(Pty::script(&sandbox, game).wait_for(first).press("\t", second));
        leave(Pty::script(&sandbox, game).wait_for(second).press("\t", first));
        assert_starts_in(&sandbox, game, first);
        assert!(!sandbox.records_path().exists());
    }
}

#[test]
fn the_menu_a_signal_and_a_closed_window_each_remember_it() {
    let ways_out: [fn(Pty) -> u32; 5] = [
        |mut pty| pty.press("\x1b", "Continue").send("\x1b[A\r").finish(),
        |mut pty| pty.signal(Signal::HUP).finish(),
        |mut pty| pty.signal(Signal::QUIT).finish(),
        |mut pty| pty.signal(Signal::TERM).finish(),
        |pty| pty.close(),
    ];
    for way_out in ways_out {
        let sandbox = Sandbox::new();
        let code = way_out(switched_to_english(&sandbox, KOREAN_GAME));
        assert_eq!(fs::read_to_string(file_in(&sandbox)).unwrap(), "en\n", "exit code {code}");
    }
}

#[test]
fn it_is_remembered_before_any_game_has_made_the_directory() {
    let sandbox = Sandbox::new();
    let game = format!("unset BRIDGE_GAME_DIR; {KOREAN_GAME}");
    leave(&mut switched_to_english(&sandbox, &game));
    assert_starts_in(&sandbox, &game, ENGLISH);
}

#[test]
fn a_window_that_leaves_in_its_first_language_keeps_the_choice_of_another() {
    let sandbox = Sandbox::new();
    let mut undecided = switched_to_english(&sandbox, KOREAN_GAME);
    leave(&mut switched_to_english(&sandbox, KOREAN_GAME));
    leave(undecided.press("\t", KOREAN));
    assert_starts_in(&sandbox, KOREAN_GAME, ENGLISH);
}

#[test]
fn the_option_the_variable_and_a_terminal_without_korean_win_and_are_not_remembered() {
    let sandbox = remembering("ko\n");
    for command in [
        "exec \"$GAME\" --lang en",
        "BRIDGE_GAME_LANG=en exec \"$GAME\"",
        "TERM=linux exec \"$GAME\"",
        "LANG=ko_KR.EUC-KR exec \"$GAME\"",
    ] {
        assert_starts_in(&sandbox, command, ENGLISH);
        assert_starts_in(&sandbox, ENGLISH_GAME, KOREAN);
    }
}

#[test]
fn a_terminal_that_says_it_has_no_utf8_wins_even_under_ascii_and_is_not_remembered() {
    let sandbox = remembering("ko\n");
    for args in ["", "--ascii"] {
        let mut pty = Pty::script(&sandbox, &format!("{ENGLISH_GAME} {args}"));
        pty.cursor_report = Some("\x1b[3;2R");
        assert!(pty.wait_for("3-20").text().is_ascii(), "{}", pty.text());
        leave(&mut pty);
        assert_starts_in(&sandbox, ENGLISH_GAME, KOREAN);
    }
}

#[test]
fn tab_is_remembered_in_a_game_that_the_option_has_started() {
    let sandbox = Sandbox::new();
    leave(&mut switched_to_english(&sandbox, &format!("{KOREAN_GAME} --lang ko")));
    assert_starts_in(&sandbox, KOREAN_GAME, ENGLISH);
}

#[test]
fn no_save_reads_the_language_but_does_not_write_it() {
    let sandbox = remembering("ko\n");
    leave(&mut switched_to_english(&sandbox, &format!("{ENGLISH_GAME} --no-save")));
    assert_starts_in(&sandbox, ENGLISH_GAME, KOREAN);
}

#[test]
fn stats_at_a_terminal_has_the_remembered_language() {
    let stats = output_of(&remembering("en\n"), &format!("{KOREAN_GAME} stats"));
    assert!(stats.starts_with("No games yet."), "{stats}");
}

#[test]
fn line_mode_pipes_help_and_json_do_not_change() {
    // These records make `stats --json` print a warning, which has a language.
    let records = format!("{VERSION_1}{}", "damaged\n".repeat(7));
    for command in [
        "\"$GAME\" replay --plain",
        "\"$GAME\" replay --screen-reader",
        "\"$GAME\" stats | cat",
        "\"$GAME\" stats </dev/null",
        "\"$GAME\" stats --json",
        "\"$GAME\" --help",
        "printf 'U\\nD\\nD\\n' | \"$GAME\" --bridge UDD",
    ] {
        let sandbox = Sandbox::with_records(&records);
        let before = output_of(&sandbox, command);
        for contents in ["en\n", "ko\n"] {
            fs::write(file_in(&sandbox), contents).unwrap();
            assert_eq!(output_of(&sandbox, command), before, "{command} {contents}");
        }
    }
}

#[test]
fn a_released_file_is_read_with_any_line_end() {
    let released = include_str!("../fixtures/language");
    for contents in [released, released.trim_end(), &released.replace('\n', "\r\n")] {
        assert_starts_in(&remembering(contents), KOREAN_GAME, ENGLISH);
    }
}

#[test]
fn a_file_that_holds_anything_else_is_ignored_until_tab_replaces_it() {
    for contents in [&b""[..], b"fr\n", b"english\n", b"en\nko\n", b"\xff\xfe"] {
        let sandbox = remembering(contents);
        assert_starts_in(&sandbox, KOREAN_GAME, KOREAN);
        leave(&mut switched_to_english(&sandbox, KOREAN_GAME));
        assert_starts_in(&sandbox, KOREAN_GAME, ENGLISH);
    }
}

#[test]
fn a_file_that_cannot_be_written_costs_only_the_tab() {
    let sandbox = Sandbox::new();
    fs::create_dir(file_in(&sandbox)).unwrap();
    leave(&mut switched_to_english(&sandbox, KOREAN_GAME));
    assert_starts_in(&sandbox, KOREAN_GAME, KOREAN);
}

#[test]
fn on_leaving_a_game_that_was_not_saved_is_saved_before_the_language() {
    let sandbox = Sandbox::new();
    fs::create_dir(sandbox.records_path()).unwrap();
    let mut pty = Pty::game(&sandbox, &udd());
    pty.wait_for("0 / 3").press("UDD", "not saved").press("\t", "저장하지 못했습니다");
    fs::remove_dir(sandbox.records_path()).unwrap();
    // Writing to a FIFO waits for a reader, so the game gets no further than the language.
    output_of(&sandbox, "mkfifo language");

    pty.send("Q").wait_until("the normal screen", |pty| !pty.screen().alternate_screen());
    pty.poll_until(|| !sandbox.saved().is_empty());
    assert_eq!(sandbox.stats()["crossed"], 1, "the game was not saved before the language");

    assert_eq!(output_of(&sandbox, "cat language").trim(), "ko");
    assert_eq!(pty.finish(), 0);
}
