//! The words under the scene: the prompt with its answer, or the result, and a notice above them.

use jiff::civil::Date;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use super::buttons::{self, Button};
use super::theme::{Role, Theme};
use super::wrap::{flow, spans, wrap};
use super::{day_strip, notice, title_choices};
use crate::app::{App, ResultButton, ResultScreen, Screen, Setup};
use crate::core::{Decision, FallKind, Question};
use crate::history::{DailyStatus, Stats};
use crate::text::{Text, result, spoken};

/// From this width on, the words after a fall fit one row in every language.
const WIDE_FROM: u16 = 72;

/// With fewer rows to share, the strip of days would cost the title its logo.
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

pub struct Dialogue {
    /// Each passage is shown whole or not at all.
    passages: Vec<(Priority, Vec<Line<'static>>)>,
    width: u16,
    /// The height without a notice.
    pub usual_height: u16,
    text: &'static Text,
    theme: Theme,
}

impl Dialogue {
    pub fn new(app: &App, theme: Theme, width: u16, max_height: u16) -> Self {
        let text = app.language.text();
        let mut dialogue = Self { passages: Vec::new(), width, usual_height: 0, text, theme };
        dialogue.add_screen(app, max_height);
        let usual_height = dialogue.height().min(max_height);
        dialogue.usual_height = usual_height;
        if let Some(notice) = app.notice_shown() {
            // It goes above the rest, so that the prompt and the buttons stay where they are.
            dialogue
                .passages
                .insert(0, (Priority::Always, notice::lines(notice, text, theme, width)));
            dialogue.fit(Priority::UntilNotice, usual_height);
        }
        dialogue.fit(Priority::UntilNotice, max_height);
        dialogue.fit(Priority::IfRoom, max_height);
        dialogue
    }

    /// The rows of the words after a fall, which are the most that play usually needs.
    pub fn height_in_play(width: u16) -> u16 {
        if width >= WIDE_FROM { 2 } else { 3 }
    }

    pub fn height(&self) -> u16 {
        self.passages.iter().map(|(_, lines)| lines.len() as u16).sum()
    }

    /// The same background with no words.
    pub fn blank(self) -> Self {
        Self { passages: Vec::new(), ..self }
    }

    /// Leaves out passages of this `priority`, from the bottom up, while there are too many rows.
    fn fit(&mut self, priority: Priority, max_height: u16) {
        while self.height() > max_height
            && let Some(last) = self.passages.iter().rposition(|passage| passage.0 == priority)
        {
            self.passages.remove(last);
        }
    }

    fn add(&mut self, priority: Priority, phrases: &[impl AsRef<str>], role: Role) {
        self.passages.push((priority, wrap(phrases, self.width, self.theme.style(role))));
    }

    fn add_screen(&mut self, app: &App, max_height: u16) {
        let text = self.text;
        match app.screen_shown() {
            Screen::Setup(setup) => self.add_title(setup, &app.stats, max_height >= STRIP_FROM),
            Screen::Crossing(_, tracker) => {
                if app.is_first_game {
                    self.add(Priority::UntilNotice, &text.screen.rule, Role::Muted);
                }
                if tracker.is_practice {
                    self.add(Priority::UntilNotice, text.screen.trial_rule, Role::Muted);
                }
                self.add_prompt(Question::Lane);
            }
            Screen::RetryPrompt(game, tracker, selected) => {
                match game.game().progress().falls().last() {
                    Some(fall) if !tracker.is_practice => self.add_fall(fall.kind),
                    _ => self.add_prompt(Question::Decision),
                }
                self.add_buttons([Decision::Retry, Decision::GiveUp].map(|decision| Button {
                    key: decision.letter(),
                    label: text.action.decision(decision),
                    is_selected: decision == *selected,
                }));
            }
            Screen::Result(result) => self.add_result(result, app.now.date()),
            // A replay asks nothing. It tells what has just happened.
            Screen::Replay(replay) => {
                self.add(
                    Priority::Always,
                    &[spoken::last_step(
                        text,
                        replay.phase.game().progress(),
                        replay.result.is_practice(),
                    )],
                    Role::Text,
                );
            }
        }
    }

