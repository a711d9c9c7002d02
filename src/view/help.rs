//! The help that `?` opens: the rule, the keys and the words of the score.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Length;
use ratatui::layout::{Layout, Rect, Size};
use ratatui::widgets::{Paragraph, Widget};

use super::popup;
use super::theme::{Role, Symbols, Theme};
use super::wrap::wrap;
use crate::app::ResultButton;
use crate::core::{Decision, Lane};
use crate::text::Text;
use crate::text::keys::{INTERRUPT, QUIT, SPACE};

const WIDTH: u16 = 44;

pub struct Help {
    pub is_replay: bool,
    pub text: &'static Text,
    pub theme: Theme,
}

impl Help {
    /// Each key or word, and its meaning. The key bar has Tab, Esc and `?`.
    pub fn entries(&self) -> Vec<(String, Vec<String>)> {
        let (text, help) = (self.text, &self.text.help);
        let entry = |label: &str, meaning: &str| (label.to_owned(), vec![meaning.to_owned()]);
        let Symbols { up, down, .. } = self.theme.symbols();
        let [upper, lower] = Lane::BOTH.map(Lane::letter);
        let [retry, give_up] = [Decision::Retry, Decision::GiveUp].map(Decision::letter);

        let mut entries = if self.is_replay {
            vec![entry(SPACE, help.pause), entry(QUIT, text.action.quit)]
        } else {
            vec![
                entry(&format!("{upper} {lower} {up} {down}"), help.step),
                entry(&format!("{retry} {give_up}"), help.decide),
            ]
        };
        entries.extend([
            entry(&ResultButton::TimeTrial.letter().to_string(), help.time_trial),
            entry(&ResultButton::Copy.letter().to_string(), help.copy),
            entry(INTERRUPT, text.action.quit),
            entry(text.result.unlucky, help.unlucky),
            entry(text.result.slip, help.slip),
            entry(text.daily.flawless, help.flawless),
        ]);
        entries
    }
}

impl Widget for Help {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { text, theme, .. } = self;
        let room = popup::room_in(area);
        let width = WIDTH.min(room.width);
        let (table, table_height) = popup::table(&self.entries(), theme, width);

        let mut rules = Vec::new();
        for rule in text.screen.rule {
            rules.extend(wrap(&[rule], width, theme.style(Role::Strong)));
        }
        // The smallest window has no row to spare, so a new entry takes one of the rule's.
        rules.truncate(room.height.saturating_sub(table_height).into());

        let rules_height = rules.len() as u16;
        let gap = u16::from(rules_height + table_height < room.height);
        let size = Size::new(width, rules_height + gap + table_height);
        let inside = popup::open(text.action.help, size, theme, area, buffer);
        let layout = Layout::vertical([Length(rules_height), Length(table_height)]).spacing(gap);
        let [rules_area, table_area] = inside.layout(&layout);
        Paragraph::new(rules).render(rules_area, buffer);
        table.render(table_area, buffer);
    }
}
