//! The banks and what stands on them.

use super::Scene;
use super::canvas::scatter;
use super::plan::TOWER_WIDTH;
use crate::core::Lane;
use crate::view::theme::{Colors, tone};

const PINE: [&str; 3] = ["#", "###", "#####"];
/// How far behind each tower the trees stand.
const PINES_AT: [i32; 5] = [16, 22, 33, 39, 48];

impl Scene<'_> {
    pub(super) fn cliffs(&mut self) {
        let ground = self.levels.deck(Lane::Lower);
        let (start, end) = (self.span.start, self.span.end());
        for (bank, edge) in [(0..start, start), (end..self.width, end)] {
            self.canvas.solid(bank.clone(), ground, tone::GRASS, '=');
            for y in ground + 1..self.levels.surface() {
                for x in bank.clone() {
                    let is_crag = scatter((x - edge) / 2, y - ground).is_multiple_of(5);
                    let rock = if is_crag { tone::CRAG } else { tone::ROCK };
                    self.canvas.solid(x..x + 1, y, rock, '░');
                }
            }
        }
    }

    pub(super) fn pines(&mut self) {
        // With no colours they would be as loud as the towers.
        if self.canvas.theme.colors == Colors::None {
            return;
        }
        let foot = self.levels.deck(Lane::Lower) - 1;
        for (distance, shorter_by) in PINES_AT.into_iter().zip([0, 1].into_iter().cycle()) {
            let pine = &PINE[..(self.levels.headroom as usize).saturating_sub(shorter_by)];
            self.canvas.sprite(self.span.start - distance, foot, pine, tone::PINE);
            self.canvas.sprite(self.span.end() + distance - 1, foot, pine, tone::PINE);
        }
    }

    pub(super) fn flag(&mut self) {
        let (pole, ground) = (self.goal() + 2, self.levels.deck(Lane::Lower));
        let top = ground - self.levels.headroom.max(1);
        for y in top..ground {
            self.canvas.put(pole, y, '|', self.canvas.theme.ink(tone::TEXT));
        }
        self.canvas.sprite(pole + 2, top, &["#►"], tone::FLAG);
    }

    /// Where the walker ends up on the far bank.
    pub(super) fn goal(&self) -> i32 {
        self.span.end() + TOWER_WIDTH + 2
    }

    pub(super) fn towers(&mut self) {
        let theme = self.canvas.theme;
        let top = self.levels.sky;
        for left in [self.span.start - TOWER_WIDTH, self.span.end()] {
            for y in top..=self.levels.deck(Lane::Lower) {
                self.canvas.write(left, y, "   ", theme.lit(tone::TOWER));
            }
            if top > 0 {
                self.canvas.sprite(left + 1, top - 1, &["# #"], tone::TOWER);
            }
        }
        for lane in Lane::BOTH {
            let y = self.levels.deck(lane);
            self.canvas.put(self.span.start - 2, y, lane.letter(), theme.lit(tone::TOWER));
        }
    }

    /// A parabola between the towers, and the hangers that tie the two decks together.
    pub(super) fn cables(&mut self) {
        if self.levels.headroom < 2 {
            return;
        }
        let theme = self.canvas.theme;
        let (start, end) = (self.span.start, self.span.end());
        // Three glyphs of different heights give three steps to a row.
        let sag = self.levels.headroom * 3 - 2;
        let reach = end - start;
        for x in start..end {
            let from_middle = 2 * (x - start) + 1 - reach;
            let depth = sag - sag * from_middle.pow(2) / reach.pow(2);
            let glyph = ['\'', '-', '.'][depth as usize % 3];
            self.canvas.put(x, self.levels.sky + depth / 3, glyph, theme.ink(tone::CABLE));
        }
        if theme.colors == Colors::Full {
            for x in (1..self.span.columns).map(|column| self.span.border(column)) {
                for y in self.levels.deck(Lane::Upper) + 1..self.levels.deck(Lane::Lower) {
                    self.canvas.put(x, y, '╎', theme.ink(tone::HANGER));
                }
            }
        }
    }
}
