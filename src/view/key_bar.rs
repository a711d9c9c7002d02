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
    /// Those of them that a narrow window shows.
    brief: Vec<KeyHint>,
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
                (vec![hint(&up_down, action.choose), confirm.clone()], vec![confirm])
            }
            (Some(Overlay::Help | Overlay::Stats(_)), _) => (Vec::new(), Vec::new()),
            (None, Screen::Setup(_)) => (
                vec![
                    hint(&left_right, action.length),
                    hint(&up_down, action.choose),
                    start.clone(),
                ],
                vec![start],
            ),
            (None, Screen::Crossing(..)) => (
                vec![
                    hint(&format!("{up} {}", Lane::Upper.letter()), action.up),
                    hint(&format!("{down} {}", Lane::Lower.letter()), action.down),
                ],
                vec![hint(&up_down, action.step)],
            ),
            // The buttons show their own letters.
            (None, Screen::RetryPrompt(..) | Screen::Result(_)) => {
                (vec![hint(&left_right, action.choose), confirm.clone()], vec![confirm])
            }
            (None, Screen::Replay(replay)) => {
                let space = hint(SPACE, if replay.is_paused { action.play } else { action.pause });
                (vec![space.clone(), hint(QUIT, action.quit)], vec![space])
            }
        };
        if app.overlay.is_none() && screen.is_practice() && !matches!(screen, Screen::Replay(_)) {
            brief = vec![hint(&ResultButton::TimeTrial.letter().to_string(), action.restart)];
            if screen.can_go_back() {
                brief.push(hint(QUIT, action.back_to_result));
            }
            own.extend(brief.clone());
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

    fn line(&self, own: &[KeyHint], gap: &'static str) -> Line<'static> {
        let keys = own.iter().chain(&self.help).chain(&self.language).chain([&self.escape]);
        let spans = keys.flat_map(|(key, label)| {
            [
                gap.into(),
                Span::styled(key.clone(), self.theme.style(Role::Accent)),
                " ".into(),
                Span::raw(*label),
            ]
        });
        spans.skip(1).collect()
    }

    /// The roomiest line that fits `width`.
    fn line_within(&self, width: u16) -> Option<Line<'static>> {
        let (own, brief) = (&self.own, &self.brief);
        let roomiest_first = [(own, "    "), (own, "  "), (brief, "  "), (brief, " ")];
        let mut lines = roomiest_first.into_iter().map(|(keys, gap)| self.line(keys, gap));
        lines.find(|line| line.width() <= width.into())
    }
}

impl Widget for KeyBar {
    fn render(mut self, area: Rect, buffer: &mut Buffer) {
        buffer.set_style(area, self.theme.style(Role::Bar));
        let mut line = self.line_within(area.width);
        if line.is_none() {
            // The language gives way to the keys of a trial. The bar under help still has it.
            self.language = None;
            line = self.line_within(area.width);
        }
        line.map(Line::centered).render(area, buffer);
    }
}
