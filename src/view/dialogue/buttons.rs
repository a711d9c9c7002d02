//! A row of buttons.

use ratatui::text::{Line, Span};

use super::ROOMY_FROM;
use crate::view::theme::Theme;
use crate::view::wrap::flow;

pub struct Button {
    pub key: char,
    pub label: &'static str,
    pub is_selected: bool,
}

/// Buttons that do not fit `width` go on to a second line.
pub fn lines(buttons: &[Button], theme: Theme, width: u16) -> Vec<Line<'static>> {
    let gap = if width < ROOMY_FROM { "" } else { " " };
    let spans = buttons.iter().map(|&Button { key, label, is_selected }| {
        let (pointer, style) = theme.button(is_selected);
        Span::styled(format!("{gap}{pointer}{gap}{label} ({key}){gap} "), style)
    });
    flow(spans, " ", width)
}
