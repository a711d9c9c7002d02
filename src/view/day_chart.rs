//! The strip of days as a chart: a column for each day, with its date, its mark and its best time.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::symbols::bar;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Bar, BarChart, Widget};

use super::day_strip::mark_role;
use super::theme::{Role, Theme};
use crate::history::{Day, TrialTime};
use crate::text::stats;

const BAR_WIDTH: u16 = 4;
/// The rows of the dates, the marks and the times.
const LABEL_ROWS: u16 = 3;
const TALLEST_BAR: u16 = 5;
const DAYS_IN_WEEK: usize = 7;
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

#[derive(Clone, Copy)]
pub struct DayChart<'a> {
    days: &'a [Day],
    /// A narrow chart has one week above the other, and no bars.
    is_narrow: bool,
    theme: Theme,
}

impl<'a> DayChart<'a> {
    /// The width of 14 bars and the gaps between them.
    pub const FULL_WIDTH: u16 = 14 * (BAR_WIDTH + 1) - 1;
    /// The rows of two weeks, or of the labels with low bars between them.
    pub const MIN_HEIGHT: u16 = 2 * LABEL_ROWS;

    /// `None` until `days` have two times to compare.
    pub fn new(days: &'a [Day], width: u16, theme: Theme) -> Option<Self> {
        let times = days.iter().filter(|day| day.best_time.is_some()).count();
        (times >= 2).then_some(Self { days, is_narrow: width < Self::FULL_WIDTH, theme })
    }

    pub fn max_height(&self) -> u16 {
        // A narrow chart can use one more row, between its weeks.
        if self.is_narrow { Self::MIN_HEIGHT + 1 } else { LABEL_ROWS + TALLEST_BAR }
    }

    /// Draws `days` side by side. The bars get the rows that the labels leave.
    fn render_days(&self, days: &[Day], area: Rect, buffer: &mut Buffer) {
        let (mut dates, mut marks, mut times) = (Line::default(), Line::default(), Line::default());
        let mut bars = Vec::new();
        for day in days {
            let time = day.best_time.map(stats::bar_label).unwrap_or_default();
            dates.push_span(self.label(&day.date.day().to_string(), Role::Muted));
            marks.push_span(self.label(stats::day_mark(day.status), mark_role(day.status)));
            times.push_span(self.label(&time, Role::Text));
            bars.push(Bar::new(day.best_time.map_or(0, TrialTime::millis)).text_value(""));
        }
        let bars = BarChart::new(bars)
            .bar_width(BAR_WIDTH)
            .bar_set(if self.theme.is_pixel() { bar::NINE_LEVELS } else { ASCII_BARS })
            .bar_style(self.theme.style(Role::Muted));

        let rows = Layout::vertical([Length(1), Length(1), Fill(1), Length(1)]);
        let [dates_area, marks_area, bars_area, times_area] = area.layout(&rows);
        dates.render(dates_area, buffer);
        marks.render(marks_area, buffer);
        bars.render(bars_area, buffer);
        times.render(times_area, buffer);
    }

    /// `text` in the middle of a bar's width, and the gap after it.
    fn label(&self, text: &str, role: Role) -> Span<'static> {
        let width = usize::from(BAR_WIDTH);
        Span::styled(format!("{text:^width$} "), self.theme.style(role))
    }
}

impl Widget for DayChart<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        if !self.is_narrow {
            return self.render_days(self.days, area, buffer);
        }
        let weeks = Layout::vertical([Length(LABEL_ROWS); 2]).flex(Flex::SpaceBetween);
        let week_areas: [Rect; 2] = area.layout(&weeks);
        for (week, week_area) in self.days.chunks(DAYS_IN_WEEK).zip(week_areas) {
            self.render_days(week, week_area, buffer);
        }
    }
}
