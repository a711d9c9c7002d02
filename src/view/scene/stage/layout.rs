//! Fits the bridge, the sky and the gorge to the size of a scene.
//!
//! In play, the decks are far enough apart for the walker. On the title and in a finale the walker
//! is off the bridge, so they close up and leave the sky to a large word, the banner.

use ratatui::layout::Size;

use super::{BANNER_HEIGHT, Stage, even};
use crate::core::Outcome;
use crate::view::scene::scale::{Measures, Scale};
use crate::view::scene::{Act, Scene};

/// When a bridge scrolls, this many columns stay in sight ahead of the walker.
const COLUMNS_AHEAD: i32 = 3;

pub fn has_room_for_banner(width: i32, rows: i32) -> bool {
    width >= 70 && rows >= 17
}

impl Stage {
    pub fn new(scene: &Scene, size: Size) -> Self {
        let (act, width, rows) = (scene.act, i32::from(size.width), i32::from(size.height));
        // The title and the result have two more rows of words, and keep the sizes of play.
        let rows_in_play = if act == Act::Playing { rows } else { rows + 2 };
        let scale = match (width, rows_in_play) {
            (120.., 35..) => Scale::Large,
            (56.., 15..) => Scale::Medium,
            _ => Scale::Small,
        };
        let banner_zoom = match (width, rows) {
            _ if act == Act::Playing || !has_room_for_banner(width, rows) => 0,
            (150.., 44..) => 2,
            _ => 1,
        };
        let columns = scene.progress.length().get() as i32;
        let Columns { pitch, start } = place_columns(width, scale, columns, act, scene.column());
        let mark_scale = match (pitch, rows_in_play) {
            _ if !scene.theme.is_pixel() || scale == Scale::Small => None,
            (12.., 42..) => Some(Scale::Large),
            (8.., 25..) => Some(Scale::Medium),
            (6.., 25..) => Some(Scale::Small),
            _ => None,
        };
        let deck_height = mark_scale.map_or(scale.pick([2, 3, 4]), |marks| marks.pick([7, 7, 9]));

        let banner_height = banner_zoom * BANNER_HEIGHT;
        let Rows { upper_y, lower_y, ruler_row, river_y } =
            place_rows(rows, scale, act, deck_height, banner_height);
        Self {
            act,
            width,
            rows,
            scale,
            banner_zoom,
            mark_scale,
            deck_height,
            upper_y,
            lower_y,
            ruler_row,
            river_y,
            columns,
            pitch,
            start,
        }
    }
}

struct Rows {
    upper_y: i32,
    lower_y: i32,
    ruler_row: Option<i32>,
    river_y: i32,
}

struct Columns {
    pitch: i32,
    start: i32,
}

fn place_rows(rows: i32, scale: Scale, act: Act, deck_height: i32, banner_height: i32) -> Rows {
    let Measures { walker_height, river_depth, .. } = scale.measures();
    // The least room above the upper deck, and between the two.
    let (above, between) = match act {
        // In the lowest scenes there is no room for the walker.
        Act::Playing if rows < 6 => (even(rows - 2), even(rows - 2)),
        Act::Playing => (walker_height, walker_height + scale.pick([0, 1, 2])),
        _ if rows < 4 => (0, 0),
        _ => (banner_height + scale.pick([2, 4, 10]), i32::from(rows > 6)),
    };
    let lane_distance = even(deck_height + between + 1);
    let decks = lane_distance + even(deck_height + 1);
    let has_ruler = act == Act::Playing && above + decks + 2 + river_depth <= 2 * rows;
    // Spare pixels go almost by half to the sky, a tenth to the river, and the rest to the drop.
    let spare = (2 * rows - above - decks - 2 * i32::from(has_ruler) - river_depth).max(0);
    let upper_y = above + even((spare * 9 + 22) / 20);
    let river_y = (2 * rows - river_depth - even(spare / 10)).max(upper_y + decks);
    let ruler_row = has_ruler.then_some((upper_y + decks) / 2);
    Rows { upper_y, lower_y: upper_y + lane_distance, ruler_row, river_y }
}

/// Panes get narrower until the bridge fits between its banks.
fn place_columns(width: i32, scale: Scale, columns: i32, act: Act, walker: i32) -> Columns {
    let Measures { walker_width, tower_width, pavilion_width, widest_pitch, .. } = scale.measures();
    let (near_bank, far_bank) = match act {
        Act::Title => (walker_width, pavilion_width + 1),
        // In play, the board comes before the size of the pavilion.
        Act::Playing => (walker_width, scale.pick([2, 8, 15])),
        Act::Finale(Outcome::Crossed) => (1, walker_width + 5 + pavilion_width),
        Act::Finale(Outcome::GaveUp) => (1, pavilion_width + 1),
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
    Columns { pitch, start }
}
