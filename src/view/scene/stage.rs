//! Where everything stands in a scene of a given size.
//!
//! An `x` counts cells from the left and a `row` counts them from the top. A `y` counts pixels, of
//! which a cell has two, one above the other.

use std::ops::Range;

use ratatui::layout::Size;

use super::Act;
use super::scale::{Measures, Scale};
use crate::core::{Lane, Progress};

/// When a bridge scrolls, this many columns stay in sight ahead of the walker.
const COLUMNS_AHEAD: i32 = 3;
/// The rows that the logo takes at its smaller size, with its shadow and the sky above it.
const LOGO_ROWS: i32 = 7;
/// How many more rows a scale needs under the logo. The decks win the rest back by moving closer.
const LOGO_EXTRA_ROWS: i32 = 3;

#[derive(Clone, PartialEq, Eq)]
pub struct Stage {
    pub width: i32,
    pub rows: i32,
    pub scale: Scale,
    /// 0 with no logo, or how many times it is enlarged.
    pub logo_zoom: i32,

    upper_row: i32,
    lower_row: i32,
    /// The column numbers. In a low scene they lie on the river, or below the scene.
    pub ruler_row: i32,
    pub river_row: i32,

    pub columns: i32,
    /// The width of a pane and the border after it.
    pub pitch: i32,
    /// The `x` of the first border, where the map has its `[`.
    pub start: i32,
}

pub fn has_room_for_logo(width: i32, rows: i32) -> bool {
    width >= 70 && rows >= 16
}

impl Stage {
    pub fn new(size: Size, act: Act, progress: &Progress) -> Self {
        let (width, rows) = (i32::from(size.width), i32::from(size.height));
        let logo_zoom = match (width, rows) {
            _ if act != Act::Title || !has_room_for_logo(width, rows) => 0,
            (150.., 44..) => 2,
            _ => 1,
        };
        let scale = match (width, rows - if logo_zoom > 0 { LOGO_EXTRA_ROWS } else { 0 }) {
            (110.., 26..) => Scale::Large,
            (56.., 13..) => Scale::Medium,
            _ => Scale::Small,
        };
        let columns = progress.length().get() as i32;
        let (pitch, start) =
            place_columns(width, scale, columns, act, progress.steps().len() as i32);
        let [upper_row, lower_row, ruler_row, river_row] =
            place_rows(rows, scale, logo_zoom * LOGO_ROWS);
        Self {
            width,
            rows,
            scale,
            logo_zoom,
            upper_row,
            lower_row,
            ruler_row,
            river_row,
            columns,
            pitch,
            start,
        }
    }

    /// The row of a deck's text.
    pub fn deck_row(&self, lane: Lane) -> i32 {
        match lane {
            Lane::Upper => self.upper_row,
            Lane::Lower => self.lower_row,
        }
    }

    /// The pixels of a deck, from top to bottom.
    pub fn deck(&self, lane: Lane) -> Range<i32> {
        let (y, measures) = (2 * self.deck_row(lane), self.scale.measures());
        y - measures.deck_above..y + 2 + measures.deck_below
    }

    /// The banks are level with the lower deck.
    pub fn ground_y(&self) -> i32 {
        self.deck(Lane::Lower).start
    }

    /// The foot of the furthest mountains. It hides behind the upper deck, so that the air between
    /// the decks is calm.
    pub fn horizon_y(&self) -> i32 {
        self.deck(Lane::Upper).end
    }

    /// The pixels of the logo and its shadow, from top to bottom.
    pub fn logo_ys(&self) -> Range<i32> {
        match self.logo_zoom {
            0 => 0..0,
            1 => 1..2 * LOGO_ROWS,
            zoom => 6..4 + zoom * 2 * LOGO_ROWS,
        }
    }

    /// Under the roof. The towers are shorter where the sky is low or the logo is in the way.
    pub fn tower_top_y(&self) -> i32 {
        let deck = self.deck(Lane::Upper).start;
        let (height, roof) = self.scale.pick([(5, 1), (7, 2), (22, 5)]);
        (deck - height).max(self.logo_ys().end + roof).min(deck)
    }

    pub fn river_y(&self) -> i32 {
        2 * self.river_row
    }

    /// In the lowest scenes the decks are too close for the walker to stand between them.
    pub fn has_room_for_walker(&self) -> bool {
        self.lower_row - self.upper_row > Scale::Small.measures().headroom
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
        match column {
            0 => self.start - self.waiting_distance(),
            _ => self.border(column - 1) + self.pitch / 2,
        }
    }

    /// How far before the bridge the walker waits: closer on a narrow bank, to stay in sight.
    fn waiting_distance(&self) -> i32 {
        const CLEAR_OF_TOWER: i32 = 3;
        let (preferred, half_walker) = self.scale.pick([(4, 1), (7, 3), (11, 5)]);
        preferred.min(self.start - half_walker).max(CLEAR_OF_TOWER)
    }

    /// The middle of the pavilion, which stands further back where the bank has room.
    pub fn goal(&self) -> i32 {
        let (nearest, furthest) = self.scale.pick([(2, 6), (5, 11), (13, 22)]);
        self.end() + ((self.width - self.end()) / 2).clamp(nearest, furthest)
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

/// The upper deck, the lower deck, the ruler and the river.
fn place_rows(rows: i32, scale: Scale, logo_rows: i32) -> [i32; 4] {
    let Measures { headroom, to_ruler, .. } = scale.measures();
    // Under the logo, the decks move closer together, because the walker stays on the bank.
    let (above, between) = match logo_rows {
        0 => {
            let headroom = headroom.min((rows - 3) / 2).max(0);
            (headroom, headroom)
        }
        _ => (logo_rows + headroom - 1, headroom / 2),
    };
    // Spare rows go to the sky, to the drop under the bridge, and to the river.
    let spare = (rows - (above + 1 + between + 1 + to_ruler + 1)).max(0);
    let upper = above + spare * 3 / 8;
    let lower = upper + between + 1;
    let ruler = lower + to_ruler;
    let river = (ruler + 1 + spare * 2 / 5).min(rows - 1).max(lower + 1);
    [upper, lower, ruler, river]
}

/// The pitch and the start. Panes get narrower until the bridge fits between its banks.
fn place_columns(width: i32, scale: Scale, columns: i32, act: Act, walker: i32) -> (i32, i32) {
    let Measures { near_bank, far_bank, widest_pitch, .. } = scale.measures();
    let room = width - near_bank - far_bank - 1;
    // Panes of one cell are too small to play on, but they let a result show the whole map.
    let narrowest = if act == Act::Playing || 3 * columns < width { 3 } else { 2 };
    let pitch = match (room / columns).clamp(narrowest, widest_pitch) {
        // An even pitch has its mark in the middle of the pane.
        wide @ 5.. => wide / 2 * 2,
        narrow => narrow,
    };
    let (length, left_over) = (columns * pitch + 1, room - columns * pitch);
    let start = if left_over >= 0 {
        ((width - length) / 2).clamp(near_bank, near_bank + left_over)
    } else if act == Act::Playing {
        // It scrolls only when the walker nears the right edge.
        (width - 1 - (walker + COLUMNS_AHEAD) * pitch).clamp(near_bank + left_over, near_bank)
    } else {
        ((width - length) / 2).max(0)
    };
    (pitch, start)
}
