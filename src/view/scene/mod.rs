//! The picture: the two rows of the map as the decks of a glass bridge, seen from the side.
//!
//! `stage/` decides where things stand, and `walker.rs` what the walker and the hats are doing.
//! `pixel/` or `ascii.rs` paints that, and `labels.rs` writes the map and the ruler on top.
//!
//! The scene is painted from a [`Progress`], which does not know the layout of the bridge, so it
//! cannot give the path away.

mod ascii;
mod labels;
mod pixel;
mod scale;
mod stage;
#[cfg(test)]
mod tests;
mod walker;

use std::borrow::Cow;

use jiff::civil::Date;
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::widgets::Widget;

use super::theme::Theme;
use crate::app::{App, Choice, Motion, Screen};
use crate::core::{Lane, Length, Mark, Outcome, Progress};
use crate::history::{GameResult, daily};
use crate::text::{Banner, Text};
use labels::Labels;
use stage::Stage;
use walker::Walker;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Act {
    Title,
    Playing,
    Finale(Outcome),
}

impl Act {
    fn of(app: &App) -> Self {
        match (app.screen_shown(), moment_of(app)) {
            (Screen::Setup(_), _) => Self::Title,
            (Screen::Crossing(..) | Screen::RetryPrompt(..) | Screen::Replay(_), _)
            | (Screen::Result(_), Some((Motion::Victory, ..walker::ARRIVES_AT))) => Self::Playing,
            (Screen::Result(screen), _) => Self::Finale(screen.result.finished.outcome()),
        }
    }
}

/// What is moving, and for how many milliseconds it has been.
fn moment_of(app: &App) -> Option<(Motion, i32)> {
    let (motion, time) = app.animation.as_ref()?.moment();
    Some((motion, time.as_millis() as i32))
}

/// What one pane looks like.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Pane {
    /// Ahead of the walker.
    Unknown,
    /// One of the two that the next step chooses between, or the one that awaits its verdict.
    Next,
    /// In a column that the walker has passed on the other lane.
    Passed,
    Safe,
    /// Safe, and lit up by the finale.
    Gilded,
    /// Broken, but not yet fallen away.
    Cracked,
    Hole,
}

impl Pane {
    fn mark(self) -> Option<char> {
        match self {
            Self::Unknown | Self::Passed => None,
            Self::Next => Some('?'),
            Self::Safe | Self::Gilded => Some(Mark::Safe.letter()),
            Self::Cracked | Self::Hole => Some(Mark::Broken.letter()),
        }
    }
}

pub struct Scene<'a> {
    act: Act,
    /// The large word in the sky, where there is room for it.
    banner: Banner,
    /// For a flawless crossing, or the best time on the bridge.
    is_banner_gold: bool,
    progress: Cow<'a, Progress>,
    /// The lane of a step that `progress` does not hold yet, because its verdict is still to come.
    guess: Option<Lane>,
    moment: Option<(Motion, i32)>,
    date: Date,
    text: &'static Text,
    theme: Theme,
    /// The rows that the scene is laid out for. It gets a few more or fewer as the words under it
    /// come and go, which only shows more or less of the river.
    usual_height: u16,
}

impl<'a> Scene<'a> {
    /// The two decks.
    pub const MIN_HEIGHT: u16 = 2;

    pub fn new(app: &'a App, theme: Theme, usual_height: u16) -> Self {
        let screen = app.screen_shown();
        let length = match screen {
            Screen::Setup(setup) if setup.choice(&app.stats) == Choice::NewBridge => {
                setup.length().ok()
            }
            _ => None,
        };
        // With no valid length, the title shows the daily bridge.
        let untouched = || Progress::new(length.unwrap_or(Length::nearest(daily::COLUMNS)));
        let result = if let Screen::Result(screen) = screen { Some(&screen.result) } else { None };
        Self {
            act: Act::of(app),
            banner: result.map_or(Banner::Logo, banner_of),
            is_banner_gold: result.is_some_and(|result| {
                result.is_flawless() || result.time().is_some_and(|t| Some(t) == result.best_time)
            }),
            progress: screen.progress().map_or_else(|| Cow::Owned(untouched()), Cow::Borrowed),
            guess: app.pending_guess().map(|guess| guess.lane),
            moment: moment_of(app),
            date: app.stats.date(),
            text: app.language.text(),
            theme,
            usual_height,
        }
    }

