//! Help, the menu and the statistics.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::symbols::border;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Borders, Clear, Padding, Paragraph, Widget};
use unicode_width::UnicodeWidthStr;

use super::rows::{ALWAYS, Rows};
use super::theme::tone;
use super::{View, centered};
use crate::app::{MenuItem, Overlay};
use crate::stats::Stats;
use crate::text::report;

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
const CHART_HEIGHT: usize = 7;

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

    fn help(self, rows: &mut Rows) {
        let (help, score, action) = (&self.text.help, &self.text.score, &self.text.action);
        for rule in help.rules {
            rows.text(ALWAYS, rule, self.theme.ink(tone::BRIGHT));
        }
        rows.blank(1);
        let keys = [
            ("U D  ▴ ▾", help.step),
            ("R Q", help.decide),
            ("◂ ▸ Enter", help.choose),
            ("Tab", help.language),
            ("Esc", action.menu),
            ("Ctrl+C", action.quit),
        ];
        self.table(rows, &keys);
        rows.blank(1);
        self.table(rows, &[(score.unlucky, help.unlucky), (score.slip, help.slip)]);
    }

    fn menu(self, rows: &mut Rows, selected: MenuItem) {
        let action = &self.text.action;
        for item in MenuItem::ALL {
            let label = match item {
                MenuItem::Continue => action.resume,
                MenuItem::NewBridge => action.new_bridge,
                MenuItem::Daily => action.daily,
                MenuItem::Stats => action.stats,
                MenuItem::Quit => action.quit,
            };
            let (pointer, style) = self.selection(item == selected);
            let entry = pad(&format!(" {pointer} {label}"), rows.width());
            rows.line(
                ALWAYS,
                if item == selected { Span::styled(entry, style) } else { entry.into() },
            );
        }
    }

    fn stats(self, rows: &mut Rows, stats: &Stats, height: u16) {
        let Self { text, theme, .. } = self;
        if stats.games == 0 {
            rows.text(ALWAYS, text.stats.no_games, theme.ink(tone::BRIGHT));
        } else {
            self.table(rows, &report::stats_table(text, stats));
        }
        if let Some(unreadable) = report::unreadable(text, stats.unreadable_lines) {
            rows.text(ALWAYS, &unreadable, theme.ink(tone::ALERT));
        }

        // The bars take what the caption, the values and the trend leave, and two rows at least.
        let room = usize::from(height).saturating_sub(rows.len());
        let bars = room.saturating_sub(3).clamp(2, CHART_HEIGHT);
        if stats.recent_slips.is_empty() || room < bars + 2 {
            return;
        }
        rows.blank(1);
        rows.text(ALWAYS, text.stats.chart, theme.ink(tone::MUTED));
        for row in report::chart(&stats.recent_slips, bars) {
            let cells = row.chars().map(|c| match c {
                '#' => Span::styled(" ", theme.lit(tone::NEXT)),
                _ => Span::raw(c.to_string()),
            });
            rows.line(ALWAYS, Line::from_iter(cells));
        }
        if let Some(trend) = report::trend(text, stats).filter(|_| room > bars + 2) {
            rows.text(ALWAYS, &trend, theme.ink(tone::BRIGHT));
        }
    }

    /// Labels and values, in two columns where they fit.
    fn table(self, rows: &mut Rows, entries: &[(&'static str, impl AsRef<str>)]) {
        let column = entries.iter().map(|(label, _)| label.width() + 2).max().unwrap_or(0);
        let is_roomy =
            entries.iter().all(|(_, value)| column + value.as_ref().width() <= rows.width());
        for (label, value) in entries {
            let label = pad(label, if is_roomy { column } else { label.width() + 1 });
            let (label, value) = (Span::styled(label, self.theme.bold(tone::GOLD)), value.as_ref());
            if label.width() + value.width() <= rows.width() {
                rows.line(ALWAYS, vec![label, value.to_owned().into()]);
            } else {
                rows.text(ALWAYS, &format!("{label}{value}"), self.theme.ink(tone::TEXT));
            }
        }
    }
}

/// `format!` pads by characters, not by cells.
fn pad(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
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
