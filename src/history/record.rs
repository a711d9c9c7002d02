//! One game, with everything that is saved about it.

use jiff::ZonedDateTime;

use super::Pace;
use crate::core::{Bridge, Length, Phase};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Record {
    /// In the player's time zone, which decides the date.
    pub began: ZonedDateTime,
    pub phase: Phase,
    pub pace: Option<Pace>,
}

/// What stays the same when an interrupted game goes on and is saved again.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct GameId {
    /// In microseconds, as precise as the file.
    pub time: i64,
    pub seed: u64,
    pub length: Length,
}

impl GameId {
    pub fn new(bridge: &Bridge, began: &ZonedDateTime) -> Self {
        let time = began.timestamp().as_microsecond();
        Self { time, seed: bridge.seed(), length: bridge.length() }
    }
}
