//! What flies through the air: sparkles, shards, spray and fireworks.

use super::bitmap::Bitmap;
use super::noise::hash;
use super::palette::{FIREWORKS, FOAM, WHITE, glass};
use crate::app::Motion;
use crate::view::scene::stage::Stage;
use crate::view::scene::walker::{BREAKS_AT, LANDS_AT, SPLASHES_AT, Walker};
use crate::view::scene::{Pane, Scene};

/// Eight directions around a circle, in tenths.
const RAYS: [(i32, i32); 8] =
    [(10, 0), (7, 7), (0, 10), (-7, 7), (-10, 0), (-7, -7), (0, -10), (7, -7)];
/// Each rocket's place, across and down the sky in hundredths, and when it bursts.
const ROCKETS: [(i32, i32, i32); 5] =
    [(8, 40, 500), (92, 30, 600), (25, 60, 720), (75, 55, 840), (50, 45, 950)];
const BURST_MILLIS: i32 = 550;

/// What the pane under the walker gives off.
pub fn paint_step(scene: &Scene, stage: &Stage, walker: Walker, bitmap: &mut Bitmap) {
    let Some(lane) = scene.lane_in(scene.column()) else { return };
    let (x, y) = (stage.middle(scene.column()), stage.deck(lane).start);
    match scene.moment {
        Some((Motion::Relief, time)) => {
            // Two sparkles on each side fly up and away.
            let near = stage.scale.measures().walker_width / 2 + 1;
            let flown = (time - LANDS_AT) * stage.scale.pick([1, 2, 4]) / 130;
            for side in [-1, 1] {
                bitmap.set(x + side * (near + flown), y - 2 - 2 * flown, WHITE);
                bitmap.set(x + side * (near + 1 + 2 * flown), y - 1 - flown, WHITE);
            }
        }
        Some((Motion::Fall, time @ BREAKS_AT..)) => {
            let colors = [WHITE, glass(Pane::Hole).body, glass(Pane::Hole).edge];
            spray(stage, (x, y), time - BREAKS_AT, 45, &colors, bitmap);
            if time >= SPLASHES_AT {
                spray(
                    stage,
                    (walker.x, stage.river_y),
                    time - SPLASHES_AT,
                    70,
                    &[WHITE, FOAM],
                    bitmap,
                );
            }
        }
        _ => {}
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
        if y <= stage.river_y {
            bitmap.set(x + travelled(sideways), y, color);
        }
    }
}

pub fn paint_fireworks(scene: &Scene, stage: &Stage, bitmap: &mut Bitmap) {
    let Some(time) = scene.time_in(Motion::Victory) else { return };
    let (horizon, widest) = (stage.ground_y(), stage.scale.pick([3, 6, 11]));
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
