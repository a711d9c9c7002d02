//! What the app knows about a game in play, beyond its bridge and its moves.

use std::time::Duration;

use jiff::ZonedDateTime;
use jiff::civil::Date;

use crate::core::{Bridge, Finished, Phase};
use crate::history::{History, Pace, Record, Report, Stopwatch, daily};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Round {
    began: ZonedDateTime,
    origin: Origin,
    /// The date, if this is that date's daily bridge.
    pub daily: Option<Date>,
    pub is_practice: bool,
    pub stopwatch: Stopwatch,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Origin {
    New,
    /// It goes on from a saved game with this many moves.
    Resumed {
        moves: usize,
        pace: Option<Pace>,
    },
    /// The player gave the layout, so the game is not saved.
    Known,
}

impl Round {
    pub fn new(began: ZonedDateTime, bridge: &Bridge) -> Self {
        let (daily, stopwatch) = (daily::date_of(bridge, &began), Stopwatch::default());
        Self { began, origin: Origin::New, daily, is_practice: false, stopwatch }
    }

    /// Keeps the time of `record`, which is what makes the two lines in the file one game.
    pub fn resuming(record: &Record) -> Self {
        let game = record.phase.game();
        let origin = Origin::Resumed { moves: game.moves().len(), pace: record.pace };
        Self { origin, ..Self::new(record.began.clone(), game.bridge()) }
    }

    pub fn on_known_bridge(began: ZonedDateTime) -> Self {
        let stopwatch = Stopwatch::default();
        Self { began, origin: Origin::Known, daily: None, is_practice: true, stopwatch }
    }

    pub fn after(mut self, time: Duration) -> Self {
        self.stopwatch.tick(time);
        self
    }

    pub fn compared_with(self, history: &History, bridge: &Bridge) -> Self {
        Self {
            is_practice: self.is_practice || history.was_played_before(bridge, &self.began),
            ..self
        }
    }

    /// `None` if the game is not one to save, or has no move that is not saved yet.
    pub fn record_to_save(&self, phase: Phase) -> Option<Record> {
        let saved_moves = match self.origin {
            Origin::New => 0,
            Origin::Resumed { moves, .. } => moves,
            Origin::Known => return None,
        };
        let has_new_moves = phase.game().moves().len() > saved_moves;
        has_new_moves.then(|| Record { began: self.began.clone(), phase, pace: self.pace() })
    }

    pub fn report(self, finished: Finished) -> Report {
        let (pace, is_practice) = (self.pace(), self.is_practice);
        Report { began: self.began, finished, pace, is_practice, news: None }
    }

    /// Step times are not saved, so a resumed game keeps its old pace until it has a new one.
    fn pace(&self) -> Option<Pace> {
        match self.origin {
            Origin::Resumed { pace, .. } => self.stopwatch.pace().or(pace),
            Origin::New | Origin::Known => self.stopwatch.pace(),
        }
    }
}
