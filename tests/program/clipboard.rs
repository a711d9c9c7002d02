//! Copying to the system's clipboard, against display servers that the tests start themselves.

use std::os::unix::net::UnixListener;
use std::sync::atomic::Ordering::SeqCst;
use std::time::{Duration, Instant};

use crate::pty::{Pty, holds, step_by_hand, udd};
use crate::sandbox::Sandbox;
use crate::x_server::{XServer, listen};

const NOT_CONFIRMED: &str = "could not be confirmed";

/// The game at a desk with this `display`, and not over ssh.
fn command(display: &str) -> String {
    format!("env SSH_CONNECTION= DISPLAY={display} \"$GAME\" {}", udd())
}

#[test]
fn a_display_that_never_answers_does_not_freeze_the_game() {
    let (sandbox, (_silent, display)) = (Sandbox::new(), listen());
    let mut pty = Pty::script(&sandbox, &format!("exec {}", command(&display)));
    pty.wait_for("0 / 3").press("UDDC", NOT_CONFIRMED);
    // The watchdog would end the test if each of these waited too.
    assert_eq!(pty.send("C".repeat(200)).send("\x03").finish(), 130);
}

#[test]
fn a_server_that_stalls_after_a_copy_neither_confirms_the_next_nor_holds_up_leaving() {
    for copies_again in [true, false] {
        let (sandbox, (server, display)) = (Sandbox::new(), XServer::start());
        let mut pty = Pty::script(&sandbox, &format!("exec {}", command(&display)));
        pty.wait_for("0 / 3").press("UDDC", "Copied to the clipboard");
        server.is_stalled.store(true, SeqCst);
        if copies_again {
            pty.press("C", NOT_CONFIRMED);
        }
        assert_eq!(pty.send("Q").finish(), 0);
    }
}

#[test]
fn a_stopped_game_does_not_own_the_clipboard_and_can_copy_again_after_fg() {
    let (sandbox, (server, display)) = (Sandbox::new(), XServer::start());
    let mut pty = Pty::shell(&sandbox);
    pty.press(command(&display) + "\n", "0 / 3").press("UDDC", "Copied to the clipboard");
    assert_ne!(server.owner.load(SeqCst), 0);
    pty.press("\x1a", "Stopped");
    assert_eq!(server.owner.load(SeqCst), 0);

    pty.press("fg\n", "Quit (Q)").press("C", "Copied to the clipboard");
    assert_ne!(server.owner.load(SeqCst), 0);
    pty.send("Q").wait_until("the shell", |pty| pty.text().ends_with("ready> "));
    assert_eq!(pty.send("exit 0\n").finish(), 0);
}

#[test]
fn a_step_that_is_pressed_while_the_clipboard_stalls_is_timed_from_then() {
    let (sandbox, (silent, display)) = (Sandbox::new(), listen());
    let mut pty = Pty::script(&sandbox, &format!("exec {}", command(&display)));
    pty.wait_for("0 / 3").press("UDD", "Quit (Q)").send("C");
    // From this connection on, the loop waits for the display and takes no key.
    let _connection = silent.accept().unwrap();
    pty.send("TU");
    let first_step = Instant::now();
    pty.wait_for("1 / 3");
    let by_hand = first_step.elapsed();
    assert_eq!(step_by_hand(&mut pty, "DD").wait_for("Quit (Q)").send("Q").finish(), 0);

    // A step that was timed when the loop got to it would leave almost nothing.
    let saved = Duration::from_millis(sandbox.saved()[1]["trial_ms"].as_u64().unwrap());
    assert!(saved > by_hand / 2, "{saved:?} for a run of {by_hand:?}");
}

#[test]
fn a_wayland_compositor_that_ends_prints_nothing_over_the_picture() {
    let sandbox = Sandbox::new();
    let socket = sandbox.home().join("compositor");
    let compositor = UnixListener::bind(&socket).unwrap();
    let variables = format!("SSH_CONNECTION= WAYLAND_DISPLAY='{}'", socket.display());
    let mut pty = Pty::script(&sandbox, &format!("exec env {variables} \"$GAME\" {}", udd()));
    pty.wait_for("0 / 3").press("UDD", "Quit (Q)").send("C");
    // It hangs up on the game's first request.
    drop(compositor.accept().unwrap());
    assert_eq!(pty.wait_for(NOT_CONFIRMED).send("Q").finish(), 0);
    assert!(!holds(&pty.output, "Io error"), "{}", String::from_utf8_lossy(&pty.output));
}