    fn add_title(&mut self, setup: &Setup, stats: &Stats, has_room_for_strip: bool) {
        let Self { text, theme, width, .. } = *self;
        if stats.today() == DailyStatus::GaveUp {
            self.add(Priority::UntilNotice, text.daily.not_counted, Role::Accent);
        } else {
            self.add(
                Priority::UntilNotice,
                &[text.game.greeting, text.screen.rule[0]],
                Role::Muted,
            );
        }
        self.add_prompt(Question::Length);
        let choices = title_choices::lines(setup, stats, text, theme, width);
        self.passages.push((Priority::Always, choices));

        if has_room_for_strip && stats.best_daily_streak > 0 {
            let mut strip = day_strip::line(stats, text, theme);
            // A streak that has ended leaves its trace.
            if width >= WIDE_FROM && stats.best_daily_streak > stats.daily_streak.max(1) {
                let best = format!("    {}", (text.daily.best_streak)(stats.best_daily_streak));
                strip.push_span(Span::styled(best, theme.style(Role::Muted)));
            }
            self.passages.push((Priority::IfRoom, vec![strip]));
        }
    }

    fn add_prompt(&mut self, question: Question) {
        self.add(Priority::Always, self.text.game.prompt(question), Role::Strong);
    }

    /// Why the player fell, and then the question.
    fn add_fall(&mut self, kind: FallKind) {
        let Self { text, theme, width, .. } = *self;
        let [short, long] = text.result.fall(kind);
        let role = if kind == FallKind::Slip { Role::Alert } else { Role::Accent };
        let lines = |verdict: &str| {
            let verdict = spans(&[verdict], width, theme.style(role));
            let prompt = spans(text.game.ask_decision, width, theme.style(Role::Strong));
            flow(verdict.into_iter().chain(prompt), " ", width)
        };
        let verdict = if lines(long).len() == 1 { long } else { short };
        self.passages.push((Priority::Always, lines(verdict)));
    }

    fn add_buttons(&mut self, row: impl IntoIterator<Item = Button>) {
        self.passages.push((Priority::Always, buttons::lines(row, self.theme, self.width)));
    }

    /// Puts `phrases` side by side where they fit.
    fn add_columns(&mut self, priority: Priority, phrases: Vec<String>, role: Role) {
        let spans = phrases.into_iter().map(|phrase| Span::styled(phrase, self.theme.style(role)));
        let gap = if self.width >= WIDE_FROM { "    " } else { "  " };
        self.passages.push((priority, flow(spans, gap, self.width)));
    }

    fn add_result(&mut self, screen: &ResultScreen, today: Date) {
        let (text, result) = (self.text, &screen.result);
        self.add_columns(
            Priority::Always,
            result::verdict_and_attempts(text, &result.finished).into(),
            Role::Strong,
        );
        self.add_columns(Priority::IfRoom, result::score(text, result), Role::Text);
        let is_news = result.news.is_some() || result.needs_a_crossing(today);
        let role = if is_news { Role::Accent } else { Role::Muted };
        self.add(Priority::UntilNotice, &result::news(text, result, today), role);
        self.add_buttons(screen.buttons().into_iter().map(|button| Button {
            key: button.letter(),
            label: match button {
                ResultButton::Copy => text.action.copy,
                ResultButton::TimeTrial => text.action.time_trial,
                ResultButton::Practise => text.action.practise,
                ResultButton::NewBridge => text.action.new_bridge,
                ResultButton::Quit => text.action.quit,
            },
            is_selected: button == screen.selected,
        }));
    }
}

impl Widget for Dialogue {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let lines = Vec::from_iter(self.passages.into_iter().flat_map(|(_, lines)| lines));
        Paragraph::new(lines).centered().style(self.theme.style(Role::Page)).render(area, buffer);
    }
}
