//! The daily bridges of the last two weeks, as one line with today at its end.

use ratatui::text::{Line, Span};

use super::theme::{Role, Theme};
use crate::history::{DailyStatus, Stats};
use crate::text::{Text, stats};

/// The marks close up where `width` is too narrow for a gap before each.
pub fn line(stats: &Stats, text: &Text, theme: Theme, width: u16) -> Line<'static> {
    let mut line =
        Line::from(Span::styled(format!("{} ", text.daily.recent_days), theme.style(Role::Muted)));
    let gap = if line.width() + 2 * stats.recent_days.len() <= width.into() { " " } else { "" };
    for day in stats.recent_days {
        let mark = format!("{gap}{}", stats::day_mark(day.status));
        line.push_span(Span::styled(mark, theme.style(mark_role(day.status))));
    }
    line
}

pub fn mark_role(status: DailyStatus) -> Role {
    match status {
        DailyStatus::Flawless => Role::Accent,
        DailyStatus::Crossed => Role::Strong,
        DailyStatus::New
        | DailyStatus::PlayedEarly
        | DailyStatus::UnderWay
        | DailyStatus::GaveUp => Role::Muted,
    }
}
