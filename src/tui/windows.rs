//! The counterpart of `unix.rs`. Windows has no job control, sends Ctrl+C as a key, and itself
//! ends a process whose window closes.

use std::{io, thread};

use crossterm::event::{self, DisableMouseCapture, EnableMouseCapture};
use crossterm::execute;

use super::events::{Arrival, Event, Sender};
use super::parser::Input;

/// crossterm would deliver the terminal's answer as typed keys.
pub const CAN_PROBE_WIDTH: bool = false;

pub struct EventSources;

impl EventSources {
    pub fn new() -> io::Result<Self> {
        Ok(Self)
    }

    /// Starts the thread that reads the console. It ends with the process.
    pub fn start(self, sender: Sender) -> io::Result<()> {
        thread::Builder::new().spawn(move || forward_events(&sender)).map(drop)
    }
}

fn forward_events(sender: &Sender) -> Option<()> {
    let send = |event| sender.send(Arrival::Event(event)).ok();
    loop {
        match event::read() {
            Ok(event::Event::Key(key)) => send(Event::Input(Input::Key(key)))?,
            Ok(event::Event::Resize(..)) => send(Event::Resize)?,
            Ok(_) => {}
            Err(error) => return send(Event::InputFailed(error)),
        }
    }
}

pub fn mute_wheel(is_muted: bool) -> io::Result<()> {
    if is_muted {
        execute!(io::stdout(), EnableMouseCapture)
    } else {
        execute!(io::stdout(), DisableMouseCapture)
    }
}

/// Windows has no such limit.
pub fn survive_file_size_limit() {}

pub fn hang_up() -> Option<u8> {
    None
}

pub fn has_job_control() -> bool {
    false
}

pub fn stop_job() -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

pub fn stop_process() -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}
