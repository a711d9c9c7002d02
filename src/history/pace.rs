//! How fast the player walks over columns that they know.

use std::num::NonZeroU32;
use std::time::Duration;

use serde::Serialize;

use crate::core::Progress;

/// A median of fewer steps would say more about chance than about the player.
const FEWEST_STEPS: usize = 10;

/// The median time between two consecutive steps on known columns. Less is better.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Pace(NonZeroU32);

impl Pace {
    /// `None` for zero: keys that arrive together were pasted or scripted, not pressed.
    pub fn from_millis(millis: u64) -> Option<Self> {
        NonZeroU32::new(millis.try_into().ok()?).map(Self)
    }

    pub fn seconds(self) -> f64 {
        f64::from(self.0.get()) / 1000.0
    }
}

/// Times the steps of one game. It has no clock of its own: it is told when time passes.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Stopwatch {
    /// `None` until the first step.
    since_last_step: Option<Duration>,
    times: Vec<Duration>,
}

impl Stopwatch {
    pub fn tick(&mut self, elapsed: Duration) {
        self.since_last_step = self.since_last_step.map(|time| time.saturating_add(elapsed));
    }

    /// Notes a step, given the progress just `before` it.
    pub fn step(&mut self, before: &Progress) {
        // The first step of an attempt follows a fall and a decision, so it is not timed.
        let is_timed = (1..before.score().guesses()).contains(&before.steps().len());
        let time = self.since_last_step.replace(Duration::ZERO);
        self.times.extend(time.filter(|_| is_timed));
    }

    pub fn pace(&self) -> Option<Pace> {
        let count = self.times.len();
        if count < FEWEST_STEPS {
            return None;
        }
        let mut sorted = self.times.clone();
        sorted.sort_unstable();
        let median = sorted[(count - 1) / 2].saturating_add(sorted[count / 2]) / 2;
        Pace::from_millis(median.as_millis().try_into().ok()?)
    }
}
