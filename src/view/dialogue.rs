//! The words under the scene: the prompt with its answer and its error, or the result.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use super::buttons::{self, Button};
use super::theme::{Role, Theme};
use super::title_choices;
use super::wrap::{first_cells, flow, last_cells, wrap};
use crate::app::{App, Notice, ResultButton, ResultScreen, Screen};
use crate::core::{Decision, Outcome, Question};
use crate::history::FileError;
use crate::text::{Text, result, spoken};

/// The dialogue keeps these rows even when it has less to say, so that the scene stays still while
/// buttons and errors come and go.
const COMPACT_HEIGHT: usize = 3;
const ROOMY_HEIGHT: usize = 4;
/// A tall window can spare an empty row above and below the longest dialogue.
const TALL_HEIGHT: usize = 7;
const TALL_FROM: u16 = 37;
/// The space that the dialogue must be offered to count as roomy.
const ROOMY_FROM: (u16, u16) = (64, 18);

/// Enough for 32 wide characters, which is the most that the smallest screen has room for.
const ECHO_CELLS: usize = 64;
/// A long path loses its start, because the end of a cause says what went wrong.
const CAUSE_CELLS: usize = 76;

/// Which lines give way when the dialogue is short of rows.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Priority {
    Always,
    /// Left out, from the bottom up, where the scene would lose its map.
    IfRoom,
}

pub struct Dialogue {
    /// Each passage is shown whole or not at all.
    passages: Vec<(Priority, Vec<Line<'static>>)>,
    width: u16,
    is_roomy: bool,
    least_height: usize,
    text: &'static Text,
    theme: Theme,
}

impl Dialogue {
    pub fn new(app: &App, theme: Theme, width: u16, max_height: u16) -> Self {
        let is_roomy = width >= ROOMY_FROM.0 && max_height >= ROOMY_FROM.1;
        let least_height = match (is_roomy, max_height) {
            (false, _) => COMPACT_HEIGHT,
            (true, ..TALL_FROM) => ROOMY_HEIGHT,
            (true, _) => TALL_HEIGHT,
        };
        let text = app.language.text();
        let mut dialogue =
            Self { passages: Vec::new(), width, is_roomy, least_height, text, theme };
        dialogue.add_screen(app);
        if let Some(notice) = &app.notice {
            dialogue.add_notice(notice);
        }
        dialogue.fit(max_height.into());
        dialogue
    }

    pub fn height(&self) -> u16 {
        self.line_count().max(self.least_height) as u16
    }

    /// The same background with no words.
    pub fn blank(self) -> Self {
        Self { passages: Vec::new(), ..self }
    }

    fn line_count(&self) -> usize {
        self.passages.iter().map(|(_, lines)| lines.len()).sum()
    }

    fn fit(&mut self, max_height: usize) {
        while self.line_count() > max_height
            && let Some(last) =
                self.passages.iter().rposition(|(priority, _)| *priority == Priority::IfRoom)
        {
            self.passages.remove(last);
        }
    }

    fn add(&mut self, priority: Priority, phrases: &[impl AsRef<str>], role: Role) {
        self.passages.push((priority, wrap(phrases, self.width, self.theme.style(role))));
    }

    fn add_screen(&mut self, app: &App) {
        let Self { text, theme, width, .. } = *self;
        match &app.screen {
            Screen::Setup(setup) => {
                self.add(Priority::IfRoom, &[text.game.greeting], Role::Text);
                // A notice takes the row of the rule.
                if app.notice.is_none() {
                    self.add(Priority::IfRoom, &[text.screen.rule], Role::Muted);
                }
                self.add_prompt(Question::Length);
                self.passages.push((
                    Priority::Always,
                    title_choices::lines(setup, &app.stats, text, theme, width),
                ));
            }
            Screen::Crossing(..) => self.add_prompt(Question::Lane),
            Screen::RetryPrompt(_, _, selected) => {
                self.add_prompt(Question::Decision);
                self.add_buttons([Decision::Retry, Decision::GiveUp].map(|decision| Button {
                    key: decision.letter(),
                    label: text.action.decision(decision),
                    is_selected: decision == *selected,
                }));
            }
            Screen::Result(result) => self.add_result(result),
            // A replay asks nothing. It tells what has just happened.
            Screen::Replay(replay) => {
                self.add(
                    Priority::Always,
                    &[spoken::last_step(text, replay.phase.game().progress())],
                    Role::Text,
                );
            }
        }
    }

