//! What was played: saved games, the daily bridge, statistics and the result of a game.
//!
//! A [`Tracker`] follows a game in play and makes [`SavedGame`]s of it. The [`RecordsFile`] keeps
//! those, and reads them back as a [`History`], which gives [`Stats`] and each [`GameResult`].

pub mod daily;
mod file;
mod format;
mod pace;
mod result;
mod saved_game;
mod stats;
#[cfg(test)]
pub mod tests;
mod tracker;

use std::collections::HashMap;
use std::ptr;

use jiff::civil::Date;

pub use file::{FileError, FileFault, RecordsFile};
pub use format::{Unreadable, WrongFormat};
pub use pace::Pace;
pub use result::{GameResult, News};
pub use saved_game::SavedGame;
pub use stats::{DailyStatus, Stats};
pub use tracker::Tracker;

use crate::core::{Length, Outcome};
use saved_game::GameId;

/// The length that the title offers to a player with no games.
const FIRST_OFFER: usize = 5;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct History {
    /// In the order of the file. A game that was saved on its way has several.
    lines: Vec<SavedGame>,
    /// Indices into `lines`.
    lines_by_seed: HashMap<u64, Vec<usize>>,
    pub unreadable: Unreadable,
    /// If the latest read failed, the lines are what was known before it.
    pub read_error: Option<FileError>,
}

impl History {
    pub fn add(&mut self, line: SavedGame) {
        self.lines_by_seed.entry(line.seed).or_default().push(self.lines.len());
        self.lines.push(line);
    }

    /// One line for each game, in the order of their last moves.
    fn games(&self) -> Vec<&SavedGame> {
        let mut lines_by_game: HashMap<GameId, Vec<&SavedGame>> = HashMap::new();
        for line in &self.lines {
            lines_by_game.entry(line.id()).or_default().push(line);
        }
        let stands = |line: &&SavedGame| stands_for_its_game(line, &lines_by_game[&line.id()]);
        let mut games = Vec::from_iter(self.lines.iter().filter(stands));
        // A stable sort: games with the same time stay in the order of the file.
        games.sort_by_key(|game| game.last_move);
        games
    }

    /// Whether the player knew the bridge of `game` from another game.
    ///
    /// Nothing that is saved later changes the answer, so a result that was shown stays true.
    pub fn is_practice(&self, game: &SavedGame) -> bool {
        // Whether the loop is still above the first line of `game`, and above this line of it.
        let (mut is_above_start, mut is_above) = (true, true);
        for &index in self.lines_by_seed.get(&game.seed).into_iter().flatten() {
            let line = &self.lines[index];
            is_above_start &= line.id() != game.id();
            is_above &= line != game;
            let came_first = if line.is_finished() {
                line.last_move < game.last_move || (line.last_move == game.last_move && is_above)
            } else {
                line.last_move <= game.last_move && is_above_start
            };
            // A shorter bridge from the same seed is the start of a longer one.
            if came_first && line.length >= game.length {
                return true;
            }
        }
        false
    }

    pub fn stats(&self, today: Date) -> Stats {
        Stats::of(&self.games(), self, today)
    }

    /// The last length played, or one more after a flawless crossing.
    pub fn offer(&self) -> Length {
        Length::nearest(match self.games().last() {
            Some(last) => last.length.get() + usize::from(last.is_flawless()),
            None => FIRST_OFFER,
        })
    }

    /// The game that stands for the daily bridge of `date`: the first to cross it, or else the first
    /// to be given up, or else the one that was saved first.
    pub fn daily_game(&self, date: Date) -> Option<&SavedGame> {
        let games = self.games().into_iter().filter(|game| game.daily() == Some(date));
        games.min_by_key(|game| match game.outcome {
            Some(Outcome::Crossed) => 0,
            Some(Outcome::GaveUp) => 1,
            None => 2 + u8::from(self.is_practice(game)),
        })
    }

    pub fn last_finished(&self) -> Option<&SavedGame> {
        self.games().into_iter().rfind(|game| game.is_finished())
    }
}

/// Of the `lines` of one game, each finish stands once: two windows can both finish it. Without a
/// finish, the longest line stands.
fn stands_for_its_game(line: &SavedGame, lines: &[&SavedGame]) -> bool {
    let standing = if line.is_finished() {
        lines.iter().find(|&&other| other == line)
    } else {
        lines.iter().max_by_key(|other| (other.is_finished(), other.moves.len()))
    };
    standing.is_some_and(|&standing| ptr::eq(standing, line))
}
