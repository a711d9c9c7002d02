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

    /// The cells of row `y` from among `xs` that are inside the scene.
    fn cells(&mut self, xs: Range<i32>, y: i32) -> &mut [Cell] {
        let Some(y) = u16::try_from(y).ok().filter(|&y| y < self.area.height) else {
            return &mut [];
        };
        let row = self.buffer.index_of(self.area.x, self.area.y + y);
        let index = |x: i32| row + x.clamp(0, self.area.width.into()) as usize;
        self.buffer.content.get_mut(index(xs.start)..index(xs.end)).unwrap_or_default()
    }

    /// Plain ground that hides what was behind it.
    pub fn fill(&mut self, xs: Range<i32>, y: i32, tone: Tone) {
        let mut ground = Cell::EMPTY;
        ground.set_style(self.theme.on(tone::TEXT, tone));
        self.cells(xs, y).fill(ground);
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
        if let [cell] = self.cells(x..x + 1, y) {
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
            let is_cut = is_wide && x + 1 == i32::from(self.area.width);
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
