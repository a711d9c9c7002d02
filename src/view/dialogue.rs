//! The words under the scene: the prompt with its answer and its error, or the result.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::View;
use super::rows::{ALWAYS, Rows};
use super::theme::{Colors, tone};
use super::wrap::{first_cells, last_cells};
use crate::app::{Field, Hint, Next, Notice, Screen};
use crate::core::{Decision, Finished, Outcome, Question};
use crate::text::{Text, report};

// The rows of scene that an optional line must leave: the higher, the sooner it goes.
const RULE: u16 = 1;
const SCORE: u16 = 1;
const LUCK: u16 = 2;
const BANNER: u16 = 3;
const ROOM_FOR_BUTTONS: u16 = 7;
const ROOM_FOR_ERROR: u16 = 12;
const GAP_ABOVE: u16 = 13;
const GAP_BELOW: u16 = 14;
const GAP_WITHIN: u16 = 17;

const FIELD_CELLS: usize = 10;
/// Enough for 32 wide characters, and so the most that the smallest screen must find room for.
const ECHO_CELLS: usize = 64;
/// The end of a cause tells most: a long path loses its start.
const CAUSE_CELLS: usize = 76;

impl View<'_> {
    pub(super) fn dialogue(self, width: u16) -> Rows {
        let mut rows = Rows::new(width);
        rows.blank(GAP_ABOVE);
        match &self.app.screen {
            Screen::Setup(field) => self.setup(&mut rows, field),
            Screen::Crossing(_) => self.question(&mut rows, Question::Lane, None),
            Screen::RetryPrompt(_, selected) => {
                let buttons = [Decision::Retry, Decision::GiveUp].map(|decision| {
                    (decision.letter(), self.text.action.decision(decision), decision == *selected)
                });
                self.question(&mut rows, Question::Decision, Some(self.buttons(buttons)));
            }
            Screen::Result(finished, selected) => self.result(&mut rows, finished, *selected),
        }
        rows
    }

    fn setup(self, rows: &mut Rows, field: &Field) {
        let Self { text, theme, .. } = self;
        rows.text(ALWAYS, text.game.greeting, theme.ink(tone::TEXT));
        rows.text(RULE, text.screen.rule, theme.ink(tone::MUTED));

        let typed = self.foreign(field.text());
        let typed =
            Span::styled(last_cells(&typed, FIELD_CELLS).to_owned(), theme.bold(tone::BRIGHT));
        let padding = FIELD_CELLS - typed.width();
        let ground = match theme.colors {
            Colors::Full => Style::new().bg(theme.color(tone::BUTTON)),
            Colors::Basic | Colors::None => Style::new().underlined(),
        };
        let entry = Line::from(vec![
            Span::styled("3 ◂ ", theme.ink(tone::MUTED)),
            Span::styled(" ".repeat(1 + padding / 2), ground),
            typed.patch_style(ground),
            Span::styled(" ", theme.lit(tone::SELECTED)),
            Span::styled(" ".repeat(padding - padding / 2), ground),
            Span::styled(" ▸ 20", theme.ink(tone::MUTED)),
        ]);
        self.prompt(rows, Question::Length, Some(entry), &[ALWAYS, ALWAYS, ROOM_FOR_ERROR]);
    }

    fn question(self, rows: &mut Rows, question: Question, answer: Option<Line<'static>>) {
        let reserve = [ALWAYS, ROOM_FOR_BUTTONS, ROOM_FOR_BUTTONS, ROOM_FOR_ERROR];
        self.prompt(rows, question, answer, &reserve);
    }

    /// `reserve` holds the demands of the rows to keep, used or not, so that the scene stays still
    /// when buttons or an error appear.
    fn prompt(
        self,
        rows: &mut Rows,
        question: Question,
        answer: Option<Line<'static>>,
        reserve: &[u16],
    ) {
        let start = rows.len();
        rows.text(ALWAYS, self.text.game.prompt(question), self.theme.bold(tone::BRIGHT));
        if let Some(answer) = answer {
            rows.line(ALWAYS, answer);
        }
        self.notice(rows);
        for &demand in reserve.iter().skip(rows.len() - start) {
            rows.blank(demand);
        }
    }

    fn result(self, rows: &mut Rows, finished: &Finished, selected: Next) {
        let Self { text, theme, .. } = self;
        let progress = finished.game().progress();
        let score = progress.score();
        let (banner, tone) = match finished.outcome() {
            Outcome::Crossed if finished.is_flawless() => {
                (format!("✦ {} ✦", text.score.flawless), tone::GOLD)
            }
            Outcome::Crossed => (text.score.crossed.to_owned(), tone::SAFE),
            Outcome::GaveUp => (text.score.gave_up.to_owned(), tone::STAR),
        };
        let strong = theme.bold(tone::BRIGHT);
        let verdict = Span::styled(text.game.verdict(finished.outcome()), strong);
        let attempts = Span::styled((text.game.attempts)(progress.attempts()), strong);
        let falls = (text.score.falls)(score.unlucky(), score.slips());
        let seed = (text.score.seed)(finished.game().bridge().seed());

        rows.text(BANNER, &banner, theme.bold(tone));
        rows.pair(ALWAYS, verdict, attempts);
        rows.pair(SCORE, falls.into(), seed.into());
        rows.text(LUCK, &report::luck(text, score), theme.ink(tone::MUTED));
        self.notice(rows);
        rows.blank(GAP_WITHIN);
        rows.line(
            ALWAYS,
            self.buttons([
                ('N', text.action.new_bridge, selected == Next::NewBridge),
                ('Q', text.action.quit, selected == Next::Quit),
            ]),
        );
        rows.blank(GAP_BELOW);
    }

    /// Each button is a key, a label and whether it is selected.
    fn buttons(self, buttons: [(char, &str, bool); 2]) -> Line<'static> {
        let [left, right] = buttons.map(|(key, label, is_selected)| {
            let (pointer, style) = self.selection(is_selected);
            Span::styled(format!(" {pointer} {label} ({key})  "), style)
        });
        Line::from(vec![left, "  ".into(), right])
    }

    /// A pointer as well as a style, so that the selection never rests on colour alone.
    pub(super) fn selection(self, is_selected: bool) -> (char, Style) {
        if is_selected {
            ('▸', self.theme.lit(tone::SELECTED))
        } else {
            (' ', self.theme.on(tone::TEXT, tone::BUTTON))
        }
    }

    fn notice(self, rows: &mut Rows) {
        let Self { app, text, theme } = self;
        let hint = match &app.notice {
            None => None,
            Some(Notice::Rejected(error, hint)) => {
                let echo = self.foreign(error.input());
                let message = text.game.error(error.question(), first_cells(&echo, ECHO_CELLS));
                rows.text(ALWAYS, &message, theme.ink(tone::ALERT));
                *hint
            }
            Some(Notice::Hint(hint)) => Some(*hint),
            Some(Notice::NotSaved(cause)) => {
                self.trouble(rows, &format!("[WARN] {}", text.trouble.not_saved), cause);
                None
            }
        };
        if let Some(hint) = hint {
            rows.text(ALWAYS, hint_text(text, hint), theme.ink(tone::GOLD));
        }
    }

    pub(super) fn trouble(self, rows: &mut Rows, summary: &str, cause: &str) {
        let cause = self.foreign(cause);
        let end = last_cells(&cause, CAUSE_CELLS);
        let cut = if end.len() < cause.len() { "..." } else { "" };
        rows.text(ALWAYS, summary, self.theme.ink(tone::ALERT));
        rows.text(ALWAYS, &format!("{cut}{end}"), self.theme.ink(tone::MUTED));
    }
}

pub(super) fn hint_text(text: &Text, hint: Hint) -> &'static str {
    match hint {
        Hint::Capitals => text.hint.capitals_or_arrows,
        Hint::Hangul => text.hint.hangul,
        Hint::OtherAlphabet => text.hint.other_alphabet,
        Hint::HowToLeave => text.hint.how_to_leave,
        Hint::Pasted => text.hint.pasted,
    }
}
