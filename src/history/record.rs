//! One game, with everything that is saved about it.

use jiff::ZonedDateTime;
use jiff::civil::Date;

use super::{Pace, daily};
use crate::core::{Length, Phase};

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

impl Record {
    /// The date, if the game is on that date's daily bridge.
    pub fn daily(&self) -> Option<Date> {
        daily::date_of(self.phase.game().bridge(), &self.began)
    }

    pub(super) fn id(&self) -> GameId {
        let bridge = self.phase.game().bridge();
        let time = self.began.timestamp().as_microsecond();
        GameId { time, seed: bridge.seed(), length: bridge.length() }
    }
}
