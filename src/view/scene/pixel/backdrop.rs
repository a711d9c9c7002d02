//! All that stands still: the sky, the gorge and the banks.

use std::cell::RefCell;

use super::bitmap::Bitmap;
use super::palette::Weather;
use super::{banks, gorge, sky};
use crate::view::scene::stage::Stage;

thread_local! {
    /// The last backdrop, with all that it depends on. Painting one is half the work of a frame.
    static CACHE: RefCell<Option<(Stage, &'static Weather, Bitmap)>> = const { RefCell::new(None) };
}

pub fn backdrop(stage: &Stage, weather: &'static Weather) -> Bitmap {
    CACHE.with_borrow_mut(|cache| {
        cache.take_if(|cached| (&cached.0, cached.1) != (stage, weather));
        let (.., bitmap) =
            cache.get_or_insert_with(|| (stage.clone(), weather, paint(stage, weather)));
        bitmap.clone()
    })
}

fn paint(stage: &Stage, weather: &Weather) -> Bitmap {
    let mut bitmap = Bitmap::new(stage.width, 2 * stage.rows);
    sky::paint(stage, weather, &mut bitmap);
    gorge::paint(stage, weather, &mut bitmap);
    banks::paint(stage, weather, &mut bitmap);
    bitmap
}
