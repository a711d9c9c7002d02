//! The screens. Each owns its phase of the game, so nothing can disagree with it.

use super::Setup;
use super::replay::Replay;
use crate::core::{Crossing, Decision, Fallen, Length, Progress, Question};
use crate::history::{GameResult, Tracker};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Screen {
    /// The title.
    Setup(Setup),
    Crossing(Crossing, Tracker),
    /// The `Decision` is the selected button.
    RetryPrompt(Fallen, Tracker, Decision),
    Result(ResultScreen),
    Replay(Replay),
}

impl Default for Screen {
    fn default() -> Self {
        Self::Setup(Setup::offering(Length::MIN))
    }
}

impl Screen {
    /// What the player has uncovered of the game on screen.
    pub fn progress(&self) -> Option<&Progress> {
        let game = match self {
            Self::Setup(_) => return None,
            Self::Crossing(crossing, _) => crossing.game(),
            Self::RetryPrompt(fallen, ..) => fallen.game(),
            Self::Result(screen) => screen.result.finished.game(),
            Self::Replay(replay) => replay.phase.game(),
        };
        Some(game.progress())
    }

    pub fn tracker(&self) -> Option<&Tracker> {
        match self {
            Self::Crossing(_, tracker) | Self::RetryPrompt(_, tracker, _) => Some(tracker),
            Self::Setup(_) | Self::Result(_) | Self::Replay(_) => None,
        }
    }

    pub fn question(&self) -> Option<Question> {
        match self {
            Self::Setup(_) => Some(Question::Length),
            Self::Crossing(..) => Some(Question::Lane),
            Self::RetryPrompt(..) => Some(Question::Decision),
            Self::Result(_) | Self::Replay(_) => None,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ResultScreen {
    pub result: GameResult,
    pub selected: ResultButton,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ResultButton {
    Copy,
    Practise,
    NewBridge,
    Quit,
}

impl ResultButton {
    pub const fn letter(self) -> char {
        match self {
            Self::Copy => 'C',
            Self::Practise => 'P',
            Self::NewBridge => 'N',
            Self::Quit => 'Q',
        }
    }
}

impl ResultScreen {
    pub fn new(result: GameResult) -> Self {
        Self { result, selected: ResultButton::NewBridge }
    }

    /// From left to right.
    pub fn buttons(&self) -> &'static [ResultButton] {
        use ResultButton::{Copy, NewBridge, Practise, Quit};
        match self.result.daily() {
            Some(_) => &[Copy, Practise, NewBridge, Quit],
            None => &[Copy, NewBridge, Quit],
        }
    }

    /// The button `offset` places right of the selected one. Past either end, the selected one.
    pub fn neighbor(&self, offset: isize) -> ResultButton {
        let selected = self.buttons().iter().position(|&button| button == self.selected);
        let neighbor =
            selected.and_then(|index| self.buttons().get(index.checked_add_signed(offset)?));
        neighbor.copied().unwrap_or(self.selected)
    }
}
