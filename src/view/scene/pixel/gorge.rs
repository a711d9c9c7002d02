//! What lies behind and below the bridge: two ridges, mist, wooded slopes and the river.

use super::bitmap::Bitmap;
use super::noise::{hash, zigzag};
use super::palette::{Ridge, Weather};
use crate::view::scene::stage::Stage;

pub fn paint(stage: &Stage, weather: &Weather, bitmap: &mut Bitmap) {
    let [far, near] = &weather.ridges;
    let (horizon, ground) = (stage.horizon_y(), stage.ground_y());
    ridge(stage, far, horizon + 1, horizon * 2 / 5, bitmap);
    ridge(stage, near, ground + 1, ground / 4, bitmap);
    // The column numbers need one colour behind them, so all of this starts lower.
    let top = (2 * stage.ruler_row + 2).min(stage.river_y());
    mist(stage, weather, top, bitmap);
    slopes(stage, weather, top, bitmap);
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

/// Two banks of it, lying on the river.
fn mist(stage: &Stage, weather: &Weather, top: i32, bitmap: &mut Bitmap) {
    let (river, room) = (stage.river_y(), stage.river_y() - top);
    for (color, depth) in weather.mist.into_iter().zip([room, room / 2]) {
        for x in 0..stage.width {
            let depth = depth - zigzag(x, depth, 6 + depth, depth / 2);
            bitmap.fill(x..x + 1, river - depth..river, color);
        }
    }
}

/// They reach into the mist from both sides, one behind the other, where the gorge is deep enough.
fn slopes(stage: &Stage, weather: &Weather, top: i32, bitmap: &mut Bitmap) {
    let (river, room) = (stage.river_y(), stage.river_y() - top);
    if room < 6 {
        return;
    }
    let span = stage.end() - stage.start;
    for (color, reach) in weather.slopes.into_iter().zip([span * 2 / 5, span / 6]) {
        for x in 0..stage.width {
            let from_bank = (x - stage.start).min(stage.end() - x);
            let height = room * (reach - from_bank) / (reach + room);
            let treetop = zigzag(x, reach, 2, 2);
            bitmap.fill(x..x + 1, (river - height - treetop).max(top)..river, color);
        }
    }
}

fn river(stage: &Stage, weather: &Weather, bitmap: &mut Bitmap) {
    let top = stage.river_y();
    bitmap.fill(0..stage.width, top..bitmap.height, weather.river);
    // In a low scene the column numbers lie on the water.
    if (stage.river_row..stage.rows).contains(&stage.ruler_row) && stage.logo_zoom == 0 {
        return;
    }
    bitmap.fill(0..stage.width, top..top + 1, weather.ripple);
    for y in (top + 2..bitmap.height).step_by(2) {
        // Nearer ripples are longer.
        let length = 4 + (y - top) / 2;
        for x in (0..stage.width).step_by(5 * length as usize) {
            let x = x + hash(x, y, 4 * length);
            bitmap.fill(x..x + length, y..y + 1, weather.ripple);
        }
    }
}
