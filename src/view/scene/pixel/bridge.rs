//! The bridge: two towers, the cable, and two decks of glass.

use std::ops::Range;

use super::bitmap::Bitmap;
use super::palette::{BRIGHT_RED, CABLE, DARK_PAINT, FOAM, FRAME, GLINT, INK, PAINT, RED, glass};
use super::sprites;
use crate::core::{Lane, Outcome};
use crate::view::scene::stage::Stage;
use crate::view::scene::{Act, Pane, Scene};

pub fn paint(scene: &Scene, stage: &Stage, bitmap: &mut Bitmap) {
    let upper = stage.deck(Lane::Upper);
    for x in hung_borders(stage, 8) {
        // A wire fills whole cells, so a clamp fills the half that the deck leaves.
        bitmap.fill(x..x + 1, upper.end..upper.end + upper.end % 2, CABLE);
        bitmap.wire(x, upper.end..stage.deck(Lane::Lower).start);
    }
    let cable_ys = stage.cable_ys();
    let top =
        cable_ys.as_ref().map_or(upper.start - stage.scale.pick([2, 6, 9]), |ys| ys.start + 1);
    if let Some(ys) = cable_ys {
        cable(stage, ys, bitmap);
    }
    let roof = stage.scale.pick(sprites::TOWER_ROOF);
    let eaves = top.max(stage.banner_ys().end + roof.len() as i32).min(upper.start);
    for tower in stage.towers() {
        let ys = eaves..stage.deck(Lane::Lower).end;
        bitmap.fill(tower.clone(), ys.clone(), PAINT);
        bitmap.fill(tower.start..tower.start + tower.len() as i32 / 2, ys, DARK_PAINT);
        bitmap.sprite(roof, (tower.start + tower.end) / 2, eaves);
    }
    for lane in Lane::BOTH {
        for column in 0..=stage.columns {
            let x = stage.border(column);
            bitmap.fill(x..x + 1, stage.deck(lane), FRAME);
        }
        for column in 1..=stage.columns {
            let pane = scene.pane(lane, column);
            match pane {
                Pane::Hole => hole(stage, lane, column, bitmap),
                _ => whole_pane(stage, pane, lane, column, bitmap),
            }
            large_mark(stage, pane, lane, column, bitmap);
        }
    }
    if scene.act == Act::Finale(Outcome::Crossed) {
        lanterns(stage, bitmap);
    }
}

/// The `x` of the borders that something hangs from: about one in every `distance` cells.
fn hung_borders(stage: &Stage, distance: i32) -> impl Iterator<Item = i32> {
    let every = (distance + stage.pitch - 1) / stage.pitch;
    (every..stage.columns).step_by(every as usize).map(|column| stage.border(column))
}

/// The cable between the towers, and the wires that hang the upper deck from it.
fn cable(stage: &Stage, ys: Range<i32>, bitmap: &mut Bitmap) {
    let deck = stage.deck(Lane::Upper).start;
    let y_at = |x| ys.start + stage.sag_at(x, ys.len() as i32);
    for x in hung_borders(stage, 8).filter(|&x| deck - y_at(x) > 3) {
        bitmap.wire(x, y_at(x)..deck);
        // The clamp again, where the cable is a cell's upper pixel.
        if y_at(x) % 2 == 0 {
            bitmap.set(x, y_at(x) + 1, CABLE);
        }
    }
    for x in stage.start..stage.end() {
        // Where it is steep, it reaches up to its higher neighbour.
        let neighbour = y_at(x - 1).min(y_at(x + 1));
        bitmap.fill(x..x + 1, (neighbour + 1).min(y_at(x))..y_at(x) + 1, CABLE);
    }
}

/// They hang under the bridge, where the gorge is dark, if it is deep enough.
fn lanterns(stage: &Stage, bitmap: &mut Bitmap) {
    let lantern = stage.scale.pick(sprites::LANTERN);
    let bottom = stage.underside_y() + lantern.len() as i32;
    for x in hung_borders(stage, stage.scale.pick([4, 6, 12]).max(stage.span() / 6))
        .filter(|_| bottom <= stage.river_y + 1)
    {
        bitmap.sprite(lantern, x, bottom);
    }
}

fn whole_pane(stage: &Stage, pane: Pane, lane: Lane, column: i32, bitmap: &mut Bitmap) {
    let (colors, xs, ys) = (glass(pane), stage.pane(column), stage.deck(lane));
    bitmap.fill(xs.clone(), ys.clone(), colors.body);
    if pane == Pane::Unknown {
        // Glints run diagonally, at these distances from the upper left corner.
        let glints: &[i32] = if xs.len() > 3 { &[2, 3, 6] } else { &[0, 1] };
        for y in ys.clone() {
            let glinting = xs.clone().filter(|x| glints.contains(&(x - xs.start + y - ys.start)));
            glinting.for_each(|x| bitmap.set(x, y, GLINT));
        }
    }
    // The row of text stays clear.
    bitmap.fill(xs, (ys.end - 1).max(ys.start + 2)..ys.end, colors.edge);
}

/// Splinters are still stuck in the frame, around a plate that lets the `X` show against any sky.
fn hole(stage: &Stage, lane: Lane, column: i32, bitmap: &mut Bitmap) {
    let (colors, xs, ys) = (glass(Pane::Hole), stage.pane(column), stage.deck(lane));
    if stage.mark_scale.is_some() {
        bitmap.fill(xs.clone(), ys.clone(), INK);
    }
    // How far the splinters reach from the left and from the right, row by row.
    let lengths = [(2, 1), (0, 0), (0, 1), (1, 0), (0, 0), (0, 0), (1, 2)];
    for (y, (left, right)) in ys.clone().zip(lengths.into_iter().cycle()) {
        let color = if y % 2 == 0 { FOAM } else { colors.body };
        bitmap.fill(xs.start..xs.start + left.min(xs.len() as i32 / 2), y..y + 1, color);
        bitmap.fill(xs.end - right..xs.end, y..y + 1, color);
    }
    if stage.mark_scale.is_none() {
        let middle = stage.middle(column);
        bitmap.fill(
            (middle - 1).max(xs.start)..(middle + 2).min(xs.end),
            ys.start..ys.start + 2,
            RED,
        );
    }
}

fn large_mark(stage: &Stage, pane: Pane, lane: Lane, column: i32, bitmap: &mut Bitmap) {
    let (Some(scale), Some(mark)) = (stage.mark_scale, pane.mark()) else { return };
    let (sprite, x, bottom) =
        (scale.pick(sprites::mark(mark)), stage.middle(column), stage.deck(lane).end - 1);
    let color = if pane == Pane::Hole { BRIGHT_RED } else { glass(pane).mark };
    bitmap.sprite_in(|letter| (letter == '#').then_some(color), sprite, x, bottom);
}
