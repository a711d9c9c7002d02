//! Asks the terminal how wide it draws `▄`.
//!
//! Blocks, arrows and box drawing have an "ambiguous" width: a terminal that is set up for East
//! Asian text gives them two cells, which would tear the picture apart. The probe prints one and
//! asks where the cursor is. The game does not wait for the answer, and some terminals give none.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use super::events::{Event, Events};
use super::parser::Input;

/// Not row 1, because the answer `ESC [ 1 ; 2 R` would also be Shift+F3.
const ROW: u16 = 2;
/// A terminal that has been silent for this long after the question will not answer.
const ANSWER_TIMEOUT: Duration = Duration::from_millis(500);

/// A question that has not been answered yet.
pub struct WidthProbe {
    asked_at: Instant,
}

impl WidthProbe {
    /// Call it before the first frame, which clears the character away.
    pub fn ask() -> io::Result<Self> {
        write!(io::stdout(), "\x1b[{ROW};1H▄\x1b[6n")?;
        Ok(Self { asked_at: Instant::now() })
    }

    /// Whether the character took one cell. `None` if this is not the answer.
    pub fn is_narrow(row: u16, column: u16) -> Option<bool> {
        (row == ROW).then_some(column == 2)
    }

    /// Before the shell gets the terminal back, where a late answer would appear as typed text.
    pub fn wait_for_answer(&self, events: &mut Events) {
        let is_answer =
            |event: &Event| matches!(event, Event::Input(Input::CursorPosition { row: ROW, .. }));
        events.wait_for(self.asked_at + ANSWER_TIMEOUT, is_answer);
    }
}
