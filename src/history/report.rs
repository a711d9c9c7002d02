//! A finished game, and what it means beside the player's other games.

use jiff::ZonedDateTime;
use jiff::civil::Date;

use super::record::GameId;
use super::{History, Pace, Record, Stats, Unreadable, daily};
use crate::core::{Finished, Outcome, Phase};

/// Everything that the result screen and the share text say.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Report {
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

impl Report {
    /// A report that knows nothing of other games yet. `None` unless the game is finished.
    pub fn new(record: Record) -> Option<Self> {
        let Record { began, phase: Phase::Finished(finished), pace } = record else { return None };
        Some(Self { began, finished, pace, is_practice: false, news: None })
    }

    pub fn record(&self) -> Record {
        let phase = Phase::Finished(self.finished.clone());
        Record { began: self.began.clone(), phase, pace: self.pace }
    }

    /// The date, if the game was on that date's daily bridge.
    pub fn daily(&self) -> Option<Date> {
        daily::date_of(self.finished.game().bridge(), &self.began)
    }

    /// Finds out whether the game was practice, and its news. Does nothing for a game that
    /// `history` does not hold.
    pub fn compare_with(&mut self, history: &History) {
        let id = GameId::new(self.finished.game().bridge(), &self.began);
        let Some(entry) = history.entries.iter().rfind(|entry| entry.id == id) else { return };
        self.is_practice = entry.is_practice;

        let date = self.began.date();
        let others = history.entries.iter().filter(|entry| entry.id != id);
        self.news =
            self.best_news(&Stats::of(others, date, Unreadable::default()), &history.stats(date));
    }

    /// Compares the statistics `without` this game and `with` it.
    fn best_news(&self, without: &Stats, with: &Stats) -> Option<News> {
        let is_first_crossing = !self.is_practice && self.finished.outcome() == Outcome::Crossed;
        let counts_for_streak = self.daily().is_some()
            && (is_first_crossing || with.daily_streak > without.daily_streak);
        let extends_run = is_first_crossing && self.finished.is_flawless() && with.flawless_run > 1;

        if with.longest_flawless != without.longest_flawless {
            with.longest_flawless.map(News::LongestBridge)
        } else if with.best_pace != without.best_pace {
            with.best_pace.map(News::BestPace)
        } else if counts_for_streak {
            Some(News::Streak(with.daily_streak))
        } else {
            extends_run.then_some(News::FlawlessRun(with.flawless_run))
        }
    }
}
