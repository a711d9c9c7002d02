//! Playing at a terminal.

use rustix::process::Signal;

use crate::pty::{Pty, UDD, one_step_in};
use crate::sandbox::Sandbox;

#[test]
fn a_whole_game_leaves_its_result_in_the_scrollback() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::game(&sandbox, "--seed 9");
    pty.wait_for("다리의 길이를 입력해주세요.")
        .press("21\r", "사용자 입력 : 21")
        .press("3\r", "이동할 칸을 선택해주세요.")
        .press("U", "[ O ]")
        .press("u", "--ignore-case")
        .press("U", "[ O | X ]")
        .press("RUDD", "총 시도한 횟수: 2");
    assert!(pty.screen().alternate_screen());
    assert_eq!(pty.send("Q").finish(), 0);

    let transcript = include_str!("../fixtures/crossed.txt");
    let result = &transcript[transcript.find("최종").unwrap()..];
    let share = "다리 건너기: 3칸 무결점 성공! 시도 2, 불운 1, 실수 0\n\
                 같은 다리에 도전하기: bridge-game --length 3 --seed 9";
    assert_eq!(pty.text(), format!("{result}\n{share}"));
}

#[test]
fn arrows_and_enter_are_enough_in_each_of_their_encodings() {
    for (prefix, enter) in [("\x1b[", "\r"), ("\x1bO", "\n")] {
        let [up, down, right] = ['A', 'B', 'C'].map(|arrow| format!("{prefix}{arrow}"));
        let sandbox = Sandbox::new();
        let mut pty = Pty::game(&sandbox, "--seed 9 --lang en");
        pty.wait_for("Enter the length")
            .press(format!("{up}{enter}{down}{enter}{up}{down}{down}"), "Total attempts: 2");
        assert_eq!(pty.send(format!("{right}{enter}")).finish(), 0);
    }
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
        let mut pty = Pty::game(&sandbox, "--seed 9 --length 3 --lang en");
        pty.wait_for("0 / 3").press(fall_and_retry.repeat(5_000) + "UDD", "Outcome: success");
        assert_eq!(pty.wait_for("Total attempts: 5001").send("Q").finish(), 0);
    }
}

/// After one step, `D` is the safe lane: played twice it would win, and `U` would fall.
fn assert_nothing_was_played(pty: &mut Pty) {
    pty.press("#", "You typed: #").press("D", "2 / 3");
    assert_eq!(pty.send("\x03").finish(), 130);
    assert_eq!(pty.text(), "");
}

#[test]
fn a_key_split_after_its_esc_is_not_a_move() {
    for tail in ["[D", "[B", "OD", "OQ", "[1;5D", "[[D", "[200~UD\x1b[201~"] {
        let sandbox = Sandbox::new();
        let mut pty = one_step_in(&sandbox);
        pty.press("\x1b", "Continue");
        pty.press(tail, if tail.contains("200~") { "You typed: UD" } else { "Choose your next" });
        assert_nothing_was_played(&mut pty);
    }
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
    pty.press(format!("\x1b[200~{}\x1b[201~", "D".repeat(10 << 20)), "A paste is not played");
    assert_eq!(String::from_utf8_lossy(&pty.output).matches("[ERROR]").count(), 1);
    assert_nothing_was_played(&mut pty);
}

#[test]
fn a_key_during_a_resize_is_not_lost() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::game(&sandbox, UDD);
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
        pty.resize(cols, rows).wait_until("a repaint", |pty| {
            pty.output[seen..].windows(4).any(|bytes| bytes == b"\x1b[2J")
        });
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
fn ctrl_l_repaints() {
    let sandbox = Sandbox::new();
    let mut pty = one_step_in(&sandbox);
    pty.wipe().press("\x0c", "Esc Menu");
    assert!(pty.text().contains("[ O ]"));
    assert_nothing_was_played(&mut pty);
}

#[test]
fn line_mode_at_a_terminal_gives_the_transcript_and_no_escape_codes() {
    let transcript = include_str!("../fixtures/gave-up.txt");
    for launch in ["$GAME --plain", "TERM=dumb $GAME", "BRIDGE_GAME_PLAIN=1 $GAME"] {
        let sandbox = Sandbox::new();
        let mut pty = Pty::script(&sandbox, &(launch.replace("$GAME", "\"$GAME\"") + " --seed 9"));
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

fn output_under(variables: &str) -> String {
    let sandbox = Sandbox::new();
    let mut pty = Pty::script(&sandbox, &format!("{variables} \"$GAME\" --seed 9 --length 3"));
    pty.wait_for("0 / 3").press("D", "(R)").send("\x03").finish();
    String::from_utf8(pty.output).unwrap()
}

#[test]
fn the_surroundings_choose_colours_glyphs_and_language() {
    let colorless = output_under("NO_COLOR=1");
    assert!(!colorless.contains("8;5;") && colorless.contains("\x1b[7m"));
    assert!(output_under("TERM=linux").is_ascii());
    assert!(output_under("LANG=ko_KR.EUC-KR").is_ascii());
    assert!(output_under("LANG=en_US.UTF-8 BRIDGE_GAME_ASCII=1").is_ascii());
    assert!(!output_under("TERM=linux BRIDGE_GAME_ASCII=0").is_ascii());
}
