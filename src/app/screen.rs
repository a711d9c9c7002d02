//! The screens. Each owns its phase of the game, so nothing can disagree with it.

use jiff::civil::Date;

use super::replay::Replay;
use super::{ResultScreen, Setup, Tracker};
use crate::core::{Crossing, Decision, Fallen, Game, Length, Progress, Question};
use crate::history::{History, Stats};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Screen {
    /// The title screen, on which a bridge is chosen.
    Setup(Setup),
    Crossing(Crossing, Tracker),
    /// The `Decision` is the selected button.
    RetryPrompt(Fallen, Tracker, Decision),
    Result(ResultScreen),
    Replay(Replay),
}

impl Default for Screen {
    fn default() -> Self {
        Self::Setup(Setup::new(Length::MIN, None))
    }
}

impl Screen {
    pub fn game(&self) -> Option<&Game> {
        match self {
            Self::Setup(_) => None,
            Self::Crossing(crossing, _) => Some(crossing.game()),
            Self::RetryPrompt(fallen, ..) => Some(fallen.game()),
            Self::Result(screen) => Some(screen.result.finished.game()),
            Self::Replay(replay) => Some(replay.phase.game()),
        }
    }

    /// What the player has uncovered of the game on screen.
    pub fn progress(&self) -> Option<&Progress> {
        self.game().map(Game::progress)
    }

    pub fn tracker(&self) -> Option<&Tracker> {
        match self {
            Self::Crossing(_, tracker) | Self::RetryPrompt(_, tracker, _) => Some(tracker),
            Self::Setup(_) | Self::Result(_) | Self::Replay(_) => None,
        }
    }

    /// The day for which a crossing from this screen counts, after midnight too.
    pub fn daily_date(&self) -> Option<Date> {
        match self {
            Self::Result(screen) => screen.daily_date,
            other => other.tracker()?.recorder.daily_date,
        }
    }

    /// Takes the time to beat, or the result, from the records as they are now.
    pub fn catch_up(&mut self, history: &History, stats: &Stats) {
        let (game, tracker) = match self {
            Self::Crossing(crossing, tracker) => (crossing.game(), tracker),
            Self::RetryPrompt(fallen, tracker, _) => (fallen.game(), tracker),
            Self::Result(screen) => return screen.catch_up(history, stats),
            Self::Setup(_) | Self::Replay(_) => return,
        };
        if tracker.recorder.is_ever_saved() {
            tracker.time_to_beat = history.best_time(game.bridge(), tracker.recorder.daily_date);
        }
    }

    /// Whether the game on screen is saved on its way, as a real daily is.
    pub fn has_checkpoints(&self) -> bool {
        self.tracker().is_some_and(|tracker| tracker.recorder.has_checkpoints())
    }

    /// Whether Q goes back to a result. After a fall it gives up, as the rules say.
    pub fn can_go_back(&self) -> bool {
        matches!(self, Self::Crossing(_, tracker) if tracker.came_from.is_some())
    }

    pub fn is_practice(&self) -> bool {
        match self {
            Self::Setup(_) => false,
            Self::Crossing(_, tracker) | Self::RetryPrompt(_, tracker, _) => tracker.is_practice(),
            Self::Result(screen) => screen.result.is_practice(),
            Self::Replay(replay) => replay.result.is_practice(),
        }
    }

    pub fn question(&self) -> Option<Question> {
        match self {
            Self::Setup(_) => Some(Question::Length),
            Self::Crossing(..) => Some(Question::Lane),
            Self::RetryPrompt(..) => Some(Question::Decision),
            Self::Result(_) | Self::Replay(_) => None,
        }
    }
}
