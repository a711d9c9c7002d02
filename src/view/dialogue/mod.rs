//! The words under the scene: the prompt with its answer, or the result, and a notice above them.
//!
//! This file fits passages to the rows that there are. `title.rs`, `play.rs` and `result.rs` say
//! which passages each screen has.

mod buttons;
mod cursor;
mod play;
mod result;
mod title;

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use super::notice;
use super::scene::Scene;
use super::theme::{Role, Theme};
use super::wrap::wrap;
use crate::app::{App, Screen};
use crate::text::Text;

/// From this width on, there is room for a margin and for roomy buttons.
const ROOMY_FROM: u16 = 48;
/// From this width on, the words after a fall fit one row in every language.
const WIDE_FROM: u16 = 71;
/// With fewer rows to share, the strip of days would cost the scene its banner.
const STRIP_FROM: u16 = 20;

/// Which lines give way when the dialogue is short of rows.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Priority {
    Always,
    /// Left out where the scene would lose its map.
    IfRoom,
    /// Gives its rows to a notice too.
    UntilNotice,
}

/// Lines that are shown whole or not at all.
struct Passage {
    priority: Priority,
    lines: Vec<Line<'static>>,
    /// Whether the answer goes at the end of the last line.
    has_cursor: bool,
}

pub struct Dialogue {
    passages: Vec<Passage>,
    /// The width inside the margin.
    width: u16,
    max_height: u16,
    /// The height without a notice.
    pub usual_height: u16,
    text: &'static Text,
    theme: Theme,
}

impl Dialogue {
    /// `shared` is the size that the dialogue shares with the header and the scene.
    pub fn new(app: &App, theme: Theme, shared: Size) -> Self {
        let max_height = shared.height.saturating_sub(Scene::MIN_HEIGHT);
        let mut dialogue = Self {
            passages: Vec::new(),
            width: if shared.width >= ROOMY_FROM { shared.width - 2 } else { shared.width },
            max_height,
            usual_height: 0,
            text: app.language.text(),
            theme,
        };
        match app.screen_shown() {
            Screen::Setup(setup) => dialogue.add_title(setup, &app.stats),
            Screen::Crossing(game, tracker) => dialogue.add_crossing(app, game, tracker),
            Screen::RetryPrompt(game, tracker, selected) => {
                dialogue.add_retry_prompt(app, game, tracker, *selected);
            }
            Screen::Result(screen) => dialogue.add_result(app, screen, shared),
            Screen::Replay(replay) => dialogue.add_replay(app, replay),
        }
        dialogue.usual_height = dialogue.height().min(max_height);
        if let Some(notice) = app.notice_shown() {
            // It goes above the rest, so that the prompt and the buttons stay where they are.
            let lines = notice::lines(notice, dialogue.text, theme, dialogue.width);
            let passage = Passage { priority: Priority::Always, lines, has_cursor: false };
            dialogue.passages.insert(0, passage);
            dialogue.fit(Priority::UntilNotice, dialogue.usual_height);
        }
        dialogue.fit(Priority::UntilNotice, max_height);
        dialogue.fit(Priority::IfRoom, max_height);
        dialogue
    }

    pub fn height(&self) -> u16 {
        self.passages.iter().map(|passage| passage.lines.len() as u16).sum()
    }

    /// The same background with no words.
    pub fn blank(self) -> Self {
        Self { passages: Vec::new(), ..self }
    }

    /// Leaves out passages of this `priority`, from the bottom up, while there are too many rows.
    fn fit(&mut self, priority: Priority, max_height: u16) {
        while self.height() > max_height
            && let Some(last) = self.passages.iter().rposition(|it| it.priority == priority)
        {
            self.passages.remove(last);
        }
    }

    fn add(&mut self, priority: Priority, phrases: &[impl AsRef<str>], role: Role) {
        self.add_lines(priority, wrap(phrases, self.width, self.theme.style(role)));
    }

    fn add_lines(&mut self, priority: Priority, lines: Vec<Line<'static>>) {
        self.passages.push(Passage { priority, lines, has_cursor: false });
    }

    /// A question, with the cursor after it.
    fn add_prompt(&mut self, phrases: &[&str]) {
        let style = self.theme.style(Role::Strong);
        self.add_before_cursor(" ", |width| wrap(phrases, width, style));
    }

    /// `line` with a `remark` after it, if both fit one row.
    fn with_remark(&self, line: &Line<'static>, remark: &str) -> Option<Line<'static>> {
        let mut both = line.clone();
        both.push_span(Span::styled(format!("    {remark}"), self.theme.style(Role::Muted)));
        (both.width() <= self.width.into()).then_some(both)
    }
}

impl Widget for Dialogue {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let lines = Vec::from_iter(self.passages.into_iter().flat_map(|passage| passage.lines));
        Paragraph::new(lines).centered().style(self.theme.style(Role::Page)).render(area, buffer);
    }
}
