//! What goes into [`App::update`](super::App::update), and what comes out.

use std::time::Duration;

use crossterm::event::KeyEvent;
use jiff::ZonedDateTime;

use crate::core::{Bridge, Length};
use crate::history::{FileError, History, Record, Report};
use crate::text::Language;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Msg {
    /// Always the first message.
    Open(Opening),
    Key(KeyEvent),
    Paste(String),
    Resize {
        width: u16,
        height: u16,
    },
    /// Time has passed. One comes before every key.
    Tick {
        elapsed: Duration,
        now: ZonedDateTime,
    },
    Dealt(Bridge),
    HistoryRead(Result<History, FileError>),
    Saved(Result<(), FileError>),
    /// The program is about to end, for whatever reason.
    Closing,
}

/// What the command line asked to see first.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Opening {
    Title,
    Daily,
    /// A random or seeded bridge.
    Dealt(Bridge),
    /// A bridge whose layout the player gave.
    Known(Bridge),
    Replay(Report),
}

/// Work for the outside world. A plain value, so that a test can compare it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Command {
    /// Answered at once by [`Msg::Dealt`].
    Deal(Length),
    /// Answered later by [`Msg::HistoryRead`].
    ReadHistory,
    /// Answered later by [`Msg::Saved`].
    Save(Record),
    /// Put the share text on the clipboard.
    Copy(Report, Language),
    Repaint,
    Suspend,
    Quit,
    /// Ctrl+C: as `Quit`, with another exit code.
    Interrupt,
}
