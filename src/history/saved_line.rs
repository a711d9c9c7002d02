//! One line of the records.

use std::hash::{Hash, Hasher};

use jiff::civil::Date;
use jiff::{Timestamp, ZonedDateTime};

use super::{TrialTime, daily};
use crate::core::{Bridge, Finished, Length, Move, Outcome, Phase, Score};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SavedLine {
    /// When the game began, in the player's time zone.
    pub began: ZonedDateTime,
    /// When the line was saved: at a move, or on leaving. The name is that of the file's field.
    pub last_move: Timestamp,
    /// A game that began as practice stays so whatever its dates say, as a clock can be set back.
    pub(super) began_as_practice: bool,
    /// The date, if the game belongs to that day's daily. It may have begun after that day's end.
    pub(super) daily_date: Option<Date>,
    /// The time of a time trial that crossed.
    pub(super) time: Option<TrialTime>,
    /// Older releases saved a pace in place of a time. It is read only for `best_pace_ms`.
    pub(super) old_pace_ms: Option<u64>,
    pub(super) seed: u64,
    pub(super) length: Length,
    /// A letter for each move.
    pub(super) moves: String,
    // The fields below follow from the moves. They spare the statistics a replay of every game.
    pub(super) attempts: usize,
    pub(super) score: Score,
    /// How the game ended. `None` while it is unfinished.
    pub(super) outcome: Option<Outcome>,
    pub(super) is_flawless: bool,
}

/// What stays the same when a game goes on and is saved again.
pub type GameId = (Timestamp, u64, Length);

impl SavedLine {
    pub fn new(phase: &Phase, began: ZonedDateTime, last_move: Timestamp) -> Self {
        let game = phase.game();
        let finished = match phase {
            Phase::Finished(finished) => Some(finished),
            Phase::Crossing(_) | Phase::Fallen(_) => None,
        };
        let (seed, length) = (game.bridge().seed(), game.bridge().length());
        Self {
            daily_date: daily::is_daily_on(began.date(), seed, length).then_some(began.date()),
            began,
            last_move,
            began_as_practice: false,
            time: None,
            old_pace_ms: None,
            seed,
            length,
            moves: game.moves().iter().map(|played| played.letter()).collect(),
            attempts: game.progress().attempts(),
            score: game.progress().score(),
            outcome: finished.map(Finished::outcome),
            is_flawless: finished.is_some_and(Finished::is_flawless),
        }
    }

    /// Only a crossing can have a time, and only practice is timed.
    pub fn with_time(self, time: Option<TrialTime>) -> Self {
        if time.is_some() && self.is_crossed() {
            Self { time, began_as_practice: true, ..self }
        } else {
            self
        }
    }

    /// Rebuilds the whole game by replaying its moves.
    pub fn phase(&self) -> Option<Phase> {
        let moves = self.moves.chars().filter_map(Move::from_letter);
        Phase::replay(Bridge::new(self.seed, self.length), moves)
    }

    pub(super) fn finished(&self) -> Option<Finished> {
        match self.phase()? {
            Phase::Finished(finished) => Some(finished),
            Phase::Crossing(_) | Phase::Fallen(_) => None,
        }
    }

    pub fn id(&self) -> GameId {
        (self.began.timestamp(), self.seed, self.length)
    }

    pub(super) fn is_on(&self, bridge: &Bridge) -> bool {
        self.seed == bridge.seed() && self.length == bridge.length()
    }

    /// This line's time, if a run on `bridge` competes with it. A daily competes only with the runs
    /// of its own day, as in the statistics.
    pub(super) fn time_to_beat(
        &self,
        bridge: &Bridge,
        daily_date: Option<Date>,
    ) -> Option<TrialTime> {
        let is_same_day = daily_date.is_none() || daily_date == self.daily_date;
        if self.is_on(bridge) && is_same_day { self.time } else { None }
    }

    pub fn is_finished(&self) -> bool {
        self.outcome.is_some()
    }

    pub(super) fn is_crossed(&self) -> bool {
        self.outcome == Some(Outcome::Crossed)
    }
}

/// The id and the time of a line tell almost all lines apart, and hash quicker than its moves.
impl Hash for SavedLine {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.id(), self.last_move).hash(state);
    }
}
