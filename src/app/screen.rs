//! The screens. Each owns its phase of the game, so nothing can disagree with it.

use super::Setup;
use super::replay::Replay;
use super::round::Round;
use crate::core::{Crossing, Decision, Fallen, Progress, Question};
use crate::history::Report;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Screen {
    /// The title.
    Setup(Setup),
    /// Waits for the history, to learn whether today's bridge is new, under way or done.
    OpeningDaily,
    Crossing(Crossing, Round),
    /// The `Decision` is the selected button.
    RetryPrompt(Fallen, Round, Decision),
    Result(ResultScreen),
    Replay(Replay),
}

impl Screen {
    /// What the player has uncovered of the game on screen.
    pub fn progress(&self) -> Option<&Progress> {
        let game = match self {
            Self::Setup(_) | Self::OpeningDaily => return None,
            Self::Crossing(crossing, _) => crossing.game(),
            Self::RetryPrompt(fallen, ..) => fallen.game(),
            Self::Result(result) => result.report.finished.game(),
            Self::Replay(replay) => replay.phase.game(),
        };
        Some(game.progress())
    }

    pub fn question(&self) -> Option<Question> {
        match self {
            Self::Setup(_) => Some(Question::Length),
            Self::Crossing(..) => Some(Question::Lane),
            Self::RetryPrompt(..) => Some(Question::Decision),
            Self::OpeningDaily | Self::Result(_) | Self::Replay(_) => None,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ResultScreen {
    pub report: Report,
    pub selected: ResultButton,
    /// In place of the score: after copying, and when a finished daily is opened again.
    pub shows_share_text: bool,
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
    pub fn new(report: Report) -> Self {
        Self { report, selected: ResultButton::NewBridge, shows_share_text: false }
    }

    /// From left to right.
    pub fn buttons(&self) -> &'static [ResultButton] {
        use ResultButton::{Copy, NewBridge, Practise, Quit};
        match self.report.daily() {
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
