//! The four screens. Each owns its part of the game, so nothing can disagree with it.

use super::Field;
use crate::core::{Crossing, Decision, Fallen, Finished, Game, Move, Phase, Question};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Screen {
    Setup(Field),
    Crossing(Crossing),
    /// With the selected button.
    RetryPrompt(Fallen, Decision),
    /// With the selected button.
    Result(Finished, Next),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Next {
    NewBridge,
    Quit,
}

impl Screen {
    pub fn game(&self) -> Option<&Game> {
        match self {
            Self::Setup(_) => None,
            Self::Crossing(crossing) => Some(crossing.game()),
            Self::RetryPrompt(fallen, _) => Some(fallen.game()),
            Self::Result(finished, _) => Some(finished.game()),
        }
    }

    pub fn question(&self) -> Option<Question> {
        match self {
            Self::Setup(_) => Some(Question::Length),
            Self::Crossing(_) => Some(Question::Lane),
            Self::RetryPrompt(..) => Some(Question::Decision),
            Self::Result(..) => None,
        }
    }

    pub(super) fn after(self, played: Move) -> Self {
        match (self, played) {
            (Self::Crossing(crossing), Move::Step(lane)) => crossing.step(lane).into(),
            (Self::RetryPrompt(fallen, _), Move::Decide(decision)) => {
                fallen.decide(decision).into()
            }
            (unchanged, _) => unchanged,
        }
    }
}

impl Default for Screen {
    fn default() -> Self {
        Self::Setup(Field::default())
    }
}

impl From<Phase> for Screen {
    fn from(phase: Phase) -> Self {
        match phase {
            Phase::Crossing(crossing) => Self::Crossing(crossing),
            Phase::Fallen(fallen) => Self::RetryPrompt(fallen, Decision::Retry),
            Phase::Finished(finished) => Self::Result(finished, Next::NewBridge),
        }
    }
}
