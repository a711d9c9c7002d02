//! The loop of the full-screen game: it feeds the [`App`], runs its commands and draws it.

mod decoder;
mod input;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod platform;
mod terminal;

use std::io;
use std::iter;
use std::sync::mpsc::{self, Receiver};
use std::time::Instant;

use anyhow::Result;
use jiff::ZonedDateTime;
use ratatui::layout::Size;

use crate::app::{App, Command, Msg, Notice};
use crate::dealer::Dealer;
use crate::history::RecordsFile;
use crate::settings::Settings;
use crate::view::View;
use input::Wake;
use terminal::Terminal;

/// The most events that wait in memory, and so the most between two frames.
const BACKLOG: usize = 256;
const SIGINT: u8 = 2;

/// How the full-screen game ended. The terminal is restored by now.
pub struct Farewell {
    pub app: App,
    pub exit: Result<Exit>,
    /// Why a game was not saved, if the screen never got to say so.
    pub unseen_warning: Option<String>,
}

pub enum Exit {
    Quit,
    Signal(u8),
}

/// Runs the game, with `opening` as its first message.
pub fn run(
    opening: Option<Msg>,
    settings: Settings,
    dealer: Dealer,
    records: RecordsFile,
) -> Farewell {
    let mut runtime = Runtime {
        app: App::new(settings.language, settings.case, settings.animates),
        settings,
        dealer,
        records,
        terminal: None,
        began: crate::clock::now(),
        size: Size::ZERO,
        exit: None,
        warning: Warning::NotNeeded,
    };
    terminal::restore_on_panic();
    // A closed window may show first as a failed read or write.
    let played = runtime.play(opening);
    let exit = played.or_else(|error| platform::hang_up().map(Exit::Signal).ok_or(error));
    runtime.terminal = None;
    let exit = runtime.update(Msg::Closing).and(exit);

    let unseen_warning = match runtime.warning {
        Warning::Unseen(cause) => Some(cause),
        Warning::NotNeeded | Warning::Seen => None,
    };
    Farewell { app: runtime.app, exit, unseen_warning }
}

/// However many games cannot be saved, the player is told once.
enum Warning {
    NotNeeded,
    Unseen(String),
    Seen,
}

struct Runtime {
    app: App,
    settings: Settings,
    dealer: Dealer,
    records: RecordsFile,
    /// `None` while the shell has it.
    terminal: Option<Terminal>,
    began: ZonedDateTime,
    size: Size,
    exit: Option<Exit>,
    warning: Warning,
}

impl Runtime {
    fn play(&mut self, opening: Option<Msg>) -> Result<Exit> {
        if let Some(msg) = opening {
            self.update(msg)?;
        }
        let watcher = platform::Watcher::new()?;
        self.terminal = Some(Terminal::take()?);
        self.repaint()?;
        self.draw()?;
        // Only now, so that the first frame does not wait for three threads.
        let (sender, wakes) = mpsc::sync_channel(BACKLOG);
        watcher.start(&sender)?;
        input::read_keys(sender)?;

        let mut last_tick = Instant::now();
        loop {
            let first = self.wait(&wakes, last_tick);
            let now = Instant::now();
            self.update(Msg::Tick(now - last_tick))?;
            last_tick = now;

            let waiting = iter::from_fn(|| wakes.try_recv().ok());
            for wake in first.into_iter().chain(waiting).take(BACKLOG) {
                self.handle(wake)?;
                if let Some(exit) = self.exit.take() {
                    return Ok(exit);
                }
            }
            self.draw()?;
        }
    }

    /// Sleeps with no timer unless something moves.
    fn wait(&self, wakes: &Receiver<Wake>, last_tick: Instant) -> Option<Wake> {
        match self.app.next_tick() {
            Some(due) => wakes.recv_timeout(due.saturating_sub(last_tick.elapsed())).ok(),
            None => wakes.recv().ok(),
        }
    }

    fn handle(&mut self, wake: Wake) -> Result<()> {
        match wake {
            // The size in the event may be stale by now, and is not capped.
            Wake::Input(Msg::Resize { .. }) => self.repaint()?,
            Wake::Input(msg) => {
                // A key can overtake the news that the window is large enough again.
                if self.app.is_too_small {
                    self.measure()?;
                }
                self.update(msg)?;
            }
            Wake::InputFailed(error) => return Err(error.into()),
            Wake::Terminate(signal) => self.exit = Some(Exit::Signal(signal)),
            Wake::Suspend => self.suspend(platform::stop_process)?,
            Wake::Resume => {
                // After a SIGSTOP the terminal still seems taken, but the shell has reset it.
                self.terminal = None;
                self.terminal = Some(Terminal::take()?);
                self.repaint()?;
            }
        }
        Ok(())
    }

    fn update(&mut self, msg: Msg) -> Result<()> {
        self.app.update(msg).into_iter().try_for_each(|command| self.execute(command))
    }

    fn execute(&mut self, command: Command) -> Result<()> {
        match command {
            Command::Deal(length) => {
                let bridge = self.dealer.deal(length)?;
                self.began = crate::clock::now();
                self.update(Msg::Start(bridge))?;
            }
            Command::DealDaily => {
                self.began = crate::clock::now();
                let bridge = crate::history::daily::bridge(self.began.date());
                self.update(Msg::StartDaily(bridge))?;
            }
            Command::LoadStats => {
                let stats =
                    self.records.read().map(|history| history.stats(crate::clock::now().date()));
                self.update(Msg::Stats(stats.map_err(|error| format!("{error:#}"))))?;
            }
            Command::Save(game) if self.settings.saves => {
                let phase =
                    crate::core::Phase::replay(game.bridge().clone(), game.moves().to_vec());
                let record = phase.map(|phase| crate::history::Record {
                    began: self.began.clone(),
                    phase,
                    pace: None,
                });
                let saved = record.iter().try_for_each(|record| self.records.append(record));
                if let (Err(error), Warning::NotNeeded) = (saved, &self.warning) {
                    let cause = format!("{error:#}");
                    self.warning = Warning::Unseen(cause.clone());
                    self.update(Msg::SaveFailed(cause))?;
                }
            }
            Command::Suspend if platform::has_job_control() => self.suspend(platform::stop_job)?,
            Command::Save(_) | Command::Suspend => {}
            Command::Repaint => self.repaint()?,
            Command::Quit => self.exit = Some(Exit::Quit),
            Command::Interrupt => self.exit = Some(Exit::Signal(SIGINT)),
        }
        Ok(())
    }

    /// [`Wake::Resume`] takes the terminal back.
    fn suspend(&mut self, stop: fn() -> io::Result<()>) -> io::Result<()> {
        self.terminal = None;
        stop()
    }

    fn measure(&mut self) -> Result<()> {
        self.size = terminal::size()?;
        self.update(Msg::Resize { width: self.size.width, height: self.size.height })
    }

    fn repaint(&mut self) -> Result<()> {
        if let Some(terminal) = &mut self.terminal {
            terminal.forget();
        }
        self.measure()
    }

    fn draw(&mut self) -> io::Result<()> {
        let Some(terminal) = &mut self.terminal else { return Ok(()) };
        terminal.draw(self.size, View::new(&self.app, self.settings.theme))?;
        if matches!(self.app.notice, Some(Notice::NotSaved(_))) && self.app.is_in_view() {
            self.warning = Warning::Seen;
        }
        Ok(())
    }
}
