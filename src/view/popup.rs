//! The frame of an overlay.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::symbols::border;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Borders, Clear, Padding, Paragraph, Widget};
use unicode_width::UnicodeWidthStr;

use super::rows::Rows;
use super::theme::tone;
use super::{View, centered};
use crate::app::Overlay;

const BORDER: border::Set = border::Set {
    top_left: "+",
    top_right: "+",
    bottom_left: "+",
    bottom_right: "+",
    vertical_left: "╎",
    vertical_right: "╎",
    horizontal_top: "╌",
    horizontal_bottom: "╌",
};
/// The border and the padding, on each side.
const FRAME: Margin = Margin::new(3, 2);
const MENU_WIDTH: u16 = 20;
const PAGE_WIDTH: u16 = 48;

impl View<'_> {
    pub(super) fn render_popup(self, overlay: &Overlay, body: Rect, buffer: &mut Buffer) {
        let Self { text, theme, .. } = self;
        let (title, width) = match overlay {
            Overlay::Help => (text.action.help, PAGE_WIDTH),
            Overlay::Menu(_) => (text.action.menu, MENU_WIDTH),
            Overlay::Stats(_) => (text.action.stats, PAGE_WIDTH),
        };
        // Under the title.
        let height = body.height - 1;
        let width = width.min(body.width - 2);
        let mut rows = Rows::new(width);
        match overlay {
            Overlay::Help => self.help(&mut rows),
            Overlay::Menu(selected) => self.menu(&mut rows, *selected),
            Overlay::Stats(Ok(stats)) => self.stats(&mut rows, stats, height),
            Overlay::Stats(Err(cause)) => self.trouble(&mut rows, text.trouble.not_read, cause),
        }
        let lines = rows.fit(height);

        let title = Span::styled(format!(" {title} "), theme.bold(tone::GOLD));
        let block = Block::new()
            .title(Line::from(title).centered())
            .border_set(BORDER)
            .border_style(theme.ink(tone::MUTED))
            .style(theme.on(tone::TEXT, tone::BAR));
        let framed = (width + 2 * FRAME.horizontal, lines.len() as u16 + 2 * FRAME.vertical);
        // Where a frame does not fit, the popup is a page.
        let (area, block) = if framed.0 <= body.width && framed.1 <= body.height {
            let padding = Padding::symmetric(FRAME.horizontal - 1, FRAME.vertical - 1);
            (centered(body, framed.0, framed.1), block.borders(Borders::ALL).padding(padding))
        } else {
            let padding = Padding::horizontal((body.width - width) / 2);
            (body, block.borders(Borders::TOP).padding(padding))
        };
        clear(area, buffer);
        Paragraph::new(lines).block(block).render(area, buffer);
    }
}

/// Clears `area`, and blanks each syllable that its left or right edge would cut in half.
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
