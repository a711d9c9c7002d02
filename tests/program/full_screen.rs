//! Playing at a terminal.

use base64::prelude::{BASE64_STANDARD, Engine};
use rustix::process::Signal;

use crate::pty::{Pty, assert_nothing_was_played, holds, one_step_in, udd};
use crate::sandbox::{Sandbox, seed_of};

#[test]
fn a_whole_game_leaves_its_result_in_the_scrollback() {
    let sandbox = Sandbox::new();
    let seed = seed_of("UDD");
    let mut pty = Pty::game(&sandbox, &format!("--seed {seed}"));
    pty.wait_for("다리의 길이를 입력해주세요.")
        .press("21\r", "사용자 입력 : 21")
        .press("3\r", "이동할 칸을 선택해주세요.")
        .press("U", "[   O   ]")
        .press("x", "사용자 입력 : x")
        .press("u", "[   O   |   X   ]")
        .press("RUDD", "총 시도한 횟수: 2");
    assert!(pty.screen().alternate_screen());
    assert_eq!(pty.send("Q").finish(), 0);

    let transcript = include_str!("../fixtures/crossed.txt");
    let result = &transcript[transcript.find("최종").unwrap()..];
    let share = format!(
        "다리 건너기, 3칸\n무결점\n🎲🏁 시도 2번, 불운 1번\n\
         도전하기: bridge-game --length 3 --seed {seed}"
    );
    assert_eq!(pty.text(), format!("{result}\n{share}"));
}

#[test]
fn arrows_and_enter_are_enough_in_each_of_their_encodings() {
    for (prefix, enter) in [("\x1b[", "\r"), ("\x1bO", "\n")] {
        let [up, down, right, left] = ['A', 'B', 'C', 'D'].map(|arrow| format!("{prefix}{arrow}"));
        let sandbox = Sandbox::new();
        let mut pty = Pty::game(&sandbox, &format!("--seed {} --lang en", seed_of("UDD")));
        pty.wait_for("Enter the length").press(
            format!("{left}{left}{enter}{down}{enter}{up}{down}{down}"),
            "Total attempts: 2",
        );
        assert_eq!(pty.send(format!("{right}{enter}")).finish(), 0);
    }
}

#[test]
fn a_game_typed_as_lines_plays_no_more_than_its_letters() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::game(&sandbox, &format!("--seed {} --lang en", seed_of("UDD")));
    pty.wait_for("Enter the length").press("3\rd\rd\r", "try again?");
    assert!(!holds(&pty.output, "[ERROR]"));
    assert_eq!(pty.press("r\ru\rd\rd\r", "Total attempts: 2").send("q").finish(), 0);
}

#[test]
fn both_backspaces_and_a_pasted_length_work_in_setup() {
    for keys in ["1x\x7f2y\x08\r", "\x1b[200~12\x1b[201~\r"] {
        let sandbox = Sandbox::new();
        let mut pty = Pty::game(&sandbox, "--lang en");
        pty.wait_for("Enter the length").press(keys, "0 / 12");
        assert_eq!(pty.send("\x03").finish(), 130);
    }
}

#[test]
fn ten_thousand_keys_in_one_write_are_all_played_in_order() {
    for fall_and_retry in ["DR", "\x1b[B\r"] {
        let sandbox = Sandbox::new();
        let mut pty = Pty::game(&sandbox, "--bridge UDD --lang en");
        pty.wait_for("0 / 3").press(fall_and_retry.repeat(5_000) + "UDD", "Outcome: success");
        assert_eq!(pty.wait_for("Total attempts: 5001").send("Q").finish(), 0);
    }
}

#[test]
fn a_key_during_a_resize_is_not_lost() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::game(&sandbox, &udd());
    pty.wait_for("0 / 3");
    for attempt in 2..=40 {
        pty.resize(60 + attempt % 7, 20).send("D").resize(80, 24).signal(Signal::WINCH);
        pty.press("R", &format!("Attempt {attempt}  "));
    }
    assert_eq!(pty.send("\x03").finish(), 130);
}

#[test]
fn a_storm_of_resizes_leaves_the_game_intact() {
    let sandbox = Sandbox::new();
    let mut pty = one_step_in(&sandbox);
    let sizes = [(0, 0), (1, 1), (65535, 65535), (0, 50), (39, 12), (65535, 1)];
    // First slowly enough that each is drawn, then all at once.
    for (cols, rows) in sizes {
        let seen = pty.output.len();
        pty.resize(cols, rows).wait_until("a repaint", |pty| holds(&pty.output[seen..], "\x1b[2J"));
    }
    for (cols, rows) in sizes.into_iter().cycle().take(300) {
        pty.resize(cols, rows);
    }
    assert_nothing_was_played(pty.resize(80, 24));
}

#[test]
fn a_small_window_shows_a_notice_until_it_grows() {
    let sandbox = Sandbox::new();
    let mut pty = one_step_in(&sandbox);
    pty.resize(30, 10).wait_for("40x12").press("D\t", "창을").press("\t", "Enlarge");
    assert_nothing_was_played(pty.resize(80, 24).wait_for("1 / 3"));
}

#[test]
fn each_frame_is_a_synchronized_update() {
    let sandbox = Sandbox::new();
    let mut pty = one_step_in(&sandbox);
    pty.wait_until("the end of the frame", |pty| pty.output.ends_with(b"\x1b[?2026l"));
    let seen = pty.output.len();
    pty.press("D", "2 / 3").wait_until("its end", |pty| pty.output.ends_with(b"\x1b[?2026l"));
    assert!(pty.output[seen..].starts_with(b"\x1b[?2026h"));
    assert_eq!(pty.send("\x03").finish(), 130);
}

