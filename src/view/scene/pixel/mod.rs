//! The pixel look: a mountain gorge, painted from back to front at two pixels to a cell.

mod backdrop;
mod banks;
mod bitmap;
mod bridge;
mod effects;
mod gorge;
mod noise;
mod palette;
mod sky;
mod sprites;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::labels::LabelStyles;
use super::stage::Stage;
use super::walker::{Extent, Pose, Walker};
use super::{Act, Pane, Scene};
use crate::core::Outcome;
use crate::view::theme::on;
use backdrop::backdrop;
use bitmap::Bitmap;
use palette::*;

pub fn paint(
    scene: &Scene,
    stage: &Stage,
    walker: Walker,
    area: Rect,
    buffer: &mut Buffer,
) -> (LabelStyles, Extent) {
    let weather = match scene.act {
        Act::Title | Act::Playing => &DUSK,
        Act::Finale(Outcome::Crossed) => &DAWN,
        Act::Finale(Outcome::GaveUp) => &RAIN,
    };
    let mut bitmap = backdrop(stage, weather);
    effects::paint_finale(scene, stage, &mut bitmap);
    bridge::paint(scene, stage, &mut bitmap);
    effects::paint_fall(scene, stage, walker, &mut bitmap);
    let extent = if walker.fits(stage) {
        paint_walker(walker, stage, &mut bitmap)
    } else {
        Extent::default()
    };
    if stage.logo_zoom > 0 {
        sky::paint_logo(&scene.text.logo, stage, &mut bitmap);
    }
    bitmap.render(area, buffer);
    (label_styles(stage, weather), extent)
}

fn paint_walker(walker: Walker, stage: &Stage, bitmap: &mut Bitmap) -> Extent {
    let sprite = stage.scale.pick(match walker.pose {
        Pose::Standing => sprites::STANDING,
        Pose::Hopping => sprites::HOPPING,
        Pose::Teetering => sprites::TEETERING,
        Pose::Falling => sprites::FALLING,
        Pose::Swimming => sprites::SWIMMING,
        Pose::Cheering => sprites::CHEERING,
        Pose::Rowing => sprites::ROWING,
    });
    bitmap.sprite(sprite, walker.x, walker.y, walker.is_mirrored);
    let (reach, top) = (sprite[0].len() as i32 / 2, walker.y - sprite.len() as i32);
    Extent { xs: walker.x - reach..walker.x + reach + 1, rows: top / 2..(walker.y + 1) / 2 }
}

/// The background of each label is the colour of the picture around it.
fn label_styles(stage: &Stage, weather: &Weather) -> LabelStyles {
    let behind_ruler =
        if stage.ruler_row < stage.river_row { weather.ridges[1].shade } else { weather.river };
    LabelStyles {
        pane: |pane| match pane {
            Pane::Cracked => on(RED, glass(pane).body).bold(),
            Pane::Hole => on(BRIGHT_RED, INK).bold(),
            _ => on(INK, glass(pane).body).bold(),
        },
        border: on(FRAME_LIGHT, FRAME),
        tower: on(WHITE, PAINT).bold(),
        ruler: on(WHITE, behind_ruler),
        best: on(LEMON, behind_ruler).bold(),
        trail: on(FOAM, weather.river),
        slip: on(LEMON, weather.river).bold(),
        across: on(WHITE, weather.river).bold(),
        trail_symbol: "╌",
    }
}
