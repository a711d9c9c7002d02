//! What lies behind and below the bridge: two ridges, the woods of the valley, and the river.

use super::bitmap::Bitmap;
use super::noise::{hash, nearest_point, zigzag};
use super::seasons::{Landscape, Season, Slope};
use crate::core::Lane;
use crate::view::scene::stage::Stage;

pub fn paint(stage: &Stage, landscape: Landscape, bitmap: &mut Bitmap) {
    let (horizon, lower) = (stage.horizon_y(), stage.deck(Lane::Lower).start);
    let far = Ridge { base: horizon, height: horizon / 4 + 1, seed: landscape.day_number };
    far.paint(stage, &landscape.sky.ridge, landscape.season.snow, bitmap);
    // Mist sets the near ridge off from the far one.
    let gap = lower - horizon;
    for x in 0..stage.width {
        let top = horizon + gap / 2 - zigzag(x, landscape.day_number, 2 * gap + 1, gap / 4);
        bitmap.fill(x..x + 1, top..lower + 2, landscape.sky.ridge.lit);
    }
    let near = Ridge { base: lower + 1, height: gap / 2 + 2, seed: -landscape.day_number };
    near.paint(stage, &landscape.season.hill, None, bitmap);
    woods(stage, landscape.season, bitmap);
    river(stage, landscape.season, bitmap);
}

/// Peaks that rise from `base` by up to `height`, and by more towards the sides of the gorge.
struct Ridge {
    base: i32,
    height: i32,
    seed: i32,
}

impl Ridge {
    fn paint(&self, stage: &Stage, colors: &Slope, snow: Option<u8>, bitmap: &mut Bitmap) {
        let Self { base, height, seed } = *self;
        let step = (height * 3 / 2).max(5) + seed.rem_euclid(4);
        for x in 0..stage.width {
            let shifted = x + hash(seed, 0, 2 * step);
            let sides = height * (2 * x - stage.width).pow(2) / stage.width.pow(2);
            let peak = zigzag(shifted, seed, step, height);
            let top = base - peak - sides - zigzag(x, seed, 3, height / 10);
            bitmap.fill(x..x + 1, top..stage.river_y, colors.shade);
            // Light falls on the right of each peak, in a wedge that thins out down the slope.
            if shifted / step % 2 == 0 {
                let along = shifted % step;
                let depth = (3 * along + 1).min((step - along) / 2 + hash(x, seed, height / 6));
                bitmap.fill(x..x + 1, top..(top + depth).min(base), colors.lit);
            }
            if let Some(snow) = snow {
                bitmap.fill(x..x + 1, top..top + peak / 3 + hash(x, seed, 2), snow);
            }
        }
    }
}

/// Far below the bridge, wooded slopes come down from both sides to the river.
fn woods(stage: &Stage, season: &Season, bitmap: &mut Bitmap) {
    let (top, bottom, span) = (stage.underside_y(), stage.river_y, stage.span());
    let (depth, middle) = (bottom - top, stage.start + span / 2);
    // The river winds away between them.
    let source = bottom - depth / 4;
    for y in source..bottom {
        let (along, length) = (y - source + 1, bottom - source);
        let reach = span * (along + 1) / (6 * (length + 1));
        let x = middle + zigzag(along, 1, 4, span / 12) - span / 24;
        bitmap.fill(x - reach..x + reach + 1, y..y + 1, season.river);
    }
    let size = stage.scale.pick([3, 4, 6]);
    for y in top..bottom {
        for x in 0..stage.width {
            // Each tree is a patch around its crown, and stands only where the slope is that high.
            let crown = nearest_point(x, y, size);
            let slope = bottom - 3 * depth * ((crown.0 - middle).abs() - span / 7) / span;
            let is_in_reach = (x - crown.0).pow(2) + (y - crown.1).pow(2) <= size;
            if crown.1 >= slope.max(top + size / 2) && (is_in_reach || y > crown.1) {
                let is_lit = is_in_reach && y - crown.1 < (x - crown.0) / 2;
                bitmap.set(x, y, season.leaves[if is_lit { 1 } else { 2 }]);
            }
        }
    }
}

fn river(stage: &Stage, season: &Season, bitmap: &mut Bitmap) {
    let top = stage.river_y;
    bitmap.fill(0..stage.width, top..bitmap.height, season.river);
    for y in (top..bitmap.height).step_by(2) {
        // Nearer ripples are longer.
        let length = 4 + (y - top) / 2;
        for x in (0..stage.width).step_by(5 * length as usize) {
            let x = x + hash(x, y, 4 * length);
            bitmap.fill(x..x + length, y..y + 1, season.ripple);
        }
    }
}
