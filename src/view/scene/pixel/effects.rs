//! What flies through the air: shards, spray, fireworks and rain.

use super::bitmap::Bitmap;
use super::noise::hash;
use super::palette::{FIREWORKS, FOAM, RAINDROP, WHITE, glass};
use crate::app::Motion;
use crate::core::Outcome;
use crate::view::scene::stage::Stage;
use crate::view::scene::walker::{BREAKS_AT, SPLASHES_AT, Walker};
use crate::view::scene::{Act, Pane, Scene};

/// Eight directions around a circle, in tenths.
const RAYS: [(i32, i32); 8] =
    [(10, 0), (7, 7), (0, 10), (-7, 7), (-10, 0), (-7, -7), (0, -10), (7, -7)];
/// Each rocket's place, across and down the sky in hundredths, and when it bursts.
const ROCKETS: [(i32, i32, i32); 5] =
    [(32, 28, 200), (66, 25, 400), (11, 30, 600), (50, 22, 750), (88, 22, 850)];
const BURST_MILLIS: i32 = 550;

pub fn paint_finale(scene: &Scene, stage: &Stage, bitmap: &mut Bitmap) {
    match (scene.act, scene.time_in(Motion::Victory)) {
        (Act::Finale(Outcome::Crossed), Some(time)) => fireworks(stage, time, bitmap),
        (Act::Finale(Outcome::GaveUp), _) => rain(stage, bitmap),
        _ => {}
    }
}

pub fn paint_fall(scene: &Scene, stage: &Stage, walker: Walker, bitmap: &mut Bitmap) {
    let (Some(time), Some(&lane)) = (scene.time_in(Motion::Fall), scene.progress.steps().last())
    else {
        return;
    };
    if time >= BREAKS_AT {
        let colors = [WHITE, glass(Pane::Hole).body, glass(Pane::Safe).body];
        let pane = (walker.x, stage.deck(lane).start);
        spray(stage, pane, time - BREAKS_AT, 45, &colors, bitmap);
    }
    if time >= SPLASHES_AT {
        let surface = (walker.x, stage.river_y());
        spray(stage, surface, time - SPLASHES_AT, 70, &[WHITE, FOAM], bitmap);
    }
}

/// Specks thrown from a point, `time` milliseconds ago. They rise at up to `lift`, and fall back
/// until the river takes them.
fn spray(
    stage: &Stage,
    (x, y): (i32, i32),
    time: i32,
    lift: i32,
    colors: &[u8],
    bitmap: &mut Bitmap,
) {
    let size = stage.scale.pick([1, 2, 4]);
    // Speeds are in pixels a second, at the medium scale.
    let travelled = |speed: i32| speed * (time + 40) * size / 2000;
    for (speck, &color) in (0..9 * size).zip(colors.iter().cycle()) {
        let (sideways, upwards) = (hash(speck, 1, 121) - 60, lift / 2 + hash(speck, 2, lift / 2));
        let y = y - travelled(upwards - time / 5);
        if y <= stage.river_y() {
            bitmap.set(x + travelled(sideways), y, color);
        }
    }
}

fn fireworks(stage: &Stage, time: i32, bitmap: &mut Bitmap) {
    let (horizon, widest) = (stage.horizon_y(), stage.scale.pick([3, 6, 11]));
    for ((across, down, start), color) in ROCKETS.into_iter().zip(FIREWORKS.into_iter().cycle()) {
        let age = time - start;
        if !(0..BURST_MILLIS).contains(&age) {
            continue;
        }
        // A burst opens fast and then slows down, and its rays shorten as they burn out.
        let radius = (widest * widest * age / BURST_MILLIS).isqrt() + 1;
        let ray = widest / 3 * (BURST_MILLIS - age) / BURST_MILLIS;
        for distance in (radius - ray).max(0)..=radius {
            for (dx, dy) in RAYS {
                let (x, y) = (stage.width * across / 100, horizon * down / 100);
                bitmap.set(x + dx * distance / 10, y + dy * distance / 10, color);
            }
        }
    }
}

/// Short slanting streaks, which keep clear of the column numbers.
fn rain(stage: &Stage, bitmap: &mut Bitmap) {
    let length = stage.scale.pick([2, 2, 4]);
    for y in (0..stage.ground_y() - 2 * length).step_by(3 * length as usize) {
        for x in (0..stage.width).step_by(11) {
            let (x, y) = (x + hash(x, y, 9), y + hash(y, x, 2 * length));
            (0..length).for_each(|n| bitmap.set(x - n / 2, y + n, RAINDROP));
        }
    }
}
