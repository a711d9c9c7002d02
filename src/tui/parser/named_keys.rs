//! The control sequences that are keys. Terminals disagree on most of them.
//!
//! The game uses only the arrows and the keypad. The others are passed on so that a key which is
//! added to `app/keymap.rs` works on Unix, as it does on Windows.

use crossterm::event::KeyCode;

/// The parameters of `ESC [ ... ~` for F1 to F12.
const FUNCTION_KEYS: [&[u8]; 12] =
    [b"11", b"12", b"13", b"14", b"15", b"17", b"18", b"19", b"20", b"21", b"23", b"24"];

/// The key that `ESC`, `introducer`, `parameters` and `last` stand for, with no modifier held.
pub fn named_key(introducer: u8, parameters: &[u8], last: u8) -> Option<KeyCode> {
    Some(match (introducer, parameters, last) {
        (_, b"", b'A') => KeyCode::Up,
        (_, b"", b'B') => KeyCode::Down,
        (_, b"", b'C') => KeyCode::Right,
        (_, b"", b'D') => KeyCode::Left,
        (_, b"", b'H') | (b'[', b"1" | b"7", b'~') => KeyCode::Home,
        (_, b"", b'F') | (b'[', b"4" | b"8", b'~') => KeyCode::End,
        (b'[', b"2", b'~') => KeyCode::Insert,
        (b'[', b"3", b'~') => KeyCode::Delete,
        (b'[', b"5", b'~') => KeyCode::PageUp,
        (b'[', b"6", b'~') => KeyCode::PageDown,
        (b'[', _, b'~') => {
            let index = FUNCTION_KEYS.iter().position(|&key| key == parameters)?;
            KeyCode::F(1 + index as u8)
        }
        (b'O', b"", b'P'..=b'S') => KeyCode::F(1 + last - b'P'),
        // These two are the keypad in application mode.
        (b'O', b"", b'M') => KeyCode::Enter,
        (b'O', b"", b'p'..=b'y') => KeyCode::Char(char::from(last - b'p' + b'0')),
        _ => return None,
    })
}
