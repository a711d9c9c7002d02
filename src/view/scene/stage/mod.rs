//! Where everything stands in a scene of a given size.
//!
//! An `x` counts cells from the left and a `row` counts them from the top. A `y` counts pixels, of
//! which a cell has two, one above the other.

mod layout;

use std::ops::Range;

pub use layout::has_room_for_banner;

use super::Act;
use super::scale::{Measures, Scale};
use crate::core::{Lane, Outcome};

/// The river goes on for this many rows below the stage.
pub const SPARE_ROWS: i32 = 2;
/// A banner at its smaller size, with its shadow and the sky above it.
const BANNER_HEIGHT: i32 = 14;

#[derive(Clone, PartialEq, Eq)]
pub struct Stage {
    pub act: Act,
    pub width: i32,
    pub rows: i32,
    pub scale: Scale,
    /// 0 with no banner, or how many times it is enlarged.
    pub banner_zoom: i32,
    /// The size of the marks where they are painted. `None` where they are text.
    pub mark_scale: Option<Scale>,

    deck_height: i32,
    upper_y: i32,
    lower_y: i32,
    /// The column numbers, if there is room for them.
    pub ruler_row: Option<i32>,
    pub river_y: i32,

    pub columns: i32,
    /// The width of a pane and the border after it.
    pub pitch: i32,
    /// The `x` of the first border, where the map has its `[`.
    pub start: i32,
}

/// Down to the start of a row.
fn even(y: i32) -> i32 {
    y.div_euclid(2) * 2
}

impl Stage {
    /// The pixels of a deck, from top to bottom.
    pub fn deck(&self, lane: Lane) -> Range<i32> {
        let top = match lane {
            Lane::Upper => self.upper_y,
            Lane::Lower => self.lower_y,
        };
        top..top + self.deck_height
    }

    /// The row of a deck's text.
    pub fn deck_row(&self, lane: Lane) -> i32 {
        self.deck(lane).start / 2 + i32::from(self.mark_scale.is_some()) * (self.deck_height / 4)
    }

    /// In play the banks lie between the decks, so that the first step goes up or down.
    pub fn ground_y(&self) -> i32 {
        match self.act {
            Act::Playing => even((self.upper_y + self.lower_y) / 2 + 1),
            Act::Title | Act::Finale(_) => self.lower_y,
        }
    }

    /// The foot of the far ridge. It hides behind the upper deck, so that the air between the decks
    /// is calm.
    pub fn horizon_y(&self) -> i32 {
        self.deck(Lane::Upper).end
    }

    /// The first `y` under the decks and the ruler.
    pub fn underside_y(&self) -> i32 {
        self.ruler_row.map_or(self.deck(Lane::Lower).end, |row| 2 * row + 2)
    }

    /// The pixels of the banner and its shadow, from top to bottom.
    pub fn banner_ys(&self) -> Range<i32> {
        if self.banner_zoom == 0 {
            return 0..0;
        }
        let height = self.banner_zoom * BANNER_HEIGHT;
        let top = (self.upper_y - height - self.scale.pick([4, 6, 12])).max(0) / 2;
        top..top + height
    }

    /// The cable, from its ends down to its middle. It keeps clear of the walker's hat, so the lowest
    /// skies have none.
    pub fn cable_ys(&self) -> Option<Range<i32>> {
        let Measures { walker_height, hop_height, .. } = self.scale.measures();
        let headroom = if self.act == Act::Playing { walker_height + hop_height } else { 1 };
        let lowest = self.upper_y - headroom - 1;
        let sag = self.scale.pick([3, 6, 14]).min(self.span() / 5);
        let under_banner = if self.banner_zoom > 0 { self.scale.pick([0, 0, 3]) } else { 0 };
        let highest = (lowest - sag).max(self.banner_ys().end + under_banner);
        (lowest - highest >= 2).then_some(highest..lowest)
    }

    /// In the lowest scenes the decks are too close for the walker to stand between them.
    pub fn has_room_for_walker(&self) -> bool {
        self.lower_y - self.deck(Lane::Upper).end >= self.scale.measures().walker_height
    }

    /// The `x` of the border after `column`, which counts from 1.
    pub fn border(&self, column: i32) -> i32 {
        self.start + column * self.pitch
    }

    /// The first `x` after the bridge.
    pub fn end(&self) -> i32 {
        self.border(self.columns) + 1
    }

    /// The width of the bridge, from tower to tower.
    pub fn span(&self) -> i32 {
        self.end() - self.start
    }

    /// A pane of two cells has no middle for its mark, so it takes the cell of its border too.
    pub fn has_borders(&self) -> bool {
        self.pitch != 3
    }

    pub fn pane(&self, column: i32) -> Range<i32> {
        self.border(column - 1) + 1..self.border(column) + i32::from(!self.has_borders())
    }

    /// The `x` of a pane's mark. Column 0 is the walker's place on the near bank.
    pub fn middle(&self, column: i32) -> i32 {
        let Measures { walker_width, tower_width, .. } = self.scale.measures();
        let room = self.start - tower_width - walker_width;
        match column {
            0 => room - room.clamp(0, 2) + walker_width / 2,
            _ => self.border(column - 1) + (self.pitch + 1) / 2,
        }
    }

    /// Where the winner stands: in the open, between the tower and the pavilion.
    pub fn goal(&self) -> i32 {
        let Measures { walker_width, tower_width, .. } = self.scale.measures();
        (self.end() + tower_width + walker_width / 2 + 3).min(self.width - 1 - walker_width / 2)
    }

    /// The largest pavilion that fits the far bank whole, and the `x` of its middle.
    pub fn pavilion(&self) -> Option<(Scale, i32)> {
        let Measures { walker_width, tower_width, .. } = self.scale.measures();
        let left = match self.act {
            Act::Finale(Outcome::Crossed) => self.goal() + walker_width / 2 + 2,
            _ => self.end() + tower_width,
        };
        [Scale::Large, Scale::Medium, Scale::Small].into_iter().find_map(|scale| {
            let width = scale.measures().pavilion_width;
            let spare = self.width - left - width;
            let fits =
                scale <= self.scale && spare >= 0 && self.ground_y() >= scale.pick([6, 10, 24]);
            fits.then_some((scale, left + (spare / 2).min(3) + width / 2))
        })
    }

    /// How far the cable hangs down at `x`, if it hangs down by `sag` in the middle: a parabola.
    pub fn sag_at(&self, x: i32, sag: i32) -> i32 {
        let length = self.span();
        let from_middle = 2 * (x - self.start) + 1 - length;
        (sag * (length.pow(2) - from_middle.pow(2)) + length.pow(2) / 2) / length.pow(2)
    }

    pub fn towers(&self) -> [Range<i32>; 2] {
        let width = self.scale.measures().tower_width;
        [self.start - width..self.start, self.end()..self.end() + width]
    }
}
