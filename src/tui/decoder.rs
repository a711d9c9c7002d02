//! From crossterm's events to the game's messages.
//!
//! crossterm takes an Esc at the end of a read for the Esc key. If it was the start of a longer
//! sequence, the rest arrives as letters: Left becomes Esc, `[`, `D`, and that `D` is a move.

use std::mem;
use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use crate::app::{Key, Msg};
use crate::core::MAX_INPUT_BYTES;

/// Events this close together were sent together. An Esc is held back for as long.
const SAME_BURST: Duration = Duration::from_millis(10);
/// What follows later than this was typed by the player, however slow the network.
const SAME_KEY: Duration = Duration::from_secs(1);

#[derive(Default)]
enum State {
    #[default]
    Idle,
    EscHeld {
        is_mid_flood: bool,
    },
    EscSent,
    /// Inside a sequence. It still counts as its key only if it was cut, by a full buffer, in the
    /// middle of a flood of keys. Out of silence, it may as well be Esc and then an arrow.
    Tail {
        so_far: String,
        is_mid_flood: bool,
    },
    /// Inside a paste whose start was cut. crossterm drops its end, so a pause ends it.
    Paste(String),
}

#[derive(Default)]
pub struct Decoder(State);

impl Decoder {
    /// How long to wait for the next event before calling [`Self::release`].
    pub fn patience(&self) -> Option<Duration> {
        match self.0 {
            State::EscHeld { .. } => Some(SAME_BURST),
            State::Paste(_) => Some(SAME_BURST * 10),
            _ => None,
        }
    }

    /// Gives up what was held back.
    pub fn release(&mut self) -> Option<Msg> {
        match mem::take(&mut self.0) {
            State::EscHeld { .. } => {
                self.0 = State::EscSent;
                Some(Msg::Key(Key::Esc))
            }
            State::Paste(text) => Some(Msg::Paste(text)),
            _ => None,
        }
    }

    /// `pause` is the time since the event before.
    pub fn feed(&mut self, event: Event, pause: Duration) -> Vec<Msg> {
        if pause > SAME_KEY && self.patience().is_none() {
            self.0 = State::Idle;
        }
        match event {
            Event::Key(event) => {
                key_of(event).map_or_else(Vec::new, |key| self.feed_key(key, pause))
            }
            Event::Paste(text) => self.release().into_iter().chain([Msg::Paste(text)]).collect(),
            Event::Resize(width, height) => vec![Msg::Resize { width, height }],
            _ => Vec::new(),
        }
    }

    fn feed_key(&mut self, key: Key, pause: Duration) -> Vec<Msg> {
        match (&mut self.0, key) {
            (&mut State::EscHeld { is_mid_flood }, Key::Char(start @ ('[' | 'O'))) => {
                self.0 = State::Tail { so_far: start.into(), is_mid_flood };
                Vec::new()
            }
            (State::EscSent, Key::Char(start @ ('[' | 'O'))) => {
                self.0 = State::Tail { so_far: start.into(), is_mid_flood: false };
                vec![Msg::UndoEsc]
            }
            (State::Tail { so_far, is_mid_flood }, Key::Char(c)) => {
                so_far.push(c);
                // The Linux console's function keys start with a second bracket.
                if matches!(c, '0'..='?') || so_far == "[[" {
                    return Vec::new();
                }
                let arrow = arrow_of(so_far).filter(|_| *is_mid_flood);
                self.0 = if so_far == "[200~" { State::Paste(String::new()) } else { State::Idle };
                Vec::from_iter(arrow.map(Msg::Key))
            }
            (State::Paste(text), _) => {
                if let (Key::Char(c), ..=MAX_INPUT_BYTES) = (key, text.len()) {
                    text.push(c);
                }
                Vec::new()
            }
            _ => {
                let held = self.release();
                self.0 = match key {
                    Key::Esc => State::EscHeld { is_mid_flood: pause < SAME_BURST },
                    _ => State::Idle,
                };
                held.into_iter().chain((key != Key::Esc).then_some(Msg::Key(key))).collect()
            }
        }
    }
}

