//! A grid of coloured pixels, and how it becomes terminal cells.

use std::ops::Range;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::Color;

use super::noise::hash;
use super::palette::{CABLE, INK};
use super::sprites::{self, Sprite};

#[derive(Clone, Copy)]
struct Pixel {
    /// An index into the terminal's 256 colours.
    color: u8,
    /// A wire is thinner than a pixel, so it is drawn as a character over the colour.
    has_wire: bool,
}

/// Drawing outside the grid does nothing.
#[derive(Clone)]
pub struct Bitmap {
    width: i32,
    pub height: i32,
    pixels: Vec<Pixel>,
}

impl Bitmap {
    pub fn new(width: i32, height: i32) -> Self {
        let pixels = vec![Pixel { color: INK, has_wire: false }; (width * height) as usize];
        Self { width, height, pixels }
    }

    fn index(&self, x: i32, y: i32) -> Option<usize> {
        let is_inside = (0..self.width).contains(&x) && (0..self.height).contains(&y);
        is_inside.then(|| (y * self.width + x) as usize)
    }

    pub fn set(&mut self, x: i32, y: i32, color: u8) {
        if let Some(index) = self.index(x, y) {
            self.pixels[index] = Pixel { color, has_wire: false };
        }
    }

    pub fn wire(&mut self, x: i32, ys: Range<i32>) {
        for y in ys {
            if let Some(index) = self.index(x, y) {
                self.pixels[index].has_wire = true;
            }
        }
    }

    pub fn fill(&mut self, xs: Range<i32>, ys: Range<i32>, color: u8) {
        for y in ys {
            xs.clone().for_each(|x| self.set(x, y, color));
        }
    }

    /// Flat layers that `reach` to either side, each shorter than the one below.
    pub fn cloud(&mut self, x: i32, y: i32, reach: i32, layers: i32, [top, underside]: [u8; 2]) {
        for layer in 0..layers {
            let (middle, reach) = (x + hash(x, layer, 5) - 2, reach * (layers - layer) / layers);
            let color = if layer == 0 { underside } else { top };
            self.fill(middle - reach..middle + reach, y - layer..y - layer + 1, color);
        }
    }

    /// Centred on `x`, with its last row just above `ground`.
    pub fn sprite(&mut self, sprite: Sprite, x: i32, ground: i32) {
        self.sprite_in(sprites::color, sprite, x, ground);
    }

    /// The same, with other colours for its letters.
    pub fn sprite_in(
        &mut self,
        color_of: impl Fn(char) -> Option<u8>,
        sprite: Sprite,
        x: i32,
        ground: i32,
    ) {
        for (row, y) in sprite.iter().zip(ground - sprite.len() as i32..) {
            for (letter, x) in row.chars().zip(x - row.len() as i32 / 2..) {
                if let Some(color) = color_of(letter) {
                    self.set(x, y, color);
                }
            }
        }
    }

    /// A cell's background is its upper pixel, and a `▄` is its lower one.
    pub fn render(&self, area: Rect, buffer: &mut Buffer) {
        let width = self.width as usize;
        for (two_rows, y) in self.pixels.chunks(2 * width).zip(area.top()..area.bottom()) {
            let (upper_row, lower_row) = two_rows.split_at(width);
            let start = buffer.index_of(area.x, y);
            for (cell, (upper, lower)) in
                buffer.content[start..].iter_mut().zip(upper_row.iter().zip(lower_row))
            {
                let (symbol, ink) = if upper.has_wire && lower.has_wire {
                    ("│", CABLE)
                } else if upper.color == lower.color {
                    // A space is shorter to send, and leaves no seam in any font.
                    (" ", INK)
                } else {
                    ("▄", lower.color)
                };
                *cell = Cell::new(symbol);
                cell.set_fg(Color::Indexed(ink)).set_bg(Color::Indexed(upper.color));
            }
        }
    }
}
