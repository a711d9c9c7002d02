//! The ratatui backend: it turns changed cells into escape sequences.
//!
//! ratatui's `CrosstermBackend` differs in three ways that matter here. It names even the eight
//! basic colours in the 256-colour form, which small terminals do not know. It repeats both colours
//! when one changes, which doubles the bytes of a picture. And it prints an error when it is
//! dropped on a closed terminal.

use std::io::{self, ErrorKind, Write};

use crossterm::queue;
use crossterm::terminal::{self, Clear};
use ratatui::backend::{Backend, ClearType, WindowSize};
use ratatui::buffer::{Cell, CellWidth};
use ratatui::layout::{Position, Size};
use ratatui::style::{Color, Modifier};

/// The codes of Select Graphic Rendition (SGR) that the game uses.
const MODIFIERS: [(Modifier, u8); 2] = [(Modifier::BOLD, 1), (Modifier::REVERSED, 7)];
const FOREGROUND: u8 = 30;
const BACKGROUND: u8 = 40;

pub struct AnsiBackend<W> {
    writer: W,
    /// A frame is gathered here and sent in one write.
    frame: Vec<u8>,
    /// Set from outside, so that the model and the view always agree on it.
    pub size: Size,
}

impl<W: Write> AnsiBackend<W> {
    pub fn new(writer: W) -> Self {
        Self { writer, frame: Vec::new(), size: Size::ZERO }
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

    /// The game names every colour by its index.
    fn set_color(&mut self, base: u8, color: Color) -> io::Result<()> {
        match color {
            Color::Indexed(index @ ..8) => write!(self.frame, "\x1b[{}m", base + index),
            Color::Indexed(index) => write!(self.frame, "\x1b[{};5;{index}m", base + 8),
            _ => write!(self.frame, "\x1b[{}m", base + 9),
        }
    }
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
                self.set_cursor_position((x, y))?;
            }
            self.switch_style(&mut pen, cell)?;
            self.frame.extend(cell.symbol().as_bytes());
            // Terminals disagree about wide characters, so the cursor is placed anew after one.
            cursor = (cell.cell_width() == 1).then_some((x + 1, y));
        }
        if pen != Cell::EMPTY {
            write!(self.frame, "\x1b[m")?;
        }
        Ok(())
    }

    fn set_cursor_position<P: Into<Position>>(&mut self, position: P) -> io::Result<()> {
        let Position { x, y } = position.into();
        write!(self.frame, "\x1b[{};{}H", y + 1, x + 1)
    }

    fn clear(&mut self) -> io::Result<()> {
        queue!(self.frame, Clear(terminal::ClearType::All))
    }

    fn clear_region(&mut self, region: ClearType) -> io::Result<()> {
        if region == ClearType::All { self.clear() } else { Err(ErrorKind::Unsupported.into()) }
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.write_all(&self.frame)?;
        self.frame.clear();
        self.writer.flush()
    }

    fn size(&self) -> io::Result<Size> {
        Ok(self.size)
    }

    fn window_size(&mut self) -> io::Result<WindowSize> {
        Ok(WindowSize { columns_rows: self.size, pixels: Size::ZERO })
    }

    // `guard.rs` hides the cursor for the whole game, and shows it again.

    fn hide_cursor(&mut self) -> io::Result<()> {
        Ok(())
    }

    fn show_cursor(&mut self) -> io::Result<()> {
        Ok(())
    }

    /// Asking the terminal would race the thread that reads the keyboard.
    fn get_cursor_position(&mut self) -> io::Result<Position> {
        Err(ErrorKind::Unsupported.into())
    }
}

#[cfg(test)]
mod tests {
    use ratatui::buffer::Buffer;
    use ratatui::style::Style;
    use ratatui::text::{Line, Span};

    use super::*;

    fn sent(spans: &[(&str, Style)]) -> String {
        let line = Line::from_iter(spans.iter().map(|&(text, style)| Span::styled(text, style)));
        let (buffer, mut output) = (Buffer::with_lines([line]), Vec::new());
        let mut backend = AnsiBackend::new(&mut output);
        backend.draw(Buffer::empty(buffer.area).diff_iter(&buffer)).unwrap();
        backend.flush().unwrap();
        String::from_utf8(output).unwrap().replace('\x1b', "^")
    }

    fn colors(foreground: u8, background: u8) -> Style {
        Style::new().fg(Color::Indexed(foreground)).bg(Color::Indexed(background))
    }

    #[test]
    fn only_a_colour_that_changes_and_shows_is_sent() {
        let spans = [("ab", colors(30, 40)), ("c", colors(31, 40)), (" ", colors(99, 41))];
        assert_eq!(sent(&spans), "^[1;1H^[38;5;30m^[48;5;40mab^[38;5;31mc^[48;5;41m ^[m");
    }

    #[test]
    fn basic_colours_have_their_basic_codes_and_survive_the_end_of_bold() {
        let spans = [("가", colors(3, 4).bold()), ("b", colors(3, 4))];
        assert_eq!(sent(&spans), "^[1;1H^[1m^[33m^[44m가^[1;3H^[m^[33m^[44mb^[m");
    }
}
