//! Everything that can wake the loop. Other threads send it through one channel.

use std::collections::VecDeque;
use std::io;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::time::Instant;

use super::parser::{Input, Parser};
use crate::app::Msg;

/// A sender waits while this many events are in the channel, which bounds memory.
const CAPACITY: usize = 16;

/// What a thread puts in the channel.
pub enum Arrival {
    /// Straight from a Unix terminal, and not yet parsed.
    #[cfg_attr(windows, expect(dead_code, reason = "Windows sends keys, not bytes"))]
    Bytes(Vec<u8>),
    Event(Event),
}

pub type Sender = SyncSender<Arrival>;

#[cfg_attr(windows, expect(dead_code, reason = "Windows has no signals"))]
pub enum Event {
    Input(Input),
    InputFailed(io::Error),
    Resize,
    /// The answer to a command that ran beside the loop.
    Answer(Msg),
    /// A signal that ends the game, by its number. A closed window counts as SIGHUP.
    Terminate(u8),
    Suspend,
    /// The game is in the foreground again.
    Resume,
}

pub struct Events {
    sender: Sender,
    receiver: Receiver<Arrival>,
    /// Received or parsed, and not yet handed out.
    ready: VecDeque<Event>,
    parser: Parser,
    silent_since: Instant,
}

impl Events {
    pub fn new() -> Self {
        let (sender, receiver) = mpsc::sync_channel(CAPACITY);
        let (ready, parser) = (VecDeque::new(), Parser::default());
        Self { sender, receiver, ready, parser, silent_since: Instant::now() }
    }

    pub fn sender(&self) -> Sender {
        self.sender.clone()
    }

    /// The next event, or `None` at the `deadline`. With none, it can sleep without any timer.
    pub fn next(&mut self, deadline: Option<Instant>) -> Option<Event> {
        while self.ready.is_empty() {
            if !self.receive(deadline) {
                return None;
            }
        }
        self.ready.pop_front()
    }

    /// Waits until an event that `is_wanted` is in line, or until the `deadline`.
    pub fn wait_for(&mut self, deadline: Instant, is_wanted: fn(&Event) -> bool) {
        while Instant::now() < deadline && !self.ready.iter().any(is_wanted) {
            self.receive(Some(deadline));
        }
    }

    /// Waits for the channel or for the parser's timeout. `false` if the `deadline` came first.
    fn receive(&mut self, deadline: Option<Instant>) -> bool {
        let parser_deadline = self.parser.timeout().map(|timeout| self.silent_since + timeout);
        let first_deadline = deadline.into_iter().chain(parser_deadline).min();
        let received = match first_deadline {
            Some(time) => {
                self.receiver.recv_timeout(time.saturating_duration_since(Instant::now())).ok()
            }
            None => self.receiver.recv().ok(),
        };
        let inputs = match received {
            Some(Arrival::Bytes(bytes)) => self.parser.feed(&bytes),
            Some(Arrival::Event(event)) => {
                self.ready.push_back(event);
                return true;
            }
            None if first_deadline == deadline => return false,
            None => self.parser.time_out(),
        };
        self.silent_since = Instant::now();
        self.ready.extend(inputs.into_iter().map(Event::Input));
        true
    }
}
