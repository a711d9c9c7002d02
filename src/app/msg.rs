//! What goes into [`App::update`](super::App::update), and what comes out.

use std::time::Duration;

use crate::core::{Bridge, Game, Length};
use crate::history::Stats;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Key {
    /// A printable character.
    Char(char),
    Up,
    Down,
    Left,
    Right,
    Enter,
    Backspace,
    Tab,
    Esc,
    CtrlC,
    CtrlL,
    CtrlZ,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Msg {
    Key(Key),
    Paste(String),
    /// The last Esc turned out to be the start of a delayed key sequence.
    UndoEsc,
    Resize {
        width: u16,
        height: u16,
    },
    /// This much time has passed.
    Tick(Duration),
    Start(Bridge),
    StartDaily(Bridge),
    /// Play this game back.
    Replay(Game),
    /// The statistics, or why they could not be read.
    Stats(Result<Stats, String>),
    SaveFailed(String),
    /// The program is about to end, for whatever reason.
    Closing,
}

/// Work for the outside world. A plain value, so that a test can compare it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Command {
    /// Answered by [`Msg::Start`].
    Deal(Length),
    /// Answered by [`Msg::StartDaily`].
    DealDaily,
    /// Answered by [`Msg::Stats`].
    LoadStats,
    /// Answered by [`Msg::SaveFailed`], if it fails.
    Save(Game),
    Repaint,
    Suspend,
    Quit,
    Interrupt,
}
