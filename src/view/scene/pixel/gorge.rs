//! What lies behind and below the bridge: two ridges, mist, the valley and the river.

use super::bitmap::Bitmap;
use super::noise::{hash, zigzag};
use super::palette::{Ridge, Weather};
use crate::view::scene::stage::Stage;

pub fn paint(stage: &Stage, weather: &Weather, bitmap: &mut Bitmap) {
    let [far, near] = &weather.ridges;
    let (horizon, ground) = (stage.horizon_y(), stage.ground_y());
    ridge(stage, far, horizon, horizon / 3, bitmap);
    mist(stage, weather, bitmap);
    ridge(stage, near, ground + 1, ground / 5 + 1, bitmap);
    // The column numbers need one colour behind them, so all of this starts lower.
    let top = (2 * stage.ruler_row + 2).min(stage.river_y());
    valley(stage, weather, top, bitmap);
    river(stage, weather, bitmap);
}

/// Peaks that rise from `base` by up to `height`, and by more towards the sides of the gorge.
fn ridge(stage: &Stage, colors: &Ridge, base: i32, height: i32, bitmap: &mut Bitmap) {
    let (seed, step) = (base % 7, (height * 3 / 2).max(5));
    let skyline = |x: i32| {
        let sides = height * (2 * x - stage.width).pow(2) / stage.width.pow(2);
        base - zigzag(x, seed, step, height) - sides - zigzag(x, seed, 3, height / 10)
    };
    for x in 0..stage.width {
        let top = skyline(x);
        bitmap.fill(x..x + 1, top..stage.river_y(), colors.shade);
        // Light falls on the right of each peak, in a wedge that thins out down the slope.
        let (peak, along) = (x / step, x % step);
        if peak % 2 == 0 {
            let depth = (3 * along + 1).min((step - along) * 2 / 3 + hash(x, seed, height / 6));
            bitmap.fill(x..x + 1, top..(top + depth).min(stage.ground_y() + 2), colors.lit);
        }
    }
}

/// It lies at the foot of the far ridge, and sets the near one off from it.
fn mist(stage: &Stage, weather: &Weather, bitmap: &mut Bitmap) {
    let (ground, depth) = (stage.ground_y(), (stage.ground_y() - stage.horizon_y()) * 2 / 3);
    for x in 0..stage.width {
        let top = ground - depth - zigzag(x, 4, 3 * depth + 1, depth / 4 + 1);
        bitmap.fill(x..x + 1, top..ground + 2, weather.mist[1]);
    }
}

/// Seen under the bridge, the river winds away between wooded slopes and is lost in mist.
fn valley(stage: &Stage, weather: &Weather, top: i32, bitmap: &mut Bitmap) {
    let (bottom, span) = (stage.river_y(), stage.span());
    let (depth, middle) = (bottom - top, stage.start + span / 2);
    if depth < 2 {
        return;
    }
    let [far_slope, near_slope] = weather.slopes;
    let slope = |color, low: i32, gap: i32, bitmap: &mut Bitmap| {
        for x in 0..stage.width {
            let rise = 3 * depth * ((x - middle).abs() - gap) / (2 * span);
            let treetop = low - rise - zigzag(x, low, 2, (depth / 6).min(2));
            bitmap.fill(x..x + 1, treetop.max(top)..bottom, color);
        }
    };
    let source = top + depth * 2 / 5;
    slope(far_slope, source + 1, span / 6, bitmap);
    for y in source..bottom {
        let (along, length) = (y - source + 1, bottom - source);
        let reach = 1 + span * along.pow(2) / (4 * length.pow(2));
        let x = middle + zigzag(along, 1, 4, span / 10) - span / 20;
        bitmap.fill(x - reach..x + reach, y..y + 1, weather.river);
    }
    slope(near_slope, bottom, span / 5, bitmap);
    // None in a shallow valley.
    let layers = depth / 8;
    for (offset, y) in [(-span / 4, source + 1), (0, source - 1), (span / 4, source + 1)] {
        bitmap.cloud(middle + offset, y, span / 8, layers, weather.mist);
    }
}

fn river(stage: &Stage, weather: &Weather, bitmap: &mut Bitmap) {
    let top = stage.river_y();
    bitmap.fill(0..stage.width, top..bitmap.height, weather.river);
    // In a low scene the column numbers lie on the water.
    if (stage.river_row..stage.rows).contains(&stage.ruler_row) && stage.logo_zoom == 0 {
        return;
    }
    for y in (top..bitmap.height).step_by(2) {
        // Nearer ripples are longer.
        let length = 4 + (y - top) / 2;
        for x in (0..stage.width).step_by(5 * length as usize) {
            let x = x + hash(x, y, 4 * length);
            bitmap.fill(x..x + length, y..y + 1, weather.ripple);
        }
    }
}
