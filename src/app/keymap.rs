//! What each key means, from the outermost layer in: anywhere, on an overlay, on a screen.

use super::{App, Command, Field, Hint, Key, MenuItem, Mode, Next, Notice, Overlay, Screen};
use crate::core::{Decision, InputError, Lane, Length, Move, Question};
use crate::text::is_hangul;

impl App {
    pub(super) fn press(&mut self, key: Key) -> Vec<Command> {
        // Input never waits for an animation.
        self.effect = None;
        if key == Key::Esc {
            self.overlay_before_esc = self.overlay.clone();
        }
        match (key, &self.overlay) {
            (Key::CtrlC, _) => return vec![Command::Interrupt],
            (Key::CtrlL, _) => return vec![Command::Repaint],
            (Key::CtrlZ, _) => return vec![Command::Suspend],
            (Key::Tab, _) => self.language = self.language.next(),
            _ if self.is_too_small => {}
            (Key::Esc, Some(_)) | (Key::Char('?'), Some(Overlay::Help)) => self.overlay = None,
            (Key::Esc, None) => self.overlay = Some(Overlay::Menu(MenuItem::Continue)),
            (Key::Char('?'), _) => self.overlay = Some(Overlay::Help),
            (_, &Some(Overlay::Menu(selected))) => return self.press_in_menu(key, selected),
            (Key::Enter, Some(_)) => self.overlay = None,
            (_, Some(_)) => {}
            (_, None) if self.is_replaying() => return Vec::from_iter(self.press_in_replay(key)),
            (_, None) => return Vec::from_iter(self.press_on_screen(key)),
        }
        Vec::new()
    }

    fn press_in_menu(&mut self, key: Key, selected: MenuItem) -> Vec<Command> {
        match key {
            Key::Up => self.overlay = Some(Overlay::Menu(selected.above())),
            Key::Down => self.overlay = Some(Overlay::Menu(selected.below())),
            Key::Enter => return self.choose(selected),
            _ => {}
        }
        Vec::new()
    }

    fn choose(&mut self, item: MenuItem) -> Vec<Command> {
        self.overlay = None;
        match item {
            MenuItem::Continue => Vec::new(),
            MenuItem::NewBridge => Vec::from_iter(self.leave_for_setup()),
            MenuItem::Daily => {
                self.leave_for_setup().into_iter().chain([Command::DealDaily]).collect()
            }
            MenuItem::Stats => vec![Command::LoadStats],
            MenuItem::Quit => vec![Command::Quit],
        }
    }

    fn press_in_replay(&mut self, key: Key) -> Option<Command> {
        if let (Key::Char(' '), Mode::Replay(playback)) = (key, &mut self.mode) {
            playback.is_paused = !playback.is_paused;
        }
        matches!(key, Key::Char('Q' | 'q')).then_some(Command::Quit)
    }

    fn press_on_screen(&mut self, key: Key) -> Option<Command> {
        let case = self.case;
        match (&mut self.screen, key) {
            (Screen::Setup(field), Key::Char(c)) => field.push(c),
            (Screen::Setup(field), Key::Backspace) => field.backspace(),
            (Screen::Setup(field), Key::Up | Key::Right) => field.step(1),
            (Screen::Setup(field), Key::Down | Key::Left) => field.step(-1),
            (Screen::Setup(field), Key::Enter) => {
                let length = std::mem::take(field).length();
                return self.accept(length).map(Command::Deal);
            }

            (Screen::Crossing(_), Key::Up) => return self.play(Move::Step(Lane::Upper)),
            (Screen::Crossing(_), Key::Down) => return self.play(Move::Step(Lane::Lower)),
            (Screen::Crossing(_), Key::Char(c)) => {
                let lane = self.accept(Lane::parse(&c.to_string(), case))?;
                return self.play(Move::Step(lane));
            }

            // No Up or Down here: a player who runs past a fall must not give up by accident.
            (Screen::RetryPrompt(_, selected), Key::Left) => *selected = Decision::Retry,
            (Screen::RetryPrompt(_, selected), Key::Right) => *selected = Decision::GiveUp,
            (&mut Screen::RetryPrompt(_, selected), Key::Enter) => {
                return self.play(Move::Decide(selected));
            }
            (Screen::RetryPrompt(..), Key::Char(c)) => {
                let decision = self.accept(Decision::parse(&c.to_string(), case))?;
                return self.play(Move::Decide(decision));
            }

            // The game is over, and the rule against lower case with it.
            (Screen::Result(_, selected), Key::Left) => *selected = Next::NewBridge,
            (Screen::Result(_, selected), Key::Right) => *selected = Next::Quit,
            (Screen::Result(..), Key::Char('N' | 'n'))
            | (Screen::Result(_, Next::NewBridge), Key::Enter) => return self.leave_for_setup(),
            (Screen::Result(..), Key::Char('Q' | 'q'))
            | (Screen::Result(_, Next::Quit), Key::Enter) => return Some(Command::Quit),
            (Screen::Result(..), Key::Char(c)) if is_hangul(c) => {
                self.notice = Some(Notice::Hint(Hint::Hangul));
                return None;
            }

            _ => return None,
        }
        self.notice = None;
        None
    }

    /// A paste can be a length, but never a move.
    pub(super) fn paste(&mut self, text: &str) {
        if !self.is_in_view() || self.is_replaying() {
            return;
        }
        let text = text.trim_matches(['\r', '\n']);
        match self.screen.question() {
            Some(Question::Length) => {
                let length = self.accept(Length::parse(text));
                self.screen = Screen::Setup(length.map(Field::holding).unwrap_or_default());
            }
            Some(question) => {
                let error = InputError::new(question, text);
                self.notice = Some(Notice::Rejected(error, Some(Hint::Pasted)));
            }
            None => {}
        }
    }

    /// Shows the error of a bad answer, or takes the last one away for a good answer.
    fn accept<T>(&mut self, answer: Result<T, InputError>) -> Option<T> {
        self.notice = answer.as_ref().err().cloned().map(Notice::from);
        answer.ok()
    }
}
