//! A game as the history keeps it: small enough that 100,000 of them fit in a few megabytes.

use std::cmp::Ordering;

use jiff::ZonedDateTime;
use jiff::civil::Date;

use super::record::GameId;
use super::{Pace, Record, daily};
use crate::core::{Bridge, Decision, Lane, Move, Outcome, Phase};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Crossed,
    GaveUp,
    /// The player left in the middle of the game.
    Abandoned,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Entry {
    pub id: GameId,
    began: ZonedDateTime,
    pub moves: PackedMoves,
    pub pace: Option<Pace>,
    // The rest follows from the moves. It is kept so that statistics need not replay every game.
    pub daily: Option<Date>,
    pub ending: Ending,
    pub attempts: u32,
    pub unlucky: u32,
    pub slips: u32,
    /// Set by the history, because it depends on the earlier games.
    pub is_practice: bool,
}

impl Entry {
    pub fn new(record: &Record) -> Self {
        let game = record.phase.game();
        let count = |count: usize| count.try_into().unwrap_or(u32::MAX);
        Self {
            id: GameId::new(game.bridge(), &record.began),
            began: record.began.clone(),
            moves: PackedMoves::new(game.moves()),
            pace: record.pace,
            daily: daily::date_of(game.bridge(), &record.began),
            ending: match &record.phase {
                Phase::Finished(game) if game.outcome() == Outcome::Crossed => Ending::Crossed,
                Phase::Finished(_) => Ending::GaveUp,
                Phase::Crossing(_) | Phase::Fallen(_) => Ending::Abandoned,
            },
            attempts: count(game.progress().attempts()),
            unlucky: count(game.progress().score().unlucky()),
            slips: count(game.progress().score().slips()),
            is_practice: false,
        }
    }

    /// Rebuilds the whole game by replaying its moves.
    pub fn record(&self) -> Option<Record> {
        let moves = self.moves.codes().map(|code| MOVES[usize::from(code)]);
        let phase = Phase::replay(Bridge::new(self.id.seed, self.id.length), moves)?;
        Some(Record { began: self.began.clone(), phase, pace: self.pace })
    }

    pub fn is_flawless(&self) -> bool {
        self.ending == Ending::Crossed && self.slips == 0
    }
}

/// The code of a move is its index here, which takes two bits.
const MOVES: [Move; 4] = [
    Move::Step(Lane::Upper),
    Move::Step(Lane::Lower),
    Move::Decide(Decision::Retry),
    Move::Decide(Decision::GiveUp),
];

/// Moves, four to a byte.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PackedMoves {
    bytes: Box<[u8]>,
    count: usize,
}

impl PackedMoves {
    fn new(moves: &[Move]) -> Self {
        let code = |next: &Move| MOVES.iter().take_while(|&other| other != next).count() as u8;
        let pack = |four: &[Move]| four.iter().rfold(0, |byte, next| byte << 2 | code(next));
        Self { bytes: moves.chunks(4).map(pack).collect(), count: moves.len() }
    }

    fn codes(&self) -> impl Iterator<Item = u8> {
        (0..self.count).map(|i| self.bytes[i / 4] >> (i % 4 * 2) & 0b11)
    }

    pub fn starts_with(&self, start: &Self) -> bool {
        self.codes().take(start.count).eq(start.codes())
    }
}

/// Move by move, as words are ordered in a dictionary.
impl Ord for PackedMoves {
    fn cmp(&self, other: &Self) -> Ordering {
        self.codes().cmp(other.codes())
    }
}

impl PartialOrd for PackedMoves {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
