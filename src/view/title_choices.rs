//! The two choices of the title, as lines of the dialogue: a new bridge, and today's.

use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::theme::Theme;
use super::wrap::{last_cells, pad};
use crate::app::{Choice, Setup};
use crate::history::Stats;
use crate::text::Text;

/// A longer entry shows its end.
const FIELD_CELLS: usize = 10;

pub fn lines(
    setup: &Setup,
    stats: &Stats,
    text: &Text,
    theme: Theme,
    width: u16,
) -> Vec<Line<'static>> {
    let choices = [
        (Choice::NewBridge, text.action.new_bridge, field(setup, text, theme)),
        (Choice::Daily, text.action.daily, daily(stats, text)),
    ];
    // Both rows get the same two columns. A narrow window squeezes the gaps out.
    let label_width = choices.iter().map(|(_, label, _)| label.width()).max().unwrap_or(0);
    let value_width = choices.iter().map(|(.., value)| value.width()).max().unwrap_or(0);
    let gap = if label_width + value_width + 8 <= width.into() { " " } else { "" };

    Vec::from(choices.map(|(choice, label, value)| {
        let (pointer, style) = theme.button(choice == setup.choice);
        let (label, value) = (pad(label, label_width), pad(&value, value_width));
        Span::styled(format!("{gap}{pointer}{gap}{label}{gap} {gap}{value}{gap}{gap}"), style)
            .into()
    }))
}

fn field(setup: &Setup, text: &Text, theme: Theme) -> String {
    let (symbols, entry) = (theme.symbols(), theme.escape(&setup.text()));
    let cursor = if setup.is_typed() { "_" } else { " " };
    let entry = format!("{:>2}{cursor}", last_cells(&entry, FIELD_CELLS));
    format!("{} {entry} {}  {}", symbols.left, symbols.right, text.screen.lengths)
}

fn daily(stats: &Stats, text: &Text) -> String {
    let status = text.daily.status(stats.today());
    match stats.daily_streak {
        0 | 1 => status.to_owned(),
        days => format!("{status}, {}", (text.daily.streak)(days)),
    }
}
