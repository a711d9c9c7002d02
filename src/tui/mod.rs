//! The loop of the full-screen game: it feeds the [`App`], runs its commands and draws it.

mod backend;
mod disk;
mod events;
mod parser;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod platform;
mod terminal;
mod width_probe;

use std::io;
use std::time::Instant;

pub use disk::Disk;
pub use platform::survive_file_size_limit;

use crate::app::{App, Command, Msg, Opening};
use crate::clock;
use crate::dealer::Dealer;
use crate::text::share;
use crate::view::{self, Charset, Theme};
use events::{Event, Events};
use parser::Input;
use terminal::TerminalGuard;
use width_probe::WidthProbe;

/// In a flood of input, a frame is drawn after this many events.
const EVENTS_PER_FRAME: usize = 256;
const SIGINT: u8 = 2;

pub enum Exit {
    Quit,
    Signal(u8),
}

/// Plays until the player leaves. The terminal is restored and every game is saved when it returns.
pub fn run(
    app: &mut App,
    opening: Opening,
    theme: Theme,
    dealer: Dealer,
    disk: Disk,
) -> io::Result<Exit> {
    let mut runtime = Runtime {
        app,
        theme,
        dealer,
        disk,
        events: Events::new(),
        terminal: None,
        width_probe: None,
        last_tick: Instant::now(),
        exit: None,
    };
    terminal::restore_on_panic();
    let played = runtime.start(opening).and_then(|()| runtime.play());
    // A closed window may show first as a failed write.
    let exit = played.or_else(|error| platform::hang_up().map(Exit::Signal).ok_or(error));
    runtime.finish().and(exit)
}

struct Runtime<'a> {
    app: &'a mut App,
    theme: Theme,
    dealer: Dealer,
    disk: Disk,
    events: Events,
    /// `None` while the shell has it.
    terminal: Option<TerminalGuard>,
    width_probe: Option<WidthProbe>,
    last_tick: Instant,
    exit: Option<Exit>,
}

impl Runtime<'_> {
    fn start(&mut self, opening: Opening) -> io::Result<()> {
        let sources = platform::EventSources::new()?;
        let commands = self.app.update(Msg::Open(opening));
        self.terminal = Some(TerminalGuard::take()?);
        if platform::CAN_PROBE_WIDTH && self.theme.charset == Charset::Unicode {
            self.width_probe = Some(WidthProbe::ask()?);
        }
        self.repaint()?;
        self.draw()?;
        // Only now, so that the first frame does not wait for the threads.
        sources.start(self.events.sender())?;
        self.execute_all(commands)
    }

    /// Sleeps until something happens, handles all that has happened, and draws once.
    fn play(&mut self) -> io::Result<Exit> {
        loop {
            let mut deadline = self.app.next_tick().map(|wait| self.last_tick + wait);
            for _ in 0..EVENTS_PER_FRAME {
                let event = self.events.next(deadline);
                self.tick()?;
                let Some(event) = event else { break };
                self.handle(event)?;
                if let Some(exit) = self.exit.take() {
                    return Ok(exit);
                }
                // Already past, so only the events that are waiting are handled before the frame.
                deadline = Some(self.last_tick);
            }
            self.draw()?;
        }
    }

    /// Restores the terminal first, and only then waits for the disk.
    fn finish(&mut self) -> io::Result<()> {
        let closed = self.update(Msg::Closing);
        self.give_terminal_back();
        // The share text needs the history to know whether its game was practice.
        let needs_history = self.app.printout.latest_result.is_some();
        while self.disk.unanswered_saves > 0 || (self.disk.is_reading && needs_history) {
            if let Some(answer @ Event::Answer(_)) = self.events.next(None) {
                self.handle(answer)?;
            }
        }
        closed
    }

    fn handle(&mut self, event: Event) -> io::Result<()> {
        match event {
            Event::Input(Input::Key(key)) => {
                // A key can overtake the news that the window is large enough again.
                if self.app.is_too_small {
                    self.repaint()?;
                }
                self.update(Msg::Key(key))?;
            }
            Event::Input(Input::Paste(text)) => self.update(Msg::Paste(text))?,
            Event::Input(Input::CursorPosition { row, column }) => {
                if let Some(is_narrow) = WidthProbe::is_narrow(row, column)
                    && self.width_probe.take().is_some()
                    && !is_narrow
                {
                    self.theme.charset = Charset::AmbiguousIsWide;
                    self.repaint()?;
                }
            }
            Event::InputFailed(error) => return Err(error),
            Event::Resize => self.repaint()?,
            Event::Answer(answer) => {
                self.disk.note_answer(&answer);
                self.update(answer)?;
            }
            Event::Terminate(signal) => self.exit = Some(Exit::Signal(signal)),
            Event::Suspend => self.suspend(platform::stop_process)?,
            Event::Resume => {
                // After a SIGSTOP the terminal still seems taken, but the shell has reset it.
                self.terminal = None;
                self.terminal = Some(TerminalGuard::take()?);
                self.repaint()?;
            }
        }
        Ok(())
    }

    fn tick(&mut self) -> io::Result<()> {
        let elapsed = self.last_tick.elapsed();
        self.last_tick += elapsed;
        self.update(Msg::Tick { elapsed, now: clock::now() })
    }

    fn update(&mut self, msg: Msg) -> io::Result<()> {
        let commands = self.app.update(msg);
        self.execute_all(commands)
    }

    fn execute_all(&mut self, commands: Vec<Command>) -> io::Result<()> {
        commands.into_iter().try_for_each(|command| self.execute(command))
    }

    fn execute(&mut self, command: Command) -> io::Result<()> {
        match command {
            Command::Deal(length) => {
                let bridge = self.dealer.deal(length)?;
                self.update(Msg::Dealt(bridge))?;
            }
            Command::ReadHistory => self.disk.read(self.events.sender())?,
            Command::Save(record) => self.disk.save(record, self.events.sender())?,
            Command::Copy(report, language) => {
                let message =
                    share::message(language.text(), &report, Some(self.theme.share_icons()));
                self.terminal.iter_mut().for_each(|terminal| terminal.copy(&message));
            }
            Command::Repaint => self.repaint()?,
            Command::Suspend if platform::has_job_control() => self.suspend(platform::stop_job)?,
            Command::Suspend => {}
            Command::Quit => self.exit = Some(Exit::Quit),
            Command::Interrupt => self.exit = Some(Exit::Signal(SIGINT)),
        }
        Ok(())
    }

    /// [`Event::Resume`] takes the terminal again.
    fn suspend(&mut self, stop: fn() -> io::Result<()>) -> io::Result<()> {
        self.give_terminal_back();
        stop()
    }

    fn give_terminal_back(&mut self) {
        if let Some(probe) = &self.width_probe {
            probe.wait_for_answer(&mut self.events);
        }
        self.terminal = None;
    }

    /// Measures the window, and makes the next frame a whole one.
    fn repaint(&mut self) -> io::Result<()> {
        let Some(terminal) = &mut self.terminal else { return Ok(()) };
        let size = terminal::size()?;
        terminal.reset(size)?;
        self.update(Msg::Resize { width: size.width, height: size.height })
    }

    fn draw(&mut self) -> io::Result<()> {
        match &mut self.terminal {
            Some(terminal) => terminal.draw(|frame| view::draw(self.app, self.theme, frame)),
            None => Ok(()),
        }
    }
}
