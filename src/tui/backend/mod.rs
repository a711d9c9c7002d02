//! The ratatui backend: it turns changed cells into escape sequences.
//!
//! ratatui's `CrosstermBackend` names even the eight basic colours in the 256-colour form, which
//! small terminals do not know, and it repeats both colours when one changes, which doubles the bytes
//! of a picture. It also reports a failure to show the cursor, which ratatui's `Terminal` prints when
//! it is dropped on a closed window.

use std::io::{self, ErrorKind, Write};
use std::num::NonZeroU16;

use crossterm::cursor::{Hide, Show};
use crossterm::queue;
use crossterm::terminal::{self, Clear};
use ratatui::backend::{Backend, ClearType, WindowSize};
use ratatui::buffer::{Buffer, Cell, CellDiffOption, CellWidth};
use ratatui::layout::{Position, Size};
use ratatui::style::{Color, Modifier};

/// The codes of Select Graphic Rendition (SGR).
const MODIFIERS: [(Modifier, u8); 9] = [
    (Modifier::BOLD, 1),
    (Modifier::DIM, 2),
    (Modifier::ITALIC, 3),
    (Modifier::UNDERLINED, 4),
    (Modifier::SLOW_BLINK, 5),
    (Modifier::RAPID_BLINK, 6),
    (Modifier::REVERSED, 7),
    (Modifier::HIDDEN, 8),
    (Modifier::CROSSED_OUT, 9),
];
const FOREGROUND: u8 = 30;
const BACKGROUND: u8 = 40;

/// Mode 2026: a terminal that knows it shows the frame between these two at once.
const BEGIN_UPDATE: &[u8] = b"\x1b[?2026h";
const END_UPDATE: &[u8] = b"\x1b[?2026l";

/// The console of Korean Windows 10 draws these two cells wide, so the view leaves a space after each.
const ARROWS: [&str; 4] = ["←", "↑", "→", "↓"];
const TWO_CELLS: CellDiffOption = CellDiffOption::ForcedWidth(NonZeroU16::new(2).unwrap());

/// Prepares a frame for ratatui's diff.
///
/// A terminal blanks both halves of a wide character when either is overwritten. The diff would
/// not resend the right half if it seemed unchanged, so that gets a symbol which no frame shows.
pub fn mark_wide_cells(buffer: &mut Buffer) {
    let mut is_covered = false;
    for cell in &mut buffer.content {
        is_covered = match cell.symbol() {
            _ if is_covered => {
                cell.set_symbol("");
                false
            }
            // Most cells are the picture's, and measuring each would slow down every frame.
            " " | "▄" => false,
            symbol if ARROWS.contains(&symbol) => {
                cell.set_diff_option(TWO_CELLS);
                true
            }
            _ => cell.cell_width() > 1,
        };
    }
}

pub struct AnsiBackend<W> {
    writer: W,
    /// A frame is gathered here and sent in one write.
    frame: Vec<u8>,
    /// Set from outside, so that the model and the view always agree on it.
    pub size: Size,
    /// Where the frame wants the cursor. `None` hides it.
    wanted_cursor: Option<Position>,
    /// Where the last frame left the cursor. It is hidden at first, by `guard.rs`.
    shown_cursor: Option<Position>,
}

impl<W: Write> AnsiBackend<W> {
    pub fn new(writer: W) -> Self {
        Self {
            writer,
            frame: Vec::new(),
            size: Size::ZERO,
            wanted_cursor: None,
            shown_cursor: None,
        }
    }

    /// Sends what it takes for `pen`, the style in force, to draw `cell`.
    fn switch_style(&mut self, pen: &mut Cell, cell: &Cell) -> io::Result<()> {
        if pen.modifier != cell.modifier {
            if !pen.modifier.is_empty() {
                write!(self.frame, "\x1b[m")?;
                pen.reset();
            }
            for (_, code) in MODIFIERS.iter().filter(|(flag, _)| cell.modifier.contains(*flag)) {
                write!(self.frame, "\x1b[{code}m")?;
            }
            pen.modifier = cell.modifier;
        }
        let shows_foreground = cell.symbol() != " " || !cell.modifier.is_empty();
        if pen.fg != cell.fg && shows_foreground {
            self.set_color(FOREGROUND, cell.fg)?;
            pen.fg = cell.fg;
        }
        if pen.bg != cell.bg {
            self.set_color(BACKGROUND, cell.bg)?;
            pen.bg = cell.bg;
        }
        Ok(())
    }

