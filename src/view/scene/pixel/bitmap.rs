//! A grid of coloured pixels, and how it becomes terminal cells.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;

use super::palette::{HANGER, INK};
use super::sprites::{self, Sprite};

/// Each pixel is an index into the terminal's 256 colours. Drawing outside the grid does nothing.
pub struct Bitmap {
    width: i32,
    pub height: i32,
    pixels: Vec<u8>,
    /// The pixels that a wire runs through. A wire is thinner than a pixel, so it is a character.
    wires: Vec<bool>,
}

impl Bitmap {
    pub fn new(width: i32, height: i32) -> Self {
        let count = (width * height) as usize;
        Self { width, height, pixels: vec![INK; count], wires: vec![false; count] }
    }

    fn index(&self, x: i32, y: i32) -> Option<usize> {
        let is_inside = (0..self.width).contains(&x) && (0..self.height).contains(&y);
        is_inside.then(|| (y * self.width + x) as usize)
    }

    pub fn get(&self, x: i32, y: i32) -> u8 {
        self.index(x, y).map_or(INK, |index| self.pixels[index])
    }

    pub fn set(&mut self, x: i32, y: i32, color: u8) {
        if let Some(index) = self.index(x, y) {
            (self.pixels[index], self.wires[index]) = (color, false);
        }
    }

    pub fn wire(&mut self, x: i32, ys: Range<i32>) {
        for y in ys {
            if let Some(index) = self.index(x, y) {
                self.wires[index] = true;
            }
        }
    }

    pub fn fill(&mut self, xs: Range<i32>, ys: Range<i32>, color: u8) {
        for y in ys {
            xs.clone().for_each(|x| self.set(x, y, color));
        }
    }

    pub fn disc(&mut self, x: i32, y: i32, radius: i32, color: u8) {
        for dy in -radius..=radius {
            let reach = (radius * (radius + 1) - dy * dy).isqrt();
            self.fill(x - reach..x + reach + 1, y + dy..y + dy + 1, color);
        }
    }

    /// Centred on `x`, with its last row just above `ground`.
    pub fn sprite(&mut self, sprite: Sprite, x: i32, ground: i32, is_mirrored: bool) {
        for (row, y) in sprite.iter().zip(ground - sprite.len() as i32..) {
            for (letter, dx) in row.chars().zip(-(row.len() as i32 / 2)..) {
                if let Some(color) = sprites::color(letter) {
                    self.set(if is_mirrored { x - dx } else { x + dx }, y, color);
                }
            }
        }
    }

    /// A cell's background is its upper pixel, and a `▄` is its lower one.
    pub fn render(&self, area: Rect, buffer: &mut Buffer) {
        for position in area.positions() {
            let (x, y) = (i32::from(position.x - area.x), 2 * i32::from(position.y - area.y));
            let (Some(upper), Some(lower)) = (self.index(x, y), self.index(x, y + 1)) else {
                continue;
            };
            let (symbol, ink) = if self.wires[upper] && self.wires[lower] {
                ("│", HANGER)
            } else if self.pixels[upper] == self.pixels[lower] {
                // A space is shorter to send, and leaves no seam in any font.
                (" ", INK)
            } else {
                ("▄", self.pixels[lower])
            };
            buffer[position]
                .set_symbol(symbol)
                .set_fg(Color::Indexed(ink))
                .set_bg(Color::Indexed(self.pixels[upper]));
        }
    }
}
