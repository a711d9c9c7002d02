//! How fast the player walks over columns that they know.

use std::num::NonZeroU32;
use std::time::Duration;

use serde::Serialize;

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

    /// `None` if there are too few `step_times`.
    pub fn median_of(step_times: &[Duration]) -> Option<Self> {
        let count = step_times.len();
        if count < FEWEST_STEPS {
            return None;
        }
        let mut sorted = step_times.to_vec();
        sorted.sort_unstable();
        let median = sorted[(count - 1) / 2].saturating_add(sorted[count / 2]) / 2;
        Self::from_millis(median.as_millis().try_into().ok()?)
    }

    pub fn seconds(self) -> f64 {
        f64::from(self.0.get()) / 1000.0
    }
}
