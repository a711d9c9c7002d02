//! `--screen-reader`: line mode in sentences.

use crate::records::VERSION_1;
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
    assert!(told[0].is_ascii() && told[0].contains("Column 2 of 3, upper: it broke. Unlucky.\n"));
    insta::assert_snapshot!("screen_reader", told.join("\n"));
}

#[test]
fn stats_and_replay_draw_nothing_under_the_variable() {
    let sandbox = Sandbox::with_records(VERSION_1);
    for (args, sentence) in [
        ("stats", "Slips in recent crossings, oldest first:\n0, 1.\n"),
        ("replay", "D\nColumn 3 of 3, lower: it held.\n"),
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
    for ending in ["New record: 3 columns", "Practice does not count"] {
        let mut pty =
            crate::pty::Pty::game(&sandbox, &format!("--screen-reader {}", crate::pty::udd()));
        assert_eq!(pty.send("u\nd\nd\n").finish(), 0);
        assert!(pty.text().contains(ending) && !pty.output.contains(&0x1b), "{}", pty.text());
    }
    assert_eq!(sandbox.saved().len(), 2);

    let mut pty =
        crate::pty::Pty::game(&sandbox, &format!("--screen-reader {}", crate::pty::udd()));
    assert!(pty.wait_for("Choose your next step").text().contains("Practice"));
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
