//! The app's copy of the history: what the file held, and the games of this run.

use jiff::civil::Date;

use crate::core::Phase;
use crate::history::{FileError, History, Record, Stats};

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Records {
    history: History,
    /// Added again whenever the file is read, because they may not have reached it.
    games_of_this_run: Vec<Record>,
    summary: Option<Result<Summary, FileError>>,
}

/// Worked out when the history or the date changes, so that drawing need not.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Summary {
    pub stats: Stats,
    pub daily: DailyStatus,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum DailyStatus {
    #[default]
    New,
    UnderWay,
    Done,
}

impl Records {
    pub fn history(&self) -> &History {
        &self.history
    }

    /// The history, once it holds the file's games. Before that, every crossing would seem a best.
    pub fn whole_history(&self) -> Option<&History> {
        self.whole_summary().map(|_| &self.history)
    }

    /// `None` until reading the file has succeeded or failed.
    pub fn summary(&self) -> Option<&Result<Summary, FileError>> {
        self.summary.as_ref()
    }

    /// `None` unless the file has been read.
    pub fn whole_summary(&self) -> Option<&Summary> {
        self.summary()?.as_ref().ok()
    }

    pub(super) fn receive(&mut self, read: Result<History, FileError>, today: Date) {
        self.summary = Some(read.map(|history| {
            self.history = history;
            if !self.games_of_this_run.is_empty() {
                self.history.add(&self.games_of_this_run);
            }
            Summary::default()
        }));
        self.summarize(today);
    }

    pub(super) fn add(&mut self, record: Record, today: Date) {
        self.history.add([&record]);
        self.games_of_this_run.push(record);
        self.summarize(today);
    }

    pub(super) fn summarize(&mut self, today: Date) {
        let Some(Ok(summary)) = &mut self.summary else { return };
        summary.stats = self.history.stats(today);
        summary.daily = match self.history.daily_game(today).map(|record| record.phase) {
            None => DailyStatus::New,
            Some(Phase::Crossing(_) | Phase::Fallen(_)) => DailyStatus::UnderWay,
            Some(Phase::Finished(_)) => DailyStatus::Done,
        };
    }
}
