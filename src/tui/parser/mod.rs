//! Splits the bytes from a Unix terminal into keys, by the grammar of ECMA-48.
//!
//! Keys share the wire with mouse reports, pastes and late replies to other programs, and all of
//! those are escape sequences full of letters. So each sequence is read to its end, and one that is
//! no known key is dropped whole. The parser takes one byte at a time and has no clock:
//! its owner calls [`Parser::time_out`] after a silence.

mod key_sequences;

use std::mem;
use std::time::{Duration, Instant};

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::probe;
use crate::app::Msg;
use crate::core::MAX_INPUT_BYTES;
use key_sequences::key_of;

/// An Esc byte with nothing after it for this long is the Esc key.
const ESC_TIMEOUT: Duration = Duration::from_millis(50);
/// An unfinished sequence is given up after this much silence.
const SEQUENCE_TIMEOUT: Duration = Duration::from_millis(800);
/// More than any sequence that the game knows has. The rest is not kept.
const MAX_PARAMETER_BYTES: usize = 16;

const CTRL_C: u8 = 0x03;
const BEL: u8 = 0x07;
const ESC: u8 = 0x1b;
/// After `ESC`, these begin CSI, SS3 and the five kinds of control string.
const INTRODUCERS: &[u8] = b"[O]PX^_";
const PASTE_END: &[u8] = b"\x1b[201~";

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Input {
    Key(KeyEvent),
    Paste(String),
}

impl Input {
    pub fn into_msg(self, read_at: Instant) -> Msg {
        match self {
            Self::Key(key) => Msg::Key { key, read_at },
            Self::Paste(text) => Msg::Paste(text),
        }
    }
}

#[derive(Debug, Default)]
enum State {
    /// Between keys.
    #[default]
    Ground,
    /// After `CR`. Telnet and some serial terminals send `LF` next, as part of the same Enter.
    CarriageReturn,
    /// Inside a character of several bytes.
    Utf8(Vec<u8>),
    /// After `ESC`.
    Escape,
    /// After an `ESC` that timed out and was reported as a key. On a slow link, the rest of its
    /// sequence may still come.
    EscapeReported,
    /// After `ESC` and a byte that begins a sequence, but is a key if the rest does not follow at
    /// once. `is_late` if the `ESC` has been reported.
    Introducer { byte: u8, is_late: bool },
    /// After `ESC [` (CSI) or `ESC O` (SS3), with the parameter bytes so far.
    Control { introducer: u8, parameters: Vec<u8>, is_late: bool },
    /// After `ESC` and an intermediate byte, as in `ESC ( B`.
    Intermediate,
    /// Inside OSC, DCS, APC, PM or SOS. They end in `ESC \`, and OSC may end in BEL.
    ControlString { ends_in_bell: bool },
    /// After `ESC [ [`, with which the Linux console begins F1 to F5.
    ConsoleKey,
    /// This many raw bytes belong to the sequence before.
    Skip(u8),
    /// With the text so far, and how many bytes of `PASTE_END` have just been seen.
    Paste { text: Vec<u8>, matched: usize },
}

#[derive(Debug, Default)]
pub struct Parser {
    state: State,
    inputs: Vec<Input>,
    /// The terminal's answer to [`probe::QUESTION`].
    pub probe_answer: probe::Answer,
}

impl Parser {
    pub fn feed(&mut self, bytes: &[u8]) -> Vec<Input> {
        for &byte in bytes {
            let state = mem::take(&mut self.state);
            self.state = self.next_state(state, byte);
        }
        mem::take(&mut self.inputs)
    }

    /// After how much silence [`Self::time_out`] is due.
    pub fn timeout(&self) -> Duration {
        match self.state {
            State::Ground => Duration::MAX,
            State::Escape | State::Introducer { .. } | State::Intermediate => ESC_TIMEOUT,
            _ => SEQUENCE_TIMEOUT,
        }
    }

    /// Ends whatever is unfinished.
    pub fn time_out(&mut self) -> Vec<Input> {
        match mem::take(&mut self.state) {
            State::Escape => {
                self.press(KeyCode::Esc);
                self.state = State::EscapeReported;
            }
            State::Introducer { byte, is_late: true } => self.state = self.ground(byte),
            State::Paste { text, .. } => self.paste(&text),
            _ => {}
        }
        mem::take(&mut self.inputs)
    }

