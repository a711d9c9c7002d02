//! Where everything stands in a scene of a given size.
//!
//! An `x` counts cells from the left and a `row` counts them from the top. A `y` counts pixels, of
//! which a cell has two, one above the other.
//!
//! In play, the decks are far enough apart for the walker. On the title and in a finale the walker
//! is off the bridge, so they close up and leave the sky to a large word, the banner.

use std::ops::Range;

use ratatui::layout::Size;

use super::scale::{Measures, Scale};
use super::{Act, Scene};
use crate::core::{Lane, Outcome};

/// The river goes on for this many rows below the stage.
pub const SPARE_ROWS: i32 = 2;
/// When a bridge scrolls, this many columns stay in sight ahead of the walker.
const COLUMNS_AHEAD: i32 = 3;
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

pub fn has_room_for_banner(width: i32, rows: i32) -> bool {
    width >= 70 && rows >= 17
}

/// Down to the start of a row.
fn even(y: i32) -> i32 {
    y.div_euclid(2) * 2
}

impl Stage {
    pub fn new(scene: &Scene, size: Size) -> Self {
        let (act, width, rows) = (scene.act, i32::from(size.width), i32::from(size.height));
        // The title and the result have two more rows of words, and keep the sizes of play.
        let rows_in_play = if act == Act::Playing { rows } else { rows + 2 };
        let scale = match (width, rows_in_play) {
            (110.., 35..) => Scale::Large,
            (56.., 15..) => Scale::Medium,
            _ => Scale::Small,
        };
        let banner_zoom = match (width, rows) {
            _ if act == Act::Playing || !has_room_for_banner(width, rows) => 0,
            (150.., 44..) => 2,
            _ => 1,
        };
        let columns = scene.progress.length().get() as i32;
        let (pitch, start) = place_columns(width, scale, columns, act, scene.column());
        let mark_scale = match (pitch, rows_in_play) {
            _ if !scene.theme.is_pixel() || scale == Scale::Small => None,
            (12.., 42..) => Some(Scale::Large),
            (8.., 25..) => Some(Scale::Medium),
            (6.., 25..) => Some(Scale::Small),
            _ => None,
        };
        let deck_height = mark_scale.map_or(scale.pick([2, 3, 4]), |marks| marks.pick([7, 7, 9]));

        let Measures { walker_height, river_depth, .. } = scale.measures();
        let (above, between) = match act {
            // In the lowest scenes there is no room for the walker.
            Act::Playing if rows < 6 => (even(rows - 2), even(rows - 2)),
            Act::Playing => (walker_height, walker_height + scale.pick([0, 1, 2])),
            _ if rows < 4 => (0, 0),
            _ => (banner_zoom * BANNER_HEIGHT + scale.pick([2, 4, 10]), i32::from(rows > 6)),
        };
        let lane_distance = even(deck_height + between + 1);
        let decks = lane_distance + even(deck_height + 1);
        let has_ruler = act == Act::Playing && above + decks + 2 + river_depth <= 2 * rows;
        // Spare pixels go to the sky, to the drop under the bridge, and a few to the river.
        let spare = (2 * rows - above - decks - 2 * i32::from(has_ruler) - river_depth).max(0);
        let upper_y = above + even((spare * 9 + 22) / 20);
        Self {
            act,
            width,
            rows,
            scale,
            banner_zoom,
            mark_scale,
            deck_height,
            upper_y,
            lower_y: upper_y + lane_distance,
            ruler_row: has_ruler.then_some((upper_y + decks) / 2),
            river_y: (2 * rows - river_depth - even(spare / 10)).max(upper_y + decks),
            columns,
            pitch,
            start,
        }
    }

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

    /// The cable, from its ends down to its middle. It keeps clear of the walker's hat, so a low sky
    /// has none.
    pub fn cable_ys(&self) -> Option<Range<i32>> {
        let Measures { walker_height, hop_height, .. } = self.scale.measures();
        let headroom = if self.act == Act::Playing { walker_height + hop_height } else { 1 };
        let lowest = self.upper_y - headroom - 1;
        let sag = self.scale.pick([3, 6, 14]).min(self.span() / 5);
        let highest = (lowest - sag).max(self.banner_ys().end + self.scale.pick([0, 1, 3]));
        (lowest - highest >= 3).then_some(highest..lowest)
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

    pub fn pane(&self, column: i32) -> Range<i32> {
        self.border(column - 1) + 1..self.border(column)
    }

    /// The `x` of a pane's mark. Column 0 is the walker's place on the near bank.
    pub fn middle(&self, column: i32) -> i32 {
        let Measures { walker_width, tower_width, .. } = self.scale.measures();
        let room = self.start - tower_width - walker_width;
        match column {
            0 => room - room.clamp(0, 2) + walker_width / 2,
            _ => self.border(column - 1) + self.pitch / 2,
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
            fits.then_some((scale, left + ((spare + 1) / 2).min(3) + width / 2))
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

/// The pitch and the start. Panes get narrower until the bridge fits between its banks.
fn place_columns(width: i32, scale: Scale, columns: i32, act: Act, walker: i32) -> (i32, i32) {
    let Measures { walker_width, tower_width, pavilion_width, widest_pitch, .. } = scale.measures();
    let (near_bank, far_bank) = match act {
        Act::Title => (walker_width, pavilion_width + 1),
        // In play, the board comes before the size of the pavilion.
        Act::Playing => (walker_width, scale.pick([2, 8, 15])),
        Act::Finale(Outcome::Crossed) => (0, walker_width + 5 + pavilion_width),
        Act::Finale(Outcome::GaveUp) => (0, pavilion_width + 1),
    };
    let (near_bank, far_bank) = (near_bank + tower_width, far_bank + tower_width);
    let room = width - near_bank - far_bank - 1;
    // Panes of one cell are too small to play on, but they let the whole bridge be seen.
    let narrowest = match act {
        Act::Playing => 3,
        Act::Finale(_) if 3 * columns + 2 * tower_width + walker_width + 3 < width => 3,
        Act::Title | Act::Finale(_) => 2,
    };
    // A short bridge leaves room for the trees, and more of it where nobody is crossing.
    let widest = (width / if act == Act::Playing { 10 } else { 13 }).clamp(4, widest_pitch);
    let pitch = match (room / columns).clamp(narrowest, widest) {
        // An even pitch has its mark in the middle of the pane.
        wide @ 5.. => even(wide),
        narrow => narrow,
    };
    let (length, left_over) = (columns * pitch + 1, room - columns * pitch);
    let start = if left_over >= 0 {
        ((width - length) / 2).clamp(near_bank, near_bank + left_over)
    } else if act == Act::Playing {
        // It scrolls only when the walker nears the right edge.
        (width - 1 - (walker + COLUMNS_AHEAD) * pitch).clamp(near_bank + left_over, near_bank)
    } else {
        (width - length).clamp(0, near_bank)
    };
    (pitch, start)
}
