//! All that stands still: the sky, the gorge and the banks.

use std::cell::RefCell;

use super::bitmap::Bitmap;
use super::seasons::Landscape;
use super::{banks, gorge, sky};
use crate::view::scene::stage::{SPARE_ROWS, Stage};

thread_local! {
    /// The last backdrop, with all that it depends on. Painting one is half the work of a frame.
    static CACHE: RefCell<Option<(Stage, Landscape, Bitmap)>> = const { RefCell::new(None) };
}

pub fn backdrop(stage: &Stage, landscape: Landscape) -> Bitmap {
    CACHE.with_borrow_mut(|cache| {
        cache.take_if(|cached| (&cached.0, cached.1) != (stage, landscape));
        let (.., bitmap) =
            cache.get_or_insert_with(|| (stage.clone(), landscape, paint(stage, landscape)));
        bitmap.clone()
    })
}

fn paint(stage: &Stage, landscape: Landscape) -> Bitmap {
    let mut bitmap = Bitmap::new(stage.width, 2 * (stage.rows + SPARE_ROWS));
    sky::paint(stage, landscape, &mut bitmap);
    gorge::paint(stage, landscape, &mut bitmap);
    banks::paint(stage, landscape.season, &mut bitmap);
    sky::paint_weather(stage, landscape, &mut bitmap);
    bitmap
}
