//! The game asks the terminal where `▄` has left the cursor, and believes the answer.

use rustix::process::Signal;

use crate::pty::{CURSOR_REQUEST, FRAME_START, Pty, holds, udd};
use crate::records::VERSION_1;
use crate::sandbox::Sandbox;

/// As xterm, xfce4-terminal and luit answer when they do not decode UTF-8.
const NO_UTF8: [&str; 3] = ["\x1b[3;2R", "\x1b[2;4R", "\x1b[2;1R"];
const WIDE: &str = "\x1b[2;3R";
const END_PROTECTION: &str = "\x1bW";

fn answering(answer: &'static str, sandbox: &Sandbox, variables: &str, args: &str) -> Pty {
    let mut pty = Pty::script(sandbox, &format!("{variables} exec \"$GAME\" {args}"));
    pty.cursor_report = Some(answer);
    pty
}

/// The game on a terminal that does not answer, once it has asked.
fn unanswered(sandbox: &Sandbox) -> Pty {
    let mut pty = Pty::game(sandbox, &udd());
    pty.cursor_report = None;
    pty.wait_until("the question", |pty| holds(&pty.output, CURSOR_REQUEST));
    pty
}

fn output_after_question(pty: &Pty) -> &str {
    str::from_utf8(&pty.output).unwrap().split_once(CURSOR_REQUEST).unwrap().1
}

#[test]
fn no_utf8_gives_english_and_ascii_from_the_first_frame_to_the_printout_and_no_tab() {
    for answer in NO_UTF8 {
        for variables in ["", "LANG=ko_KR.UTF-8", "LANG=en_US.UTF-8", "BRIDGE_GAME_ASCII=1"] {
            let sandbox = Sandbox::new();
            let mut pty = answering(answer, &sandbox, variables, "--seed 9");
            pty.wait_for("Enter the length").press("\t3\r", "0 / 3").press("DQ", "Quit (Q)");
            assert_eq!(pty.send("CQ").finish(), 0);
            assert!(pty.text().contains("Final result") && pty.text().contains("\nx 1 attempt"));
            let output = output_after_question(&pty);
            assert!(output.is_ascii() && !output.contains("Tab"), "{answer:?} {variables}");
        }
    }
}

#[test]
fn no_utf8_gives_the_warning_of_a_replay_in_english() {
    let sandbox = Sandbox::with_records(format!("{VERSION_1}damaged\n"));
    let mut pty = answering(NO_UTF8[0], &sandbox, "", "replay");
    assert_eq!(pty.wait_for("Pause").send("Q").finish(), 0);
    assert!(pty.text().contains("[WARN]") && pty.text().is_ascii(), "{}", pty.text());
}

#[test]
fn options_beat_an_answer_of_no_utf8() {
    let sandbox = Sandbox::new();
    let mut pty = answering(NO_UTF8[0], &sandbox, "", "--lang ko");
    pty.wait_for("다리의 길이").press("\t", "Tab Korean");
    assert_eq!(pty.send("\x03").finish(), 130);
    assert!(!output_after_question(&pty).contains('▄'));

    let mut pty = answering(NO_UTF8[0], &sandbox, "BRIDGE_GAME_ASCII=0", "");
    assert!(pty.wait_for("Enter the length").text().contains('▄'));
    assert_eq!(pty.send("\x03").finish(), 130);
}

#[test]
fn a_terminal_that_draws_blocks_wide_gets_korean_and_the_ascii_look() {
    let sandbox = Sandbox::new();
    let mut pty = answering(WIDE, &sandbox, "", "--bridge UDD");
    pty.wait_for("이동할 칸을").press("\t", "^ U Up");
    assert_eq!(pty.send("\x03").finish(), 130);
    assert!(!output_after_question(&pty).contains('▄'));
}

#[cfg(target_os = "linux")]
#[test]
fn a_late_reply_to_another_program_is_not_taken_for_the_answer() {
    const UTF8: &str = "\x1b[2;2R";
    for late_reply in ["\x1b[24;1R", "\x1b[3;1R", "\x1b[2;1R", "\x1b[2;20R"] {
        for (answer, has_pixels) in [(UTF8, true), (NO_UTF8[0], false)] {
            let sandbox = Sandbox::new();
            let mut pty = unanswered(&sandbox);
            // Of two reports in one read the last would win, even if the game believed both.
            pty.send(late_reply).wait_until_read().send(answer).wait_for("0 / 3");
            assert_eq!(pty.text().contains('▄'), has_pixels, "{late_reply:?} {answer:?}");
            assert_eq!(pty.send("\x03").finish(), 130);
        }
    }
}

#[test]
fn a_silent_terminal_gets_the_pixel_look_and_an_answer_after_the_wait_changes_nothing() {
    let sandbox = Sandbox::new();
    let mut pty = unanswered(&sandbox);
    pty.wait_for("↑ U Up").send(NO_UTF8[0]).press("U", "1 / 3");
    assert!(pty.text().contains('▄'), "{}", pty.text());
    assert_eq!(pty.send("\x03").finish(), 130);
}

#[test]
fn the_question_leaves_nothing_on_screen_and_no_text_protected_from_erasing() {
    let sandbox = Sandbox::new();
    let mut pty = unanswered(&sandbox);
    assert_eq!(pty.send("\x03").finish(), 130);

    let output = str::from_utf8(&pty.output).unwrap();
    let (before_first_frame, _) = output.split_once(FRAME_START).unwrap();
    let mut terminal = vt100::Parser::default();
    terminal.process(before_first_frame.as_bytes());
    assert_eq!(terminal.screen().contents().trim(), "");
    assert!(output_after_question(&pty).starts_with(END_PROTECTION));
}

#[test]
fn keys_signals_and_a_closed_window_during_the_wait_are_kept() {
    let sandbox = Sandbox::new();
    assert_eq!(unanswered(&sandbox).send("UDDQ").finish(), 0);
    assert_eq!(sandbox.stats()["crossed"], 1);
    assert_eq!(unanswered(&sandbox).signal(Signal::TERM).finish(), 143);
    assert_eq!(unanswered(&sandbox).close(), 129);
}

#[test]
fn line_mode_and_a_game_that_is_all_ascii_ask_nothing() {
    for args in ["--plain", "--screen-reader", "--ascii --lang en"] {
        let sandbox = Sandbox::new();
        let mut pty = Pty::game(&sandbox, &format!("--bridge UDD {args}"));
        pty.wait_until("a question", |pty| pty.text().contains('U'));
        assert_eq!(pty.send("D\nQ\nQ\n").finish(), 0);
        assert!(!holds(&pty.output, CURSOR_REQUEST), "{args}");
    }
}