#[test]
fn the_cursor_is_shown_after_the_prompt_but_not_under_help() {
    let sandbox = Sandbox::new();
    let mut pty = one_step_in(&sandbox);
    let (row, column) = pty.screen().cursor_position();
    assert!(pty.screen().contents_between(row, 0, row, column).ends_with("down: D) "));
    assert!(!pty.screen().hide_cursor());
    assert!(pty.press("?", "Esc Close").screen().hide_cursor());
    assert!(!pty.press("?", "Esc Menu").screen().hide_cursor());
    assert_eq!(pty.send("\x03").finish(), 130);
}

/// A terminal draws its cursor in the foreground colour of the cell under it.
#[test]
fn the_cell_under_the_cursor_has_the_colour_of_text_whatever_was_drawn_before() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::game(&sandbox, &format!("--seed {} --lang en", seed_of("UDD")));
    for (keys, shown) in [("", "3-20"), ("3\r", "0 / 3"), ("D", "(R)"), ("Q", "(N)")] {
        let screen = pty.send(keys).wait_for(shown).screen();
        let (row, column) = screen.cursor_position();
        assert_eq!(screen.cell(row, column).unwrap().fgcolor(), vt100::Color::Idx(252));
    }
    assert_eq!(pty.send("Q").finish(), 0);
}

#[test]
fn ctrl_l_repaints() {
    let sandbox = Sandbox::new();
    let mut pty = one_step_in(&sandbox);
    pty.wipe().press("\x0c", "Esc Menu");
    assert!(pty.text().contains("[   O   ]"));
    assert_nothing_was_played(&mut pty);
}

#[test]
fn line_mode_at_a_terminal_gives_the_transcript_and_no_escape_codes() {
    let transcript = include_str!("../fixtures/gave-up.txt");
    for launch in ["$GAME --plain", "TERM=dumb $GAME", "BRIDGE_GAME_PLAIN=1 $GAME"] {
        let sandbox = Sandbox::new();
        let mut pty = Pty::script(
            &sandbox,
            &format!("{} --seed {}", launch.replace("$GAME", "\"$GAME\""), seed_of("UDD")),
        );
        let mut expected = String::new();
        for line in transcript.lines() {
            if line.len() == 1 {
                pty.wait_until(line, |pty| pty.output == expected.as_bytes())
                    .send(format!("{line}\n"));
            }
            expected.extend([line, "\r\n"]);
        }
        assert_eq!(pty.finish(), 0);
        assert_eq!(String::from_utf8_lossy(&pty.output), expected);
    }
}

#[test]
fn lower_case_is_an_error_only_where_the_variable_says_so() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::script(&sandbox, &format!("BRIDGE_GAME_IGNORE_CASE=0 \"$GAME\" {}", udd()));
    pty.wait_for("0 / 3").press("U", "1 / 3").press("d", "Use capitals");
    assert_nothing_was_played(&mut pty);
}

#[test]
fn a_given_bridge_is_played_as_practice_and_is_not_saved() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::game(&sandbox, "--bridge DUUD --lang en");
    pty.wait_for("Practice").press("DUUD", "Total attempts: 1");
    assert_eq!(pty.send("Q").finish(), 0);
    assert!(
        pty.text().ends_with(&format!("--length 4 --seed {}", seed_of("DUUD"))),
        "{}",
        pty.text()
    );
    assert_eq!(Pty::game(&sandbox, "--bridge DUUD --plain").send("U\nQ\n").finish(), 0);
    assert!(!sandbox.records_path().exists());
}

/// The text that the terminal was asked to copy.
fn copied_by(pty: &Pty) -> String {
    let output = String::from_utf8(pty.output.clone()).unwrap();
    let encoded = output.split_once("\x1b]52;c;").unwrap().1.split_once("\x1b\\").unwrap().0;
    String::from_utf8(BASE64_STANDARD.decode(encoded).unwrap()).unwrap()
}

#[test]
fn c_copies_emoji_except_under_ascii() {
    for (option, icons) in [("", "\n🎲🍌🏁 "), ("--ascii", "\nx!O ")] {
        let sandbox = Sandbox::new();
        let mut pty = Pty::game(&sandbox, &format!("--seed 9 --length 3 --lang en {option}"));
        pty.wait_for("0 / 3").press("DRDRUDDC", "It is also printed when you leave.");
        assert!(copied_by(&pty).contains(icons), "{}", copied_by(&pty));
        assert_eq!(pty.send("Q").finish(), 0);
    }
}

#[test]
fn over_ssh_c_asks_the_terminal_to_copy_and_does_not_claim_that_it_did() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::game(&sandbox, "--bridge UDD --lang en --ascii");
    pty.wait_for("0 / 3").press("DRUDDC", "It is also printed when you leave.");
    assert!(!pty.text().contains("Copied"), "{}", pty.text());
    let copied = copied_by(&pty);
    assert!(
        copied.starts_with("Bridge Game, 3 columns (practice)\nCrossed\n2 attempts"),
        "{copied}"
    );
    assert_eq!(pty.send("Q").finish(), 0);
    assert!(pty.text().ends_with(copied.trim_end()), "{}", pty.text());
}
