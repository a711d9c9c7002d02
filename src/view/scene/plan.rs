//! Where everything stands in a scene of a given size.

use std::ops::Range;

use crate::core::Lane;

pub const TOWER_WIDTH: i32 = 3;
/// A tower and the walker.
const NEAR_BANK: i32 = 8;
/// A tower, the walker and the flag.
const FAR_BANK: i32 = 11;
const COLUMNS_AHEAD: i32 = 3;
/// Cells per column in the map as the rules print it: `[ O | X ]`.
const FULL_PITCH: i32 = 4;

/// The rows, from the top: sky, headroom, upper deck, headroom, lower deck, ruler, gap, water.
#[derive(Default)]
pub struct Levels {
    pub sky: i32,
    pub headroom: i32,
    pub has_ruler: bool,
    pub gap: i32,
    /// The surface, and a row for each trail.
    pub water: i32,
}

#[derive(Clone, Copy)]
enum Part {
    Ruler,
    Headroom,
    Water,
    Gap,
    Sky,
}

impl Levels {
    /// Spends the rows left by the two decks, on what matters most first.
    pub fn new(height: i32, most_water: i32) -> Self {
        use Part::{Gap, Headroom, Ruler, Sky, Water};
        const WISHES: [Part; 21] = [
            Ruler, Headroom, Water, Water, Headroom, Headroom, Sky, Gap, Sky, Sky, Water, Water,
            Sky, Gap, Sky, Water, Sky, Gap, Sky, Water, Sky,
        ];
        let mut levels = Self::default();
        let mut spare = height - 2;
        for part in WISHES {
            let cost = if matches!(part, Headroom) { 2 } else { 1 };
            match part {
                _ if cost > spare => continue,
                Water if levels.water == most_water => continue,
                Ruler => levels.has_ruler = true,
                Headroom => levels.headroom += 1,
                Water => levels.water += 1,
                Gap => levels.gap += 1,
                Sky => levels.sky += 1,
            }
            spare -= cost;
        }
        levels.sky += spare.max(0);
        levels
    }

    pub fn deck(&self, lane: Lane) -> i32 {
        let upper = self.sky + self.headroom;
        match lane {
            Lane::Upper => upper,
            Lane::Lower => upper + 1 + self.headroom,
        }
    }

    pub fn ruler(&self) -> i32 {
        self.deck(Lane::Lower) + 1
    }

    pub fn surface(&self) -> i32 {
        self.ruler() + i32::from(self.has_ruler) + self.gap
    }
}

/// The columns: a bank, the map from its `[` to the end of the bridge, and the other bank.
pub struct Span {
    pub columns: i32,
    /// A pane and the border after it.
    pub pitch: i32,
    /// Where the `[` stands.
    pub start: i32,
}

impl Span {
    /// Full-size panes. What lies ahead is all unknown, so the view scrolls only when the walker on
    /// `column` nears its edge.
    pub fn following(column: i32, columns: i32, width: i32) -> Self {
        let span = Self::centered(columns, FULL_PITCH, width);
        let at_first = span.start.max(NEAR_BANK);
        let at_last = width - FAR_BANK - (span.end() - span.start);
        let following = width - (column + COLUMNS_AHEAD) * FULL_PITCH - 1;
        Self { start: following.max(at_last).min(at_first), ..span }
    }

    /// Every column at once, at the widest pitch at which `widest` columns would fit.
    pub fn whole(columns: i32, widest: i32, width: i32) -> Self {
        let span = Self::centered(columns, ((width - 1) / widest).clamp(2, FULL_PITCH), width);
        Self { start: span.start.max(0), ..span }
    }

    fn centered(columns: i32, pitch: i32, width: i32) -> Self {
        Self { columns, pitch, start: (width - (columns * pitch + 1)).div_euclid(2) }
    }

    pub fn end(&self) -> i32 {
        self.border(self.columns) + 1
    }

    /// The cell after `column`, which counts from 1.
    pub fn border(&self, column: i32) -> i32 {
        self.start + column * self.pitch
    }

    pub fn pane(&self, column: i32) -> Range<i32> {
        self.border(column - 1) + 1..self.border(column)
    }

    /// The middle of a pane. Column 0 is the near bank.
    pub fn middle(&self, column: i32) -> i32 {
        match column {
            0 => self.start - TOWER_WIDTH - 3,
            _ => self.border(column - 1) + self.pitch / 2,
        }
    }
}
