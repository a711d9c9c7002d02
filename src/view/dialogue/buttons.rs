//! A row of buttons.

use ratatui::text::Span;

use super::{Dialogue, Priority, ROOMY_FROM};
use crate::view::wrap::flow;

pub struct Button {
    pub key: char,
    pub label: &'static str,
    pub is_selected: bool,
}

impl Dialogue {
    /// Buttons that do not fit go on to a second line.
    pub(super) fn add_buttons(&mut self, buttons: impl IntoIterator<Item = Button>) {
        let gap = if self.width < ROOMY_FROM { "" } else { " " };
        let spans = buttons.into_iter().map(|Button { key, label, is_selected }| {
            let (pointer, style) = self.theme.button(is_selected);
            Span::styled(format!("{gap}{pointer}{gap}{label} ({key}){gap} "), style)
        });
        let lines = flow(spans, " ", self.width);
        self.passages.push((Priority::Always, lines));
    }
}
