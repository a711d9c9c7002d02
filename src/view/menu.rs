//! The menu that Esc opens.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::widgets::{List, ListState, StatefulWidget, Widget};

use super::popup;
use super::theme::{Role, Theme};
use crate::app::MenuItem;
use crate::text::Text;

const SIZE: Size = Size::new(20, MenuItem::ALL.len() as u16);

pub struct Menu {
    pub selected: MenuItem,
    pub text: &'static Text,
    pub theme: Theme,
}

impl Widget for Menu {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { selected, text, theme } = self;
        let labels = MenuItem::ALL.map(|item| match item {
            MenuItem::Continue => text.action.resume,
            MenuItem::NewBridge => text.action.new_bridge,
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
        let inside = popup::open(text.action.menu, SIZE, theme, area, buffer);
        StatefulWidget::render(list, inside, buffer, &mut state);
    }
}
