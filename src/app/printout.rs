//! What is printed after the full-screen game has ended.

use jiff::civil::Date;

use crate::core::{Finished, Outcome};
use crate::history::{GameResult, History};

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Printout {
    latest_result: Option<GameResult>,
    /// A daily's result and whatever was copied are printed even if other games follow, until the
    /// daily of a later day has a result.
    kept: Vec<Kept>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
struct Kept {
    result: GameResult,
    /// The player was told on this day that the text will be printed, however old its game is.
    copied_on: Option<Date>,
}

impl Printout {
    /// The game whose map is printed. A daily has none: it would give the path away to whoever
    /// sees the share text under it.
    pub fn with_map(&self) -> Option<&Finished> {
        let latest = self.latest_result.as_ref().filter(|latest| latest.bridge_date().is_none())?;
        // After a time trial the map is that of the real crossing, as the share text is.
        let crossing = latest.real_game().filter(|game| game.outcome() == Outcome::Crossed);
        Some(crossing.unwrap_or(&latest.finished))
    }

    /// The results whose share text is printed, as of `history`. There is one for each bridge: the
    /// latest, then the kept ones.
    pub fn to_share(&self, history: &History, today: Date) -> Vec<GameResult> {
        let latest = self.latest_result.as_ref();
        let is_other = |kept: &&GameResult| Some(kept.bridge()) != latest.map(GameResult::bridge);
        let kept = self.kept.iter().map(|kept| &kept.result);
        let results = latest.into_iter().chain(kept.filter(is_other));
        results.map(|result| result.as_of(history, today)).collect()
    }

    pub(super) fn note_result(&mut self, result: &GameResult) {
        if let Some(day) = result.daily_date() {
            self.kept.retain(|kept| !kept.is_from_before(day));
        }
        match self.kept.iter_mut().find(|kept| kept.result.bridge() == result.bridge()) {
            // The earlier result on this bridge may have a worse best time.
            Some(kept) => kept.result = result.clone(),
            None if result.is_daily() => {
                self.kept.push(Kept { result: result.clone(), copied_on: None });
            }
            None => {}
        }
        self.latest_result = Some(result.clone());
    }

    pub(super) fn note_copy(&mut self, result: &GameResult, today: Date) {
        self.kept.retain(|kept| kept.result.bridge() != result.bridge());
        self.kept.push(Kept { result: result.clone(), copied_on: Some(today) });
    }
}

impl Kept {
    /// Whether the game, and any copy of its text, are from before `day`.
    fn is_from_before(&self, day: Date) -> bool {
        self.result.is_from_before(day) && self.copied_on.is_none_or(|copied_on| copied_on < day)
    }
}
