//! The box around an overlay, and the two-column table that help and the statistics share.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Margin, Rect, Size};
use ratatui::symbols::border;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Borders, Clear, Padding, Row, Table, Widget};
use unicode_width::UnicodeWidthStr;

use super::theme::{Role, Theme};
use super::wrap::wrap;

const ASCII_BORDER: border::Set = border::Set {
    top_left: "+",
    top_right: "+",
    bottom_left: "+",
    bottom_right: "+",
    vertical_left: "|",
    vertical_right: "|",
    horizontal_top: "-",
    horizontal_bottom: "-",
};
/// The border and the padding, on each side.
const FRAME: Margin = Margin::new(3, 2);
const COLUMN_GAP: u16 = 2;

/// The most that a popup can hold in `area`: all but its title row and a cell on each side.
pub fn room_in(area: Rect) -> Size {
    Size::new(area.width.saturating_sub(2), area.height.saturating_sub(1))
}

/// Draws a box in the middle of `area`, and returns the place for `content` inside it. Where a box
/// does not fit, the popup takes the whole area and has only a title row.
pub fn open(title: &str, content: Size, theme: Theme, area: Rect, buffer: &mut Buffer) -> Rect {
    let block = Block::new()
        .title(Line::styled(format!(" {title} "), theme.style(Role::Accent)).centered())
        .border_set(if theme.is_pixel() { border::ROUNDED } else { ASCII_BORDER })
        .border_style(theme.style(Role::Muted))
        .style(theme.style(Role::Bar));
    let (width, height) =
        (content.width + 2 * FRAME.horizontal, content.height + 2 * FRAME.vertical);
    let (area, block) = if width <= area.width && height <= area.height {
        let padding = Padding::symmetric(FRAME.horizontal - 1, FRAME.vertical - 1);
        (area.centered(Length(width), Length(height)), block.borders(Borders::ALL).padding(padding))
    } else {
        let padding = Padding::horizontal(area.width.saturating_sub(content.width) / 2);
        (area, block.borders(Borders::TOP).padding(padding))
    };
    clear(area, buffer);
    (&block).render(area, buffer);
    block.inner(area)
}

/// Clears `area`, and blanks each wide character that its left or right edge would cut in half.
fn clear(area: Rect, buffer: &mut Buffer) {
    for y in area.top()..area.bottom() {
        for x in [area.left(), area.right()] {
            if x > 0 && x < buffer.area.right() && buffer[(x - 1, y)].symbol().width() > 1 {
                buffer[(x, y)] = buffer[(x - 1, y)].set_char(' ').clone();
            }
        }
    }
    Clear.render(area, buffer);
}

/// A table of labels and values, and its height. A value wraps inside its own column.
pub fn table(
    entries: &[(impl AsRef<str>, Vec<String>)],
    theme: Theme,
    width: u16,
) -> (Table<'static>, u16) {
    let label_width =
        entries.iter().map(|(label, _)| label.as_ref().width()).max().unwrap_or(0) as u16;
    let value_width = width.saturating_sub(label_width + COLUMN_GAP);
    let (mut rows, mut height) = (Vec::new(), 0);
    for (label, phrases) in entries {
        let label = Span::styled(label.as_ref().to_owned(), theme.style(Role::Accent));
        let value = wrap(phrases, value_width, theme.style(Role::Text));
        let row_height = value.len().max(1) as u16;
        rows.push(Row::new([vec![Line::from(label)], value]).height(row_height));
        height += row_height;
    }
    (Table::new(rows, [Length(label_width), Fill(1)]).column_spacing(COLUMN_GAP), height)
}
