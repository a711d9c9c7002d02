//! The control sequences that are keys. Terminals disagree on most of them.
//!
//! The game uses only the arrows and the keypad. The others are passed on so that a key which is
//! added to `app/keymap.rs` works on Unix, as it does on Windows.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::numbers;

/// The numbers of `ESC [ ... ~` for F1 to F12.
const FUNCTION_KEYS: [u16; 12] = [11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24];

// A sequence gives its modifiers as one more than a set of these bits.
const NONE: u16 = 0;
const SHIFT: u16 = 1;
const CTRL: u16 = 4;
/// kitty's key protocol also reports Caps Lock and Num Lock, which are on but not held.
const LOCKS: u16 = 64 | 128;

/// The key that `ESC`, `introducer`, `parameters` and `last` stand for.
///
/// Another program may have left kitty's key protocol or xterm's modifyOtherKeys on. Those send
/// even a letter as a sequence, with its character code.
pub fn key_of(introducer: u8, parameters: &[u8], last: u8) -> Option<KeyEvent> {
    let (number, modifiers, last) = match (&numbers(parameters)[..], last) {
        _ if parameters.is_empty() => (None, 1, last),
        (&[number], _) => (Some(number), 1, last),
        (&[number, modifiers], _) => (Some(number), modifiers, last),
        // This is xterm's way to write what kitty ends in `u`.
        (&[27, modifiers, number], b'~') => (Some(number), modifiers, b'u'),
        _ => return None,
    };
    let held = modifiers.wrapping_sub(1) & !LOCKS;
    match (introducer, number, last) {
        (b'[', Some(code), b'u') => character_key(code.try_into().ok()?, held),
        _ if held == NONE => named_key(introducer, number, last).map(KeyEvent::from),
        _ => None,
    }
}

fn character_key(code: u8, held: u16) -> Option<KeyEvent> {
    let key = match (code, held) {
        (b'a'..=b'z', CTRL) => {
            return Some(KeyEvent::new(KeyCode::Char(code.into()), KeyModifiers::CONTROL));
        }
        (b' '..=b'~', SHIFT) => KeyCode::Char(code.to_ascii_uppercase().into()),
        (b' '..=b'~', NONE) => KeyCode::Char(code.into()),
        (b'\t', NONE) => KeyCode::Tab,
        (b'\r', NONE) => KeyCode::Enter,
        (0x1b, NONE) => KeyCode::Esc,
        (0x7f, NONE) => KeyCode::Backspace,
        _ => return None,
    };
    Some(key.into())
}

fn named_key(introducer: u8, number: Option<u16>, last: u8) -> Option<KeyCode> {
    Some(match (introducer, number, last) {
        (_, None | Some(1), b'A') => KeyCode::Up,
        (_, None | Some(1), b'B') => KeyCode::Down,
        (_, None | Some(1), b'C') => KeyCode::Right,
        (_, None | Some(1), b'D') => KeyCode::Left,
        (_, None | Some(1), b'H') | (b'[', Some(1 | 7), b'~') => KeyCode::Home,
        (_, None | Some(1), b'F') | (b'[', Some(4 | 8), b'~') => KeyCode::End,
        (b'[', Some(2), b'~') => KeyCode::Insert,
        (b'[', Some(3), b'~') => KeyCode::Delete,
        (b'[', Some(5), b'~') => KeyCode::PageUp,
        (b'[', Some(6), b'~') => KeyCode::PageDown,
        (b'[', Some(number), b'~') => {
            let index = FUNCTION_KEYS.iter().position(|&key| key == number)?;
            KeyCode::F(1 + index as u8)
        }
        // `ESC [ ... R` is not F3, but the answer to where the cursor is.
        (b'O', None, b'P'..=b'S') | (b'[', None | Some(1), b'P' | b'Q' | b'S') => {
            KeyCode::F(1 + last - b'P')
        }
        // These two are the keypad in application mode.
        (b'O', None, b'M') => KeyCode::Enter,
        (b'O', None, b'p'..=b'y') => KeyCode::Char(char::from(last - b'p' + b'0')),
        _ => return None,
    })
}
