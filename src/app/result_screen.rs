//! A result, and its row of buttons.

use jiff::civil::Date;

use crate::core::Outcome;
use crate::history::{GameResult, History};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ResultScreen {
    pub result: GameResult,
    pub selected: ResultButton,
    /// The day to which a run from this screen belongs, after midnight too.
    pub day_of_runs: Option<Date>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ResultButton {
    Copy,
    TimeTrial,
    /// The time trial's button has this name while a daily still waits for its crossing.
    Practise,
    NewBridge,
    Quit,
}

impl ResultButton {
    pub const fn letter(self) -> char {
        match self {
            Self::Copy => 'C',
            Self::TimeTrial => 'T',
            Self::Practise => 'P',
            Self::NewBridge => 'N',
            Self::Quit => 'Q',
        }
    }

    /// Whether `letter`, in either case, presses this button. T and P each stand for the other.
    pub fn answers_to(self, letter: char) -> bool {
        let is = |button: Self| button.letter().eq_ignore_ascii_case(&letter);
        match self {
            Self::TimeTrial | Self::Practise => is(Self::TimeTrial) || is(Self::Practise),
            _ => is(self),
        }
    }
}

impl ResultScreen {
    /// The result of a game that has just ended. After a daily or a trial, Enter goes again.
    pub fn new(result: GameResult) -> Self {
        let selected = match again_button(&result) {
            Some(again) if result.is_daily() || result.is_practice() => again,
            _ => ResultButton::NewBridge,
        };
        Self { day_of_runs: result.daily_date(), result, selected }
    }

    /// The result of an earlier game. Whoever comes back to a daily with a time wants to share it.
    pub fn reopened(result: GameResult, today: Date) -> Self {
        let mut screen = Self::new(result);
        if screen.result.is_daily() && screen.result.best_time.is_some() {
            screen.selected = ResultButton::Copy;
        }
        // The player has not stayed on the daily of an earlier day, so no run can save that.
        if screen.day_of_runs != Some(today) {
            screen.day_of_runs = None;
        }
        screen
    }

    /// Takes in what another window has done on this bridge.
    pub fn catch_up(&mut self, history: &History, today: Date) {
        self.result = self.result.as_of(history, today);
        if !self.buttons().contains(&self.selected) {
            self.selected = again_button(&self.result).unwrap_or(ResultButton::NewBridge);
        }
    }

    /// The buttons of this result, from left to right.
    pub fn buttons(&self) -> Vec<ResultButton> {
        use ResultButton::{Copy, NewBridge, Quit};
        match again_button(&self.result) {
            Some(again) => vec![Copy, again, NewBridge, Quit],
            None => vec![Copy, NewBridge, Quit],
        }
    }

    /// The button `offset` places right of the selected one. The selection stops at either end.
    pub fn neighbor(&self, offset: isize) -> ResultButton {
        let buttons = self.buttons();
        let selected = buttons.iter().position(|&button| button == self.selected);
        let neighbor = selected.and_then(|index| buttons.get(index.checked_add_signed(offset)?));
        neighbor.copied().unwrap_or(self.selected)
    }
}

/// The button that plays the bridge again.
fn again_button(result: &GameResult) -> Option<ResultButton> {
    match result.finished.outcome() {
        Outcome::Crossed => Some(ResultButton::TimeTrial),
        Outcome::GaveUp if result.is_daily() && result.streak == 0 => Some(ResultButton::Practise),
        Outcome::GaveUp if result.is_daily() || result.is_practice() => {
            Some(ResultButton::TimeTrial)
        }
        Outcome::GaveUp => None,
    }
}
