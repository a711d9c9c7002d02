//! The screens. Each owns its phase of the game, so nothing can disagree with it.

use super::Setup;
use super::replay::Replay;
use crate::core::{Crossing, Decision, Fallen, Game, Length, Progress, Question};
use crate::history::{GameResult, News, Tracker};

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
    pub fn game(&self) -> Option<&Game> {
        match self {
            Self::Setup(_) => None,
            Self::Crossing(crossing, _) => Some(crossing.game()),
            Self::RetryPrompt(fallen, ..) => Some(fallen.game()),
            Self::Result(screen) => Some(screen.result.finished.game()),
            Self::Replay(replay) => Some(replay.phase.game()),
        }
    }

    /// What the player has uncovered of the game on screen.
    pub fn progress(&self) -> Option<&Progress> {
        self.game().map(Game::progress)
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
        let needs_practice = result.news == Some(News::DayNotCounted);
        let selected =
            if needs_practice { ResultButton::Practise } else { ResultButton::NewBridge };
        Self { result, selected }
    }

    /// From left to right.
    pub fn buttons(&self) -> &'static [ResultButton] {
        use ResultButton::{Copy, NewBridge, Practise, Quit};
        if self.result.is_daily() {
            &[Copy, Practise, NewBridge, Quit]
        } else {
            &[Copy, NewBridge, Quit]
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
