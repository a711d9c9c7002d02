//! The terminal as the loop sees it: frames go in and messages come out. Resizing, job control and
//! the wait for the answer to the probe stay in here.

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};
use std::{iter, mem};

use super::event::Event;
use super::guard::{self, Guard};
use super::parser::{Input, Parser};
use super::{platform, probe};
use crate::app::{App, Msg};
use crate::view::{self, Charset, Theme};

/// This bounds memory. It is more than the keys of a run, because a reader that had to wait for a
/// place would stamp them late.
const CHANNEL_PLACES: usize = 256;
/// In a flood of input, a frame is drawn after this many events.
const EVENTS_PER_FRAME: usize = 16;

/// Holds the terminal until it is dropped.
pub struct Tty {
    /// `None` while the shell has the terminal.
    guard: Option<Guard>,
    events: Receiver<Event>,
    parser: Parser,
    silent_since: Instant,
    /// For the next call of `wait`.
    messages: Vec<Msg>,
    is_too_small: bool,
}

impl Tty {
    pub fn open() -> io::Result<Self> {
        guard::restore_on_panic();
        let (sender, events) = mpsc::sync_channel(CHANNEL_PLACES);
        let mut tty = Self {
            guard: Some(platform::start(sender)?),
            events,
            parser: Parser::default(),
            silent_since: Instant::now(),
            messages: Vec::new(),
            is_too_small: false,
        };
        tty.repaint()?;
        Ok(tty)
    }

    /// Asks the terminal what it can show, and gives `None` if it does not answer. Keys and signals
    /// that come meanwhile are kept for [`Self::wait`].
    ///
    /// Call this before the first frame. Unicode can leave a terminal without UTF-8 in a state that
    /// no repaint cures.
    pub fn probe(&mut self) -> io::Result<Option<Charset>> {
        // On Windows the game gets keys and not bytes, so it could not read the answer.
        if cfg!(windows) {
            return Ok(None);
        }
        io::stdout().write_all(probe::QUESTION.as_bytes())?;
        io::stdout().flush()?;
        let deadline = Instant::now() + probe::TIMEOUT;
        while !self.parser.probe_answer.is_certain() && Instant::now() < deadline {
            self.receive(deadline.saturating_duration_since(Instant::now()))?;
        }
        Ok(self.parser.probe_answer.charset())
    }

    pub fn draw(&mut self, app: &App, theme: Theme) -> io::Result<()> {
        self.is_too_small = app.is_too_small;
        match &mut self.guard {
            Some(guard) => guard.draw(|frame| view::draw(app, theme, frame)),
            None => Ok(()),
        }
    }

    /// Sleeps until something happens or the `timeout` passes, and gives all that has happened.
    pub fn wait(&mut self, timeout: Duration) -> io::Result<Vec<Msg>> {
        self.receive(if self.messages.is_empty() { timeout } else { Duration::ZERO })?;
        Ok(mem::take(&mut self.messages))
    }

    /// Measures the window, and makes the next frame a whole one.
    pub fn repaint(&mut self) -> io::Result<()> {
        if let Some(guard) = &mut self.guard {
            let size = guard.fit_window()?;
            self.messages.push(Msg::Resize { width: size.width, height: size.height });
        }
        Ok(())
    }

    /// Stops until `fg`, after which [`Event::Resume`] takes the terminal again.
    pub fn suspend(&mut self, before_stopping: impl FnOnce()) -> io::Result<()> {
        platform::suspend(|| {
            before_stopping();
            self.guard = None;
        })
    }

    fn receive(&mut self, timeout: Duration) -> io::Result<()> {
        let silence = self.silent_since.elapsed();
        let parser_timeout = self.parser.timeout().saturating_sub(silence);
        match self.events.recv_timeout(timeout.min(parser_timeout)) {
            Ok(first) => {
                let events = iter::once(first).chain(self.events.try_iter()).take(EVENTS_PER_FRAME);
                for event in Vec::from_iter(events) {
                    self.handle(event)?;
                }
            }
            Err(_) if parser_timeout <= timeout => {
                self.silent_since = Instant::now();
                let inputs = self.parser.time_out();
                self.pass_on(inputs, self.silent_since);
            }
            Err(_) => {}
        }
        Ok(())
    }

    fn pass_on(&mut self, inputs: Vec<Input>, read_at: Instant) {
        self.messages.extend(inputs.into_iter().map(|input| input.into_msg(read_at)));
    }

    fn handle(&mut self, event: Event) -> io::Result<()> {
        // A key can overtake the news that the window is large enough again.
        if self.is_too_small && matches!(event, Event::Bytes(..) | Event::Key(..)) {
            self.repaint()?;
        }
        match event {
            Event::Bytes(bytes, read_at) => {
                self.silent_since = Instant::now();
                let inputs = self.parser.feed(&bytes);
                self.pass_on(inputs, read_at);
            }
            Event::Key(key, read_at) => self.messages.push(Msg::Key { key, read_at }),
            Event::Resize => self.repaint()?,
            Event::Resume => {
                // After a SIGSTOP the terminal still seems taken, but the shell has reset it.
                self.guard = None;
                self.guard = Some(Guard::take()?);
                self.repaint()?;
            }
            Event::Terminate(signal) => self.messages.push(Msg::Terminate(signal)),
            Event::Failed(error) => return Err(error),
        }
        Ok(())
    }
}