    /// `base` is [`FOREGROUND`] or [`BACKGROUND`]. A colour that has a short code gets that.
    fn set_color(&mut self, base: u8, color: Color) -> io::Result<()> {
        let offset = match color {
            Color::Black => 0,
            Color::Red => 1,
            Color::Green => 2,
            Color::Yellow => 3,
            Color::Blue => 4,
            Color::Magenta => 5,
            Color::Cyan => 6,
            Color::Gray => 7,
            Color::Reset => 9,
            Color::DarkGray => 60,
            Color::LightRed => 61,
            Color::LightGreen => 62,
            Color::LightYellow => 63,
            Color::LightBlue => 64,
            Color::LightMagenta => 65,
            Color::LightCyan => 66,
            Color::White => 67,
            Color::Indexed(index @ ..8) => index,
            Color::Indexed(index) => return write!(self.frame, "\x1b[{};5;{index}m", base + 8),
            Color::Rgb(red, green, blue) => {
                return write!(self.frame, "\x1b[{};2;{red};{green};{blue}m", base + 8);
            }
        };
        write!(self.frame, "\x1b[{}m", base + offset)
    }
}

fn move_to(bytes: &mut Vec<u8>, x: u16, y: u16) -> io::Result<()> {
    write!(bytes, "\x1b[{};{}H", y + 1, x + 1)
}

impl<W: Write> Backend for AnsiBackend<W> {
    type Error = io::Error;

    fn draw<'a, I>(&mut self, changes: I) -> io::Result<()>
    where
        I: Iterator<Item = (u16, u16, &'a Cell)>,
    {
        let (mut pen, mut cursor) = (Cell::EMPTY, None);
        for (x, y, cell) in changes {
            if cursor != Some((x, y)) {
                move_to(&mut self.frame, x, y)?;
            }
            self.switch_style(&mut pen, cell)?;
            if cell.diff_option == TWO_CELLS {
                // Blanks the second cell, in case the arrow does not fill it.
                self.frame.extend(b"  ");
                move_to(&mut self.frame, x, y)?;
            }
            self.frame.extend(cell.symbol().as_bytes());
            // Terminals disagree about wide characters, so the cursor is placed anew after one.
            cursor = (cell.cell_width() == 1).then_some((x + 1, y));
        }
        if pen != Cell::EMPTY {
            write!(self.frame, "\x1b[m")?;
        }
        Ok(())
    }

    fn clear(&mut self) -> io::Result<()> {
        queue!(self.frame, Clear(terminal::ClearType::All))
    }

    fn clear_region(&mut self, region: ClearType) -> io::Result<()> {
        if region == ClearType::All { self.clear() } else { Err(ErrorKind::Unsupported.into()) }
    }

    fn flush(&mut self) -> io::Result<()> {
        if !self.frame.is_empty() || self.wanted_cursor != self.shown_cursor {
            let mut update = BEGIN_UPDATE.to_vec();
            // Without synchronized updates, a shown cursor would be seen to race over the picture.
            if self.shown_cursor.is_some() {
                queue!(update, Hide)?;
            }
            update.append(&mut self.frame);
            if let Some(Position { x, y }) = self.wanted_cursor {
                move_to(&mut update, x, y)?;
                queue!(update, Show)?;
            }
            update.extend(END_UPDATE);
            self.shown_cursor = self.wanted_cursor;
            self.writer.write_all(&update)?;
        }
        self.writer.flush()
    }

    fn size(&self) -> io::Result<Size> {
        Ok(self.size)
    }

    fn window_size(&mut self) -> io::Result<WindowSize> {
        Ok(WindowSize { columns_rows: self.size, pixels: Size::ZERO })
    }

    fn hide_cursor(&mut self) -> io::Result<()> {
        self.wanted_cursor = None;
        Ok(())
    }

    /// ratatui gives the position next, and `flush` shows the cursor there.
    fn show_cursor(&mut self) -> io::Result<()> {
        Ok(())
    }

    fn set_cursor_position<P: Into<Position>>(&mut self, position: P) -> io::Result<()> {
        self.wanted_cursor = Some(position.into());
        Ok(())
    }

    /// Asking the terminal would race the thread that reads the keyboard.
    fn get_cursor_position(&mut self) -> io::Result<Position> {
        Err(ErrorKind::Unsupported.into())
    }
}

#[cfg(test)]
mod tests;
