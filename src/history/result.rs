//! A finished game, and what it means beside the player's other games.

use jiff::ZonedDateTime;
use jiff::civil::Date;

use super::{DailyStatus, History, Pace, SavedGame, Stats, daily};
use crate::core::{Finished, Outcome, Phase};

/// Everything that the result screen and the share text say.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct GameResult {
    pub began: ZonedDateTime,
    pub finished: Finished,
    pub pace: Option<Pace>,
    pub is_practice: bool,
    /// In days, if the game crossed a daily on its own day. Otherwise 0.
    pub streak: usize,
    pub news: Option<News>,
}

/// From the best news to the least.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum News {
    /// The longest flawless crossing so far, in columns.
    LongestBridge(usize),
    BestPace,
    /// In days.
    Streak(usize),
    /// In games.
    FlawlessRun(usize),
    /// Today's daily was given up, and has not been crossed since.
    DayNotCounted,
}

impl GameResult {
    /// The result of a `game` that `history` holds. `None` unless the game is finished.
    pub fn of(game: &SavedGame, history: &History, today: Date) -> Option<Self> {
        let Phase::Finished(finished) = game.phase()? else { return None };
        let mut games = history.games();
        let with = Stats::of(&games, history.unreadable, today);
        let index = games.iter().position(|played| played.line == game)?;
        let is_practice = games.remove(index).is_practice;
        let without = Stats::of(&games, history.unreadable, today);

        let is_daily_crossing = game.daily().is_some() && game.outcome == Some(Outcome::Crossed);
        let streak = if is_daily_crossing { with.daily_streak } else { 0 };
        // Practice is news only where the streak needed it.
        let is_streak_news = streak > 0 && (!is_practice || streak > without.daily_streak);
        let news = if history.read_error.is_some() {
            // Beside only some of the games, any crossing may seem a best.
            None
        } else if with.longest_flawless > without.longest_flawless {
            with.longest_flawless.map(News::LongestBridge)
        } else if with.best_pace != without.best_pace {
            Some(News::BestPace)
        } else if is_streak_news {
            Some(News::Streak(streak))
        } else if with.flawless_run > without.flawless_run.max(1) {
            Some(News::FlawlessRun(with.flawless_run))
        } else if game.daily() == Some(today) && with.today() == DailyStatus::GaveUp {
            Some(News::DayNotCounted)
        } else {
            None
        };
        Some(Self {
            began: game.began.clone(),
            finished,
            pace: game.pace,
            is_practice,
            streak,
            news,
        })
    }

    /// Whether `other` is this game too, perhaps with other news. Two windows can finish one game,
    /// but only the second finish is practice.
    pub fn is_same_game(&self, other: &Self) -> bool {
        self.began == other.began && self.is_practice == other.is_practice
    }

    /// The date that names the bridge, if it is the daily bridge of any day.
    pub fn date(&self) -> Option<Date> {
        let bridge = self.finished.game().bridge();
        daily::date_of(bridge.seed(), bridge.length())
    }

    /// Whether the game was on the daily bridge, on its own day.
    pub fn is_daily(&self) -> bool {
        self.date() == Some(self.began.date())
    }
}
