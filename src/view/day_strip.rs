//! The daily bridges of the last two weeks, as one line with today at its end.

use ratatui::text::{Line, Span};

use super::theme::{Role, Theme};
use crate::history::{DailyStatus, Stats};
use crate::text::{Text, stats};

pub fn line(stats: &Stats, text: &Text, theme: Theme) -> Line<'static> {
    let mut line =
        Line::from(Span::styled(format!("{} ", text.daily.recent_days), theme.style(Role::Muted)));
    for status in stats.recent_days {
        let role = match status {
            DailyStatus::Flawless => Role::Accent,
            DailyStatus::Crossed => Role::Strong,
            DailyStatus::New | DailyStatus::UnderWay | DailyStatus::GaveUp => Role::Muted,
        };
        line.push_span(Span::styled(format!(" {}", stats::day_mark(status)), theme.style(role)));
    }
    line
}
