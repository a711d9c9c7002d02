//! From the lines of a history to its games, and which of those are practice.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet};

use super::SavedLine;
use super::saved_line::GameId;
use crate::core::Length;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct PlayedGame<'a> {
    /// The line that stands for the game: its finish, or else its longest.
    pub line: &'a SavedLine,
    /// Whether the game began as practice, or an earlier real game had its seed and at least its
    /// length. A shorter bridge from the same seed is the start of a longer one.
    pub is_practice: bool,
}

impl PlayedGame<'_> {
    /// Practice is never flawless: it has no guess to remember.
    pub fn is_flawless(self) -> bool {
        self.line.is_flawless && !self.is_practice
    }
}

/// The games that `lines` hold, in the order of the lines that stand for them.
pub fn games_of(lines: &[SavedLine]) -> Vec<PlayedGame<'_>> {
    // Each game comes with the position of the line that stands for it.
    let mut games: Vec<(usize, PlayedGame)> = Vec::with_capacity(lines.len());
    let mut index_by_id: HashMap<GameId, usize> = HashMap::with_capacity(lines.len());
    let mut longest_by_seed: HashMap<u64, Length> = HashMap::new();
    for (position, line) in in_order(lines).into_iter().enumerate() {
        match index_by_id.entry(line.id()) {
            // A game's earliest line decides, so no later game makes it practice.
            Entry::Vacant(entry) => {
                let is_known = longest_by_seed.get(&line.seed) >= Some(&line.length);
                let is_practice = is_known || line.began_as_practice;
                if !is_practice {
                    longest_by_seed.insert(line.seed, line.length);
                }
                entry.insert(games.len());
                games.push((position, PlayedGame { line, is_practice }));
            }
            Entry::Occupied(entry) => {
                let (_, game) = games[*entry.get()];
                match (game.line.is_finished(), line.is_finished()) {
                    // Two windows have both finished the game.
                    (true, true) => games.push((position, PlayedGame { line, is_practice: true })),
                    (true, false) => {}
                    (false, false) if line.moves.len() < game.line.moves.len() => {}
                    (false, _) => {
                        let is_practice = game.is_practice || line.began_as_practice;
                        games[*entry.get()] = (position, PlayedGame { line, is_practice });
                    }
                }
            }
        }
    }
    games.sort_by_key(|&(position, _)| position);
    games.into_iter().map(|(_, game)| game).collect()
}

/// Each distinct line once, oldest first, so that the files of two machines can be joined.
fn in_order(lines: &[SavedLine]) -> Vec<&SavedLine> {
    let mut seen = HashSet::with_capacity(lines.len());
    let mut distinct = Vec::from_iter(lines.iter().filter(|&line| seen.insert(line)));
    // The first release saved whole seconds. The sort is stable, so ties keep the file's order.
    distinct.sort_by_key(|line| line.last_move);
    distinct
}
