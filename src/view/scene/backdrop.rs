//! Sky, mountains and water. They are far away, so they do not scroll.

use super::canvas::scatter;
use super::{Act, Scene};
use crate::core::Outcome;
use crate::view::theme::{Colors, tone};

const MOON: [&str; 4] = ["######", "########", "########", "######"];
/// Each summit's place across the scene and its height, in percent. The middle is left open.
const SUMMITS: [(i32, i32); 4] = [(3, 80), (17, 58), (84, 62), (97, 84)];

impl Scene<'_> {
    pub(super) fn sky(&mut self) {
        let bands = match self.act {
            Act::Finale(Outcome::Crossed) => tone::DAWN,
            Act::Finale(Outcome::GaveUp) => tone::STORM,
            Act::Title { .. } | Act::Playing => tone::DUSK,
        };
        // A low scene has text on every row, so it does without the bright end.
        let (rows, shown) =
            (self.levels.surface(), bands.len() - 2 * usize::from(self.levels.gap == 0));
        for y in 0..rows {
            let band = bands[((y + 1) as usize * shown - 1) / rows as usize];
            self.canvas.fill(0..self.width, y, tone::sky(band));
        }
    }

    pub(super) fn stars(&mut self) {
        let width = self.width;
        let star = self.canvas.theme.ink(tone::STAR);
        for (x, y) in (0..self.levels.sky).flat_map(|y| (0..width).map(move |x| (x, y))) {
            match scatter(x - self.width / 2, y + 3) % 67 {
                0 => self.canvas.put(x, y, '+', star),
                1 | 2 => self.canvas.put(x, y, '.', star),
                _ => {}
            }
        }
        if self.levels.sky >= 7 && self.act == Act::Playing {
            self.canvas.sprite(self.width * 2 / 3, MOON.len() as i32, &MOON, tone::MOON);
        }
    }

    pub(super) fn mountains(&mut self) {
        if self.canvas.theme.colors != Colors::Full || self.levels.sky == 0 {
            return;
        }
        let foot = self.levels.surface();
        let tallest = foot.min(self.width / 6);
        for (place, height) in SUMMITS {
            let (x, height) = (self.width * place / 100, tallest * height / 100);
            for depth in 0..height {
                // A cell is twice as tall as it is wide.
                let reach = 2 * depth + 1;
                self.canvas.fill(x - reach..x + reach, foot - height + depth, tone::MOUNTAIN);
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
