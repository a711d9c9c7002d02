//! Makes the lines of a game in play, and decides when a daily has a checkpoint. The front end
//! decides on every other save.

use jiff::ZonedDateTime;
use jiff::civil::Date;

use super::{History, PlayedGame, SavedLine, daily};
use crate::core::{Bridge, Crossing, Phase, Progress};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Recorder {
    pub began: ZonedDateTime,
    saving: Saving,
    /// The date, if the game belongs to that day's daily.
    pub daily_date: Option<Date>,
    pub is_practice: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Saving {
    Never,
    /// The records hold this many of the moves.
    UpTo(usize),
}

impl Recorder {
    /// Starts a game on `bridge`. Today's daily goes on instead if it is under way, however it is
    /// asked for: the command in a friend's share text must not start it over.
    pub fn start(bridge: Bridge, now: &ZonedDateTime, history: &History) -> (Phase, Self) {
        let new = Self::new(&bridge, now, history.has_played(&bridge));
        if let Some(today) = new.daily_date
            && let Some(PlayedGame { line, is_practice }) = history.daily_game(today)
            && !line.is_finished()
            && let Some(phase) = line.phase()
        {
            let saving = Saving::UpTo(line.moves.len());
            return (phase, Self { began: line.began.clone(), saving, is_practice, ..new });
        }
        (Phase::Crossing(Crossing::new(bridge)), new)
    }

    /// Records a time trial on a bridge that the player has just played. One that is started from a
    /// daily keeps its `daily_date`, after midnight too.
    pub fn for_trial(bridge: &Bridge, now: &ZonedDateTime, daily_date: Option<Date>) -> Self {
        let is_practice = true;
        let new = Self::new(bridge, now, is_practice);
        Self { daily_date: daily_date.or(new.daily_date), ..new }
    }

    fn new(bridge: &Bridge, now: &ZonedDateTime, is_practice: bool) -> Self {
        let is_daily = daily::is_daily_on(now.date(), bridge.seed(), bridge.length());
        Self {
            began: now.clone(),
            saving: Saving::UpTo(0),
            daily_date: is_daily.then_some(now.date()),
            is_practice,
        }
    }

    /// A game on a bridge whose layout the player gave is practice, and is never saved.
    pub fn for_known_bridge(now: &ZonedDateTime) -> Self {
        Self { began: now.clone(), saving: Saving::Never, daily_date: None, is_practice: true }
    }

    pub fn is_ever_saved(&self) -> bool {
        self.saving != Saving::Never
    }

    /// Whether the game is saved on its way too, so that no window can play it as new again.
    pub fn has_checkpoints(&self) -> bool {
        self.daily_date.is_some() && !self.is_practice
    }

    /// The line to save after the move that led to `phase`, if that was a guess or a fall. A finish
    /// is no checkpoint: the front end saves that line itself, to make its result from it.
    pub fn checkpoint(&mut self, phase: &Phase, now: &ZonedDateTime) -> Option<SavedLine> {
        let is_due = match phase {
            _ if !self.has_checkpoints() => false,
            Phase::Crossing(crossing) => is_on_a_new_column(crossing.game().progress()),
            Phase::Fallen(_) => true,
            Phase::Finished(_) => false,
        };
        if is_due { self.next_line(phase, now) } else { None }
    }

    /// The line to save. `None` if the game is never saved, or if all its moves are saved already.
    ///
    /// The line is dated `now` even if the last move is long past. Otherwise a forgotten window
    /// could come before a game that was played meanwhile, and turn that into practice.
    pub fn next_line(&mut self, phase: &Phase, now: &ZonedDateTime) -> Option<SavedLine> {
        let moves = phase.game().moves().len();
        match self.saving {
            Saving::UpTo(saved) if saved < moves => {
                self.saving = Saving::UpTo(moves);
                let line = SavedLine::new(phase, self.began.clone(), now.timestamp());
                Some(SavedLine {
                    began_as_practice: self.is_practice,
                    daily_date: self.daily_date,
                    ..line
                })
            }
            Saving::UpTo(_) | Saving::Never => None,
        }
    }
}

/// Whether this attempt has come further than every one before it.
fn is_on_a_new_column(progress: &Progress) -> bool {
    progress.falls().iter().all(|fall| fall.column < progress.steps().len())
}
