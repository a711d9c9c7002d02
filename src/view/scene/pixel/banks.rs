//! The two cliffs, and the trees and the pavilion on them.

use super::bitmap::Bitmap;
use super::noise::{hash, nearest_point, zigzag};
use super::seasons::Season;
use super::sprites;
use crate::core::Lane;
use crate::view::scene::stage::Stage;

pub fn paint(stage: &Stage, season: &Season, bitmap: &mut Bitmap) {
    let (ground, ledge) = (stage.ground_y(), stage.deck(Lane::Lower).end);
    for y in ground..=stage.river_y {
        // Below the towers the cliffs lean back, so that there is water under every column.
        let depth = (y - ledge).max(0);
        let undercut = |seed| depth / 5 + zigzag(depth, seed, 3, 2).min(depth);
        let (near_edge, far_edge) = (stage.start - undercut(1), stage.end() + undercut(2));
        for x in (0..near_edge).chain(far_edge..stage.width) {
            bitmap.set(x, y, cliff_color(stage, season, x, y));
        }
        // A dark edge sets each cliff off from the valley behind it.
        for x in [near_edge - 1, far_edge] {
            bitmap.set(x, y, season.rock[3]);
        }
    }
    trees(stage, season, bitmap);
    if let Some((scale, x)) = stage.pavilion() {
        // Its stone base is sunk into the grass.
        bitmap.sprite(scale.pick(sprites::PAVILION), x, ground + 1);
    }
}

/// They stand in a row beyond the walker and the pavilion, so that those keep their outlines.
fn trees(stage: &Stage, season: &Season, bitmap: &mut Bitmap) {
    let tree = stage.scale.pick(sprites::TREE);
    let spacing = tree[0].len() as i32;
    let first_near = stage.middle(0) - (spacing * 4 / 5).max(7);
    let first_far = match stage.pavilion() {
        Some((scale, x)) => x + (scale.measures().pavilion_width + spacing) / 2,
        None => stage.goal() + spacing,
    };
    let color_of = |letter| match letter {
        '1' => Some(season.leaves[0]),
        '2' => Some(season.leaves[1]),
        '3' => Some(season.leaves[2]),
        _ => sprites::color(letter),
    };
    for n in 0..=stage.width / spacing {
        // Every other tree is shorter.
        let tree = if n % 2 == 1 { &tree[..tree.len() * 4 / 5] } else { tree };
        for x in [first_near - n * spacing * 9 / 8, first_far + n * spacing * 9 / 8] {
            // With its trunk out of sight, a crown would float.
            if (0..stage.width).contains(&x) {
                bitmap.sprite_in(color_of, tree, x, stage.ground_y());
            }
        }
    }
}

/// Grass over boulders, each lit from the upper right, with a bush here and there.
fn cliff_color(stage: &Stage, season: &Season, x: i32, y: i32) -> u8 {
    let (depth, size) = (y - stage.ground_y(), stage.scale.pick([4, 5, 8]));
    if depth == 0 {
        return season.grass[0];
    }
    if depth <= zigzag(x, 3, size / 2, size / 3) {
        return season.grass[1];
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
    if hash(this.0, this.1, 6) == 0 {
        return season.leaves[(shade + hash(x, y, 5) as usize / 3).min(2)];
    }
    // Less light reaches the foot of the cliff.
    let is_deep = this.1 > 3 * size / 2;
    season.rock[shade + usize::from(is_deep)]
}
