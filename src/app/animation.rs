//! The clock of an animation. It only decorates a move that is already made.

use std::time::Duration;

use super::Screen;
use crate::core::{Lane, Move, Phase, Progress};

/// The time between two frames.
pub const FRAME: Duration = Duration::from_millis(33);
/// After landing on a new column, the walker waits this long for the verdict.
pub const SUSPENSE: Duration = Duration::from_millis(280);

/// Whether the step after `progress` waits for its verdict. Practice has no guesses.
pub fn has_suspense(progress: &Progress, is_practice: bool) -> bool {
    !is_practice && progress.is_next_step_a_guess()
}

/// Every motion begins with the hop on to the pane.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Motion {
    Hop,
    /// A guess that holds.
    Relief,
    Fall,
    Victory,
}

impl Motion {
    pub const fn duration(self) -> Duration {
        Duration::from_millis(match self {
            Self::Hop => 100,
            Self::Relief => 300,
            Self::Fall => 900,
            Self::Victory => 1500,
        })
    }
}

/// A step on to a new column.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Guess {
    /// This screen is drawn until the verdict. It lacks the step, so it cannot give that away.
    pub screen_before: Screen,
    pub lane: Lane,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Animation {
    motion: Motion,
    guess: Option<Guess>,
    elapsed: Duration,
}

impl Animation {
    /// The animation of the move that led to `phase`. Only steps have one. `screen_before` is given
    /// if the step was a guess.
    pub fn of_last_move(phase: &Phase, screen_before: Option<Screen>) -> Option<Self> {
        let Some(&Move::Step(lane)) = phase.game().moves().last() else { return None };
        let guess = screen_before.map(|screen_before| Guess { screen_before, lane });
        let motion = match phase {
            Phase::Crossing(_) if guess.is_some() => Motion::Relief,
            Phase::Crossing(_) => Motion::Hop,
            Phase::Fallen(_) => Motion::Fall,
            Phase::Finished(_) => Motion::Victory,
        };
        Some(Self { motion, guess, elapsed: Duration::ZERO })
    }

    /// The animation as it is `time` later, or `None` if it is over by then.
    pub fn after(self, time: Duration) -> Option<Self> {
        let later = Self { elapsed: self.elapsed.saturating_add(time), ..self };
        let (motion, time) = later.moment();
        (later.pending_guess().is_some() || time < motion.duration()).then_some(later)
    }

    /// The guess, while its verdict is still to come.
    pub fn pending_guess(&self) -> Option<&Guess> {
        if self.elapsed < Motion::Hop.duration() + SUSPENSE { self.guess.as_ref() } else { None }
    }

    /// What is moving, and for how long it has been. The suspense is no part of the motion after it.
    pub fn moment(&self) -> (Motion, Duration) {
        if self.pending_guess().is_some() {
            (Motion::Hop, self.elapsed)
        } else if self.guess.is_some() {
            (self.motion, self.elapsed - SUSPENSE)
        } else {
            (self.motion, self.elapsed)
        }
    }
}
