//! Where the answer goes. An input method draws the letter that it is composing at the terminal's
//! cursor, and draws nothing if that is hidden.

use ratatui::layout::{Position, Rect};
use ratatui::text::{Line, Span};

use super::{Dialogue, Passage, Priority};
use crate::view::theme::Role;

/// The room for one letter. A Hangul letter is two cells wide.
const LETTER: &str = "  ";

impl Dialogue {
    /// Adds the lines that `lines_within` makes for a width, then the `mark` and the cursor. Where
    /// the last line is short of room, the mark loses its spaces before it takes another row.
    pub(super) fn add_before_cursor(
        &mut self,
        mark: &'static str,
        lines_within: impl Fn(u16) -> Vec<Line<'static>>,
    ) {
        let room = usize::from(self.width) - LETTER.len();
        let mut lines = lines_within(self.width);
        if lines.last().is_some_and(|last| last.width() >= room) {
            lines = lines_within(room as u16 - 1);
        }
        let Some(last) = lines.last_mut() else { return };
        let mark = if last.width() + mark.len() <= room { mark } else { mark.trim() };
        last.extend([Span::styled(mark, self.theme.style(Role::Muted)), LETTER.into()]);
        self.passages.push(Passage { priority: Priority::Always, lines, has_cursor: true });
    }

    /// Where the cursor is when the dialogue is drawn in `area`. A replay has none.
    pub fn cursor_in(&self, area: Rect) -> Option<Position> {
        let mut bottom = area.top();
        for passage in &self.passages {
            bottom += passage.lines.len() as u16;
            if passage.has_cursor {
                // This is how `Paragraph` centres a line.
                let line_width = passage.lines.last()?.width() as u16;
                let left = area.left() + (area.width / 2).saturating_sub(line_width / 2);
                return Some(Position::new(left + line_width - LETTER.len() as u16, bottom - 1));
            }
        }
        None
    }
}
