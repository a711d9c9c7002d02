//! tmux and GNU screen, which may stand between the game and a terminal that shows Unicode.

use std::fs;

use rustix::process::{Pid, test_kill_process};
use tempfile::NamedTempFile;

use crate::pty::{Pty, holds};
use crate::sandbox::{Sandbox, stdout};
use crate::terminal_kinds::output_under;

const QUESTION: &str = "display -p #{?client_control_mode,1,#{client_utf8}}\n";
/// On a busy machine the stand-in can miss the game's deadline, so a test of its answer tries again.
const TRIES: usize = 20;

/// A stand-in for tmux, and the file in which it notes what it was asked.
struct Tmux(NamedTempFile);

impl Tmux {
    fn new() -> Self {
        Self(NamedTempFile::new().unwrap())
    }

    /// The variables of a pane whose tmux runs the command `answer`.
    fn pane(&self, answer: &str) -> String {
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/program/stand_ins");
        let asked = self.0.path().display();
        format!("PATH='{path}':\"$PATH\" ASKED='{asked}' ANSWER='{answer}' TMUX=socket,1,0")
    }

    fn asked(&self) -> String {
        fs::read_to_string(&self.0).unwrap()
    }
}

fn assert_asked_once_and_ascii(answer: &str, variables: &str) {
    for _ in 0..TRIES {
        let tmux = Tmux::new();
        if output_under(&format!("{} {variables}", tmux.pane(answer))).is_ascii() {
            assert_eq!(tmux.asked(), QUESTION);
            return;
        }
    }
    panic!("not ASCII after `{answer}` under {variables}");
}

#[test]
fn a_tmux_that_answers_0_gets_english_and_ascii_whatever_the_locale_of_the_pane() {
    for variables in ["LANG=", "LANG=C.UTF-8", "LC_ALL=ko_KR.UTF-8", "STY=1 LANG=C.UTF-8"] {
        assert_asked_once_and_ascii("echo 0", variables);
    }
}

#[test]
fn an_answer_counts_though_its_pipe_stays_open() {
    assert_asked_once_and_ascii("echo 0; exec sleep 600", "LANG=");
}

#[test]
fn tmux_can_neither_read_keys_nor_write_to_the_terminal() {
    assert_asked_once_and_ascii("[ -t 0 ] || [ -t 1 ] || [ -t 2 ] || echo 0", "LANG=");
}

#[test]
fn any_other_answer_and_a_missing_tmux_leave_korean_and_the_pixel_look() {
    let tmux = Tmux::new();
    let panes = ["echo 1", "echo", "echo no server >&2; exit 1"].map(|answer| tmux.pane(answer));
    for pane in panes.iter().map(String::as_str).chain(["TMUX=socket,1,0 PATH=/no/tmux/here"]) {
        let output = output_under(pane);
        assert!(output.contains("시") && output.contains('▄'), "{pane}");
        assert!(!output.contains("no server"));
    }
}

#[test]
fn a_tmux_that_never_answers_holds_nothing_up() {
    let (sandbox, tmux) = (Sandbox::new(), Tmux::new());
    let pane = tmux.pane("exec sleep 600");
    for (args, printed) in [("--version", env!("CARGO_PKG_VERSION")), ("stats --json", "games")] {
        let mut pty = Pty::script(&sandbox, &format!("{pane} exec \"$GAME\" {args}"));
        assert_eq!(pty.finish(), 0);
        assert!(holds(&pty.output, printed), "{}", pty.text());
    }
    let output = output_under(&pane);
    assert!(output.contains("시") && output.contains('▄'));
}

#[test]
fn no_tmux_is_left_running_or_as_a_zombie() {
    let is_tmux_left = |answer: &str| {
        let (sandbox, tmux) = (Sandbox::new(), Tmux::new());
        let pane = tmux.pane(&format!("echo $$ >pid; {answer}"));
        let mut pty = Pty::script(&sandbox, &format!("{pane} exec \"$GAME\" --bridge UDD"));
        pty.wait_for("0 / 3");
        let id = fs::read_to_string(sandbox.home().join("pid")).unwrap_or_default();
        let process = id.trim().parse().ok().and_then(Pid::from_raw);
        // A zombie can be signalled too.
        let exists = process.map(|process| test_kill_process(process).is_ok());
        assert_eq!(pty.send("\x03").finish(), 130);
        exists
    };
    for answer in ["echo 1", "exec sleep 600"] {
        assert_eq!((0..TRIES).find_map(|_| is_tmux_left(answer)), Some(false), "{answer}");
    }
}

#[test]
fn tmux_is_not_asked_when_the_output_is_piped() {
    let (sandbox, tmux) = (Sandbox::new(), Tmux::new());
    let script = format!("{} \"$GAME\" stats | cat", tmux.pane("echo 0"));
    let mut pty = Pty::script(&sandbox, &script);
    assert_eq!(pty.finish(), 0);
    assert!(pty.text().contains("기록이 없습니다"), "{}", pty.text());
    assert_eq!(tmux.asked(), "");
}

#[test]
fn in_gnu_screen_the_locale_decides_and_tmux_is_not_asked_needlessly() {
    for (variables, is_ascii) in [
        ("LANG=", false),
        ("STY=1.pts-0.host LANG=ko_KR.utf8", false),
        ("STY=1.pts-0.host LC_CTYPE=UTF-8", false),
        ("STY=1.pts-0.host LANG=", true),
        ("STY=1.pts-0.host LANG=ko_KR.UTF-8 LC_ALL=C", true),
        ("STY=1.pts-0.host TMUX=socket,1,0 LANG=ko_KR.UTF-8 LC_ALL=C", true),
        ("TERM=screen.xterm-256color", true),
    ] {
        let tmux = Tmux::new();
        let output = output_under(&format!("{} TMUX= {variables}", tmux.pane("echo 0")));
        assert_eq!((output.is_ascii(), tmux.asked().as_str()), (is_ascii, ""), "{variables}");
    }
    assert!(output_under(&format!("{} STY=1 LANG=", Tmux::new().pane("echo 1"))).is_ascii());
}

#[test]
fn in_gnu_screen_with_no_locale_a_pipe_stays_korean_and_options_win() {
    let sandbox = Sandbox::new();
    let run = sandbox.piped("--seed 9").env("STY", "1").write_stdin("3\nU\nD\nD\n").assert();
    assert!(stdout(&run.success()).contains("최종 게임 결과"));
    assert!(output_under("STY=1 BRIDGE_GAME_LANG=ko").contains("시"));
    assert!(output_under("STY=1 BRIDGE_GAME_ASCII=0").contains('▄'));
}
