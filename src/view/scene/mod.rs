//! The picture: the two rows of the map as the decks of a glass bridge, seen from the side.
//!
//! `stage.rs` decides where things stand and `walker.rs` what the walker is doing. `pixel/` or
//! `ascii.rs` paints that, and `labels.rs` writes the map and the other text on top.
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

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::theme::Theme;
use crate::app::{Animation, Motion, Screen};
use crate::core::{Lane, Length, Mark, Outcome, Progress};
use crate::text::Text;
use labels::Labels;
use stage::Stage;
use walker::Walker;

/// The bridge behind the title while there is no valid length.
const PLACEHOLDER_COLUMNS: usize = 10;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Act {
    Title,
    Playing,
    Finale(Outcome),
}

/// What one pane looks like.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Pane {
    /// Ahead of the walker.
    Unknown,
    /// One of the two that the next step chooses between.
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

pub struct Scene<'a> {
    act: Act,
    progress: Cow<'a, Progress>,
    animation: Option<Animation>,
    text: &'static Text,
    theme: Theme,
}

impl<'a> Scene<'a> {
    /// The two decks.
    pub const MIN_HEIGHT: u16 = 2;

    pub fn new(
        screen: &'a Screen,
        animation: Option<Animation>,
        text: &'static Text,
        theme: Theme,
    ) -> Self {
        let (act, length) = match screen {
            Screen::Setup(setup) => (Act::Title, setup.length().ok()),
            Screen::Crossing(..) | Screen::RetryPrompt(..) | Screen::Replay(_) => {
                (Act::Playing, None)
            }
            Screen::Result(screen) => (Act::Finale(screen.result.finished.outcome()), None),
        };
        let untouched = || Progress::new(length.unwrap_or(Length::nearest(PLACEHOLDER_COLUMNS)));
        let progress = screen.progress().map_or_else(|| Cow::Owned(untouched()), Cow::Borrowed);
        Self { act, progress, animation, text, theme }
    }

    /// Whether a scene of this size has the title in it, and so needs no header.
    pub fn shows_logo(&self, width: u16, height: u16) -> bool {
        self.act == Act::Title && stage::has_room_for_logo(width.into(), height.into())
    }

    /// The column that the walker stands on or fell from, counting from 1. The near bank is 0.
    fn column(&self) -> i32 {
        self.progress.steps().len() as i32
    }

    /// For how many milliseconds `motion` has been running, if it is.
    fn time_in(&self, motion: Motion) -> Option<i32> {
        let animation = self.animation.filter(|animation| animation.motion == motion)?;
        Some(animation.elapsed.as_millis() as i32)
    }

    fn pane(&self, lane: Lane, column: i32) -> Pane {
        let awaits_step = self.act == Act::Playing && !self.progress.has_fallen();
        match self.progress.mark(lane, column as usize) {
            Some(Mark::Broken)
                if self.time_in(Motion::Fall).is_some_and(|time| time < walker::BREAKS_AT) =>
            {
                Pane::Cracked
            }
            Some(Mark::Broken) => Pane::Hole,
            Some(Mark::Safe) if self.is_gilded(column) => Pane::Gilded,
            Some(Mark::Safe) => Pane::Safe,
            None if column <= self.column() => Pane::Passed,
            None if column == self.column() + 1 && awaits_step => Pane::Next,
            None => Pane::Unknown,
        }
    }

    /// After a crossing, light runs along the path while the walker makes for the pavilion.
    fn is_gilded(&self, column: i32) -> bool {
        // The same as column / all columns <= time / ARRIVES_AT, with no division.
        let is_reached = |time| column * walker::ARRIVES_AT <= time * self.column();
        self.act == Act::Finale(Outcome::Crossed)
            && self.time_in(Motion::Victory).is_none_or(is_reached)
    }
}

impl Widget for Scene<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        if area.is_empty() || area.height < Self::MIN_HEIGHT {
            return;
        }
        let stage = Stage::new(area.as_size(), self.act, &self.progress);
        let walker = Walker::of(&self, &stage);
        let paint = if self.theme.is_pixel() { pixel::paint } else { ascii::paint };
        let (styles, extent) = paint(&self, &stage, walker, area, buffer);
        Labels { scene: &self, stage: &stage, pose: walker.pose, walker: extent, styles, area }
            .write(buffer);
    }
}
