//! Draws an [`App`]. Each widget has its own file, and holds only the data that it shows.
//! `day_strip`, `notice`, `popup`, `theme` and `wrap` are their helpers.

mod day_chart;
mod day_strip;
mod dialogue;
mod header;
mod help;
mod key_bar;
mod menu;
mod notice;
mod popup;
mod scene;
mod statistics;
#[cfg(test)]
mod tests;
mod theme;
mod wrap;

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length, Min};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::widgets::Paragraph;

pub use theme::{Charset, Colors, Theme};

use crate::app::{App, MIN_HEIGHT, MIN_WIDTH, Overlay, Screen, is_too_small};
use crate::text::Text;
use dialogue::Dialogue;
use header::Header;
use help::Help;
use key_bar::KeyBar;
use menu::Menu;
use scene::Scene;
use statistics::Statistics;
use theme::Role;
use wrap::wrap;

pub fn draw(app: &App, theme: Theme, frame: &mut Frame) {
    let (text, area) = (app.language.text(), frame.area());
    if is_too_small(area.width, area.height) {
        return frame.render_widget(size_notice(text, theme, area), area);
    }

    let [body, keys_area] = area.layout(&Layout::vertical([Fill(1), Length(KeyBar::HEIGHT)]));
    draw_screen(app, theme, frame, body);

    let mut keys = KeyBar::new(app, theme);
    match app.overlay {
        None => {}
        Some(Overlay::Help) => {
            let is_replay = matches!(app.screen_shown(), Screen::Replay(_));
            frame.render_widget(Help { is_replay, text, theme }, body);
        }
        Some(Overlay::Menu(selected)) => frame.render_widget(Menu { selected, text, theme }, body),
        Some(Overlay::Stats(page)) => {
            let statistics = Statistics {
                stats: &app.stats,
                read_error: app.read_error.as_ref(),
                page,
                text,
                theme,
            };
            if statistics.is_paged(body) {
                keys = keys.with_page_keys();
            }
            frame.render_widget(statistics, body);
        }
    }
    frame.render_widget(keys, keys_area);
}

/// The header, the scene and the dialogue.
fn draw_screen(app: &App, theme: Theme, frame: &mut Frame, area: Rect) {
    // The dialogue takes the rows that it needs, and the picture gets the rest.
    let split = |words| area.layout(&Layout::vertical([Min(Scene::MIN_HEIGHT), Length(words)]));
    let under_header = |picture: Rect, has_header: bool| {
        picture.layout(&Layout::vertical([Length(has_header.into()), Min(Scene::MIN_HEIGHT)]))
    };
    let room = Size::new(area.width, area.height - Scene::MIN_HEIGHT);
    let mut dialogue = Dialogue::new(app, theme, room, false);
    if matches!(app.screen_shown(), Screen::Result(_)) {
        let [usual_picture, _] = split(dialogue.usual_height);
        let [_, scene_area] = under_header(usual_picture, true);
        dialogue = Dialogue::new(app, theme, room, Scene::has_room_for_banner(scene_area));
    }

    let mut scene = Scene::new(app, theme);
    let [picture, dialogue_area] = split(dialogue.height());
    let [usual_picture, _] = split(match scene.is_playing() {
        true => dialogue.height_in_play(app),
        false => dialogue.usual_height,
    });
    // The logo says what the header would.
    let has_logo =
        matches!(app.screen_shown(), Screen::Setup(_)) && Scene::has_room_for_banner(usual_picture);
    let has_header = picture.height > Scene::MIN_HEIGHT && !has_logo;
    let [header_area, scene_area] = under_header(picture, has_header);
    let [_, usual_scene] = under_header(usual_picture, has_header);
    scene.usual_height = usual_scene.height;

    frame.render_widget(Header::new(app.screen_shown(), app.language.text(), theme), header_area);
    frame.render_widget(scene, scene_area);
    // One thing asks for a key at a time.
    frame.render_widget(
        if app.overlay.is_some() { dialogue.blank() } else { dialogue },
        dialogue_area,
    );
}

fn size_notice(text: &Text, theme: Theme, area: Rect) -> Paragraph<'static> {
    let notice = (text.screen.too_small)(MIN_WIDTH, MIN_HEIGHT);
    Paragraph::new(wrap(&[notice], area.width, theme.style(Role::Text)))
        .style(theme.style(Role::Page))
}
