//! The menu that Esc opens.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::widgets::{List, ListState, Paragraph, StatefulWidget, Widget};

use super::popup;
use super::theme::{Role, Theme};
use super::wrap::wrap;
use crate::app::MenuItem;
use crate::text::{Phrases, Text};

const LIST_SIZE: Size = Size::new(20, MenuItem::ALL.len() as u16);
/// Two rows of words and a blank one go above the list.
const SIZE_WITH_WARNING: Size = Size::new(34, LIST_SIZE.height + 3);

pub struct Menu {
    pub selected: MenuItem,
    /// What leaving the daily of an earlier day would cost, while that still counts.
    pub warning: Option<Phrases>,
    pub text: &'static Text,
    pub theme: Theme,
}

impl Widget for Menu {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { selected, warning, text, theme } = self;
        let labels = MenuItem::ALL.map(|item| match item {
            MenuItem::Continue => text.action.resume,
            MenuItem::NewBridge => text.action.new_bridge,
            MenuItem::Daily if warning.is_some() => text.daily.earlier,
            MenuItem::Daily => text.action.daily,
            MenuItem::Stats => text.action.stats,
            MenuItem::Quit => text.action.quit,
        });
        let list = List::new(labels)
            .style(theme.style(Role::Text))
            .highlight_symbol(format!(" {} ", theme.symbols().pointer))
            .highlight_style(theme.style(Role::Selected));
        // The selection belongs to the model, so ratatui's own state is made anew for each frame.
        let mut state = ListState::default().with_selected(Some(selected as usize));
        let size = if warning.is_some() { SIZE_WITH_WARNING } else { LIST_SIZE };
        let inside = popup::open(text.action.menu, size, theme, area, buffer);
        let warning_height = size.height - LIST_SIZE.height;
        let [top, bottom] = inside.layout(&Layout::vertical([Length(warning_height), Fill(1)]));
        let lines = wrap(warning.unwrap_or_default(), top.width, theme.style(Role::Accent));
        Paragraph::new(lines).centered().render(top, buffer);
        StatefulWidget::render(list, bottom, buffer, &mut state);
    }
}
