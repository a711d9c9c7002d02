//! The counterpart of `unix.rs`. Windows has no job control, sends Ctrl+C as a key, and itself
//! ends a process whose window closes.

use std::sync::mpsc::SyncSender;
use std::time::Instant;
use std::{io, process, thread};

use crossterm::event::{self, DisableMouseCapture, EnableMouseCapture};
use crossterm::execute;

use super::event::Event;
use super::guard::Guard;
use crate::app::{Exit, SIGINT};

/// Takes the console, and starts the thread that reads it. That ends with the process.
pub fn start(sender: SyncSender<Event>) -> io::Result<Guard> {
    let guard = Guard::take()?;
    // Ctrl+Break is not a key. By default it ends the process, with the console not restored.
    let for_break = sender.clone();
    ctrlc::set_handler(move || drop(for_break.send(Event::Terminate(SIGINT))))
        .map_err(io::Error::other)?;
    thread::Builder::new().spawn(move || forward_events(&sender))?;
    Ok(guard)
}

fn forward_events(sender: &SyncSender<Event>) -> Option<()> {
    loop {
        match event::read() {
            Ok(event::Event::Key(key)) if !key.is_release() => {
                sender.send(Event::Key(key, Instant::now())).ok()?
            }
            Ok(event::Event::Resize(..)) => sender.send(Event::Resize).ok()?,
            Ok(_) => {}
            Err(error) => return sender.send(Event::Failed(error)).ok(),
        }
    }
}

/// For line mode: does `work` at Ctrl+C, and then ends the process.
pub fn before_interrupt(work: impl Fn() + Send + 'static) -> io::Result<()> {
    let handler = move || {
        work();
        process::exit(128 + i32::from(SIGINT));
    };
    ctrlc::set_handler(handler).map_err(io::Error::other)
}

/// A legacy console would print escape codes as text.
pub fn has_escape_codes() -> bool {
    crossterm::ansi_support::supports_ansi()
}

pub fn mute_wheel(is_muted: bool) -> io::Result<()> {
    if is_muted {
        execute!(io::stdout(), EnableMouseCapture)
    } else {
        execute!(io::stdout(), DisableMouseCapture)
    }
}

/// A console always blocks.
pub fn make_blocking() -> io::Result<()> {
    Ok(())
}

/// Windows has no such limit.
pub fn survive_file_size_limit() {}

pub fn hang_up(_: &io::Error) -> Option<Exit> {
    None
}

pub fn suspend(_give_terminal_back: impl FnOnce()) -> io::Result<()> {
    Ok(())
}
