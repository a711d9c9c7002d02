//! What a history of games adds up to.

use std::collections::HashSet;

use jiff::civil::Date;
use serde::Serialize;

use super::{Pace, PlayedGame, SavedGame, Unreadable, daily};
use crate::core::Outcome;

/// As many bars as fit the narrowest screen.
const CHARTED_GAMES: usize = 12;
const RECENT_DAYS: usize = 14;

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
    pub best_daily_streak: usize,
    /// Of the latest crossings, oldest first.
    pub recent_slips: Vec<usize>,
    pub unreadable: usize,
    pub unreadable_lines: Unreadable,
    /// Oldest first, and today last.
    #[serde(skip)]
    pub recent_days: [DailyStatus; RECENT_DAYS],
}

/// How far the player has come with a daily bridge, from the least to the most.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum DailyStatus {
    #[default]
    New,
    UnderWay,
    GaveUp,
    /// With a slip, or in practice.
    Crossed,
    Flawless,
}

impl Stats {
    /// `games` are oldest first.
    pub(super) fn of(games: &[PlayedGame], unreadable: Unreadable, today: Date) -> Self {
        let mut stats = Self {
            unreadable: unreadable.total(),
            unreadable_lines: unreadable,
            ..Self::default()
        };
        let mut dailies_crossed = HashSet::new();
        for game in games {
            stats.add_to_totals(game.line);
            if !game.is_practice {
                stats.add_to_bests(game.line);
            }
            let Some(date) = game.line.daily() else { continue };
            let status = match game.line.outcome {
                None => DailyStatus::UnderWay,
                Some(Outcome::GaveUp) => DailyStatus::GaveUp,
                Some(Outcome::Crossed) if game.is_flawless() => DailyStatus::Flawless,
                Some(Outcome::Crossed) => DailyStatus::Crossed,
            };
            if status >= DailyStatus::Crossed {
                dailies_crossed.insert(date);
            }
            if let Ok(days_ago) = usize::try_from((today - date).get_days())
                && let Some(day) = stats.recent_days.iter_mut().nth_back(days_ago)
            {
                *day = status.max(*day);
            }
        }
        stats.recent_slips.drain(..stats.recent_slips.len().saturating_sub(CHARTED_GAMES));
        stats.daily_streak = daily::streak(&dailies_crossed, today);
        stats.best_daily_streak = daily::best_streak(&dailies_crossed);
        stats
    }

    pub fn today(&self) -> DailyStatus {
        self.recent_days[RECENT_DAYS - 1]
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
        if game.is_flawless {
            self.flawless_run += 1;
            self.best_flawless_run = self.best_flawless_run.max(self.flawless_run);
            self.longest_flawless = self.longest_flawless.max(Some(game.length.get()));
            self.best_pace = self.best_pace.into_iter().chain(game.pace).min();
        } else if slips > 0 || game.outcome == Some(Outcome::GaveUp) {
            self.flawless_run = 0;
        }
    }
}
