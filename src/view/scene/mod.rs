//! The picture: the two rows of the map as the decks of a glass bridge, seen from the side.
//!
//! It is painted from a [`Progress`], which does not know the layout, so it cannot give it away.

mod backdrop;
mod banks;
mod canvas;
mod decks;
mod finale;
mod plan;
mod trails;
mod walker;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::View;
use super::theme::tone;
use crate::app::{Effect, Motion, Screen};
use crate::core::{Length, Outcome, Progress};
use crate::text::Text;
use canvas::Canvas;
use plan::{Levels, Span};

/// The two decks.
pub const MIN_HEIGHT: u16 = 2;
/// The bridge behind the title until a length is chosen.
const PLACEHOLDER_COLUMNS: usize = 10;
/// The logo with a row of sky above and below it.
const LOGO_HEIGHT: i32 = 7;

pub fn fits_logo(area: Rect) -> bool {
    area.width >= 64 && area.height >= 16
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Act {
    Title { has_length: bool },
    Playing,
    Finale(Outcome),
}

struct Scene<'a> {
    canvas: Canvas<'a>,
    text: &'static Text,
    width: i32,
    height: i32,
    levels: Levels,
    span: Span,
    act: Act,
    progress: &'a Progress,
    effect: Option<Effect>,
}

impl View<'_> {
    pub(super) fn render_scene(self, area: Rect, has_logo: bool, buffer: &mut Buffer) {
        let untouched;
        let (act, progress) = match &self.app.screen {
            Screen::Setup(field) => {
                let length = field.length().ok();
                untouched = Progress::new(length.unwrap_or(Length::nearest(PLACEHOLDER_COLUMNS)));
                (Act::Title { has_length: length.is_some() }, &untouched)
            }
            Screen::Crossing(crossing) => (Act::Playing, crossing.game().progress()),
            Screen::RetryPrompt(fallen, _) => (Act::Playing, fallen.game().progress()),
            Screen::Result(finished, _) => {
                (Act::Finale(finished.outcome()), finished.game().progress())
            }
        };

        let (width, height) = (i32::from(area.width), i32::from(area.height));
        let columns = progress.length().get() as i32;
        let (span, mut levels) = match act {
            // One pitch for every length, so that a longer bridge never looks shorter.
            Act::Title { .. } => (
                Span::whole(columns, Length::MAX.get() as i32, width),
                Levels::new(height - if has_logo { LOGO_HEIGHT } else { 0 }, 2),
            ),
            Act::Playing => (
                Span::following(progress.steps().len() as i32, columns, width),
                Levels::new(height, i32::MAX),
            ),
            Act::Finale(_) => (Span::whole(columns, columns, width), Levels::new(height, i32::MAX)),
        };
        if has_logo {
            levels.sky += LOGO_HEIGHT;
        }

        let canvas = Canvas::new(buffer, area, self.theme);
        let (text, effect) = (self.text, self.app.effect);
        Scene { canvas, text, width, height, levels, span, act, progress, effect }.paint(has_logo);
    }
}

impl Scene<'_> {
    /// From back to front.
    fn paint(mut self, has_logo: bool) {
        self.sky();
        match self.act {
            Act::Finale(Outcome::Crossed) => self.fireworks(),
            Act::Finale(Outcome::GaveUp) => self.rain(),
            Act::Title { .. } | Act::Playing => self.stars(),
        }
        self.mountains();
        self.water();
        self.cliffs();
        self.pines();
        self.flag();
        self.cables();
        self.towers();
        if has_logo {
            self.logo();
        }
        self.ruler();
        self.trails();
        self.walker();
        // Last, so that nothing ever hides the map.
        self.decks();
    }

    fn logo(&mut self) {
        let bottom = (self.levels.sky + self.text.logo.len() as i32) / 2 - 1;
        self.canvas.sprite(self.width / 2, bottom, &self.text.logo, tone::SAFE);
    }

    /// The column that the walker stands on, or fell from.
    fn column(&self) -> i32 {
        self.progress.steps().len() as i32
    }

    /// How many milliseconds `motion` has been running, if it is.
    fn time_in(&self, motion: Motion) -> Option<i32> {
        let effect = self.effect.filter(|effect| effect.motion == motion)?;
        Some(effect.elapsed.as_millis() as i32)
    }
}
