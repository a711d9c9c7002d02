//! The loop of the full-screen game: it feeds the [`App`], runs its commands and draws it.

mod backend;
mod clipboard;
mod event;
mod guard;
mod parser;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod platform;
mod probe;
mod tty;

use std::time::Instant;
use std::{env, io};

pub use platform::{before_interrupt, has_escape_codes, make_blocking, survive_file_size_limit};
pub use tty::Tty;

use crate::app::{App, Command, Destination, Exit, Msg};
use crate::clock;
use crate::dealer::Dealer;
use crate::history::RecordsFile;
use crate::view::Theme;
use clipboard::Clipboard;

/// A plain `TERM=screen` says nothing, because tmux sets it too.
pub fn is_in_gnu_screen() -> bool {
    env::var("STY").is_ok_and(|session| !session.is_empty())
        || env::var("TERM").is_ok_and(|term| term.starts_with("screen."))
}

/// Plays until the player leaves. When it returns, the game is saved and the terminal restored.
pub fn run(
    tty: Tty,
    app: &mut App,
    first: Destination,
    theme: Theme,
    dealer: Dealer,
    records: &mut RecordsFile,
) -> io::Result<Exit> {
    let mut runtime = Runtime {
        app,
        tty,
        theme,
        clipboard: Clipboard::new(),
        dealer,
        records,
        last_tick: Instant::now(),
        exit: None,
    };
    // A closed window may show first as a failed write.
    let exit = runtime.play(first).or_else(|error| platform::hang_up(&error).ok_or(error));
    runtime.update(Msg::Closing).and(exit)
}

struct Runtime<'a> {
    app: &'a mut App,
    tty: Tty,
    theme: Theme,
    clipboard: Clipboard,
    dealer: Dealer,
    records: &'a mut RecordsFile,
    last_tick: Instant,
    exit: Option<Exit>,
}

impl Runtime<'_> {
    fn play(&mut self, first: Destination) -> io::Result<Exit> {
        self.execute(Command::Open(first))?;
        loop {
            self.tick()?;
            self.tty.draw(self.app, self.theme)?;
            for msg in self.tty.wait(self.app.next_tick())? {
                self.tick()?;
                self.update(msg)?;
                if let Some(exit) = self.exit {
                    return Ok(exit);
                }
            }
        }
    }

    fn tick(&mut self) -> io::Result<()> {
        let elapsed = self.last_tick.elapsed();
        self.last_tick += elapsed;
        self.update(Msg::Tick { elapsed, now: clock::now(), at: self.last_tick })
    }

    fn update(&mut self, msg: Msg) -> io::Result<()> {
        self.app.update(msg).into_iter().try_for_each(|command| self.execute(command))
    }

    fn execute(&mut self, command: Command) -> io::Result<()> {
        match command {
            Command::Open(destination) => {
                let history = self.records.read();
                self.update(Msg::Open(destination, history))?;
            }
            Command::Reread => {
                let history = self.records.read();
                self.update(Msg::Reread(history))?;
            }
            Command::Deal(length) => {
                let bridge = self.dealer.deal(length)?;
                self.execute(Command::Open(Destination::Bridge(bridge)))?;
            }
            Command::Save(line) => match self.records.save(line) {
                Ok(()) => self.update(Msg::Saved)?,
                Err(error) => self.update(Msg::NotSaved(error))?,
            },
            Command::Copy(text) => {
                let is_confirmed = self.clipboard.copy(&text);
                self.update(Msg::Copied { is_confirmed })?;
            }
            Command::Repaint => self.tty.repaint()?,
            Command::Suspend => self.tty.suspend(|| self.clipboard.release())?,
            Command::Exit(exit) => self.exit = Some(exit),
        }
        Ok(())
    }
}
