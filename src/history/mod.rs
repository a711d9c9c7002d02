//! What was played: saved games, the daily bridge, statistics and the news of a result.
//!
//! Only `file.rs` touches the disk. Everything else is a plain value.

pub mod daily;
mod entry;
mod file;
mod format;
mod pace;
mod record;
mod report;
mod stats;
#[cfg(test)]
pub mod tests;

use std::collections::HashMap;

use jiff::ZonedDateTime;
use jiff::civil::Date;

pub use file::{FileError, FileFault, RecordsFile};
pub use format::{Unreadable, WrongFormat};
pub use pace::{Pace, Stopwatch};
pub use record::Record;
pub use report::{News, Report};
pub use stats::{Stats, Verdict};

use crate::core::{Bridge, Length};
use entry::{Ending, Entry};
use record::GameId;

/// The length that the title offers to a player with no games.
const FIRST_OFFER: usize = 5;

/// Every game that is known, oldest first.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct History {
    entries: Vec<Entry>,
    pub unreadable: Unreadable,
}

impl History {
    /// Adds games. Adding a game twice, or adding an earlier part of it, changes nothing.
    pub fn add<'a>(&mut self, records: impl IntoIterator<Item = &'a Record>) {
        self.entries.extend(records.into_iter().map(Entry::new));
        self.organize();
    }

    /// Makes one entry of each game, orders the games by time, and marks those that were practice.
    fn organize(&mut self) {
        self.drop_earlier_parts();
        // A stable sort: games with the same time stay in the order of the file.
        self.entries.sort_by_key(|entry| entry.id.time);

        // A shorter bridge from the same seed is the start of a longer one, so it is known too.
        let mut longest_by_seed = HashMap::with_capacity(self.entries.len());
        for entry in &mut self.entries {
            let longest = longest_by_seed.entry(entry.id.seed).or_insert(0);
            entry.is_practice = entry.id.length.get() <= *longest;
            *longest = entry.id.length.get().max(*longest);
        }
    }

    /// An interrupted game is saved again when it goes on. The line with the most moves stands.
    fn drop_earlier_parts(&mut self) {
        let entries = &self.entries;
        // In this order, the start of a game comes directly before a line that continues it.
        let mut order = Vec::from_iter(0..entries.len());
        order.sort_by_key(|&i| (entries[i].id, &entries[i].moves, entries[i].pace));
        let mut is_kept = vec![true; entries.len()];
        for pair in order.windows(2) {
            let (first, second) = (&entries[pair[0]], &entries[pair[1]]);
            is_kept[pair[0]] = first.id != second.id || !second.moves.starts_with(&first.moves);
        }
        let mut is_kept = is_kept.into_iter();
        self.entries.retain(|_| is_kept.next() == Some(true));
    }

    pub fn stats(&self, today: Date) -> Stats {
        Stats::of(&self.entries, today, self.unreadable)
    }

    /// The last length played, or one more after a flawless crossing.
    pub fn offer(&self) -> Length {
        Length::nearest(match self.entries.last() {
            Some(last) => last.id.length.get() + usize::from(last.is_flawless()),
            None => FIRST_OFFER,
        })
    }

    /// The game that stands for the daily bridge of `date`: the first to finish, or else the first.
    pub fn daily_game(&self, date: Date) -> Option<Record> {
        let mut games = self.entries.iter().filter(|entry| entry.daily == Some(date));
        games.clone().find(|entry| entry.ending != Ending::Abandoned).or(games.next())?.record()
    }

    pub fn last_finished(&self) -> Option<Record> {
        self.entries.iter().rfind(|entry| entry.ending != Ending::Abandoned)?.record()
    }

    /// Whether `bridge` was played before the game on it that `began` then.
    pub fn was_played_before(&self, bridge: &Bridge, began: &ZonedDateTime) -> bool {
        let id = GameId::new(bridge, began);
        let ids = self.entries.iter().map(|entry| entry.id);
        let mut earlier = ids.take_while(|&other| other != id && other.time <= id.time);
        earlier.any(|other| other.seed == id.seed && other.length >= id.length)
    }
}
