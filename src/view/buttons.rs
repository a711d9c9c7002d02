//! A row of buttons, as lines of the dialogue.

use ratatui::text::{Line, Span};

use super::theme::Theme;
use super::wrap::flow;

pub struct Button {
    pub key: char,
    pub label: &'static str,
    pub is_selected: bool,
}

/// Buttons that do not fit `width` go on to a second line.
pub fn lines(
    buttons: impl IntoIterator<Item = Button>,
    theme: Theme,
    width: u16,
) -> Vec<Line<'static>> {
    let spans = buttons.into_iter().map(|Button { key, label, is_selected }| {
        let (pointer, style) = theme.button(is_selected);
        let gap = if width < 48 { "" } else { " " };
        Span::styled(format!("{gap}{pointer}{gap}{label} ({key}){gap} "), style)
    });
    flow(spans, " ", width)
}
