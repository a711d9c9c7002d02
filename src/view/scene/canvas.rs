//! Painting in signed coordinates: whatever falls outside the scene is dropped.

use std::ops::Range;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};
use unicode_width::UnicodeWidthChar;

use crate::view::theme::{Colors, Theme, Tone, tone};

pub struct Canvas<'a> {
    buffer: &'a mut Buffer,
    area: Rect,
    pub theme: Theme,
}

impl<'a> Canvas<'a> {
    pub fn new(buffer: &'a mut Buffer, area: Rect, theme: Theme) -> Self {
        Self { buffer, area, theme }
    }

    fn cell(&mut self, x: i32, y: i32) -> Option<&mut Cell> {
        let x = u16::try_from(x).ok().filter(|&x| x < self.area.width)?;
        let y = u16::try_from(y).ok().filter(|&y| y < self.area.height)?;
        self.buffer.cell_mut((self.area.x + x, self.area.y + y))
    }

    /// Plain ground that hides what was behind it.
    pub fn fill(&mut self, xs: Range<i32>, y: i32, tone: Tone) {
        let style = self.theme.on(tone::TEXT, tone);
        for x in xs {
            if let Some(cell) = self.cell(x, y) {
                cell.reset();
                cell.set_style(style);
            }
        }
    }

    /// Ground that shows as `texture` where there are no colours.
    pub fn solid(&mut self, xs: Range<i32>, y: i32, tone: Tone, texture: char) {
        self.fill(xs.clone(), y, tone);
        if self.theme.colors == Colors::None {
            xs.for_each(|x| self.put(x, y, texture, Style::new()));
        }
    }

    /// One glyph, on the ground that is there unless `style` brings its own.
    pub fn put(&mut self, x: i32, y: i32, glyph: char, style: Style) {
        if let Some(cell) = self.cell(x, y) {
            cell.modifier = Modifier::empty();
            cell.set_char(glyph).set_style(style);
        }
    }

    pub fn write(&mut self, mut x: i32, y: i32, text: &str, style: Style) {
        for glyph in text.chars() {
            let is_wide = glyph.width() == Some(2);
            if is_wide {
                self.put(x + 1, y, ' ', style);
            }
            let is_cut = is_wide && self.cell(x + 1, y).is_none();
            self.put(x, y, if is_cut { ' ' } else { glyph }, style);
            x += 1 + i32::from(is_wide);
        }
    }

    /// A picture centred on `x` with its last row on `bottom`. `#` is solid.
    pub fn sprite(&mut self, x: i32, bottom: i32, rows: &[&str], tone: Tone) {
        let (line, solid) = (self.theme.bold(tone), self.theme.lit(tone));
        for (row, y) in rows.iter().rev().zip((i32::MIN..=bottom).rev()) {
            for (glyph, x) in row.chars().zip(x - row.chars().count() as i32 / 2..) {
                match glyph {
                    ' ' => self.put(x, y, ' ', Style::new()),
                    '#' => self.put(x, y, ' ', solid),
                    _ => self.put(x, y, glyph, line),
                }
            }
        }
    }
}

/// A fixed scatter for stars, waves and rain. It depends on the place alone, never on the seed.
pub fn scatter(x: i32, y: i32) -> u32 {
    let mixed = x.wrapping_mul(374_761_393).wrapping_add(y.wrapping_mul(668_265_263)) as u32;
    (mixed ^ (mixed >> 13)).wrapping_mul(1_274_126_177) >> 16
}
