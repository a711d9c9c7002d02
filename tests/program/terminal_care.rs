//! Every way out gives the terminal back. `Pty::finish` checks its modes, screen, cursor and paste.

use std::{env, thread};

use rustix::process::Signal;

use crate::pty::{Pty, one_step_in, udd};
use crate::sandbox::Sandbox;

#[test]
fn the_menu_and_ctrl_c_restore_the_terminal_and_save_the_game() {
    for (keys, code) in [("\x1b[A\r", 0), ("\x03", 130)] {
        let sandbox = Sandbox::new();
        assert_eq!(one_step_in(&sandbox).press("\x1b", "Continue").send(keys).finish(), code);
        assert_eq!(sandbox.stats()["abandoned"], 1);
    }
}

#[test]
fn a_signal_restores_the_terminal_and_saves_the_game() {
    for (signal, code) in
        [(Signal::HUP, 129), (Signal::INT, 130), (Signal::QUIT, 131), (Signal::TERM, 143)]
    {
        let sandbox = Sandbox::new();
        assert_eq!(one_step_in(&sandbox).signal(signal).finish(), code);
        assert_eq!(sandbox.stats()["abandoned"], 1);
    }
}

#[test]
fn a_closed_window_ends_the_game_and_saves_it() {
    // In the last, the shell survives the hang-up and the game gets no signal at all.
    for script in ["exec GAME", "trap '' HUP; exec GAME", "trap '' HUP; GAME; exit $?"] {
        let sandbox = Sandbox::new();
        let mut pty =
            Pty::script(&sandbox, &script.replace("GAME", &format!("\"$GAME\" {}", udd())));
        pty.wait_for("0 / 3").press("U", "1 / 3");
        assert_eq!(pty.close(), 129, "{script}");
        assert_eq!(sandbox.stats()["abandoned"], 1);
    }
}

/// The shipped binary has no way to panic on demand, so this test runs itself again in a
/// pseudo-terminal, where it calls the program's entry point beside a thread that will panic.
#[test]
fn a_panic_restores_the_terminal_and_is_readable() {
    if env::var_os("PANIC_ON_SIGUSR1").is_some() {
        let mut signals =
            signal_hook::iterator::Signals::new([signal_hook::consts::SIGUSR1]).unwrap();
        thread::spawn(move || {
            signals.forever().next();
            panic!("first line\nsecond line");
        });
        bridge_game::run(["bridge-game", "--length", "3"]);
        unreachable!("the panic ends the process");
    }

    let (program, test) = (env::current_exe().unwrap(), thread::current());
    let (program, test) = (program.display(), test.name().unwrap());
    let sandbox = Sandbox::new();
    let script = format!("PANIC_ON_SIGUSR1=1 exec '{program}' --exact {test} --nocapture");
    let mut pty = Pty::script(&sandbox, &script);
    assert_eq!(pty.wait_for("0 / 3").signal(Signal::USR1).finish(), 101);
    assert!(pty.text().contains("\nfirst line\nsecond line\n"), "{}", pty.text());
}

fn as_a_job(sandbox: &Sandbox) -> Pty {
    let mut pty = Pty::shell(sandbox);
    pty.press(format!("\"$GAME\" {}\n", udd()), "0 / 3").press("U", "1 / 3");
    pty
}

fn wait_for_shell(pty: &mut Pty) -> &mut Pty {
    pty.wait_until("the shell", |pty| {
        pty.text().contains("Stopped") && pty.text().ends_with("ready> ")
    });
    pty.assert_sane();
    pty
}

fn assert_fg_resumes(pty: &mut Pty) {
    pty.press("fg\n", "[   O   ]").press("DD", "Outcome: success").press("Q", "--seed");
    assert_eq!(
        pty.wait_until("the shell", |pty| pty.text().ends_with("ready> ")).send("exit\n").finish(),
        0
    );
}

#[test]
fn ctrl_z_hands_back_a_sane_shell_and_fg_repaints() {
    let sandbox = Sandbox::new();
    assert_fg_resumes(wait_for_shell(as_a_job(&sandbox).send("\x1a")));
}

#[test]
fn an_outside_sigtstp_does_the_same() {
    let sandbox = Sandbox::new();
    assert_fg_resumes(wait_for_shell(as_a_job(&sandbox).signal(Signal::TSTP)));
}

#[test]
fn in_the_background_the_game_stops_again_and_leaves_the_terminal_alone() {
    let sandbox = Sandbox::new();
    let mut pty = as_a_job(&sandbox);
    wait_for_shell(pty.send("\x1a")).wipe().send("bg; wait %1\n");
    pty.wait_until("a second stop", |pty| pty.text().ends_with("ready> ")).assert_sane();
    assert_fg_resumes(&mut pty);
}

#[test]
fn a_stopped_game_can_be_killed_while_the_player_types_on() {
    let sandbox = Sandbox::new();
    let mut pty = as_a_job(&sandbox);
    let kill = "pid=$(jobs -p); kill %1; while kill -0 $pid 2>/dev/null; do :; done";
    wait_for_shell(pty.send("\x1a")).press(format!("{kill}\necho $((6 * 7))nd\n"), "42nd");
    assert_eq!(pty.send("exit\n").finish(), 0);
    assert_eq!(sandbox.stats()["abandoned"], 1);
}

#[test]
fn ctrl_z_with_no_shell_to_return_to_does_nothing() {
    let sandbox = Sandbox::new();
    assert_eq!(one_step_in(&sandbox).press("\x1aDD", "Outcome: success").send("Q").finish(), 0);
}
