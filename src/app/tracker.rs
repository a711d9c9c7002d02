//! What a screen keeps beside its game, while that is in play.

use super::ResultScreen;
use super::stopwatch::Stopwatch;
use crate::core::Progress;
use crate::history::{NoTime, Recorder, Timing, TrialTime};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Tracker {
    pub recorder: Recorder,
    pub stopwatch: Stopwatch,
    /// The best time on the bridge when the game began.
    pub time_to_beat: Option<TrialTime>,
    /// The result from which a trial was started, and to which Q goes back.
    pub came_from: Option<Box<ResultScreen>>,
}

impl Tracker {
    pub fn new(recorder: Recorder, time_to_beat: Option<TrialTime>) -> Self {
        Self { recorder, stopwatch: Stopwatch::default(), time_to_beat, came_from: None }
    }

    pub fn is_practice(&self) -> bool {
        self.recorder.is_practice
    }

    /// Whether the attempt at `progress` can still get a time.
    pub fn is_timed(&self, progress: &Progress) -> bool {
        self.is_practice() && !self.stopwatch.has_missed_steps(progress)
    }

    /// The time of the game that has just ended at `progress`.
    pub fn timing(&self, progress: &Progress) -> Timing {
        if self.is_practice() { self.stopwatch.timing(progress) } else { Err(NoTime::BeganAsReal) }
    }
}
