//! Follows a game in play: when its moves are made, and how much of it is saved.

use std::time::Duration;

use jiff::{Timestamp, ZonedDateTime};

use super::{GameResult, History, Pace, PlayedGame, SavedGame};
use crate::core::{Bridge, Crossing, Finished, Phase, Progress};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Tracker {
    began: ZonedDateTime,
    last_move: Timestamp,
    step_times: Vec<Duration>,
    /// Step times are not saved, so a resumed game keeps its old pace until it has a new one.
    saved_pace: Option<Pace>,
    saving: Saving,
    /// Whether this is the daily bridge, on its own day.
    pub is_daily: bool,
    pub is_practice: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Saving {
    Never,
    /// The records hold this many of the moves.
    UpTo(usize),
}

impl Tracker {
    /// Starts a game on `bridge`. Today's daily goes on instead if it is under way, however it is
    /// asked for: the command in a friend's share text must not start it over.
    pub fn start(bridge: Bridge, now: &ZonedDateTime, history: &History) -> (Phase, Self) {
        let is_known = history.knows(&bridge);
        let start = Phase::Crossing(Crossing::new(bridge));
        let new = SavedGame::new(&start, now.clone(), now.timestamp(), None);
        let saved_daily = new.daily().and_then(|today| history.daily_game(today));
        let PlayedGame { line: game, is_practice } = saved_daily
            .filter(|game| !game.line.is_finished())
            .unwrap_or(PlayedGame { line: &new, is_practice: is_known });
        let tracker = Self {
            saved_pace: game.pace,
            saving: Saving::UpTo(game.moves.len()),
            is_daily: game.daily().is_some(),
            is_practice,
            ..Self::unsaved(&game.began, false)
        };
        (game.phase().unwrap_or(start), tracker)
    }

    /// For a game that has nothing to do with the records.
    pub fn unsaved(now: &ZonedDateTime, is_practice: bool) -> Self {
        Self {
            began: now.clone(),
            last_move: now.timestamp(),
            step_times: Vec::new(),
            saved_pace: None,
            saving: Saving::Never,
            is_daily: false,
            is_practice,
        }
    }

    /// Times a step for the pace, given the progress just `before` it. Call it before `note_move`.
    pub fn time_step(&mut self, before: &Progress, now: &ZonedDateTime) {
        // The first step of an attempt follows a fall and a decision, so it is not timed.
        if (1..before.score().guesses()).contains(&before.steps().len()) {
            self.step_times.push(now.timestamp().duration_since(self.last_move).unsigned_abs());
        }
    }

    pub fn note_move(&mut self, now: &ZonedDateTime) {
        self.last_move = now.timestamp();
    }

    /// Whether the game is saved on its way too, so that no window can play it as new again.
    pub fn has_checkpoints(&self) -> bool {
        self.is_daily && !self.is_practice
    }

    /// The line to save. `None` if the game is never saved, or has no move that is not saved yet.
    ///
    /// It is dated `now` even if its last move is long past. Otherwise a forgotten window could
    /// come before a game that was played meanwhile, and turn that into practice.
    pub fn next_line(&mut self, phase: &Phase, now: &ZonedDateTime) -> Option<SavedGame> {
        let whole = Saving::UpTo(phase.game().moves().len());
        if self.saving == Saving::Never || self.saving == whole {
            return None;
        }
        self.saving = whole;
        Some(SavedGame::new(phase, self.began.clone(), now.timestamp(), self.pace()))
    }

    /// The result of a game that is never saved, and so has no news.
    pub fn unsaved_result(&self, finished: Finished) -> GameResult {
        let (began, is_practice) = (self.began.clone(), self.is_practice);
        GameResult { began, finished, pace: self.pace(), is_practice, streak: 0, news: None }
    }

    fn pace(&self) -> Option<Pace> {
        Pace::median_of(&self.step_times).or(self.saved_pace)
    }
}
