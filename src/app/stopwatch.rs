//! Times a run by the moments at which its keys were read.

use std::time::Instant;

use crate::core::Progress;
use crate::history::{NoTime, QUICKEST_STEP, Timing, TrialTime};

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Stopwatch {
    /// When each step of the latest attempt was read.
    steps: Vec<Instant>,
}

impl Stopwatch {
    /// Notes the step that has just led to `progress`.
    pub fn note_step(&mut self, progress: &Progress, read_at: Instant) {
        if progress.steps().len() == 1 {
            self.steps.clear();
        }
        self.steps.push(read_at);
    }

    /// Whether this attempt has steps that were made before the game was opened again.
    pub fn has_missed_steps(&self, progress: &Progress) -> bool {
        self.steps.len() < progress.steps().len()
    }

    /// The time of a finished game, from the first step to the last of its last attempt.
    pub fn timing(&self, progress: &Progress) -> Timing {
        if progress.has_fallen() {
            return Err(NoTime::Other);
        }
        let (first, last) = match self.steps[..] {
            [first, .., last] if !self.has_missed_steps(progress) => (first, last),
            _ => return Err(NoTime::Resumed),
        };
        // Keys that were pasted, or held up outside the game, arrive together.
        if self.steps.windows(2).any(|pair| pair[1] - pair[0] < QUICKEST_STEP) {
            return Err(NoTime::KeysTogether);
        }
        let millis = (last - first).as_millis() as u64;
        TrialTime::new(millis, progress.length()).ok_or(NoTime::KeysTogether)
    }
}
