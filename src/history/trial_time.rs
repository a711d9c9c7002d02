//! The time of a time trial.

use std::fmt;
use std::time::Duration;

use serde::Serialize;

use crate::core::Length;

/// No hand steps quicker than this. Keys that do were pasted, scripted, or held up on their way.
pub const QUICKEST_STEP: Duration = Duration::from_millis(10);

/// The time of a run, or why it has none.
pub type Timing = Result<TrialTime, NoTime>;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum NoTime {
    /// A step came less than [`QUICKEST_STEP`] after the one before.
    KeysTogether,
    /// The first steps were made before the game was left and opened again.
    Resumed,
    /// The game began as a real one, but another window had played its bridge by the end.
    BeganAsReal,
    /// A typed line cannot be told from a pasted one.
    LineMode,
    /// The run was given up, or is read from the records, which keep no reason.
    Other,
}

/// The time from the first step to the last of the attempt that crossed. Less is better.
///
/// It is saved in milliseconds, and displays as seconds, such as `1.84`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct TrialTime(u32);

impl TrialTime {
    /// Cuts `millis` to hundredths, so that a better time never reads like the one that it beats.
    /// `None` if the average step is quicker than any hand.
    pub fn new(millis: u64, length: Length) -> Option<Self> {
        let time = Self((millis - millis % 10).try_into().ok()?);
        let average_step = Duration::from_millis(time.millis_per_step(length));
        (average_step >= QUICKEST_STEP).then_some(time)
    }

    pub fn millis(self) -> u64 {
        self.0.into()
    }

    /// How much slower this is than `best`.
    pub fn behind(self, best: Self) -> Self {
        Self(self.0.saturating_sub(best.0))
    }

    /// The average step. The first one starts the clock, so it is not counted.
    pub fn millis_per_step(self, length: Length) -> u64 {
        self.millis() / (length.get() as u64 - 1)
    }
}

impl fmt::Display for TrialTime {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{:02}", self.0 / 1000, self.0 % 1000 / 10)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_is_cut_to_hundredths_and_needs_ten_milliseconds_a_step() {
        let shown = |millis| TrialTime::new(millis, Length::nearest(10)).map(|t| t.to_string());
        assert_eq!(
            [1849, 61_050, 90].map(|millis| shown(millis).unwrap()),
            ["1.84", "61.05", "0.09"]
        );
        assert_eq!([0, 89, u64::MAX].map(shown), [None, None, None]);
    }
}
