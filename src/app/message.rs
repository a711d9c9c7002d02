//! What goes into [`App::update`](super::App::update), and what comes out.

use std::sync::Arc;
use std::time::{Duration, Instant};

use crossterm::event::KeyEvent;
use jiff::ZonedDateTime;

use crate::core::{Bridge, Length};
use crate::history::{FileError, GameResult, History, SavedLine, Timing};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Msg {
    /// Go to a destination, with the records as they are now. This is always the first message.
    Open(Destination, Arc<History>),
    /// Stay on this screen, and bring it up to date with the records as they are now.
    Reread(Arc<History>),
    /// `read_at` is taken by the thread that reads the keyboard, so a busy loop does not move it.
    Key {
        key: KeyEvent,
        read_at: Instant,
    },
    Paste(String),
    Resize {
        width: u16,
        height: u16,
    },
    /// Time has passed. The loop sends a tick before every key.
    Tick {
        elapsed: Duration,
        now: ZonedDateTime,
        /// The same moment on the clock of `read_at`.
        at: Instant,
    },
    Saved,
    NotSaved(FileError),
    /// The system's clipboard confirms a copy. A terminal that was asked to copy does not.
    Copied {
        is_confirmed: bool,
    },
    /// A signal that ends the game, by its number.
    Terminate(u8),
    /// The program is about to end, for whatever reason.
    Closing,
}

/// What to show once the records have been read.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Destination {
    Title,
    /// The title, with a new bridge selected.
    NewBridge,
    /// Today's daily, or its result if it is finished.
    Daily,
    /// The same, except that a daily that was given up goes straight on to another try.
    DailyToCross,
    /// A random or seeded bridge.
    Bridge(Bridge),
    /// A bridge whose layout the player gave.
    KnownBridge(Bridge),
    /// The game that has just ended and been saved.
    Result(SavedLine, Timing),
    Replay(GameResult),
    /// The result on screen again, whose share text is then copied. It is a destination because that
    /// text needs the records: another window may have run a better time.
    CopiedResult,
}

/// Work for the outside world, done before the next frame. It is a plain value, so that a test
/// can compare it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Command {
    /// Read the records. Answered by [`Msg::Open`].
    Open(Destination),
    /// Read the records again, and stay on this screen. Answered by [`Msg::Reread`].
    Reread,
    /// Make a random bridge, and open it.
    Deal(Length),
    /// Add a line to the records. Answered by [`Msg::Saved`] or [`Msg::NotSaved`].
    Save(SavedLine),
    /// Put this text on the clipboard. Answered by [`Msg::Copied`].
    Copy(String),
    Repaint,
    Suspend,
    Exit(Exit),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Exit {
    Quit,
    /// The signal with this number. Ctrl+C counts as SIGINT, and a closed window as SIGHUP.
    Signal(u8),
}

pub const SIGINT: u8 = 2;
