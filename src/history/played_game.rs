//! From the lines of the records to games, and the one rule for practice.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use super::SavedGame;
use super::saved_game::GameId;
use crate::core::Length;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct PlayedGame<'a> {
    /// The line that stands for the game: its finish, or else its longest.
    pub line: &'a SavedGame,
    /// Whether an earlier game had its seed and at least its length. A shorter bridge from the same
    /// seed is the start of a longer one.
    pub is_practice: bool,
}

impl PlayedGame<'_> {
    /// Practice is never flawless: it has no guess to remember.
    pub fn is_flawless(self) -> bool {
        self.line.is_flawless && !self.is_practice
    }
}

/// The games that `lines` hold, in the order of their last moves. The order of `lines` does not
/// matter, and nor does a line that is there twice, so files can be joined.
pub fn games_of(lines: &[SavedGame]) -> Vec<PlayedGame<'_>> {
    let mut lines = Vec::from_iter(lines);
    lines.sort_by_key(|line| line.sort_key());
    lines.dedup();

    let mut games: Vec<PlayedGame> = Vec::with_capacity(lines.len());
    let mut index_by_id: HashMap<GameId, usize> = HashMap::with_capacity(lines.len());
    let mut longest_by_seed: HashMap<u64, Length> = HashMap::new();
    for line in lines {
        match index_by_id.entry(line.id()) {
            // A game's earliest line decides, so no later line makes it practice.
            Entry::Vacant(entry) => {
                let is_practice = longest_by_seed.get(&line.seed) >= Some(&line.length);
                if !is_practice {
                    longest_by_seed.insert(line.seed, line.length);
                }
                entry.insert(games.len());
                games.push(PlayedGame { line, is_practice });
            }
            Entry::Occupied(entry) => {
                let standing = &mut games[*entry.get()].line;
                match (standing.is_finished(), line.is_finished()) {
                    // Two windows have both finished the game.
                    (true, true) => games.push(PlayedGame { line, is_practice: true }),
                    (true, false) => {}
                    (false, false) if line.moves.len() < standing.moves.len() => {}
                    (false, _) => *standing = line,
                }
            }
        }
    }
    games.sort_by_key(|game| game.line.last_move);
    games
}
