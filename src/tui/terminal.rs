//! Takes the terminal over, draws on it, and gives it back on every way out.
//!
//! ratatui's own `Terminal` is not used: it prints when dropped on a closed terminal, asks for the
//! cursor position beside the reader thread, and allocates for whatever size is reported.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{mem, panic, process};

use crossterm::cursor::{Hide, Show};
use crossterm::event::{self, DisableBracketedPaste, EnableBracketedPaste};
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{execute, queue};
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::widgets::Widget;

/// Beyond any real window. A report of 65535x65535 must not be allocated.
const LARGEST: Size = Size::new(640, 200);
/// For the pseudo-terminals that report 0x0.
const USUAL: Size = Size::new(80, 24);
const EXIT_PANIC: i32 = 101;

/// Global, because the panic hook must know it too.
static IS_TAKEN: AtomicBool = AtomicBool::new(false);

/// Holds the terminal in raw mode on its alternate screen, until dropped.
pub struct Terminal {
    shown: Buffer,
    next: Buffer,
    /// A frame is gathered here and sent in one write.
    output: Vec<u8>,
}

impl Terminal {
    pub fn take() -> io::Result<Self> {
        terminal::enable_raw_mode()?;
        IS_TAKEN.store(true, Ordering::SeqCst);
        let taken = Self { shown: Buffer::default(), next: Buffer::default(), output: Vec::new() };
        queue!(io::stdout(), EnterAlternateScreen, Hide)?;
        // The legacy Windows console has no bracketed paste, which is no reason to refuse a game.
        let _ = queue!(io::stdout(), EnableBracketedPaste);
        // crossterm watches for resizes from its first use, which must come before measuring.
        event::poll(Duration::ZERO)?;
        Ok(taken)
    }

    /// Draws what has changed since the last frame.
    pub fn draw(&mut self, size: Size, widget: impl Widget) -> io::Result<()> {
        let area = Rect::from(size);
        if self.shown.area != area {
            (self.shown, self.next) = (Buffer::empty(area), Buffer::empty(area));
            queue!(self.output, Clear(ClearType::All))?;
        }
        self.next.reset();
        widget.render(area, &mut self.next);

        let mut changes = self.shown.diff_iter(&self.next).peekable();
        if changes.peek().is_some() {
            CrosstermBackend::new(&mut self.output).draw(changes)?;
        }
        mem::swap(&mut self.shown, &mut self.next);

        let mut stdout = io::stdout().lock();
        stdout.write_all(&self.output)?;
        self.output.clear();
        stdout.flush()
    }

    /// Makes the next frame a whole one.
    pub fn forget(&mut self) {
        self.shown = Buffer::default();
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

pub fn size() -> io::Result<Size> {
    Ok(match terminal::size()? {
        (0, 0) => USUAL,
        (width, height) => Size::new(width.min(LARGEST.width), height.min(LARGEST.height)),
    })
}

/// Makes a panic on any thread restore the terminal, print its message and end the process.
pub fn restore_on_panic() {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        // Held to the end, so that no other thread draws over the message.
        let _stdout = io::stdout().lock();
        restore();
        report(info);
        process::exit(EXIT_PANIC);
    }));
}

/// Ignores errors: the terminal may be gone, and then there is nobody to tell.
fn restore() {
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        let mut stdout = io::stdout().lock();
        let _ = queue!(stdout, DisableBracketedPaste);
        let _ = execute!(stdout, SetAttribute(Attribute::Reset), LeaveAlternateScreen, Show);
        let _ = terminal::disable_raw_mode();
    }
}
