//! The statistics: a table of totals, a strip of days, a chart of recent slips, and notes.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Length;
use ratatui::layout::{Layout, Rect, Size};
use ratatui::symbols::bar;
use ratatui::text::Line;
use ratatui::widgets::{Bar, BarChart, Paragraph, Table, Widget};

use super::notice::short_cause;
use super::theme::{Role, Theme};
use super::wrap::wrap;
use super::{day_strip, popup};
use crate::app::StatsPage;
use crate::history::{FileError, Stats};
use crate::text::{Text, stats};

const WIDTH: u16 = 60;
/// The bars with the row of their numbers.
const LOWEST_CHART: u16 = 3;
const TALLEST_CHART: u16 = 7;
const ASCII_BARS: bar::Set = bar::Set {
    full: "#",
    seven_eighths: "#",
    three_quarters: "#",
    five_eighths: "#",
    half: "#",
    three_eighths: ".",
    one_quarter: ".",
    one_eighth: ".",
    empty: " ",
};

pub struct Statistics<'a> {
    pub stats: &'a Stats,
    pub read_error: Option<&'a FileError>,
    pub page: StatsPage,
    pub text: &'static Text,
    pub theme: Theme,
}

/// From top to bottom. Any part may be empty.
#[derive(Default)]
struct Parts<'a> {
    table: Table<'static>,
    table_height: u16,
    /// The strip of days, and then the heading of the chart.
    caption: Vec<Line<'static>>,
    slips: &'a [usize],
    notes: Vec<Line<'static>>,
}

impl Parts<'_> {
    /// A blank row between the table and what follows it.
    fn gap(&self) -> u16 {
        u16::from(self.table_height > 0 && !self.caption.is_empty())
    }

    fn height_without_chart(&self) -> u16 {
        self.table_height + self.gap() + (self.caption.len() + self.notes.len()) as u16
    }

    fn fits(&self, height: u16) -> bool {
        self.height_without_chart() + if self.slips.is_empty() { 0 } else { LOWEST_CHART } <= height
    }
}

impl<'a> Statistics<'a> {
    /// Whether `area` is too low for the table and the chart together.
    pub fn is_paged(&self, area: Rect) -> bool {
        let room = popup::room_in(area);
        !self.parts(WIDTH.min(room.width)).fits(room.height)
    }

    fn parts(&self, width: u16) -> Parts<'a> {
        let Self { stats: totals, text, theme, .. } = *self;
        let mut parts = Parts { slips: &totals.recent_slips, ..Parts::default() };
        if let Some(error) = self.read_error {
            let phrases = [text.failure.not_read.to_owned(), short_cause(error, text, theme)];
            parts.notes = wrap(&phrases, width, theme.style(Role::Alert));
        } else if totals.games == 0 {
            parts.notes = wrap(&[stats::no_games(text, totals)], width, theme.style(Role::Strong));
        }
        if totals.games > 0 {
            (parts.table, parts.table_height) =
                popup::table(&stats::table(text, totals), theme, width);
            let legend = Line::styled(stats::legend_line(text), theme.style(Role::Muted));
            parts.caption = vec![day_strip::line(totals, text, theme), legend];
        }
        if !parts.slips.is_empty() {
            // A blank row, unless the window is narrow and so probably low.
            parts.caption.extend((width == WIDTH).then(Line::default));
            parts.caption.extend(wrap(&[text.stats.chart], width, theme.style(Role::Muted)));
        }
        parts.notes.extend(wrap(
            &stats::unreadable(text, totals.unreadable_lines),
            width,
            theme.style(Role::Alert),
        ));
        parts
    }

    fn chart(&self, slips: &[usize]) -> BarChart<'static> {
        // The number goes under the bar, where a zero shows too.
        let bar =
            |&slips: &usize| Bar::with_label(stats::bar_label(slips), slips as u64).text_value("");
        BarChart::new(Vec::from_iter(slips.iter().map(bar)))
            .bar_width(2)
            .bar_set(if self.theme.is_pixel() { bar::NINE_LEVELS } else { ASCII_BARS })
            .bar_style(self.theme.style(Role::Muted))
            .label_style(self.theme.style(Role::Text))
    }
}

impl Widget for Statistics<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let room = popup::room_in(area);
        let width = WIDTH.min(room.width);
        let all = self.parts(width);
        let parts = match self.page {
            _ if all.fits(room.height) => all,
            StatsPage::Totals => {
                Parts { table: all.table, table_height: all.table_height, ..Parts::default() }
            }
            StatsPage::Chart => Parts { table_height: 0, ..all },
        };
        // One row for each slip is as tall as the bars need to be.
        let wanted = parts
            .slips
            .iter()
            .max()
            .map_or(0, |&most| (most + 1).clamp(LOWEST_CHART.into(), TALLEST_CHART.into()));
        let chart_height =
            room.height.saturating_sub(parts.height_without_chart()).min(wanted as u16);

        let size = Size::new(width, parts.height_without_chart() + chart_height);
        let inside = popup::open(self.text.action.stats, size, self.theme, area, buffer);
        let [table_area, caption_area, chart_area, notes_area] =
            inside.layout(&Layout::vertical([
                Length(parts.table_height + parts.gap()),
                Length(parts.caption.len() as u16),
                Length(chart_height),
                Length(parts.notes.len() as u16),
            ]));
        parts.table.render(table_area, buffer);
        Paragraph::new(parts.caption).render(caption_area, buffer);
        self.chart(parts.slips).render(chart_area, buffer);
        Paragraph::new(parts.notes).render(notes_area, buffer);
    }
}
