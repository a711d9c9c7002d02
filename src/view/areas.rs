//! Where the header, the scene and the dialogue go.

use ratatui::layout::Constraint::{Length, Min};
use ratatui::layout::{Layout, Rect};

use super::dialogue::Dialogue;
use super::header::Header;
use super::scene::Scene;
use crate::app::{App, Screen};

pub struct Areas {
    pub header: Rect,
    pub scene: Rect,
    pub dialogue: Rect,
    /// The scene is laid out for this many rows, so that it stays still while words come and go.
    pub usual_scene_height: u16,
}

impl Areas {
    /// The `dialogue` takes the rows that it needs at the bottom of `area`, and the header and the
    /// scene share the rest.
    pub fn of(app: &App, dialogue: &Dialogue, area: Rect) -> Self {
        // "Usual" leaves out a notice, and in play allows for the words after a fall.
        let usual_dialogue_height = if Scene::is_playing(app) {
            dialogue.height_in_play(app)
        } else {
            dialogue.usual_height
        };
        let usual_rows_above = area.height.saturating_sub(usual_dialogue_height);
        let rows_above = area.height.saturating_sub(dialogue.height());

        // The title's banner is the logo, which says what the header would.
        let is_title = matches!(app.screen_shown(), Screen::Setup(_));
        let has_logo = is_title && Scene::has_room_for_banner(area.width, usual_rows_above);
        let has_header = !has_logo && rows_above >= Header::HEIGHT + Scene::MIN_HEIGHT;
        let header_height = if has_header { Header::HEIGHT } else { 0 };

        let rows = [Length(header_height), Min(Scene::MIN_HEIGHT), Length(dialogue.height())];
        let [header, scene, dialogue] = area.layout(&Layout::vertical(rows));
        let usual_scene_height = usual_rows_above.saturating_sub(header_height);
        Self { header, scene, dialogue, usual_scene_height }
    }
}
