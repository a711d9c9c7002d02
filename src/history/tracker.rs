//! Follows a game in play: its time, and how much of it is saved.

use jiff::civil::Date;
use jiff::{Timestamp, ZonedDateTime};

use super::{GameResult, History, Kind, News, PlayedGame, SavedGame, TrialTime};
use crate::core::{Bridge, Crossing, Finished, Phase};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Tracker {
    began: ZonedDateTime,
    /// Of this attempt, in a time trial.
    first_step: Option<Timestamp>,
    /// Of a time trial that has crossed.
    time: Option<TrialTime>,
    saving: Saving,
    /// The date, if this is that day's daily.
    pub daily: Option<Date>,
    pub is_practice: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Saving {
    /// With no records to keep it, the best time is handed from game to game.
    Never { best_time: Option<TrialTime> },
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
            saving: Saving::UpTo(game.moves.len()),
            daily: game.daily(),
            ..Self::unsaved(&game.began, is_practice, None)
        };
        (game.phase().unwrap_or(start), tracker)
    }

    /// For a game that has nothing to do with the records.
    pub fn unsaved(now: &ZonedDateTime, is_practice: bool, best_time: Option<TrialTime>) -> Self {
        Self {
            began: now.clone(),
            first_step: None,
            time: None,
            saving: Saving::Never { best_time },
            daily: None,
            is_practice,
        }
    }

    /// Times the step that has just led to `phase`, if the game is practice.
    pub fn time_step(&mut self, phase: &Phase, now: Timestamp) {
        let progress = phase.game().progress();
        if self.is_practice && progress.steps().len() == 1 {
            self.first_step = Some(now);
        }
        if let (Phase::Finished(_), Some(first_step)) = (phase, self.first_step) {
            // It is negative if the clock was set back meanwhile.
            let millis = u64::try_from(now.duration_since(first_step).as_millis()).ok();
            self.time = millis.and_then(|millis| TrialTime::new(millis, progress.length()));
        }
    }

    /// Whether the game is saved on its way too, so that no window can play it as new again.
    pub fn has_checkpoints(&self) -> bool {
        self.daily.is_some() && !self.is_practice
    }

    /// The line to save. `None` if the game is never saved, or has no move that is not saved yet.
    ///
    /// It is dated `now` even if its last move is long past. Otherwise a forgotten window could
    /// come before a game that was played meanwhile, and turn that into practice.
    pub fn next_line(&mut self, phase: &Phase, now: &ZonedDateTime) -> Option<SavedGame> {
        let moves = phase.game().moves().len();
        match self.saving {
            Saving::UpTo(saved) if saved < moves => {
                self.saving = Saving::UpTo(moves);
                Some(SavedGame::new(phase, self.began.clone(), now.timestamp(), self.time))
            }
            Saving::UpTo(_) | Saving::Never { .. } => None,
        }
    }

    /// The result as far as it is known without the records.
    pub fn result(&self, finished: Finished) -> GameResult {
        let time = self.time;
        let (is_in_records, time_to_beat) = match self.saving {
            Saving::Never { best_time } => (false, best_time),
            Saving::UpTo(_) => (true, None),
        };
        GameResult {
            finished,
            kind: if self.is_practice {
                Kind::Practice { time, real_game: None }
            } else {
                Kind::Real
            },
            best_time: time_to_beat.into_iter().chain(time).min(),
            daily: None,
            streak: 0,
            news: News::of_time(time, time_to_beat),
            is_in_records,
            fault: None,
        }
    }
}
