//! The large word in the sky: the logo, or how the game ended.

use super::bitmap::Bitmap;
use crate::core::Outcome;
use crate::view::scene::stage::Stage;
use crate::view::scene::{Act, Scene};

const SHADOW: u8 = 235;

pub fn paint(scene: &Scene, stage: &Stage, bitmap: &mut Bitmap) {
    // From top to bottom.
    let colors: [u8; 4] = match scene.act {
        Act::Title | Act::Playing => [231, 230, 229, 222],
        Act::Finale(Outcome::Crossed) if scene.is_banner_gold => [230, 228, 220, 214],
        Act::Finale(Outcome::Crossed) => [231, 231, 195, 158],
        Act::Finale(Outcome::GaveUp) => [231, 195, 153, 117],
    };
    let (banner, zoom) = (scene.text.banners.rows(scene.banner), stage.banner_zoom);
    for is_shadow in [true, false] {
        for (row, line) in banner.iter().enumerate() {
            let color = if is_shadow { SHADOW } else { colors[row * colors.len() / banner.len()] };
            let left = (stage.width - zoom * line.len() as i32) / 2;
            let y = stage.banner_ys().start + zoom * (1 + row as i32);
            // The shadow reaches one pixel further, to the right and down.
            let size = zoom + i32::from(is_shadow);
            for (column, _) in line.match_indices('#') {
                let x = left + zoom * column as i32;
                bitmap.fill(x..x + size, y..y + size, color);
            }
        }
    }
}
