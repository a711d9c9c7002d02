//! The pixel look: a mountain gorge, painted from back to front at two pixels to a cell.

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
use super::walker::{Pose, Walker};
use super::{Act, Pane, Scene};
use crate::core::Outcome;
use crate::view::theme::on;
use bitmap::Bitmap;
use palette::*;

pub fn paint(scene: &Scene, stage: &Stage, area: Rect, buffer: &mut Buffer) -> LabelStyles {
    let weather = match scene.act {
        Act::Title | Act::Playing => &DUSK,
        Act::Finale(Outcome::Crossed) => &DAWN,
        Act::Finale(Outcome::GaveUp) => &RAIN,
    };
    let walker = Walker::of(scene, stage);
    let mut bitmap = Bitmap::new(stage.width, 2 * stage.rows);

    sky::paint(stage, weather, &mut bitmap);
    gorge::paint(stage, weather, &mut bitmap);
    effects::paint_behind_bridge(scene, stage, &mut bitmap);
    banks::paint(stage, weather, &mut bitmap);
    // A fall goes through the decks. Everything else happens in front of them.
    if walker.pose == Pose::Falling {
        paint_walker(walker, stage, &mut bitmap);
        bridge::paint(scene, stage, &mut bitmap);
    } else {
        bridge::paint(scene, stage, &mut bitmap);
        paint_walker(walker, stage, &mut bitmap);
    }
    effects::paint_fall(scene, stage, walker, &mut bitmap);
    sky::paint_logo(&scene.text.logo, stage, &mut bitmap);
    bitmap.render(area, buffer);
    label_styles(stage, weather)
}

fn paint_walker(walker: Walker, stage: &Stage, bitmap: &mut Bitmap) {
    let sprite = stage.scale.pick(match walker.pose {
        Pose::Standing => sprites::STANDING,
        Pose::Hopping => sprites::HOPPING,
        Pose::Teetering => sprites::TEETERING,
        Pose::Falling => sprites::FALLING,
        Pose::Swimming => sprites::SWIMMING,
        Pose::Cheering => sprites::CHEERING,
        Pose::Rowing => sprites::ROWING,
    });
    if stage.has_room_for_walker() {
        bitmap.sprite(sprite, walker.x, walker.y, walker.is_mirrored);
    }
}

/// The background of each label is the colour of the picture around it.
fn label_styles(stage: &Stage, weather: &Weather) -> LabelStyles {
    let behind_ruler =
        if stage.ruler_row < stage.river_row { weather.ridges[1].shade } else { weather.river };
    LabelStyles {
        pane: |pane| match pane {
            Pane::Cracked | Pane::Hole => on(WHITE, RED).bold(),
            _ => on(INK, glass(pane).body).bold(),
        },
        border: on(FRAME_LIGHT, FRAME),
        tower: on(WHITE, RED).bold(),
        ruler: on(WHITE, behind_ruler),
        best: on(LEMON, behind_ruler).bold(),
        trail: on(FOAM, weather.river),
        slip: on(LEMON, weather.river).bold(),
        across: on(WHITE, weather.river).bold(),
        trail_symbol: "╌",
    }
}
