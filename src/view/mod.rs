//! Draws an [`App`]. Each widget has its own file, and holds only the data that it shows.
//! `buttons`, `day_strip`, `title_choices`, `popup`, `theme` and `wrap` are their helpers.

mod buttons;
mod day_strip;
mod dialogue;
mod header;
mod help;
mod key_bar;
mod menu;
mod popup;
mod scene;
mod statistics;
#[cfg(test)]
mod tests;
mod theme;
mod title_choices;
mod wrap;

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::widgets::Paragraph;

pub use theme::{Charset, Colors, Theme};

use crate::app::{App, MIN_HEIGHT, MIN_WIDTH, Overlay, is_too_small};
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

    // The dialogue takes the rows that it needs, and the scene gets the rest.
    let rows_to_share = area.height.saturating_sub(KeyBar::HEIGHT);
    let dialogue =
        Dialogue::new(app, theme, area.width, rows_to_share.saturating_sub(Scene::MIN_HEIGHT));
    let mut scene = Scene::new(app, theme);
    let usual_words = if scene.is_playing() {
        Dialogue::height_in_play(area.width)
    } else {
        dialogue.usual_height
    };
    let usual_rows = rows_to_share.saturating_sub(usual_words);
    let has_header = rows_to_share > dialogue.height() + Scene::MIN_HEIGHT
        && !scene.shows_logo(area.width, usual_rows);
    scene.usual_height = usual_rows.saturating_sub(has_header.into()).max(Scene::MIN_HEIGHT);

    let [header_area, scene_area, dialogue_area, keys_area] = area.layout(&Layout::vertical([
        Length(has_header.into()),
        Fill(1),
        Length(dialogue.height()),
        Length(KeyBar::HEIGHT),
    ]));
    frame.render_widget(Header::new(app.screen_shown(), text, theme), header_area);
    frame.render_widget(scene, scene_area);
    // One thing asks for a key at a time.
    frame.render_widget(
        if app.overlay.is_some() { dialogue.blank() } else { dialogue },
        dialogue_area,
    );

    let body = header_area.union(dialogue_area);
    let mut keys = KeyBar::new(app, theme);
    match app.overlay {
        None => {}
        Some(Overlay::Help) => frame.render_widget(Help { text, theme }, body),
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

fn size_notice(text: &Text, theme: Theme, area: Rect) -> Paragraph<'static> {
    let notice = format!("{MIN_WIDTH}x{MIN_HEIGHT} {}", text.screen.too_small);
    Paragraph::new(wrap(&[notice], area.width, theme.style(Role::Text)))
        .style(theme.style(Role::Page))
}