fn arrow_of(tail: &str) -> Option<Key> {
    match tail.strip_prefix(['[', 'O'])? {
        "A" => Some(Key::Up),
        "B" => Some(Key::Down),
        "C" => Some(Key::Right),
        "D" => Some(Key::Left),
        _ => None,
    }
}

fn key_of(event: KeyEvent) -> Option<Key> {
    // Windows and kitty report releases too.
    if event.kind != KeyEventKind::Press {
        return None;
    }
    // Capitals carry Shift.
    Some(match (event.modifiers - KeyModifiers::SHIFT, event.code) {
        (KeyModifiers::NONE, code) => match code {
            KeyCode::Char(c) if !c.is_control() => Key::Char(c),
            KeyCode::Up => Key::Up,
            KeyCode::Down => Key::Down,
            KeyCode::Left => Key::Left,
            KeyCode::Right => Key::Right,
            KeyCode::Enter => Key::Enter,
            KeyCode::Backspace => Key::Backspace,
            KeyCode::Tab => Key::Tab,
            KeyCode::Esc => Key::Esc,
            _ => return None,
        },
        // Straight after Esc, Ctrl+C gains Alt. It must still get the player out.
        (held, KeyCode::Char('c' | 'C')) if held.contains(KeyModifiers::CONTROL) => Key::CtrlC,
        (KeyModifiers::CONTROL, KeyCode::Char(c)) => match c {
            'h' => Key::Backspace,
            'j' => Key::Enter,
            'l' => Key::CtrlL,
            'z' => Key::CtrlZ,
            _ => return None,
        },
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const ESC: Msg = Msg::Key(Key::Esc);
    const U: Msg = Msg::Key(Key::Char('U'));

    /// Decodes Esc and then `rest`, which comes after `pause`.
    fn after_esc(pause: Duration, rest: &str) -> Vec<Msg> {
        let mut decoder = Decoder::default();
        let mut msgs = decoder.feed(Event::Key(KeyCode::Esc.into()), Duration::ZERO);
        if pause > SAME_BURST {
            msgs.extend(decoder.release());
        }
        for (c, pause) in rest.chars().zip([pause].into_iter().chain([Duration::ZERO; 20])) {
            msgs.extend(decoder.feed(Event::Key(KeyCode::Char(c).into()), pause));
        }
        msgs.extend(decoder.release());
        msgs
    }

    #[test]
    fn a_late_tail_is_swallowed_and_takes_its_esc_back() {
        for tail in ["[D", "[A", "OQ", "OR", "[1;5D", "[15~", "[[D"] {
            let msgs = after_esc(SAME_KEY / 2, &format!("{tail}U"));
            assert_eq!(msgs, [ESC, Msg::UndoEsc, U], "{tail}");
        }
    }

    #[test]
    fn a_sequence_cut_in_a_flood_is_its_key() {
        assert_eq!(after_esc(Duration::ZERO, "[AU"), [Msg::Key(Key::Up), U]);
        assert_eq!(after_esc(Duration::ZERO, "OD"), [Msg::Key(Key::Left)]);
        assert_eq!(after_esc(Duration::ZERO, "OQ"), []);
    }

    #[test]
    fn a_sequence_cut_out_of_silence_is_nothing() {
        let mut decoder = Decoder::default();
        assert_eq!(decoder.feed(Event::Key(KeyCode::Esc.into()), SAME_KEY), []);
        for c in ['[', 'B'] {
            assert_eq!(decoder.feed(Event::Key(KeyCode::Char(c).into()), Duration::ZERO), []);
        }
    }

    #[test]
    fn a_paste_cut_after_its_esc_is_still_a_paste() {
        assert_eq!(after_esc(Duration::ZERO, "[200~UD"), [Msg::Paste("UD".to_owned())]);
    }

    #[test]
    fn keys_typed_after_esc_are_keys() {
        assert_eq!(after_esc(Duration::ZERO, "U"), [ESC, U]);
        assert_eq!(after_esc(SAME_KEY * 2, "OU"), [ESC, Msg::Key(Key::Char('O')), U]);
    }

    #[test]
    fn a_release_is_not_a_key() {
        let release =
            KeyEvent::new_with_kind(KeyCode::Up, KeyModifiers::NONE, KeyEventKind::Release);
        assert_eq!(key_of(release), None);
    }
}
