//! Takes the terminal over, and gives it back on leaving, a panic or a signal that is caught.

use std::io::{self, Stdout};
use std::sync::atomic::{AtomicBool, Ordering};
use std::{panic, process};

use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{execute, queue};
use ratatui::layout::Size;
use ratatui::{Frame, Terminal};

use super::backend::{AnsiBackend, mark_wide_cells};
use super::platform;

/// Larger than any real window. A report of 65535x65535 must not be allocated.
const LARGEST: Size = Size::new(640, 200);
/// For the pseudo-terminals that report 0x0.
const USUAL: Size = Size::new(80, 24);
const EXIT_PANIC: i32 = 101;

/// Global, because the panic hook must know it too.
static IS_TAKEN: AtomicBool = AtomicBool::new(false);

/// Holds the terminal in raw mode on its alternate screen, until dropped.
pub struct Guard(Terminal<AnsiBackend<Stdout>>);

impl Guard {
    pub fn take() -> io::Result<Self> {
        platform::make_blocking()?;
        let guard = Self(Terminal::new(AnsiBackend::new(io::stdout()))?);
        terminal::enable_raw_mode()?;
        IS_TAKEN.store(true, Ordering::SeqCst);
        queue!(io::stdout(), EnterAlternateScreen, Hide, EnableBracketedPaste)?;
        platform::mute_wheel(true)?;
        Ok(guard)
    }

    /// Sends only the cells that differ from the last frame.
    pub fn draw(&mut self, render: impl FnOnce(&mut Frame)) -> io::Result<()> {
        let drawn = self.0.draw(|frame| {
            render(frame);
            mark_wide_cells(frame.buffer_mut());
        });
        drawn.map(drop)
    }

    /// Measures the window, and makes the next frame a whole one of that size.
    pub fn fit_window(&mut self) -> io::Result<Size> {
        let size = match terminal::size()? {
            (0, 0) => USUAL,
            (width, height) => Size::new(width.min(LARGEST.width), height.min(LARGEST.height)),
        };
        self.0.backend_mut().size = size;
        // Not `clear`, which asks for the cursor position and so races the reader thread.
        self.0.resize(size.into())?;
        Ok(size)
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        restore();
    }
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

/// Ignores errors: the terminal may be closed, and then there is nowhere to report them.
fn restore() {
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        let mut stdout = io::stdout().lock();
        let _ = platform::mute_wheel(false);
        let _ = queue!(stdout, DisableBracketedPaste);
        // GNU screen and the Linux console have no alternate screen, so the frame must be cleared.
        let _ = queue!(stdout, SetAttribute(Attribute::Reset), Clear(ClearType::All), MoveTo(0, 0));
        let _ = execute!(stdout, LeaveAlternateScreen, Show);
        let _ = terminal::disable_raw_mode();
    }
}
