//! The top row: what is being played, and how far the player has come.

use jiff::civil::Date;
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::theme::{Role, Theme};
use crate::app::{App, Screen};
use crate::core::{Game, Progress};
use crate::history::daily;
use crate::text::Text;

pub struct Header<'a> {
    name: &'static str,
    /// The date, if the bridge is the daily of any day.
    date: Option<Date>,
    /// The label that marks practice.
    badge: Option<&'static str>,
    progress: Option<&'a Progress>,
    text: &'static Text,
    theme: Theme,
}

impl<'a> Header<'a> {
    pub const HEIGHT: u16 = 1;

    pub fn new(app: &'a App, theme: Theme) -> Self {
        let (screen, text) = (app.screen_shown(), app.language.text());
        let daily_date = screen.daily_date();
        let name = match screen {
            Screen::Result(_) => text.game.heading,
            _ if daily_date.is_some_and(|date| date < app.stats.date()) => text.daily.earlier,
            _ if daily_date.is_some() => text.action.daily,
            Screen::Setup(_) | Screen::Crossing(..) | Screen::RetryPrompt(..) => text.title,
            Screen::Replay(replay) if replay.is_paused => text.screen.paused,
            Screen::Replay(_) => text.screen.replay,
        };
        let bridge = screen.game().map(Game::bridge);
        let date = bridge.and_then(|bridge| daily::date_of(bridge.seed(), bridge.length()));
        let badge = match screen {
            _ if !screen.is_practice() => None,
            Screen::Crossing(game, tracker) if !tracker.is_timed(game.game().progress()) => {
                Some(text.action.practise)
            }
            Screen::Result(screen) if !screen.result.was_a_trial() => Some(text.action.practise),
            _ => Some(text.action.time_trial),
        };
        Self { name, date, badge, progress: screen.progress(), text, theme }
    }

    fn status(&self) -> String {
        self.progress.map_or_else(String::new, |progress| {
            let crossed = progress.steps().len() - usize::from(progress.has_fallen());
            let attempt = (self.text.screen.attempt)(progress.attempts());
            let step = format!("{} {crossed} / {}", self.text.screen.step, progress.length());
            format!("{attempt}   {step}")
        })
    }

    /// The ways to word the title, from the fullest to the shortest.
    fn titles(&self) -> [Line<'static>; 3] {
        let styled = |text: String, role| Span::styled(text, self.theme.style(role));
        let name = Some(styled(format!("{} ", self.name), Role::Accent));
        let date = self.date.map(|date| styled(format!("{date} "), Role::Text));
        let badge = self.badge.map(|badge| styled(format!(" {badge} "), Role::Selected));
        [[name, date.clone(), badge.clone()], [None, date, badge.clone()], [None, None, badge]]
            .map(|spans| spans.into_iter().flatten().collect())
    }
}

impl Widget for Header<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        buffer.set_style(area, self.theme.style(Role::Bar));
        let area = area.inner(Margin::new(1, 0));
        let status =
            Span::styled(self.status(), self.theme.style(Role::Text)).into_right_aligned_line();
        let fits = |title: &Line| title.width() + status.width() <= area.width.into();
        self.titles().into_iter().find(fits).render(area, buffer);
        status.render(area, buffer);
    }
}
