//! Where the answer goes. An input method draws the letter that it is composing at the terminal's
//! cursor, and draws nothing if that is hidden.

use ratatui::layout::{Position, Rect};
use ratatui::text::Line;

use super::{Dialogue, Passage, Priority};

/// A Hangul letter is two cells wide.
const LETTER_CELLS: u16 = 2;
/// A space, and then room for the letter.
const ANSWER: &str = "   ";

impl Dialogue {
    /// Adds the lines that `lines_within` makes for a width, and puts the cursor after the last.
    pub(super) fn add_before_cursor(&mut self, lines_within: impl Fn(u16) -> Vec<Line<'static>>) {
        let width_before_answer = self.width - ANSWER.len() as u16;
        let mut lines = lines_within(self.width);
        if lines.last().is_some_and(|last| last.width() > width_before_answer.into()) {
            lines = lines_within(width_before_answer);
        }
        let Some(last) = lines.last_mut() else { return };
        last.push_span(ANSWER);
        let x = last.width() as u16 - LETTER_CELLS;
        let cursor = Some(Position::new(x, lines.len() as u16 - 1));
        self.passages.push(Passage { priority: Priority::Always, lines, cursor });
    }

    /// Where the cursor is when the dialogue is drawn in `area`. A replay has none.
    pub fn cursor_in(&self, area: Rect) -> Option<Position> {
        let mut top = area.top();
        for passage in &self.passages {
            if let Some(Position { x, y }) = passage.cursor {
                // This is how `Paragraph` centres a line.
                let line_width = passage.lines[usize::from(y)].width() as u16;
                let left = area.left() + (area.width / 2).saturating_sub(line_width / 2);
                return Some(Position::new(left + x, top + y));
            }
            top += passage.lines.len() as u16;
        }
        None
    }
}
