//! What is printed after the full-screen game has ended.

use crate::history::{FileError, GameResult};

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Printout {
    latest_result: Option<GameResult>,
    /// Shared even if other games follow: a daily's result, and whatever was copied.
    kept: Vec<GameResult>,
    /// The first save that failed.
    pub save_error: Option<FileError>,
}

impl Printout {
    /// The game whose map is printed. A daily has none: it would give the path away to whoever
    /// sees the share text under it.
    pub fn with_map(&self) -> Option<&GameResult> {
        self.latest_result.as_ref().filter(|latest| latest.date().is_none())
    }

    /// The games whose share text is printed: the latest, then the kept ones.
    pub fn to_share(&self) -> impl Iterator<Item = &GameResult> {
        let latest = self.latest_result.as_ref();
        let is_other =
            move |kept: &&GameResult| !latest.is_some_and(|latest| latest.is_same_game(kept));
        latest.into_iter().chain(self.kept.iter().filter(is_other))
    }

    pub(super) fn note_result(&mut self, result: &GameResult) {
        if result.is_daily() && self.kept.iter().all(|kept| kept.date() != result.date()) {
            self.keep(result);
        }
        self.latest_result = Some(result.clone());
    }

    pub(super) fn keep(&mut self, result: &GameResult) {
        if !self.kept.iter().any(|kept| kept.is_same_game(result)) {
            self.kept.push(result.clone());
        }
    }
}
