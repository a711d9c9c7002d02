//! `--screen-reader`: line mode in sentences.

use unicode_width::UnicodeWidthStr;

use crate::records::{LONG_AGO, VERSION_1, timed_daily};
use crate::sandbox::{Sandbox, seed_of, stdout};

#[test]
fn a_whole_game_is_told_in_sentences() {
    let told = ["en", "ko"].map(|language| {
        let sandbox = Sandbox::new();
        let mut game =
            sandbox.piped(&format!("--screen-reader --lang {language} --seed {}", seed_of("UDD")));
        stdout(
            &game
                .write_stdin("?\n3\n?\nu\nU\n?\nr\nx\nd\nR\nu\nd\nd\n")
                .assert()
                .success()
                .stderr(""),
        )
    });
    assert!(told[0].is_ascii() && told[0].contains("\nBroke, unlucky. 2 of 3.\n"));
    insta::assert_snapshot!("screen_reader", told.join("\n"));
}

#[test]
fn an_arrow_steps_and_the_question_is_repeated_only_after_an_error_or_help() {
    let sandbox = Sandbox::new();
    let mut game = sandbox.piped("--screen-reader --lang en --bridge UDUD");
    let told =
        stdout(&game.write_stdin("\x1b[A\n\x1bOB\nx\n?\n\x1bOA\n\x1b[B\n").assert().success());
    assert!(told.contains("U or D?\nHeld. 1 of 4.\nHeld. 2 of 4.\n[ERROR] "), "{told}");
    assert!(
        told.contains("Control C.\nUp or down, U or D?\nHeld. 3 of 4.\nHeld. 4 of 4.\n"),
        "{told}"
    );
    assert_eq!(told.matches("Up or down").count(), 3);
}

#[test]
fn every_line_is_short_and_has_no_quote_bar_or_bracket() {
    let steps = "D\nU\nU\nD\nU\nD\nU\nD\nU\nU\nD\nU\nU\nD\nD\nD\nU\nD\nD\n";
    let bad = format!("{}\n{}\nq\n?\n", "가".repeat(50), "\x01".repeat(50));
    let typed = format!("?\n99\n20\n{steps}{bad}U\nx\n?\nR\n{steps}D\n");
    let sandbox = Sandbox::with_records(timed_daily(LONG_AGO) + VERSION_1 + "\"version\"\n");
    for language in ["en", "ko"] {
        for command in ["--seed 18446744073709551615", "stats", "replay"] {
            let mut game = sandbox.piped(&format!("--screen-reader --lang {language} {command}"));
            for line in stdout(&game.write_stdin(typed.clone()).assert().success()).lines() {
                let words = line.strip_prefix("[ERROR]").unwrap_or(line);
                assert!(line.width() < 80 && !words.contains(['"', '|', '(', ')', '[']), "{line}");
            }
        }
    }
}

#[test]
fn the_daily_announces_itself() {
    let sandbox = Sandbox::new();
    let told = stdout(&sandbox.piped("daily --screen-reader --lang en").assert().code(1));
    assert!(told.contains("\nThis is the daily bridge of "), "{told}");
}

#[test]
fn stats_and_replay_draw_nothing_under_the_variable() {
    let sandbox = Sandbox::with_records(timed_daily(LONG_AGO) + VERSION_1);
    for (args, sentence) in [
        ("stats", "Best time by date, in seconds:\n2024-12-24: 1.84\n"),
        ("replay", "D\nHeld. 3 of 3.\n"),
    ] {
        let mut game = sandbox.piped(&format!("{args} --lang en"));
        let told = stdout(&game.env("BRIDGE_GAME_SCREEN_READER", "1").assert().success());
        assert!(told.contains(sentence) && !told.contains(['#', '_', '[', '|']), "{told}");
    }
}

#[cfg(unix)]
#[test]
fn at_a_terminal_it_sends_no_escape_code_saves_the_game_and_knows_practice() {
    let sandbox = Sandbox::new();
    for ending in ["Flawless", "No time: line mode is not timed."] {
        let mut pty =
            crate::pty::Pty::game(&sandbox, &format!("--screen-reader {}", crate::pty::udd()));
        assert_eq!(pty.send("u\nd\nd\n").finish(), 0);
        assert!(pty.text().contains(ending) && !pty.output.contains(&0x1b), "{}", pty.text());
    }
    assert_eq!(sandbox.saved().len(), 2);

    let mut pty =
        crate::pty::Pty::game(&sandbox, &format!("--screen-reader {}", crate::pty::udd()));
    assert!(pty.wait_for("Up or down").text().contains("practice"));
    assert_eq!(pty.send("u\nd\nd\n").finish(), 0);
}

#[test]
fn through_a_pipe_no_history_is_read() {
    let sandbox = Sandbox::with_records(VERSION_1);
    // The records hold a game with this seed, which would make this one practice.
    let mut game = sandbox.piped("--screen-reader --lang en --length 3 --seed 0");
    let told = stdout(&game.write_stdin("d\nd\nd\n").assert().success());
    assert!(told.contains("Flawless") && !told.contains("ractice"), "{told}");
}

#[test]
fn practice_has_no_time_and_never_speaks_of_luck_or_of_memory() {
    let mut game = Sandbox::new().piped("--screen-reader --lang en --bridge UDD");
    let told = stdout(&game.write_stdin("d\nr\nd\nr\nu\nd\nd\n").assert().success());
    assert!(told.contains("\nNo time: line mode is not timed.\n"), "{told}");
    assert_eq!(told.matches("\nBroke. 1 of 3.\n").count(), 2, "{told}");
    for word in ["unlucky", "guess", "slip", "flawless", "best time"] {
        assert!(!told.to_lowercase().contains(word), "{told}");
    }
}
