//! The pixel look: a mountain gorge, painted from back to front at two pixels to a cell.

mod backdrop;
mod banks;
mod banner;
mod bitmap;
mod bridge;
mod effects;
mod gorge;
mod noise;
mod palette;
mod seasons;
mod sky;
mod sprites;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::labels::LabelStyles;
use super::scale::Scale;
use super::stage::Stage;
use super::walker::{self, Extent, Pose, Walker};
use super::{Pane, Scene};
use crate::view::theme::on;
use backdrop::backdrop;
use bitmap::Bitmap;
use palette::*;
use seasons::Landscape;

pub fn paint(
    scene: &Scene,
    stage: &Stage,
    walker: Walker,
    area: Rect,
    buffer: &mut Buffer,
) -> (LabelStyles, Extent) {
    let landscape = Landscape::new(scene.date, scene.act);
    let mut bitmap = backdrop(stage, landscape);
    effects::paint_fireworks(scene, stage, &mut bitmap);
    bridge::paint(scene, stage, &mut bitmap);
    effects::paint_step(scene, stage, walker, &mut bitmap);
    paint_hats(scene, stage, &mut bitmap);
    let extent = if walker.fits(stage) {
        paint_walker(walker, stage, &mut bitmap)
    } else {
        Extent::default()
    };
    if stage.banner_zoom > 0 {
        banner::paint(scene, stage, &mut bitmap);
    }
    bitmap.render(area, buffer);
    (label_styles(landscape), extent)
}

fn paint_walker(walker: Walker, stage: &Stage, bitmap: &mut Bitmap) -> Extent {
    let sprite = stage.scale.pick(match walker.pose {
        Pose::Standing => sprites::STANDING,
        Pose::Hopping => sprites::HOPPING,
        Pose::Bracing => sprites::BRACING,
        Pose::Teetering => sprites::TEETERING,
        Pose::Falling => sprites::FALLING,
        Pose::Swimming => sprites::SWIMMING,
        Pose::Cheering => sprites::CHEERING,
        Pose::Rowing => sprites::ROWING,
    });
    bitmap.sprite(sprite, walker.x, walker.y);
    let (reach, top) = (sprite[0].len() as i32 / 2, walker.y - sprite.len() as i32);
    Extent { xs: walker.x - reach..walker.x + reach + 1, rows: top / 2..(walker.y + 1) / 2 }
}

fn paint_hats(scene: &Scene, stage: &Stage, bitmap: &mut Bitmap) {
    // A hat is about as wide as its column.
    let scale = match stage.pitch {
        8.. => stage.scale,
        6.. => stage.scale.min(Scale::Medium),
        _ => Scale::Small,
    };
    let hat = scale.pick(sprites::HAT);
    let (height, first_y) = (hat.len() as i32, stage.river_y + stage.scale.pick([1, 3, 5]));
    for (x, nth) in walker::floating_hats(scene, stage) {
        // The later ones drift behind the first, and in front of it.
        let (dx, dy) = [(0, 0), (1, -height), (-1, height)][nth as usize];
        bitmap.sprite(hat, x + dx, first_y + dy);
    }
    if let Some((x, y)) = walker::flying_hat(scene, stage) {
        bitmap.sprite(hat, x, y);
    }
}

/// The background of each label is the colour of the picture around it.
fn label_styles(landscape: Landscape) -> LabelStyles {
    LabelStyles {
        pane: |pane| {
            on(glass(pane).mark, if pane == Pane::Hole { RED } else { glass(pane).body }).bold()
        },
        border: on(FRAME_LIGHT, FRAME),
        tower: on(WHITE, PAINT).bold(),
        ruler: on(WHITE, landscape.season.hill.shade),
    }
}