    /// Whether the walker is on the way, which lasts a moment into the result of a crossing.
    pub fn is_playing(app: &App) -> bool {
        Act::of(app) == Act::Playing
    }

    pub fn has_room_for_banner(width: u16, height: u16) -> bool {
        stage::has_room_for_banner(width.into(), height.into())
    }

    /// The column that the walker stands on or fell from, counting from 1. The near bank is 0.
    fn column(&self) -> i32 {
        self.progress.steps().len() as i32 + i32::from(self.guess.is_some())
    }

    /// The lane that the walker took in `column`.
    fn lane_in(&self, column: i32) -> Option<Lane> {
        let mut lanes = self.progress.steps().iter().copied().chain(self.guess);
        lanes.nth(usize::try_from(column - 1).ok()?)
    }

    /// For how many milliseconds `motion` has been running, if it is.
    fn time_in(&self, motion: Motion) -> Option<i32> {
        self.moment.filter(|moment| moment.0 == motion).map(|(_, time)| time)
    }

    fn pane(&self, lane: Lane, column: i32) -> Pane {
        let stepped = self.progress.steps().len() as i32;
        let can_be_next = self.act == Act::Playing
            && !self.progress.has_fallen()
            && self.guess.is_none_or(|guess| guess == lane);
        match self.progress.mark(lane, column as usize) {
            Some(Mark::Broken)
                if self.time_in(Motion::Fall).is_some_and(|time| time < walker::BREAKS_AT) =>
            {
                Pane::Cracked
            }
            Some(Mark::Broken) => Pane::Hole,
            Some(Mark::Safe) if self.is_gilded(column) => Pane::Gilded,
            Some(Mark::Safe) => Pane::Safe,
            None if column <= stepped => Pane::Passed,
            None if column == stepped + 1 && can_be_next => Pane::Next,
            None => Pane::Unknown,
        }
    }

    /// After a crossing, light runs along the path while the walker makes for the bank.
    fn is_gilded(&self, column: i32) -> bool {
        // The same as column / all columns <= time / ARRIVES_AT, with no division.
        let is_reached = |time| column * walker::ARRIVES_AT <= time * self.column();
        self.act == Act::Finale(Outcome::Crossed)
            || self.time_in(Motion::Victory).is_some_and(is_reached)
    }

    fn stage(&self, Size { width, height }: Size) -> Stage {
        let usual = Stage::new(self, Size::new(width, self.usual_height));
        // Only where the words would hide a deck does the scene make way for them.
        let fits = (usual.deck_row(Lane::Lower) + 1..=usual.rows + stage::SPARE_ROWS)
            .contains(&height.into());
        if fits { usual } else { Stage::new(self, Size::new(width, height)) }
    }
}

fn banner_of(result: &GameResult) -> Banner {
    match (result.finished.outcome(), result.time()) {
        (Outcome::GaveUp, _) => Banner::GaveUp,
        (Outcome::Crossed, Some(time)) => Banner::Time(time),
        (Outcome::Crossed, None) if result.is_flawless() => Banner::Flawless,
        (Outcome::Crossed, None) => Banner::Crossed,
    }
}

impl Widget for Scene<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        if area.is_empty() || area.height < Self::MIN_HEIGHT {
            return;
        }
        let stage = self.stage(area.as_size());
        let walker = Walker::of(&self, &stage);
        let paint = if self.theme.is_pixel() { pixel::paint } else { ascii::paint };
        let (styles, extent) = paint(&self, &stage, walker, area, buffer);
        Labels { scene: &self, stage: &stage, pose: walker.pose, walker: extent, styles, area }
            .write(buffer);
    }
}
