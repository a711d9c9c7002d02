//! What a screen keeps beside its game, while that is in play.

use jiff::ZonedDateTime;

use super::stopwatch::Stopwatch;
use super::{ResultScreen, Screen};
use crate::core::Progress;
use crate::history::{NoTime, Recorder, Timing, TrialTime};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Tracker {
    pub recorder: Recorder,
    pub stopwatch: Stopwatch,
    /// The best time on the bridge as of the latest read of the records.
    pub time_to_beat: Option<TrialTime>,
    /// The result from which a trial was started, and to which Q goes back.
    pub came_from: Option<Box<ResultScreen>>,
}

impl Tracker {
    pub fn new(recorder: Recorder, time_to_beat: Option<TrialTime>) -> Self {
        Self { recorder, stopwatch: Stopwatch::default(), time_to_beat, came_from: None }
    }

    /// The tracker of a time trial that is started from `screen`, if one can be.
    pub fn for_trial(screen: &Screen, now: &ZonedDateTime) -> Option<Self> {
        let (is_saved, time_to_beat, came_from) = match screen {
            Screen::Crossing(_, run) | Screen::RetryPrompt(_, run, _) => {
                (run.recorder.is_ever_saved(), run.time_to_beat, run.came_from.clone())
            }
            Screen::Result(shown) => {
                (shown.result.line.is_some(), shown.result.best_time, Some(Box::new(shown.clone())))
            }
            Screen::Setup(_) | Screen::Replay(_) => return None,
        };
        let recorder = if is_saved {
            Recorder::for_trial(screen.game()?.bridge(), now, screen.daily_date())
        } else {
            Recorder::for_known_bridge(now)
        };
        Some(Self { came_from, ..Self::new(recorder, time_to_beat) })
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
