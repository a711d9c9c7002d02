//! Only the player's own keys play. Whatever depends on the length of a silence is tested beside
//! the parser, where silences are passed in.

use vt100::{MouseProtocolEncoding, MouseProtocolMode};

use crate::daily::Player;
use crate::pty::{Pty, assert_nothing_was_played, holds, one_step_in, udd};
use crate::sandbox::Sandbox;

#[test]
fn esc_and_two_arrows_in_one_write_move_through_the_menu() {
    let sandbox = Sandbox::new();
    let mut pty = one_step_in(&sandbox);
    pty.press("\x1b\x1b[B\x1b[B", "► Daily bridge").press("\x1b\x1b[C", "Choose your next");
    assert_nothing_was_played(&mut pty);
}

#[test]
fn enter_as_cr_lf_does_not_skip_the_result() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::game(&sandbox, &udd());
    // Tab comes last, so Korean shows the screen that both bytes have led to.
    pty.wait_for("0 / 3").press("D\x1b[C\r\n\t", "Tab English");
    assert!(pty.text().contains("게임 성공 여부: 실패"), "{}", pty.text());
    assert_eq!(pty.send("Q").finish(), 0);
}

#[test]
fn shift_f2_does_not_give_up() {
    let sandbox = Sandbox::new();
    let mut pty = one_step_in(&sandbox);
    pty.press("U\x1bO2Q\x1bO1;2QR", "Attempt 2");
    assert_eq!(pty.send("\x03").finish(), 130);
}

#[test]
fn replies_and_unfinished_sequences_neither_play_nor_hold_the_keyboard() {
    let noise: [&[u8]; 8] = [
        b"\x1b[3$\x1b[D",
        b"\x1b[\x1b[D",
        b"\xe9\x1b[D",
        b"\x1b[?2026;2$y",
        b"\x1b[?997;1n",
        b"\x1b]11;rgb:fdfd/f6f6/e3e3\x07",
        b"\x1bP1+r544E=787465726D\x1b\\",
        b" ",
    ];
    for bytes in noise {
        let sandbox = Sandbox::new();
        let mut pty = one_step_in(&sandbox);
        pty.send(bytes).press("\t", "이동할 칸을");
        assert!(!holds(&pty.output, "[ERROR]"), "{}", bytes.escape_ascii());
        assert_nothing_was_played(pty.send("\t"));
    }
}

#[test]
fn ctrl_c_works_inside_anything_unfinished() {
    for start in ["\x1b", "\x1b[3$", "\x1b]11;", "\x1bP", "\x1b[200~abc", "\x1b[M"] {
        let sandbox = Sandbox::new();
        assert_eq!(one_step_in(&sandbox).send(format!("{start}\x03")).finish(), 130);
    }
}

#[test]
fn ctrl_c_works_in_the_modes_that_another_program_may_have_left_on() {
    for ctrl_c in ["\x1b[27;5;99~", "\x1b[99;5u"] {
        assert_eq!(one_step_in(&Sandbox::new()).send(ctrl_c).finish(), 130);
    }
}

#[test]
fn p_after_esc_starts_practice() {
    let player = Player::new();
    let mut pty = player.window("daily");
    pty.wait_for("0 / 10").press(&player.path, "Quit (Q)").press("?", "Esc Close");
    pty.press("\x1b", "Quit (Q)").press("P", "Choose your next").press(&player.path[..1], "1 / 10");
    assert_eq!(pty.send("\x03").finish(), 130);
}

#[test]
fn a_paste_with_no_end_ends_by_itself() {
    let sandbox = Sandbox::new();
    assert_nothing_was_played(one_step_in(&sandbox).press("\x1b[200~DD", "You typed: DD"));
}

#[test]
fn a_resize_after_an_unknown_key_repaints() {
    let sandbox = Sandbox::new();
    let mut pty = one_step_in(&sandbox);
    pty.send("\x1b[E").resize(30, 10).wait_for("40x12");
    assert_nothing_was_played(pty.resize(80, 24).wait_for("1 / 3"));
}

#[test]
fn the_keypad_in_application_mode_enters_a_length() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::game(&sandbox, "--lang en");
    pty.wait_for("Enter the length").press("\x1bOq\x1bOu\x1bOM", "0 / 15");
    assert_eq!(pty.send("\x03").finish(), 130);
}

#[test]
fn gnu_screen_gets_no_mouse_reports_because_they_would_hold_esc_back() {
    for variable in ["STY=1.pts-0.host", "TERM=screen.xterm-256color"] {
        let sandbox = Sandbox::new();
        let mut pty = Pty::script(&sandbox, &format!("{variable} exec \"$GAME\" {}", udd()));
        pty.wait_for("0 / 3");
        assert!(holds(&pty.output, "\x1bP\x1b[?1007s\x1b[?1007l\x1b\\"));
        assert_eq!(pty.send("\x03").finish(), 130);
        assert!(holds(&pty.output, "\x1bP\x1b[?1007h\x1b[?1007r\x1b\\"));
        assert!(!holds(&pty.output, "?1000h"));
    }
}

