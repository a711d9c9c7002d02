//! The clock of an animation. It decorates a move that is already made.

use std::time::Duration;

/// The time between two frames of an effect.
pub const FRAME: Duration = Duration::from_millis(20);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Motion {
    Hop,
    Fall,
    Victory,
}

impl Motion {
    pub const fn duration(self) -> Duration {
        Duration::from_millis(match self {
            Self::Hop => 80,
            Self::Fall => 600,
            Self::Victory => 1000,
        })
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Effect {
    pub motion: Motion,
    pub elapsed: Duration,
}

impl Effect {
    pub fn new(motion: Motion) -> Self {
        Self { motion, elapsed: Duration::ZERO }
    }

    /// `None` once it is over.
    pub fn after(self, time: Duration) -> Option<Self> {
        let elapsed = self.elapsed.saturating_add(time);
        (elapsed < self.motion.duration()).then_some(Self { elapsed, ..self })
    }
}
