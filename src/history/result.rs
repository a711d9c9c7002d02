//! A finished game, and what it means beside the player's other games.

use jiff::ZonedDateTime;
use jiff::civil::Date;

use super::{History, Pace, SavedGame, Stats, daily};
use crate::core::{Finished, Outcome, Phase};

/// Everything that the result screen and the share text say.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct GameResult {
    pub began: ZonedDateTime,
    pub finished: Finished,
    pub pace: Option<Pace>,
    pub is_practice: bool,
    pub news: Option<News>,
}

/// From the best news to the least.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum News {
    /// The longest flawless crossing so far, in columns.
    LongestBridge(usize),
    BestPace(Pace),
    /// In days.
    Streak(usize),
    /// In games.
    FlawlessRun(usize),
}

impl GameResult {
    /// The result of a `game` that `history` holds. `None` unless the game is finished.
    pub fn of(game: &SavedGame, history: &History, today: Date) -> Option<Self> {
        let Phase::Finished(finished) = game.phase() else { return None };
        let is_practice = history.is_practice(game);

        let mut games = history.games();
        let with = Stats::of(&games, history, today);
        games.retain(|&other| other != game);
        let without = Stats::of(&games, history, today);

        let is_first_crossing = !is_practice && finished.outcome() == Outcome::Crossed;
        let counts_for_streak = game.daily().is_some()
            && with.daily_streak > 0
            && (is_first_crossing || with.daily_streak > without.daily_streak);
        let news = if history.read_error.is_some() {
            // Beside only some of the games, any crossing may seem a best.
            None
        } else if with.longest_flawless > without.longest_flawless {
            with.longest_flawless.map(News::LongestBridge)
        } else if with.best_pace != without.best_pace {
            with.best_pace.map(News::BestPace)
        } else if counts_for_streak {
            Some(News::Streak(with.daily_streak))
        } else if with.flawless_run > without.flawless_run.max(1) {
            Some(News::FlawlessRun(with.flawless_run))
        } else {
            None
        };
        Some(Self { began: game.began.clone(), finished, pace: game.pace, is_practice, news })
    }

    /// The date, if the game was on that date's daily bridge.
    pub fn daily(&self) -> Option<Date> {
        let bridge = self.finished.game().bridge();
        daily::date_of(bridge.seed(), bridge.length()).filter(|&date| date == self.began.date())
    }
}
