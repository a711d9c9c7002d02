//! The weather of the Result screen: light and fireworks for a crossing, rain for a surrender.

use super::canvas::scatter;
use super::{Act, Scene};
use crate::app::Motion;
use crate::core::{Lane, Outcome};
use crate::view::theme::tone;

/// How long the light takes from bank to bank, in milliseconds.
const SWEEP: i32 = 800;
/// A rocket's stages, which last `STAGE` milliseconds each. The last one stays.
const BURST: [&[&str]; 3] =
    [&["✦", ""], &["\\ /", "- ✦ -", "/ \\"], &["*  \\|/  *", "* -- ✦ -- *", "*  /|\\  *"]];
const STAGE: i32 = 120;

impl Scene<'_> {
    /// The column that the light has reached.
    fn sweep(&self) -> Option<i32> {
        Some(self.time_in(Motion::Victory)? * (self.span.columns + 2) / SWEEP)
    }

    pub(super) fn is_swept(&self, column: i32) -> bool {
        self.sweep().is_some_and(|light| (light - 1..=light).contains(&column))
    }

    /// The path turns gold behind the light.
    pub(super) fn is_gilded(&self, column: i32) -> bool {
        self.act == Act::Finale(Outcome::Crossed)
            && self.sweep().is_none_or(|light| column <= light)
    }

    /// More of them for a crossing with no slip.
    pub(super) fn fireworks(&mut self) {
        let sky = self.levels.sky;
        let rockets = self.width / if self.progress.score().slips() == 0 { 16 } else { 26 };
        for (rocket, spark) in (0..rockets).zip(tone::SPARKS.into_iter().cycle()) {
            let x = self.width * (2 * rocket + 1) / (2 * rockets);
            let bottom = 2 + (scatter(rocket, 3) % (sky - 1).max(1) as u32) as i32;
            let launch = 100 + 500 * rocket / rockets;
            let age = self.time_in(Motion::Victory).map_or(i32::MAX, |time| time - launch);
            if let Ok(stage) = usize::try_from(age.div_euclid(STAGE)) {
                let (bottom, stage) = if sky < 2 { (1, 0) } else { (bottom, stage) };
                self.canvas.sprite(x, bottom, BURST[stage.min(BURST.len() - 1)], spark);
            }
        }
    }

    pub(super) fn rain(&mut self) {
        let style = self.canvas.theme.ink(tone::RAIN);
        let is_open_air = |y: &i32| !Lane::BOTH.map(|lane| self.levels.deck(lane)).contains(y);
        for y in (0..self.levels.ruler()).filter(is_open_air) {
            for x in (0..self.width).filter(|x| scatter(x + y, y / 2).is_multiple_of(13)) {
                self.canvas.put(x, y, '/', style);
            }
        }
    }
}
