//! `examples/minimal.rs`, which `cargo test` builds beside the game.

use std::path::Path;

use crate::pty::Pty;
use crate::sandbox::{GAME, Sandbox};

#[test]
fn the_minimal_example_plays_to_the_end() {
    let example = Path::new(GAME).with_file_name("examples/minimal");
    assert!(example.exists(), "build it first: cargo test, with no target named");
    let sandbox = Sandbox::new();
    let mut pty = Pty::script(&sandbox, &format!("exec '{}'", example.display()));
    pty.wait_for("Length").press("21\r", "[ERROR]").press("\x7f3\r", "Up or down?");
    // Ctrl+D and Alt+U are no moves, so the map is still empty when the error shows.
    pty.press("\x04\x1bux", "is not a valid Lane");
    assert!(pty.text().contains("[  ]"), "{}", pty.text());

    // The bridge is random, so guess the upper lane, and remember where that broke.
    let mut path = String::new();
    for column in 1..=3 {
        // The title has no `O` and no `X`, and nor has any prompt.
        let marks = |pty: &Pty| pty.text().replace("[ERROR]", "").matches(['O', 'X']).count();
        pty.send("u").wait_until("a mark", |pty| marks(pty) == column);
        if pty.text().contains('X') {
            path.push('d');
            pty.wait_for("Retry").press("r", "Up or down?").send(&path);
            pty.wait_until("the way back", |pty| marks(pty) == column);
        } else {
            path.push('u');
        }
    }
    pty.wait_for(&format!("Crossed on attempt {}.", 1 + path.matches('d').count()));
    assert_eq!(pty.send("\x1b").finish(), 0);
}
