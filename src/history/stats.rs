//! What a history of games adds up to.

use std::collections::HashSet;

use jiff::civil::Date;
use serde::Serialize;

use super::{History, Pace, SavedGame, Unreadable, daily};
use crate::core::Outcome;

/// As many bars as fit the narrowest screen.
const CHARTED_GAMES: usize = 12;
/// With fewer games than this, or a smaller change in mean slips, a trend may well be chance.
const FEWEST_FOR_TREND: usize = 10;
const SMALLEST_CHANGE: f64 = 1.0;

/// The field names are the output of `stats --json`.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
pub struct Stats {
    pub games: usize,
    pub crossed: usize,
    pub gave_up: usize,
    pub abandoned: usize,
    pub attempts: usize,
    pub unlucky: usize,
    pub slips: usize,
    pub flawless_run: usize,
    pub best_flawless_run: usize,
    pub longest_flawless: Option<usize>,
    #[serde(rename = "best_pace_ms")]
    pub best_pace: Option<Pace>,
    pub daily_streak: usize,
    /// Of the latest crossings, oldest first.
    pub recent_slips: Vec<usize>,
    pub unreadable: usize,
    pub unreadable_lines: Unreadable,
    #[serde(skip)]
    pub today: DailyStatus,
}

/// How far the player has come with a daily bridge, from the least to the most.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum DailyStatus {
    #[default]
    New,
    UnderWay,
    Done,
}

/// The mean slips in the older and the newer half of the recent crossings.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Trend {
    pub older: f64,
    pub newer: f64,
    pub verdict: Option<Verdict>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    FewerSlips,
    MoreSlips,
}

impl Stats {
    /// `games` are some or all of those in `history`, oldest first.
    pub(super) fn of(games: &[&SavedGame], history: &History, today: Date) -> Self {
        let mut stats = Self {
            unreadable: history.unreadable.total(),
            unreadable_lines: history.unreadable,
            ..Self::default()
        };
        let mut dailies_crossed = HashSet::new();
        for game in games {
            stats.add_to_totals(game);
            if !history.is_practice(game) {
                stats.add_to_bests(game);
            }
            if game.outcome == Some(Outcome::Crossed) {
                dailies_crossed.extend(game.daily());
            }
            if game.daily() == Some(today) {
                let status =
                    if game.is_finished() { DailyStatus::Done } else { DailyStatus::UnderWay };
                stats.today = stats.today.max(status);
            }
        }
        stats.recent_slips.drain(..stats.recent_slips.len().saturating_sub(CHARTED_GAMES));
        stats.daily_streak = daily::streak(&dailies_crossed, today);
        stats
    }

    fn add_to_totals(&mut self, game: &SavedGame) {
        self.games += 1;
        self.attempts += game.attempts;
        self.unlucky += game.score.unlucky();
        self.slips += game.score.slips();
        match game.outcome {
            Some(Outcome::Crossed) => self.crossed += 1,
            Some(Outcome::GaveUp) => self.gave_up += 1,
            None => self.abandoned += 1,
        }
    }

    fn add_to_bests(&mut self, game: &SavedGame) {
        let slips = game.score.slips();
        // Only crossings are charted: giving up early would look like improvement.
        if game.outcome == Some(Outcome::Crossed) {
            self.recent_slips.push(slips);
        }
        if game.is_flawless() {
            self.flawless_run += 1;
            self.best_flawless_run = self.best_flawless_run.max(self.flawless_run);
            self.longest_flawless = self.longest_flawless.max(Some(game.length.get()));
            self.best_pace = self.best_pace.into_iter().chain(game.pace).min();
        } else if slips > 0 || game.outcome == Some(Outcome::GaveUp) {
            self.flawless_run = 0;
        }
    }

    pub fn trend(&self) -> Option<Trend> {
        if self.recent_slips.len() < FEWEST_FOR_TREND {
            return None;
        }
        let (older, newer) = self.recent_slips.split_at(self.recent_slips.len() / 2);
        let mean = |slips: &[usize]| slips.iter().sum::<usize>() as f64 / slips.len() as f64;
        let (older, newer) = (mean(older), mean(newer));
        let direction = if newer < older { Verdict::FewerSlips } else { Verdict::MoreSlips };
        let verdict = ((newer - older).abs() >= SMALLEST_CHANGE).then_some(direction);
        Some(Trend { older, newer, verdict })
    }
}
