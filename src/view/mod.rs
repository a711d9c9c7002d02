//! Draws an [`App`]: a header, the scene, the dialogue and the keys, with an overlay on top.

mod bars;
mod dialogue;
mod pages;
mod popup;
mod rows;
mod scene;
#[cfg(test)]
mod tests;
mod theme;
mod wrap;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{Paragraph, Widget};
use unicode_width::UnicodeWidthChar;

pub use theme::{Colors, Theme};

use crate::app::{App, MIN_HEIGHT, MIN_WIDTH, Screen};
use crate::text::is_hangul;
use crate::text::{Text, escape_unless};
use rows::{ALWAYS, Rows};
use theme::tone;

/// A larger terminal gets a margin, not a stretched picture.
const MAX_WIDTH: u16 = 120;
const MAX_HEIGHT: u16 = 36;

#[derive(Clone, Copy)]
pub struct View<'a> {
    app: &'a App,
    text: &'static Text,
    theme: Theme,
}

impl<'a> View<'a> {
    pub fn new(app: &'a App, theme: Theme) -> Self {
        Self { app, text: app.language.text(), theme }
    }

    fn render_game(self, stage: Rect, buffer: &mut Buffer) {
        let (body, footer) = split_rows(stage, stage.height - 1);
        let dialogue = self.dialogue(body.width).fit(body.height - 1);
        let (upper, lower) = split_rows(body, body.height.saturating_sub(dialogue.len() as u16));

        // The map comes before the header, and on the title screen the logo stands in for it.
        let has_logo = matches!(self.app.screen, Screen::Setup(_)) && scene::fits_logo(upper);
        let has_header = upper.height > scene::MIN_HEIGHT && !has_logo;
        let (header, scene) = split_rows(upper, has_header.into());

        self.render_header(header, buffer);
        self.render_scene(scene, has_logo, buffer);
        self.render_footer(footer, buffer);
        // One thing asks for a key at a time.
        match &self.app.overlay {
            Some(overlay) => self.render_popup(overlay, body, buffer),
            None => Paragraph::new(dialogue).centered().render(lower, buffer),
        }
    }

    fn render_size_notice(self, area: Rect, buffer: &mut Buffer) {
        let notice = format!("{MIN_WIDTH}x{MIN_HEIGHT} {}", self.text.screen.too_small);
        let mut rows = Rows::new(area.width);
        rows.text(ALWAYS, &notice, self.theme.ink(tone::TEXT));
        Paragraph::new(rows.fit(area.height)).render(area, buffer);
    }

    /// Text from outside the game, with only glyphs whose width is certain.
    fn foreign(self, text: &str) -> String {
        escape_unless(text, |c| {
            let is_wide_letter = c.is_alphabetic() && c.width() == Some(2) && !self.theme.ascii;
            matches!(c, ' '..='~') || is_hangul(c) || is_wide_letter
        })
    }
}

impl Widget for View<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        buffer.set_style(area, self.theme.on(tone::TEXT, tone::PAGE));
        if area.width < MIN_WIDTH || area.height < MIN_HEIGHT {
            return self.render_size_notice(area, buffer);
        }
        self.render_game(centered(area, MAX_WIDTH, MAX_HEIGHT), buffer);
        if self.theme.ascii {
            for cell in &mut buffer.content {
                if let Some(stand_in) = theme::ascii_for(cell.symbol()) {
                    cell.set_char(stand_in);
                }
            }
        }
    }
}

// Every size is known by now, so these two need not run ratatui's `Layout` solver.

fn split_rows(area: Rect, top: u16) -> (Rect, Rect) {
    let top = top.min(area.height);
    (Rect { height: top, ..area }, Rect { y: area.y + top, height: area.height - top, ..area })
}

fn centered(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}
