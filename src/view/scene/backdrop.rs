//! Sky, hills and water. They are far away, so they do not scroll.

use super::canvas::scatter;
use super::{Act, Scene};
use crate::core::{Lane, Outcome};
use crate::view::theme::{Colors, Tone, tone};

const MOON: [&str; 2] = ["▟##▙", "▜##▛"];

impl Scene<'_> {
    /// The row where the far hills begin to hide the sky.
    fn horizon(&self) -> i32 {
        self.levels.deck(Lane::Upper)
    }

    pub(super) fn sky(&mut self, has_logo: bool) {
        let bands = match self.act {
            Act::Finale(Outcome::Crossed) => tone::DAWN,
            Act::Finale(Outcome::GaveUp) => tone::STORM,
            Act::Title { .. } | Act::Playing => tone::DUSK,
        };
        for y in 0..self.horizon() {
            let band = y as usize * bands.len() / self.horizon() as usize;
            self.canvas.fill(0..self.width, y, bands[band]);
        }
        if matches!(self.act, Act::Finale(_)) {
            return;
        }

        let star = self.canvas.theme.ink(tone::STAR);
        let is_behind_logo = |x: i32| has_logo && (x - self.width / 2).abs() < 31;
        for y in 0..self.levels.sky {
            for x in (0..self.width).filter(|&x| !is_behind_logo(x)) {
                match scatter(x - self.width / 2, y) % 71 {
                    0 => self.canvas.put(x, y, '+', star),
                    1 | 2 => self.canvas.put(x, y, '.', star),
                    _ => {}
                }
            }
        }
        if self.levels.sky >= 3 && !has_logo {
            self.canvas.sprite(self.width * 2 / 3, self.levels.sky / 3 + 1, &MOON, tone::MOON);
        }
    }

    pub(super) fn hills(&mut self) {
        if self.canvas.theme.colors != Colors::Full {
            return;
        }
        let rise = (self.horizon() / 3).min(5);
        self.ridge(self.horizon(), rise, 11, tone::FAR_HILLS);
        self.ridge(self.horizon() + 1, 1, 7, tone::NEAR_HILLS);
    }

    /// Peaks of up to `rise` rows above `foot`, about `spacing` cells apart, solid down to the water.
    fn ridge(&mut self, foot: i32, rise: i32, spacing: i32, tone: Tone) {
        let middle = self.width / 2;
        let top = |x: i32| {
            let nearest = (x - middle).div_euclid(spacing);
            let heights = (nearest - 1..=nearest + 2).map(|peak| {
                let height = (scatter(peak, spacing) % (rise as u32 + 1)) as i32;
                height - (x - middle - peak * spacing).abs() / 3
            });
            foot - heights.fold(0, i32::max)
        };
        let tops = Vec::from_iter((-1..=self.width).map(top));
        let slope = self.canvas.theme.ink(tone);
        for (&[left, top, right], x) in tops.windows(3).flat_map(<&[i32; 3]>::try_from).zip(0..) {
            match (left > top, right > top) {
                (true, _) => self.canvas.put(x, top, '▟', slope),
                (_, true) => self.canvas.put(x, top, '▙', slope),
                _ => self.canvas.fill(x..x + 1, top, tone),
            }
            for y in top + 1..self.levels.surface() {
                self.canvas.fill(x..x + 1, y, tone);
            }
        }
    }

    pub(super) fn water(&mut self) {
        let surface = self.levels.surface();
        for y in surface..self.height {
            let (ground, crest) = if y == surface {
                (tone::SHALLOWS, tone::WAVE)
            } else {
                (tone::DEEP, tone::RIPPLE)
            };
            self.canvas.fill(0..self.width, y, ground);
            // With no colours, ripples would be as loud as the trails that they run through.
            if y > surface && self.canvas.theme.colors != Colors::Full {
                continue;
            }
            let crest = self.canvas.theme.ink(crest);
            for x in (0..self.width).step_by(9) {
                let wave = scatter(x, y - surface);
                let shape = ["~~", "~~~", "~~~~"][wave as usize / 5 % 3];
                self.canvas.write(x + (wave % 5) as i32, y, shape, crest);
            }
        }
    }
}
