//! How the game finds out what a terminal can show: it prints `▄` and asks where the cursor is.

use std::time::Duration;

use crate::view::Charset;

pub const QUESTION: &str = concat!(
    // Print in row 2. From row 1 the answer would be `ESC [ 1 ; 2 R`, which is also Shift+F3.
    "\x1b[2;1H▄",
    // Ask where the cursor is.
    "\x1b[6n",
    // Without UTF-8, xterm takes a byte of `▄` as an order to protect all later text from being
    // erased. This ends that protection.
    "\x1bW",
    // Erase row 2, so that nothing shows during the wait.
    "\x1b[2;1H\x1b[2K",
);

/// A terminal that has been silent for this long after the question will not answer.
pub const TIMEOUT: Duration = Duration::from_millis(500);

/// What a report of the cursor's position says. `None` if it is a late reply to another program.
pub fn charset_of(row: u16, column: u16) -> Option<Charset> {
    match (row, column) {
        (2, 2) => Some(Charset::Unicode),
        // A terminal that is set up for East Asian text gives `▄` two cells.
        (2, 3) => Some(Charset::AmbiguousIsWide),
        // The terminal does not decode UTF-8, so it has read the three bytes of `▄` as something
        // else. To some, the last byte means "one row down".
        (2, _) | (3, 2) => Some(Charset::Ascii),
        _ => None,
    }
}
