//! The bottom row: the keys that work now.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::theme::{Charset, Role, Symbols, Theme};
use crate::app::{App, Overlay, ResultButton, Screen};
use crate::core::Lane;
use crate::text::keys::{ENTER, ESC, HELP, QUIT, SPACE, TAB};
use crate::text::{Language, Text};

/// A key, and what it does.
type KeyHint = (String, &'static str);

pub struct KeyBar {
    /// The keys of the screen or the overlay.
    own: Vec<KeyHint>,
    /// The one of those keys that a narrow window shows.
    brief: Option<KeyHint>,
    help: Option<KeyHint>,
    language: Option<KeyHint>,
    escape: KeyHint,
    text: &'static Text,
    theme: Theme,
}

impl KeyBar {
    pub const HEIGHT: u16 = 1;

    pub fn new(app: &App, theme: Theme) -> Self {
        let text = app.language.text();
        let action = &text.action;
        let Symbols { up, down, left, right, .. } = theme.symbols();
        let (up_down, left_right) = (format!("{up} {down}"), format!("{left} {right}"));
        let hint = |key: &str, label| (key.to_owned(), label);
        let (start, confirm) = (hint(ENTER, action.start), hint(ENTER, action.confirm));

        let screen = app.screen_shown();
        let (mut own, mut brief) = match (app.overlay, screen) {
            (Some(Overlay::Menu(_)), _) => {
                (vec![hint(&up_down, action.choose), confirm.clone()], Some(confirm))
            }
            (Some(Overlay::Help | Overlay::Stats(_)), _) => (Vec::new(), None),
            (None, Screen::Setup(_)) => (
                vec![
                    hint(&left_right, action.length),
                    hint(&up_down, action.choose),
                    start.clone(),
                ],
                Some(start),
            ),
            (None, Screen::Crossing(..)) => (
                vec![
                    hint(&format!("{up} {}", Lane::Upper.letter()), action.up),
                    hint(&format!("{down} {}", Lane::Lower.letter()), action.down),
                ],
                Some(hint(&up_down, action.step)),
            ),
            // The buttons show their own letters.
            (None, Screen::RetryPrompt(..) | Screen::Result(_)) => {
                (vec![hint(&left_right, action.choose), confirm.clone()], Some(confirm))
            }
            (None, Screen::Replay(replay)) => {
                let space = hint(SPACE, if replay.is_paused { action.play } else { action.pause });
                (vec![space.clone(), hint(QUIT, action.quit)], Some(space))
            }
        };
        if app.overlay.is_none() && screen.is_practice() && !matches!(screen, Screen::Replay(_)) {
            let restart = hint(&ResultButton::TimeTrial.letter().to_string(), action.restart);
            own.push(restart.clone());
            brief = Some(restart);
        }
        let language = app.other_language().map(Language::text).map(|other| {
            hint(TAB, if theme.charset == Charset::Ascii { other.ascii_name } else { other.name })
        });
        let (help, escape) = match app.overlay {
            Some(_) => (None, hint(ESC, action.close)),
            None => (Some(hint(HELP, action.help)), hint(ESC, action.menu)),
        };
        Self { own, brief, help, language, escape, text, theme }
    }

    pub fn with_page_keys(mut self) -> Self {
        let Symbols { left, right, .. } = self.theme.symbols();
        self.own.push((format!("{left} {right}"), self.text.action.more));
        self
    }

    fn line<'a>(&'a self, own: &'a [KeyHint], gap: &'static str) -> Line<'a> {
        let keys = own.iter().chain(&self.help).chain(&self.language).chain([&self.escape]);
        let spans = keys.flat_map(|(key, label)| {
            [
                gap.into(),
                Span::styled(key, self.theme.style(Role::Accent)),
                " ".into(),
                Span::raw(*label),
            ]
        });
        spans.skip(1).collect()
    }
}

impl Widget for KeyBar {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        buffer.set_style(area, self.theme.style(Role::Bar));
        let (own, brief) = (self.own.as_slice(), self.brief.as_slice());
        let roomiest_first = [(own, "    "), (own, "  "), (brief, "  "), (brief, " ")];
        let mut lines = roomiest_first.into_iter().map(|(keys, gap)| self.line(keys, gap));
        lines
            .find(|line| line.width() <= area.width.into())
            .map(Line::centered)
            .render(area, buffer);
    }
}
