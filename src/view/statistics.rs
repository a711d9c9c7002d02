//! The statistics: a table of totals, the recent days as a strip or a chart, and warnings.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Length;
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Table, Widget};

use super::day_chart::DayChart;
use super::notice::short_cause;
use super::theme::{Role, Theme};
use super::wrap::wrap;
use super::{day_strip, popup};
use crate::app::StatsPage;
use crate::history::{FileError, Stats};
use crate::text::{Text, stats, warning};

pub struct Statistics<'a> {
    pub stats: &'a Stats,
    pub read_error: Option<&'a FileError>,
    pub page: StatsPage,
    pub text: &'static Text,
    pub theme: Theme,
}

/// What is shown, from top to bottom. Any part may be empty.
#[derive(Default)]
struct Parts<'a> {
    table: Table<'static>,
    table_height: u16,
    /// The heading of the chart, or the strip of days if there is no chart.
    caption: Option<Line<'static>>,
    chart: Option<DayChart<'a>>,
    /// The legend of the days, and then the warnings.
    notes: Vec<Line<'static>>,
}

impl Parts<'_> {
    /// A blank row between the table and what follows it.
    fn gap(&self) -> u16 {
        u16::from(self.table_height > 0 && self.caption.is_some())
    }

    fn height_without_chart(&self) -> u16 {
        self.table_height + self.gap() + u16::from(self.caption.is_some()) + self.notes.len() as u16
    }

    fn fits(&self, height: u16) -> bool {
        let chart_height = if self.chart.is_some() { DayChart::MIN_HEIGHT } else { 0 };
        self.height_without_chart() + chart_height <= height
    }
}

impl<'a> Statistics<'a> {
    /// Whether `area` is too low for the table and the days together.
    pub fn is_paged(&self, area: Rect) -> bool {
        let room = room_in(area);
        !self.all_parts(room.width).fits(room.height)
    }

    fn all_parts(&self, width: u16) -> Parts<'a> {
        let Self { stats: totals, text, theme, .. } = *self;
        let mut parts = Parts::default();
        if totals.all.games > 0 {
            (parts.table, parts.table_height) =
                popup::table(&stats::table(text, totals), theme, width);
            parts.chart = DayChart::new(&totals.recent_days, width, theme);
            parts.caption = Some(match parts.chart {
                Some(_) => Line::styled(text.stats.recent_times, theme.style(Role::Accent)),
                None => day_strip::line(totals, text, theme, width),
            });
            parts.notes.push(Line::styled(stats::legend_line(text), theme.style(Role::Muted)));
        }
        let alert = theme.style(Role::Alert);
        if let Some(error) = self.read_error {
            let cause = short_cause(&warning::cause(text, error), theme);
            parts.notes.extend(wrap(&[text.failure.not_read, &cause], width, alert));
        } else if totals.all.games == 0 {
            parts.notes = wrap(&[stats::no_games(text, totals)], width, theme.style(Role::Strong));
        }
        for phrases in stats::unreadable(text, &totals.unreadable_lines) {
            parts.notes.extend(wrap(&phrases, width, alert));
        }
        parts
    }

    /// All the parts if they fit in `room`, or else those of the chosen page.
    fn shown_parts(&self, room: Size) -> Parts<'a> {
        let all = self.all_parts(room.width);
        if all.fits(room.height) {
            return all;
        }
        if self.page == StatsPage::Totals {
            return Parts { table: all.table, table_height: all.table_height, ..Parts::default() };
        }
        let mut days = Parts { table: Table::default(), table_height: 0, ..all };
        // A long warning matters more than the chart.
        if !days.fits(room.height) && days.chart.take().is_some() {
            days.caption = Some(day_strip::line(self.stats, self.text, self.theme, room.width));
        }
        days
    }
}

/// The popup is never wider than the chart.
fn room_in(area: Rect) -> Size {
    let room = popup::room_in(area);
    Size::new(room.width.min(DayChart::FULL_WIDTH), room.height)
}

impl Widget for Statistics<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let room = room_in(area);
        let parts = self.shown_parts(room);
        let spare_rows = room.height.saturating_sub(parts.height_without_chart());
        let chart_height = parts.chart.map_or(0, |chart| chart.max_height().min(spare_rows));

        let size = Size::new(room.width, parts.height_without_chart() + chart_height);
        let inside = popup::open(self.text.action.stats, size, self.theme, area, buffer);
        let [table_area, caption_area, chart_area, notes_area] =
            inside.layout(&Layout::vertical([
                Length(parts.table_height + parts.gap()),
                Length(parts.caption.is_some().into()),
                Length(chart_height),
                Length(parts.notes.len() as u16),
            ]));
        parts.table.render(table_area, buffer);
        parts.caption.render(caption_area, buffer);
        parts.chart.render(chart_area, buffer);
        Paragraph::new(parts.notes).render(notes_area, buffer);
    }
}
