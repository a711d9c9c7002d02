//! The statistics: a table of totals, a strip of days, a chart of recent times, and notes.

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
use crate::history::{FileError, Stats, TrialTime};
use crate::text::{Text, stats, warning};

const BAR_WIDTH: u16 = 4;
/// Of 14 bars and the gaps between them. In a narrower window, the times are only listed.
const WIDTH: u16 = 14 * (BAR_WIDTH + 1) - 1;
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
    bars: &'a [TrialTime],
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
        self.height_without_chart() + if self.bars.is_empty() { 0 } else { LOWEST_CHART } <= height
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
        let mut parts = Parts::default();
        if let Some(error) = self.read_error {
            let phrases = [
                text.failure.not_read.to_owned(),
                short_cause(&warning::cause(text, error), theme),
            ];
            parts.notes = wrap(&phrases, width, theme.style(Role::Alert));
        } else if totals.games == 0 {
            parts.notes = wrap(&[stats::no_games(text, totals)], width, theme.style(Role::Strong));
        }
        if totals.games > 0 {
            (parts.table, parts.table_height) =
                popup::table(&stats::table(text, totals), theme, width);
            let legend = Line::styled(stats::legend_line(text), theme.style(Role::Muted));
            parts.caption = vec![day_strip::line(totals, text, theme, width), legend];
        }
        if !totals.recent_times.is_empty() {
            let heading = wrap(&[text.stats.recent_times], width, theme.style(Role::Muted));
            if width == WIDTH {
                parts.caption.push(Line::default());
                parts.caption.extend(heading);
                parts.bars = &totals.recent_times;
            } else {
                let times = Vec::from_iter(totals.recent_times.iter().map(TrialTime::to_string));
                parts.caption.extend(heading);
                parts.caption.extend(wrap(&times, width, theme.style(Role::Text)));
            }
        }
        parts.notes.extend(wrap(
            &stats::unreadable(text, totals.unreadable_lines),
            width,
            theme.style(Role::Alert),
        ));
        parts
    }

    fn chart(&self, times: &[TrialTime]) -> BarChart<'static> {
        // The number goes under the bar, where it shows however short that is.
        let bar = |&time: &TrialTime| {
            Bar::with_label(stats::bar_label(time), time.millis()).text_value("")
        };
        BarChart::new(Vec::from_iter(times.iter().map(bar)))
            .bar_width(BAR_WIDTH)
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
        let wanted = if parts.bars.is_empty() { 0 } else { TALLEST_CHART };
        let chart_height = room.height.saturating_sub(parts.height_without_chart()).min(wanted);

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
        self.chart(parts.bars).render(chart_area, buffer);
        Paragraph::new(parts.notes).render(notes_area, buffer);
    }
}