    fn add_prompt(&mut self, question: Question) {
        self.add(Priority::Always, self.text.game.prompt(question), Role::Strong);
    }

    fn add_buttons(&mut self, row: impl IntoIterator<Item = Button>) {
        self.passages.push((Priority::Always, buttons::lines(row, self.theme, self.width)));
    }

    /// Puts `phrases` side by side where they fit.
    fn add_columns(&mut self, priority: Priority, phrases: Vec<String>, role: Role) {
        let spans = phrases.into_iter().map(|phrase| Span::styled(phrase, self.theme.style(role)));
        let gap = if self.is_roomy { "    " } else { "  " };
        self.passages.push((priority, flow(spans, gap, self.width)));
    }

    fn add_result(&mut self, screen: &ResultScreen) {
        let (text, result) = (self.text, &screen.result);
        let is_crossed = result.finished.outcome() == Outcome::Crossed;
        let role = if is_crossed { Role::Accent } else { Role::Muted };
        self.add(Priority::IfRoom, &[result::headline(text, result)], role);
        self.add_columns(
            Priority::Always,
            result::verdict_and_attempts(text, &result.finished).into(),
            Role::Strong,
        );
        self.add_columns(Priority::IfRoom, result::falls_and_pace(text, result), Role::Text);
        self.add(Priority::IfRoom, &result::luck_or_practice(text, result), Role::Muted);
        self.add_buttons(screen.buttons().iter().map(|&button| Button {
            key: button.letter(),
            label: match button {
                ResultButton::Copy => text.action.copy,
                ResultButton::Practise => text.action.practise,
                ResultButton::NewBridge => text.action.new_bridge,
                ResultButton::Quit => text.action.quit,
            },
            is_selected: button == screen.selected,
        }));
    }

    fn add_notice(&mut self, notice: &Notice) {
        let text = self.text;
        match notice {
            Notice::Rejected(error, hint) => {
                let echo = self.theme.escape(error.input());
                let message = text.game.error(error.question(), first_cells(&echo, ECHO_CELLS));
                self.add(Priority::Always, &message, Role::Alert);
                if let Some(hint) = hint {
                    self.add_notice(&Notice::Hint(*hint));
                }
            }
            Notice::Hint(hint) => {
                self.add(Priority::Always, &[text.hint.on_screen(*hint)], Role::Accent)
            }
            Notice::NotSaved(error) => {
                let warning = format!("[WARN] {}", text.failure.not_saved);
                self.add(
                    Priority::Always,
                    &[warning, short_cause(error, text, self.theme)],
                    Role::Alert,
                );
            }
            Notice::Copied => self.add(Priority::Always, text.screen.copied, Role::Text),
        }
    }
}

pub fn short_cause(error: &FileError, text: &Text, theme: Theme) -> String {
    let cause = theme.escape(&text.failure.cause(error));
    let end = last_cells(&cause, CAUSE_CELLS);
    if end.len() < cause.len() { format!("...{end}") } else { cause }
}

impl Widget for Dialogue {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        // With a row to spare, the words keep away from the picture.
        let has_gap = self.is_roomy && self.line_count() < area.height.into();
        let words = self.passages.into_iter().flat_map(|(_, lines)| lines);
        let lines = Vec::from_iter(has_gap.then(Line::default).into_iter().chain(words));
        Paragraph::new(lines).centered().style(self.theme.style(Role::Page)).render(area, buffer);
    }
}
