//! A result, and its row of buttons.

use jiff::civil::Date;

use crate::core::Outcome;
use crate::history::{DailyNeed, GameResult, History, Stats};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ResultScreen {
    pub result: GameResult,
    pub selected: ResultButton,
    /// The day for which a run from this screen counts. The replay of an earlier daily has none.
    pub daily_date: Option<Date>,
    /// What that day still needs, as of the latest read of the records.
    pub need: DailyNeed,
    /// Today's date, if the game is from an earlier day and today's daily waits. The button for
    /// `N` follows from this, and each new date moves the selection there.
    pub new_daily: Option<Date>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ResultButton {
    Copy,
    TimeTrial,
    /// The time trial's button has this name while a daily still waits for its crossing.
    Practise,
    NewBridge,
    /// This takes the place of a new bridge while a new daily waits.
    TodaysBridge,
    Quit,
}

impl ResultButton {
    pub const fn letter(self) -> char {
        match self {
            Self::Copy => 'C',
            Self::TimeTrial => 'T',
            Self::Practise => 'P',
            Self::NewBridge | Self::TodaysBridge => 'N',
            Self::Quit => 'Q',
        }
    }

    /// Whether `letter`, in either case, presses this button. T and P each stand for the other.
    pub fn answers_to(self, letter: char) -> bool {
        let is = |button: Self| button.letter().eq_ignore_ascii_case(&letter);
        match self {
            Self::TimeTrial | Self::Practise => is(Self::TimeTrial) || is(Self::Practise),
            _ => is(self),
        }
    }
}

impl ResultScreen {
    /// The result of a game that has just ended.
    pub fn new(result: GameResult, stats: &Stats) -> Self {
        let daily_date = result.daily_date();
        Self::with_advised_button(result, daily_date, stats)
    }

    /// The result of an earlier game. Whoever comes back to a daily with a time wants to share it.
    pub fn reopened(result: GameResult, stats: &Stats) -> Self {
        // The player has not stayed on the daily of an earlier day, so no run can save that.
        let daily_date = result.daily_date().filter(|&day| day == stats.date());
        let mut screen = Self::with_advised_button(result, daily_date, stats);
        if daily_date.is_some() && screen.result.best_time.is_some() {
            screen.selected = ResultButton::Copy;
        }
        screen
    }

    /// Selects the button that does what the screen advises. A day that practice can still add to
    /// the streak comes before a new daily, because opening that would lose the day.
    fn with_advised_button(result: GameResult, daily_date: Option<Date>, stats: &Stats) -> Self {
        let (need, today) = (stats.need_of(daily_date), stats.date());
        let new_daily = result.is_new_daily_ready(stats).then_some(today);
        let selected = if need != DailyNeed::Nothing {
            ResultButton::Practise
        } else if new_daily.is_some() {
            ResultButton::TodaysBridge
        } else if result.is_daily() || result.is_practice() {
            ResultButton::TimeTrial
        } else {
            ResultButton::NewBridge
        };
        Self { result, selected, daily_date, need, new_daily }
    }

    /// Takes in the date, and what another window has done on this bridge. The selection stays,
    /// unless its button is gone or the advice has changed.
    pub fn catch_up(&mut self, history: &History, stats: &Stats) {
        let result = self.result.as_of(history, stats.date());
        let mut later = Self::with_advised_button(result, self.daily_date, stats);
        let has_same_advice = later.need == self.need && later.new_daily == self.new_daily;
        if has_same_advice && later.buttons().contains(&self.selected) {
            later.selected = self.selected;
        }
        *self = later;
    }

    /// The buttons of this result, from left to right.
    pub fn buttons(&self) -> Vec<ResultButton> {
        use ResultButton::*;
        let result = &self.result;
        let next = if self.new_daily.is_some() { TodaysBridge } else { NewBridge };
        let is_crossed = result.finished.outcome() == Outcome::Crossed;
        if self.need == DailyNeed::EarlierDay {
            // Any other bridge would end the streak, so only the menu leads there, under a warning.
            vec![Copy, Practise, Quit]
        } else if self.need == DailyNeed::Today {
            vec![Copy, Practise, next, Quit]
        } else if is_crossed || result.is_daily() || result.is_practice() {
            vec![Copy, TimeTrial, next, Quit]
        } else {
            vec![Copy, next, Quit]
        }
    }

    /// The button `offset` places right of the selected one. The selection stops at either end.
    pub fn neighbor(&self, offset: isize) -> ResultButton {
        let buttons = self.buttons();
        let selected = buttons.iter().position(|&button| button == self.selected);
        let neighbor = selected.and_then(|index| buttons.get(index.checked_add_signed(offset)?));
        neighbor.copied().unwrap_or(self.selected)
    }
}
