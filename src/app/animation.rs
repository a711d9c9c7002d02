//! The clock of an animation. It only decorates a move that is already made.

use std::time::Duration;

use crate::core::{Move, Phase};

/// The time between two frames.
pub const FRAME: Duration = Duration::from_millis(25);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Motion {
    Hop,
    Fall,
    Victory,
}

impl Motion {
    pub const fn duration(self) -> Duration {
        Duration::from_millis(match self {
            Self::Hop => 100,
            Self::Fall => 1000,
            Self::Victory => 1400,
        })
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Animation {
    pub motion: Motion,
    pub elapsed: Duration,
}

impl Animation {
    /// The animation of the move that led to `phase`. Only steps have one.
    pub fn of_last_move(phase: &Phase) -> Option<Self> {
        let motion = match phase {
            Phase::Crossing(_) => Motion::Hop,
            Phase::Fallen(_) => Motion::Fall,
            Phase::Finished(_) => Motion::Victory,
        };
        let is_step = matches!(phase.game().moves().last(), Some(Move::Step(_)));
        is_step.then_some(Self { motion, elapsed: Duration::ZERO })
    }

    /// `None` once it is over.
    pub fn after(self, time: Duration) -> Option<Self> {
        let elapsed = self.elapsed.saturating_add(time);
        (elapsed < self.motion.duration()).then_some(Self { elapsed, ..self })
    }
}
