//! What is printed after the full-screen game has ended.

use crate::history::{FileError, GameResult};

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Printout {
    pub latest_result: Option<GameResult>,
    /// Shared even if other games follow: a daily's result, and whatever was copied.
    kept: Vec<GameResult>,
    /// The first save that failed.
    pub save_error: Option<FileError>,
}

impl Printout {
    /// The games whose share text is printed: the latest, then the kept ones.
    pub fn to_share(&self) -> impl Iterator<Item = &GameResult> {
        let latest = self.latest_result.as_ref();
        let is_other =
            move |kept: &&GameResult| latest.is_none_or(|latest| latest.began != kept.began);
        latest.into_iter().chain(self.kept.iter().filter(is_other))
    }

    pub(super) fn note_result(&mut self, result: &GameResult) {
        let daily = result.daily();
        if daily.is_some() && self.kept.iter().all(|kept| kept.daily() != daily) {
            self.keep(result);
        }
        self.latest_result = Some(result.clone());
    }

    pub(super) fn keep(&mut self, result: &GameResult) {
        if self.kept.iter().all(|kept| kept.began != result.began) {
            self.kept.push(result.clone());
        }
    }
}