    fn next_state(&mut self, state: State, byte: u8) -> State {
        match (state, byte) {
            // Ctrl+C works even inside a sequence or a paste.
            (state, CTRL_C) => {
                self.press_with_ctrl('c');
                state
            }
            (State::Ground, _) => self.ground(byte),
            (State::Paste { text, matched }, _) => self.in_paste(text, matched, byte),

            (State::CarriageReturn, b'\n') => State::Ground,
            (State::CarriageReturn, _) => self.ground(byte),

            (State::Utf8(mut bytes), 0x80..=0xbf) => {
                bytes.push(byte);
                self.in_character(bytes)
            }

            // tmux and screen hold Esc back, and send it together with the next key.
            (State::Escape, ESC) => {
                self.press(KeyCode::Esc);
                State::Escape
            }
            (State::Escape, 0x20..=0x2f) => State::Intermediate,
            (State::Escape, b'[' | b'O') => begin_sequence(byte, false),
            (State::Escape, _) if INTRODUCERS.contains(&byte) => {
                State::Introducer { byte, is_late: false }
            }
            // A key with Alt.
            (State::Escape, b'\r') => State::CarriageReturn,
            (State::Escape, _) => State::Ground,
            (State::EscapeReported, _) if INTRODUCERS.contains(&byte) => {
                State::Introducer { byte, is_late: true }
            }
            (State::EscapeReported, _) => self.ground(byte),

            (State::Introducer { byte: first, is_late: false }, _) => {
                self.next_state(begin_sequence(first, false), byte)
            }
            // The rest of a key, or of a reply. Those begin with a digit or a sign.
            (State::Introducer { byte: first @ (b'[' | b'O'), .. }, 0x20..=0x7e)
            | (State::Introducer { byte: first, .. }, 0x21..=0x3e) => {
                // It was not the Esc key after all. A second Esc closes the menu again.
                self.press(KeyCode::Esc);
                self.next_state(begin_sequence(first, true), byte)
            }
            (State::Introducer { byte: first, .. }, _) => {
                self.press(KeyCode::Char(first.into()));
                self.ground(byte)
            }

            (State::Control { introducer, mut parameters, is_late }, 0x20..=0x3f) => {
                if parameters.len() < MAX_PARAMETER_BYTES {
                    parameters.push(byte);
                }
                State::Control { introducer, parameters, is_late }
            }
            (State::Control { introducer, parameters, is_late }, 0x40..=0x7e) => {
                self.end_control(introducer, &parameters, byte, is_late)
            }

            (State::Intermediate, 0x20..=0x2f) => State::Intermediate,
            (State::Intermediate, 0x30..=0x7e) => State::Ground,

            // The `\` of `ESC \` is then dropped like a key with Alt.
            (State::ControlString { .. }, ESC) => State::Escape,
            (State::ControlString { ends_in_bell: true }, BEL) => State::Ground,
            (string @ State::ControlString { .. }, _) => string,

            (State::ConsoleKey, b'A'..=b'E') => {
                self.press(KeyCode::F(1 + byte - b'A'));
                State::Ground
            }
            (State::Skip(_) | State::ConsoleKey, ESC) => State::Escape,
            (State::Skip(1) | State::ConsoleKey, _) => State::Ground,
            (State::Skip(count), _) => State::Skip(count - 1),

            // A byte that does not belong here ends the sequence, and counts for itself.
            (State::Utf8(_) | State::Control { .. } | State::Intermediate, _) => self.ground(byte),
        }
    }

    fn ground(&mut self, byte: u8) -> State {
        match byte {
            ESC => return State::Escape,
            b'\r' => {
                self.press(KeyCode::Enter);
                return State::CarriageReturn;
            }
            b'\n' => self.press(KeyCode::Enter),
            b'\t' => self.press(KeyCode::Tab),
            0x08 | 0x7f => self.press(KeyCode::Backspace),
            0x01..=0x1a => self.press_with_ctrl(char::from(b'a' - 1 + byte)),
            _ => return self.in_character(vec![byte]),
        }
        State::Ground
    }

    fn in_character(&mut self, bytes: Vec<u8>) -> State {
        match str::from_utf8(&bytes) {
            Ok(text) => {
                text.chars().filter(|c| !c.is_control()).for_each(|c| self.press(KeyCode::Char(c)))
            }
            // No error length means that the character is valid so far.
            Err(error) if error.error_len().is_none() => return State::Utf8(bytes),
            Err(_) => {}
        }
        State::Ground
    }

    fn end_control(&mut self, introducer: u8, parameters: &[u8], last: u8, is_late: bool) -> State {
        // A late arrow may as well be Esc and two typed characters, so it plays nothing.
        if !is_late && let Some(key) = key_of(introducer, parameters, last) {
            self.inputs.push(Input::Key(key));
            return State::Ground;
        }
        match (introducer, parameters, last) {
            (b'[', b"200", b'~') => return State::Paste { text: Vec::new(), matched: 0 },
            // This is the old form of a mouse report.
            (b'[', b"", b'M') => return State::Skip(3),
            (b'[', b"", b'[') if is_late => return State::Skip(1),
            (b'[', b"", b'[') => return State::ConsoleKey,
            (b'[', _, b'R') => {
                if let [row, column] = numbers(parameters)[..] {
                    self.probe_answer = self.probe_answer.after_report(row, column);
                }
            }
            _ => {}
        }
        State::Ground
    }

    fn in_paste(&mut self, mut text: Vec<u8>, matched: usize, byte: u8) -> State {
        if byte == PASTE_END[matched] {
            if matched + 1 < PASTE_END.len() {
                return State::Paste { text, matched: matched + 1 };
            }
            self.paste(&text);
            return State::Ground;
        }
        // What looked like the start of the end was text. Over the limit, any text is an error.
        if text.len() <= MAX_INPUT_BYTES {
            text.extend(&PASTE_END[..matched]);
            text.extend((byte != ESC).then_some(byte));
        }
        State::Paste { text, matched: usize::from(byte == ESC) }
    }

    fn press(&mut self, code: KeyCode) {
        self.inputs.push(Input::Key(code.into()));
    }

    fn press_with_ctrl(&mut self, letter: char) {
        self.inputs.push(Input::Key(KeyEvent::new(KeyCode::Char(letter), KeyModifiers::CONTROL)));
    }

    fn paste(&mut self, text: &[u8]) {
        self.inputs.push(Input::Paste(String::from_utf8_lossy(text).into_owned()));
    }
}

/// The state after `ESC` and one of the [`INTRODUCERS`].
fn begin_sequence(introducer: u8, is_late: bool) -> State {
    match introducer {
        b'[' | b'O' => State::Control { introducer, parameters: Vec::new(), is_late },
        _ => State::ControlString { ends_in_bell: introducer == b']' },
    }
}

/// The parameters of a sequence. Empty unless each is a plain number.
fn numbers(parameters: &[u8]) -> Vec<u16> {
    let text = String::from_utf8_lossy(parameters);
    text.split(';').map(str::parse::<u16>).collect::<Result<_, _>>().unwrap_or_default()
}

#[cfg(test)]
mod tests;
