//! What the threads of `platform` send to the loop.

use std::io;
use std::time::Instant;

use crossterm::event::KeyEvent;

/// Input comes with the moment at which it was read, on the monotonic clock. The loop may get to it
/// much later, and the wall clock can be set.
#[cfg_attr(windows, expect(dead_code, reason = "Windows has no job control, and sends no bytes"))]
pub enum Event {
    Bytes(Vec<u8>, Instant),
    Key(KeyEvent, Instant),
    Resize,
    /// The game is in the foreground again.
    Resume,
    /// A signal that ends the game, by its number.
    Terminate(u8),
    Failed(io::Error),
}