#[test]
fn the_wheel_is_asked_for_as_mouse_reports_which_play_nothing() {
    let sandbox = Sandbox::new();
    let mut pty = one_step_in(&sandbox);
    assert_eq!(pty.screen().mouse_protocol_mode(), MouseProtocolMode::PressRelease);
    assert_eq!(pty.screen().mouse_protocol_encoding(), MouseProtocolEncoding::Sgr);
    assert_nothing_was_played(pty.send("\x1b[<64;10;10M\x1b[<65;10;10M\x1b[MaUD"));
}

#[test]
fn a_letter_of_another_alphabet_is_echoed_with_a_hint() {
    let sandbox = Sandbox::new();
    let mut pty = one_step_in(&sandbox);
    assert_nothing_was_played(pty.press("Г", "You typed: Г").wait_for("Switch keyboard layout"));
}

#[test]
fn a_full_width_digit_or_letter_is_echoed_with_a_hint() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::game(&sandbox, "--lang en");
    pty.wait_for("Enter the length").send("７\r").wait_for("You typed: ");
    assert!(pty.text().contains("You typed: ７") && pty.text().contains("input method"));
    pty.press("3\r", "0 / 3").press("Ｕ", "You typed: Ｕ");
    assert!(pty.text().contains("input method"), "{}", pty.text());
    assert_eq!(pty.send("\x03").finish(), 130);
}

#[test]
fn a_terminal_left_non_blocking_still_takes_frames_and_gives_keys() {
    // The output is opened apart, so that it has a flag of its own. A frame of this size is more
    // than a terminal takes in one write.
    let setup = "stty cols 400 rows 150; exec >/dev/tty; dd iflag=nonblock oflag=nonblock count=0";
    let sandbox = Sandbox::new();
    let mut pty = Pty::script(&sandbox, &format!("{setup} 2>/dev/null; exec \"$GAME\" {}", udd()));
    pty.wait_until("a whole frame", |pty| pty.output.ends_with(b"\x1b[?2026l"));
    assert_eq!(pty.send("UDDQ").finish(), 0);
    assert_eq!(sandbox.stats()["crossed"], 1);
}

#[test]
fn line_mode_waits_for_an_answer_on_a_terminal_left_non_blocking() {
    for (mode, question) in [("--plain", "Choose your next"), ("--screen-reader", "U or D?")] {
        let sandbox = Sandbox::new();
        let setup = "dd iflag=nonblock count=0 2>/dev/null";
        let mut pty = Pty::script(&sandbox, &format!("{setup}; exec \"$GAME\" {mode} {}", udd()));
        // Each answer follows its question, so that the game has to wait for it.
        pty.wait_for(question).press("x\n", "[ERROR]");
        assert_eq!(pty.send("U\nD\nD\n").finish(), 0, "{mode}");
        assert_eq!(sandbox.stats()["crossed"], 1);
    }
}

/// A key is stamped when it is read, so a reader that waited for the loop would make a run slower.
#[cfg(target_os = "linux")]
#[test]
fn keys_are_read_as_they_come_while_the_terminal_takes_no_output() {
    use rustix::termios::{Action, tcflow};

    let sandbox = Sandbox::new();
    let mut pty = one_step_in(&sandbox);
    let device = pty.device();
    tcflow(&device, Action::OOff).unwrap();
    for key in "URU".repeat(60).bytes() {
        // If the game never reads it, the watchdog ends the game, and the last line fails.
        pty.send([key]).wait_until_read();
    }
    tcflow(&device, Action::OOn).unwrap();
    drop(device);
    assert_eq!(pty.wait_for("Attempt 61").send("\x03").finish(), 130);
}

#[test]
fn modified_letters_releases_invalid_utf8_and_reports_are_not_moves() {
    let chords = b"\x04\x15\x1bD\x1bU\x1bd";
    let releases = b"\x1b[68;1:3u\x1b[1;1:3B";
    for keys in [&chords[..], releases, b"\xff\xfe\xc3\xc3\x80\x80", b"\x1b[0;0R"] {
        let sandbox = Sandbox::new();
        assert_nothing_was_played(one_step_in(&sandbox).send(keys));
    }
}

#[test]
fn a_10_mb_paste_costs_one_error() {
    let sandbox = Sandbox::new();
    let mut pty = one_step_in(&sandbox);
    // An error echoes the start of its paste, so one for any later part would show only `D`s.
    let paste = format!("\x1b[200~first{}\x1b[201~", "D".repeat(10 << 20));
    pty.press(paste + "\t", "붙여넣지 말고").press("\t", "Pasted text is ignored");
    assert!(pty.text().contains("You typed: firstDDD"), "{}", pty.text());
    assert_nothing_was_played(&mut pty);
}
