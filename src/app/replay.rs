//! A finished game, played back one move at a time.

use std::time::Duration;

use super::Motion;
use crate::core::{Crossing, Phase};
use crate::history::Report;

/// The time between two steps.
const BEAT: Duration = Duration::from_millis(200);

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Replay {
    /// The whole game.
    pub report: Report,
    /// The game as far as it has been played back.
    pub phase: Phase,
    pub is_paused: bool,
    wait: Duration,
}

impl Replay {
    pub fn new(report: Report) -> Self {
        let phase = Phase::Crossing(Crossing::new(report.finished.game().bridge().clone()));
        Self { report, phase, is_paused: false, wait: BEAT }
    }

    pub fn toggled(self) -> Self {
        Self { is_paused: !self.is_paused, ..self }
    }

    pub fn until_next_move(&self) -> Option<Duration> {
        (!self.is_paused).then_some(self.wait)
    }

    pub fn after(self, time: Duration) -> Self {
        if self.is_paused { self } else { Self { wait: self.wait.saturating_sub(time), ..self } }
    }

    pub fn is_due(&self) -> bool {
        self.wait.is_zero()
    }

    /// One move, however late it is, so that a suspended replay skips nothing.
    pub fn with_next_move(self) -> Self {
        let played = self.phase.game().moves().len();
        let phase = match self.report.finished.game().moves().get(played) {
            Some(&next) => self.phase.play(next).unwrap_or_else(|unchanged| unchanged),
            None => self.phase,
        };
        let wait = if matches!(phase, Phase::Fallen(_)) { Motion::Fall.duration() } else { BEAT };
        Self { phase, wait, ..self }
    }
}
