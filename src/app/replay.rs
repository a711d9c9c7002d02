//! A finished game, played back one move at a time.

use std::time::Duration;

use super::Motion;
use super::animation::{SUSPENSE, has_suspense};
use crate::core::{Crossing, Phase};
use crate::history::GameResult;

/// The time between two steps.
const BEAT: Duration = Duration::from_millis(200);

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Replay {
    /// The result of the whole game, which is shown at the end.
    pub result: GameResult,
    /// The game as far as it has been played back.
    pub phase: Phase,
    pub is_paused: bool,
    /// The time that is left until the next move.
    pub wait: Duration,
}

impl Replay {
    pub fn new(result: GameResult) -> Self {
        let phase = Phase::Crossing(Crossing::new(result.bridge().clone()));
        Self { result, phase, is_paused: false, wait: BEAT }
    }

    pub fn toggled(self) -> Self {
        Self { is_paused: !self.is_paused, ..self }
    }

    pub fn pass_time(&mut self, time: Duration) {
        if !self.is_paused {
            self.wait = self.wait.saturating_sub(time);
        }
    }

    pub fn is_move_due(&self) -> bool {
        self.wait.is_zero()
    }

    pub fn has_suspense_next(&self) -> bool {
        has_suspense(self.phase.game().progress(), self.result.is_practice())
    }

    /// Plays just one move however late it is, so that a suspended replay skips nothing.
    pub fn with_next_move(self) -> Self {
        let suspense = if self.has_suspense_next() { SUSPENSE } else { Duration::ZERO };
        let played = self.phase.game().moves().len();
        let phase = match self.result.finished.game().moves().get(played) {
            Some(&next) => self.phase.play(next).unwrap_or_else(|unchanged| unchanged),
            None => self.phase,
        };
        let wait = if matches!(phase, Phase::Fallen(_)) { Motion::Fall.duration() } else { BEAT };
        Self { phase, wait: suspense + wait, ..self }
    }
}
