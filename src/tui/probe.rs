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

/// How long the game waits for a certain answer.
pub const TIMEOUT: Duration = Duration::from_millis(500);

/// What the terminal has said so far.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Answer {
    #[default]
    Silence,
    /// A report that means "no UTF-8", unless it was a late reply to another program.
    Doubtful,
    /// This ends the wait.
    Certain(Charset),
}

impl Answer {
    /// The answer, once the terminal has reported the cursor at `row` and `column`.
    pub fn after_report(self, row: u16, column: u16) -> Self {
        match (row, column) {
            (2, 2) => Self::Certain(Charset::Unicode),
            // A terminal that is set up for East Asian text gives `▄` two cells.
            (2, 3) => Self::Certain(Charset::AmbiguousIsWide),
            // The terminal does not decode UTF-8, so it has read the three bytes of `▄` as three
            // characters. Some terminals take the last byte for "one row down".
            (2, 4) | (3, 2) => Self::Certain(Charset::Ascii),
            // Under some charsets, such as EUC-KR, luit drops `▄` and answers column 1. But row 2
            // is also where the first command in a new window may have asked for the cursor.
            (2, _) if self == Self::Silence => Self::Doubtful,
            // Any other report is a late reply to another program.
            _ => self,
        }
    }

    pub fn is_certain(self) -> bool {
        matches!(self, Self::Certain(_))
    }

    /// What to believe when the wait is over.
    pub fn charset(self) -> Option<Charset> {
        match self {
            Self::Silence => None,
            Self::Doubtful => Some(Charset::Ascii),
            Self::Certain(charset) => Some(charset),
        }
    }
}
