//! What was played: saved games, the daily bridge, statistics and the result of a game.
//!
//! Four words are used here, each for one thing:
//!
//! - A *game* is one bridge, played from its first step until it is crossed, given up or left.
//! - A *line* is one save of a game, with all its moves until then: a [`SavedLine`]. A daily
//!   has many.
//! - The *records* are the file that holds every line: the [`RecordsFile`].
//! - A *history* is what one read of the records found: a [`History`].
//!
//! A [`Recorder`] makes the lines of a game in play. A history joins its lines into games again, as
//! [`PlayedGame`]s, and those give the [`Stats`] and each [`GameResult`].

pub mod daily;
mod file;
mod format;
mod played_game;
mod recorder;
mod result;
mod saved_line;
mod stats;
#[cfg(test)]
pub mod tests;
mod trial_time;
mod unreadable;

use std::cmp::Reverse;

use jiff::civil::Date;

pub use file::{FileError, FileFault, RecordsFile};
pub use recorder::Recorder;
pub use result::{GameResult, Kind, News};
pub use saved_line::SavedLine;
pub use stats::{DailyNeed, DailyStatus, Day, Stats};
pub use trial_time::{NoTime, QUICKEST_STEP, Timing, TrialTime};
pub use unreadable::{Refusal, Unreadable};

use crate::core::{Bridge, Length};
use played_game::PlayedGame;

/// The length that the title offers to a player with no games.
const FIRST_OFFER: usize = 5;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct History {
    lines: Vec<SavedLine>,
    pub unreadable: Unreadable,
    /// Why the latest read failed, if it did. The lines are then those that were known before.
    pub read_error: Option<FileError>,
}

/// Why the player's games may be missing from a [`History`].
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum RecordsFault {
    NotRead(FileError),
    /// The number of the first unreadable line, and why it was refused.
    Unreadable(usize, Refusal),
}

impl History {
    pub fn add(&mut self, line: SavedLine) {
        self.lines.push(line);
    }

    /// The games, in the order of their last moves.
    fn games(&self) -> Vec<PlayedGame<'_>> {
        played_game::games_of(&self.lines)
    }

    /// Whether a game that began now on `bridge` would be practice, by the rule of [`PlayedGame`].
    fn has_played(&self, bridge: &Bridge) -> bool {
        self.lines.iter().any(|line| {
            !line.began_as_practice && line.seed == bridge.seed() && line.length >= bridge.length()
        })
    }

    /// The best time on `bridge`, for a run that belongs to `daily_date` or to no day.
    pub fn best_time(&self, bridge: &Bridge, daily_date: Option<Date>) -> Option<TrialTime> {
        self.lines.iter().filter_map(|line| line.time_to_beat(bridge, daily_date)).min()
    }

    /// Why the player should be warned that games may be missing. A few unreadable lines beside as
    /// many games are no fault: only the statistics tell of those.
    pub fn fault(&self) -> Option<RecordsFault> {
        if let Some(error) = &self.read_error {
            return Some(RecordsFault::NotRead(error.clone()));
        }
        let (line_number, refusal) = self.unreadable.first.clone()?;
        let is_fault = refusal == Refusal::Utf16 || self.unreadable.total() > self.games().len();
        is_fault.then_some(RecordsFault::Unreadable(line_number, refusal))
    }

    pub fn stats(&self, today: Date) -> Stats {
        Stats::of(&self.games(), &self.unreadable, today)
    }

    /// The length of the last game that was not practice, or one more if that was flawless.
    pub fn offer(&self) -> Length {
        Length::nearest(match self.games().iter().rfind(|game| !game.is_practice) {
            Some(last) => last.line.length.get() + usize::from(last.is_flawless()),
            None => FIRST_OFFER,
        })
    }

    /// The game that stands for the daily of `date`. A crossing comes first, then any finished game,
    /// then the real one. Of practice it is the fastest run, or else the one that was left last.
    pub fn daily_game(&self, date: Date) -> Option<PlayedGame<'_>> {
        let games = self.games().into_iter().filter(|game| game.line.daily_date == Some(date));
        games.min_by_key(|PlayedGame { line, is_practice }| {
            let millis = line.time.map_or(u64::MAX, TrialTime::millis);
            let left_at = if line.is_finished() { None } else { Some(line.last_move) };
            (!line.is_crossed(), !line.is_finished(), *is_practice, millis, Reverse(left_at))
        })
    }

    pub fn last_finished(&self) -> Option<&SavedLine> {
        self.games().into_iter().map(|game| game.line).rfind(|line| line.is_finished())
    }
}
