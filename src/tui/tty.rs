//! The terminal as the loop sees it: frames go in and messages come out. Resizing, job control and
//! the question of how wide `▄` is stay in here.

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};
use std::{iter, mem};

use super::event::Event;
use super::guard::Guard;
use super::parser::{Input, Parser};
use super::platform;
use crate::app::{App, Msg};
use crate::view::{self, Charset, Theme};

/// This bounds memory. It is more than the keys of a run, because a reader that had to wait for a
/// place would stamp them late.
const CHANNEL_PLACES: usize = 256;
/// In a flood of input, a frame is drawn after this many events.
const EVENTS_PER_FRAME: usize = 16;
/// Not row 1, because the answer `ESC [ 1 ; 2 R` would also be Shift+F3.
const PROBE_ROW: u16 = 2;
/// A terminal that has been silent for this long after the question will not answer.
const PROBE_TIMEOUT: Duration = Duration::from_millis(500);

pub struct Tty {
    theme: Theme,
    /// `None` while the shell has the terminal.
    guard: Option<Guard>,
    events: Receiver<Event>,
    parser: Parser,
    silent_since: Instant,
    /// For the next call of `wait`.
    messages: Vec<Msg>,
    is_too_small: bool,
    /// Set while the question about the width is open.
    probe_deadline: Option<Instant>,
}

impl Tty {
    pub fn open(theme: Theme) -> io::Result<Self> {
        let (sender, events) = mpsc::sync_channel(CHANNEL_PLACES);
        let mut tty = Self {
            theme,
            guard: Some(platform::start(sender)?),
            events,
            parser: Parser::default(),
            silent_since: Instant::now(),
            messages: Vec::new(),
            is_too_small: false,
            probe_deadline: None,
        };
        // A terminal that is set up for East Asian text gives blocks and arrows two cells, which
        // would tear the picture apart. So print one and ask where the cursor is, without waiting.
        if cfg!(unix) && theme.charset == Charset::Unicode {
            write!(io::stdout(), "\x1b[{PROBE_ROW};1H▄\x1b[6n")?;
            tty.probe_deadline = Some(Instant::now() + PROBE_TIMEOUT);
        }
        tty.repaint()?;
        Ok(tty)
    }

    pub fn draw(&mut self, app: &App) -> io::Result<()> {
        self.is_too_small = app.is_too_small;
        match &mut self.guard {
            Some(guard) => guard.draw(|frame| view::draw(app, self.theme, frame)),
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
            self.give_back();
        })
    }

    fn give_back(&mut self) {
        // A late answer about the width would appear in the shell, as typed text.
        while let Some(deadline) = self.probe_deadline
            && let Some(timeout) = deadline.checked_duration_since(Instant::now())
            && self.receive(timeout).is_ok()
        {}
        self.guard = None;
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
        if let Some((PROBE_ROW, column)) = self.parser.cursor_position.take()
            && self.probe_deadline.take().is_some()
            && column != 2
        {
            self.theme.charset = Charset::AmbiguousIsWide;
            self.repaint()?;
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

impl Drop for Tty {
    fn drop(&mut self) {
        self.give_back();
    }
}
