//! The bridge: two towers, the cable, and two decks of glass.

use std::ops::Range;

use super::bitmap::Bitmap;
use super::palette::{CABLE, DARK_PAINT, FRAME, INK, PAINT, glass};
use super::sprites;
use crate::core::{Lane, Outcome};
use crate::view::scene::stage::Stage;
use crate::view::scene::{Act, Pane, Scene};

/// A `y` just out of sight.
const ABOVE_SCENE: i32 = -1;

pub fn paint(scene: &Scene, stage: &Stage, bitmap: &mut Bitmap) {
    let top = stage.tower_top_y();
    cable(scene, stage, top, bitmap);
    for tower in stage.towers() {
        let ys = top..stage.deck(Lane::Lower).end;
        bitmap.fill(tower.clone(), ys.clone(), PAINT);
        bitmap.fill(tower.start..tower.start + tower.len() as i32 / 2, ys, DARK_PAINT);
        bitmap.sprite(
            stage.scale.pick(sprites::TOWER_ROOF),
            (tower.start + tower.end) / 2,
            top,
            false,
        );
    }
    for lane in Lane::BOTH {
        for column in 0..=stage.columns {
            let x = stage.border(column);
            bitmap.fill(x..x + 1, stage.deck(lane), FRAME);
        }
        for column in 1..=stage.columns {
            match scene.pane(lane, column) {
                Pane::Hole => hole(stage, lane, column, bitmap),
                pane => whole_pane(stage, pane, lane, stage.pane(column), bitmap),
            }
        }
    }
}

/// The cable between the towers, and the wires that hang both decks from it.
fn cable(scene: &Scene, stage: &Stage, top: i32, bitmap: &mut Bitmap) {
    let clearance = stage.deck(Lane::Upper).start - top;
    let sag = (clearance / 2 - 1).clamp(0, stage.span() / 4);
    // In a low scene the cable would cross the walker, so it is out of sight above.
    let y_at = |x| if clearance < 4 { ABOVE_SCENE } else { top + 1 + stage.sag_at(x, sag) };

    let spacing = if stage.pitch > 4 || stage.columns < 6 { 1 } else { 2 };
    for x in (spacing..stage.columns).step_by(spacing as usize).map(|column| stage.border(column)) {
        bitmap.wire(x, y_at(x)..stage.ground_y());
        // A wire fills whole cells. If the cable is a cell's upper pixel, a clamp fills the lower.
        if y_at(x) % 2 == 0 {
            bitmap.set(x, y_at(x) + 1, CABLE);
        }
        if scene.act == Act::Finale(Outcome::Crossed) {
            let lantern = stage.scale.pick(sprites::LANTERN);
            bitmap.sprite(lantern, x, y_at(x) + 1 + lantern.len() as i32, false);
        }
    }
    for x in stage.start..stage.end() {
        // Where it is steep, it reaches up to its higher neighbour.
        let neighbour = y_at(x - 1).min(y_at(x + 1));
        bitmap.fill(x..x + 1, (neighbour + 1).min(y_at(x))..y_at(x) + 1, CABLE);
    }
}

fn whole_pane(stage: &Stage, pane: Pane, lane: Lane, xs: Range<i32>, bitmap: &mut Bitmap) {
    let (colors, ys, text_y) = (glass(pane), stage.deck(lane), 2 * stage.deck_row(lane));
    bitmap.fill(xs.clone(), ys.clone(), colors.body);
    if pane == Pane::Unknown {
        // Glints run diagonally, at these distances from the upper left corner.
        let glints: &[i32] = if xs.len() > 3 { &[2, 3, 6] } else { &[0, 1] };
        for y in ys.clone() {
            let glinting = xs.clone().filter(|x| glints.contains(&(x - xs.start + y - ys.start)));
            glinting.for_each(|x| bitmap.set(x, y, colors.glint));
        }
    } else {
        // The row of text stays clear.
        bitmap.fill(xs.clone(), ys.start..text_y, colors.glint);
    }
    bitmap.fill(xs, (ys.end - 1).max(text_y + 2)..ys.end, colors.edge);
}

/// The gorge shows through, between splinters that are still stuck in the frame.
fn hole(stage: &Stage, lane: Lane, column: i32, bitmap: &mut Bitmap) {
    let (colors, xs) = (glass(Pane::Hole), stage.pane(column));
    let (middle, text_y) = (stage.middle(column), 2 * stage.deck_row(lane));
    // Each splinter: how far below the top of the text, and its length from the left and the right.
    let splinters: &[(i32, i32, i32)] = match xs.len() {
        ..=3 => &[(-1, 0, 1), (2, 2, 0), (3, 1, 0)],
        4..=5 => &[(-1, 2, 1), (0, 1, 0), (1, 1, 0), (2, 0, 1), (3, 1, 2), (4, 0, 1)],
        _ => &[(-2, 1, 0), (-1, 3, 1), (0, 1, 0), (1, 0, 1), (2, 1, 2), (3, 2, 3), (4, 0, 1)],
    };
    // In the lowest scenes, they would land on the other deck.
    for &(dy, left, right) in splinters.iter().filter(|_| stage.has_room_for_walker()) {
        let (y, color) = (text_y + dy, if dy % 2 == 0 { colors.body } else { colors.glint });
        bitmap.fill(xs.start..xs.start + left, y..y + 1, color);
        bitmap.fill(xs.end - right..xs.end, y..y + 1, color);
    }
    // Darkness around the `X`, so that it shows against any sky.
    bitmap.fill((middle - 1).max(xs.start)..(middle + 2).min(xs.end), text_y..text_y + 2, INK);
}
