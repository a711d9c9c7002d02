//! Draws an [`App`]. Each widget has its own file, and holds only the data that it shows.
//! `areas`, `day_strip`, `notice`, `popup`, `theme` and `wrap` are their helpers.

mod areas;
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
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Position, Rect};
use ratatui::style::Modifier;
use ratatui::widgets::Paragraph;

pub use theme::{Charset, Colors, Theme};

use crate::app::{App, MIN_HEIGHT, MIN_WIDTH, Overlay, Screen, is_too_small};
use crate::text::Text;
use areas::Areas;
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
        return frame.render_widget(too_small_message(text, theme, area), area);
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
        Some(Overlay::Menu(selected)) => {
            let warning = app.is_earlier_day_at_stake().then_some(text.daily.save_the_earlier_day);
            frame.render_widget(Menu { selected, warning, text, theme }, body);
        }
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
    let dialogue = Dialogue::new(app, theme, area.as_size());
    let areas = Areas::of(app, &dialogue, area);

    frame.render_widget(Header::new(app, theme), areas.header);
    frame.render_widget(Scene::new(app, theme, areas.usual_scene_height), areas.scene);
    if app.overlay.is_some() {
        // Only one thing asks for a key at a time.
        frame.render_widget(dialogue.blank(), areas.dialogue);
    } else {
        let cursor = dialogue.cursor_in(areas.dialogue);
        frame.render_widget(dialogue, areas.dialogue);
        if let Some(position) = cursor {
            show_cursor(frame, position);
        }
    }
}

/// A terminal draws the cursor in the foreground colour of its cell. The backend sends that colour
/// for a blank cell only if it has a modifier, so this one is made bold.
fn show_cursor(frame: &mut Frame, position: Position) {
    if let Some(cell) = frame.buffer_mut().cell_mut(position) {
        cell.set_style(Modifier::BOLD);
        frame.set_cursor_position(position);
    }
}

fn too_small_message(text: &Text, theme: Theme, area: Rect) -> Paragraph<'static> {
    let message = (text.screen.too_small)(MIN_WIDTH, MIN_HEIGHT);
    Paragraph::new(wrap(&[message], area.width, theme.style(Role::Text)))
        .style(theme.style(Role::Page))
}
