//! The sky, with the moon, the clouds and what falls from them.

use std::f64::consts::TAU;

use super::bitmap::Bitmap;
use super::noise::hash;
use super::palette::LEMON;
use super::seasons::Landscape;
use crate::core::{Lane, Outcome};
use crate::view::scene::Act;
use crate::view::scene::stage::Stage;

const RAINDROP: u8 = 153;

pub fn paint(stage: &Stage, landscape: Landscape, bitmap: &mut Bitmap) {
    let (horizon, bands) = (stage.horizon_y(), landscape.sky.bands);
    // Below the horizon, the mountains cover everything.
    for y in 0..stage.river_y {
        for x in 0..stage.width {
            // Long streaks break up the edges between the bands.
            let streak = hash((x + 7 * y) / 11, y, 3) - 1;
            let band = (y + streak * (horizon / 24)) * bands.len() as i32 / horizon;
            bitmap.set(x, y, bands[(band.max(0) as usize).min(bands.len() - 1)]);
        }
    }
    // A banner has the sky to itself.
    if stage.banner_zoom > 0 {
        return;
    }
    let open_sky = stage.deck(Lane::Upper).start;
    // A lower sky has fewer clouds.
    for cloud in 0..open_sky / 7 {
        let (x, y) = (
            hash(landscape.day_number, cloud, stage.width),
            2 + hash(cloud, landscape.day_number, open_sky / 2),
        );
        bitmap.cloud(x, y, stage.width / 14, 2 + open_sky / 24, landscape.sky.cloud);
    }
    if stage.act != Act::Finale(Outcome::GaveUp) && open_sky >= 10 {
        let x = stage.start + stage.span() * (5 + landscape.day_number.rem_euclid(7)) / 16;
        let radius = (open_sky / 6).clamp(2, 6);
        // It keeps clear of the cable: above it if there is room.
        let y = match stage.cable_ys() {
            Some(cable) if cable.end > 3 * radius + 4 => cable.end / 2 - 1,
            Some(cable) => cable.end + radius + 2,
            None => open_sky / 3,
        };
        moon(x, y, radius, landscape.moon_phase, bitmap);
    }
}

/// It waxes from the right, as it is seen from Korea.
fn moon(x: i32, y: i32, radius: i32, phase: f64, bitmap: &mut Bitmap) {
    let lit_side = if phase < 0.5 { 1 } else { -1 };
    for dy in -radius..=radius {
        // A pixel is a little taller than it is wide.
        let reach = ((radius * (radius + 1) - dy * dy) * 3 / 2).isqrt();
        let edge_of_shadow = (f64::from(reach) * (phase * TAU).cos()).round() as i32;
        for dx in edge_of_shadow..=reach {
            bitmap.set(x + lit_side * dx, y + dy, LEMON);
        }
    }
}

/// The season's specks, or rain after giving up. The air between the decks stays clear.
pub fn paint_weather(stage: &Stage, landscape: Landscape, bitmap: &mut Bitmap) {
    let is_raining = stage.act == Act::Finale(Outcome::GaveUp) && landscape.season.snow.is_none();
    let (color, length, spacing) = if is_raining {
        (RAINDROP, stage.scale.pick([2, 3, 4]), 7)
    } else {
        (landscape.season.speck, 1, 11)
    };
    let board = stage.deck(Lane::Upper).start - length..stage.underside_y();
    for y in (0..stage.river_y - spacing).step_by(spacing as usize) {
        for x in (0..stage.width).step_by(spacing as usize) {
            let (x, y) = (
                x + hash(x + landscape.day_number, y, spacing),
                y + hash(y + landscape.day_number, x, spacing),
            );
            if !(board.contains(&y) && (stage.start..stage.end()).contains(&x)) {
                (0..length).for_each(|n| bitmap.set(x - n / 2, y + n, color));
            }
        }
    }
}
