//! What can wake the loop, and the thread that reads the keyboard.

use std::io;
use std::sync::mpsc::SyncSender;
use std::thread;
use std::time::Instant;

use crossterm::event;

use super::decoder::Decoder;
use crate::app::Msg;

#[cfg_attr(windows, expect(dead_code, reason = "Windows has no signals"))]
pub enum Wake {
    Input(Msg),
    InputFailed(io::Error),
    /// A signal that ends the game, by its number. A closed window counts as SIGHUP.
    Terminate(u8),
    Suspend,
    /// The game is in the foreground again.
    Resume,
}

/// Starts the thread that reads the keyboard. It is never joined: it ends with the process.
pub fn read_keys(sender: SyncSender<Wake>) -> io::Result<()> {
    thread::Builder::new().spawn(move || {
        if let Err(error) = forward_events(&sender) {
            let _ = sender.send(Wake::InputFailed(error));
        }
    })?;
    Ok(())
}

fn forward_events(sender: &SyncSender<Wake>) -> io::Result<()> {
    let mut decoder = Decoder::default();
    loop {
        let waiting_since = Instant::now();
        let msgs = match decoder.patience() {
            Some(patience) if !event::poll(patience)? => Vec::from_iter(decoder.release()),
            _ => decoder.feed(event::read()?, waiting_since.elapsed()),
        };
        if msgs.into_iter().any(|msg| sender.send(Wake::Input(msg)).is_err()) {
            return Ok(());
        }
    }
}
