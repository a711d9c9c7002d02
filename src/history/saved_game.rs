//! One line of the records: a game, as far as it had come when it was saved.

use std::ptr;

use jiff::civil::Date;
use jiff::{Timestamp, ZonedDateTime};

use super::{Pace, daily};
use crate::core::{Bridge, Length, Outcome, Phase};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SavedGame {
    /// In the player's time zone, which decides the date.
    pub began: ZonedDateTime,
    pub last_move: Timestamp,
    pub phase: Phase,
    pub pace: Option<Pace>,
}

/// What stays the same when a game goes on and is saved again.
pub type GameId = (Timestamp, u64, Length);

impl SavedGame {
    pub fn id(&self) -> GameId {
        (self.began.timestamp(), self.bridge().seed(), self.bridge().length())
    }

    /// Whether `other` is this line, or a copy of it.
    pub fn is_same_line(&self, other: &Self) -> bool {
        // Comparing every move is slow, and a line is most often compared with itself.
        ptr::eq(self, other)
            || (self.last_move == other.last_move
                && self.id() == other.id()
                && self.phase == other.phase)
    }

    pub fn bridge(&self) -> &Bridge {
        self.phase.game().bridge()
    }

    /// The date, if the game was on that date's daily bridge.
    pub fn daily(&self) -> Option<Date> {
        daily::date_of(self.bridge(), &self.began)
    }

    /// `None` while the game is unfinished.
    pub fn outcome(&self) -> Option<Outcome> {
        match &self.phase {
            Phase::Finished(game) => Some(game.outcome()),
            Phase::Crossing(_) | Phase::Fallen(_) => None,
        }
    }

    pub fn is_finished(&self) -> bool {
        self.outcome().is_some()
    }

    pub fn is_flawless(&self) -> bool {
        matches!(&self.phase, Phase::Finished(game) if game.is_flawless())
    }
}
