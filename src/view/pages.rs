//! What help, the menu and the statistics say.

use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::View;
use super::rows::{ALWAYS, Rows};
use super::theme::tone;
use crate::app::MenuItem;
use crate::history::Stats;
use crate::text::stats_report;

const CHART_HEIGHT: usize = 7;
/// The demand of a blank line: any row to spare.
const IF_ROOM: u16 = 1;

impl View<'_> {
    pub(super) fn help(self, rows: &mut Rows) {
        let (help, score, action) = (&self.text.help, &self.text.score, &self.text.action);
        for rule in help.rules {
            rows.text(ALWAYS, rule, self.theme.ink(tone::BRIGHT));
        }
        rows.blank(IF_ROOM);
        let keys = [
            ("U D  ▴ ▾", help.step),
            ("R Q", help.decide),
            ("◂ ▸ Enter", help.choose),
            ("Tab", help.language),
            ("Esc", action.menu),
            ("Ctrl+C", action.quit),
        ];
        self.table(rows, &keys);
        rows.blank(IF_ROOM);
        self.table(rows, &[(score.unlucky, help.unlucky), (score.slip, help.slip)]);
    }

    pub(super) fn menu(self, rows: &mut Rows, selected: MenuItem) {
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

    pub(super) fn stats(self, rows: &mut Rows, stats: &Stats, height: u16) {
        let Self { text, theme, .. } = self;
        if stats.games == 0 {
            rows.text(ALWAYS, text.stats.no_games, theme.ink(tone::BRIGHT));
        } else {
            self.table(rows, &stats_report::table(text, stats));
        }
        if let Some(unreadable) = stats_report::unreadable(text, stats.unreadable_lines) {
            rows.text(ALWAYS, &unreadable, theme.ink(tone::ALERT));
        }

        // The bars take what the caption, the values and the trend leave, and two rows at least.
        let room = usize::from(height).saturating_sub(rows.len());
        let bars = room.saturating_sub(3).clamp(2, CHART_HEIGHT);
        if stats.recent_slips.is_empty() || room < bars + 2 {
            return;
        }
        rows.blank(IF_ROOM);
        rows.text(ALWAYS, text.stats.chart, theme.ink(tone::MUTED));
        for row in stats_report::chart(&stats.recent_slips, bars) {
            let cells = row.chars().map(|c| match c {
                '#' => Span::styled(" ", theme.lit(tone::NEXT)),
                _ => Span::raw(c.to_string()),
            });
            rows.line(ALWAYS, Line::from_iter(cells));
        }
        if let Some(trend) = stats_report::trend(text, stats).filter(|_| room > bars + 2) {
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
