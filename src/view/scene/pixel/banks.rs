//! The two cliffs, and the pines and the pavilion on them.

use super::bitmap::Bitmap;
use super::noise::{nearest_point, zigzag};
use super::palette::Weather;
use super::sprites;
use crate::view::scene::stage::Stage;

pub fn paint(stage: &Stage, weather: &Weather, bitmap: &mut Bitmap) {
    let (ground, foot) = (stage.ground_y(), stage.river_y() + 1);
    for y in ground..foot.min(bitmap.height) {
        // The cliffs lean back under the towers, so the gorge opens towards the river.
        let undercut = |seed| (y - ground) / 4 + zigzag(y - ground, seed, 3, 3) - 1;
        let (near_edge, far_edge) = (stage.start - undercut(1), stage.end() + undercut(2));
        for x in (0..near_edge).chain(far_edge..stage.width) {
            bitmap.set(x, y, cliff_color(stage, weather, x, y));
        }
        // A dark edge sets each cliff off from the valley behind it.
        for x in [near_edge - 1, far_edge] {
            bitmap.set(x, y, weather.rock[3]);
        }
    }

    let (pine, pavilion) = (stage.scale.pick(sprites::PINE), stage.scale.pick(sprites::PAVILION));
    let spacing = pine[0].len() as i32;
    let first_near = stage.middle(0) - spacing * 4 / 5;
    let first_far = stage.goal() + (pavilion[0].len() as i32 + spacing) / 2;
    for n in 0..=stage.width / spacing {
        // Every other pine is mirrored, and shorter.
        let (offset, is_odd) = (n * spacing * 5 / 4, n % 2 == 1);
        let pine = if is_odd { &pine[..pine.len() * 4 / 5] } else { pine };
        for x in [first_near - offset, first_far + offset] {
            // With its trunk out of sight, a crown would float.
            if (0..stage.width).contains(&x) {
                bitmap.sprite(pine, x, ground, is_odd);
            }
        }
    }
    // Its stone base is sunk into the grass.
    bitmap.sprite(pavilion, stage.goal(), ground + 1, false);
}

/// Grass over boulders, each lit from the upper right.
fn cliff_color(stage: &Stage, weather: &Weather, x: i32, y: i32) -> u8 {
    let (depth, size) = (y - stage.ground_y(), stage.scale.pick([5, 7, 9]));
    if depth == 0 {
        return weather.grass[0];
    }
    if depth <= zigzag(x, 3, size / 2, size / 3) {
        return weather.grass[1];
    }
    let boulder = |dx, dy| nearest_point(x + dx, depth + dy, size);
    let this = boulder(0, 0);
    let shade = if boulder(-1, 1) != this {
        2
    } else if boulder(0, -1) != this {
        0
    } else {
        1
    };
    // Less light reaches the foot of the cliff.
    let is_deep = this.1 > 3 * size / 2;
    weather.rock[shade + usize::from(is_deep)]
}
