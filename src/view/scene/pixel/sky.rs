//! The sky, with the sun, the clouds and the logo.

use super::bitmap::Bitmap;
use super::noise::hash;
use super::palette::{LOGO, LOGO_SHADOW, Weather};
use crate::view::scene::scale::Scale;
use crate::view::scene::stage::Stage;

/// Each cloud's middle and length: across and down the sky, in hundredths.
const CLOUDS: [(i32, i32, i32); 4] = [(8, 26, 16), (92, 18, 14), (40, 14, 12), (54, 38, 16)];

pub fn paint(stage: &Stage, weather: &Weather, bitmap: &mut Bitmap) {
    let horizon = stage.horizon_y();
    let bands = weather.sky.len() as i32;
    // Below the horizon, the mountains cover everything.
    for y in 0..horizon {
        for x in 0..stage.width {
            // Long streaks break up the edges between the bands.
            let streak = hash((x + 7 * y) / 11, y, 3) - 1;
            let band = (y + streak * (horizon / 24)) * bands / horizon;
            bitmap.set(x, y, weather.sky[band.clamp(0, bands - 1) as usize]);
        }
    }
    // The logo has the sky to itself.
    if stage.logo_zoom > 0 {
        return;
    }
    if let Some([disc, halo]) = weather.sun.filter(|_| stage.scale != Scale::Small) {
        // It keeps to open sky: between the towers if they are far apart, and else beside them.
        let (span, radius) = (stage.span(), (horizon / 8).max(2));
        let x =
            if span > 12 * radius { stage.end() - span / 3 } else { stage.start - 3 * radius - 2 };
        let y = horizon / 4;
        bitmap.disc(x, y, radius + radius / 3, halo);
        bitmap.disc(x, y, radius, disc);
    }
    // A lower sky has fewer clouds.
    for (across, down, length) in CLOUDS.into_iter().take(horizon as usize / 6) {
        let (x, y) = (stage.width * across / 100, horizon * down / 100);
        bitmap.cloud(x, y, stage.width * length / 200, 2 + horizon / 24, weather.cloud);
    }
}

pub fn paint_logo(logo: &[&str], stage: &Stage, bitmap: &mut Bitmap) {
    let zoom = stage.logo_zoom;
    for is_shadow in [true, false] {
        for (row, line) in logo.iter().enumerate() {
            let color = if is_shadow { LOGO_SHADOW } else { LOGO[row * LOGO.len() / logo.len()] };
            let left = (stage.width - zoom * line.len() as i32) / 2 + i32::from(is_shadow);
            let y = stage.logo_ys().start + zoom * row as i32 + i32::from(is_shadow);
            for (column, _) in line.match_indices('#') {
                let x = left + zoom * column as i32;
                bitmap.fill(x..x + zoom, y..y + zoom, color);
            }
        }
    }
}
