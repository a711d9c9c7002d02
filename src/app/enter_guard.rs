//! Enter does nothing for a moment after a typed character, a winning step or a change of date.
//!
//! The console game has taught players to end each letter with Enter, and an input method sends
//! the two together. A machine that wakes from sleep may learn the date with its first key. Such
//! an Enter must not press a button that the player has not seen yet.

use std::time::{Duration, Instant};

use crossterm::event::KeyEvent;

use super::keymap::{Action, Meaning, is_typed};

const GUARDED_TIME: Duration = Duration::from_millis(600);

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct EnterGuard {
    until: Option<Instant>,
}

impl EnterGuard {
    pub fn blocks_enter_at(self, read_at: Instant) -> bool {
        self.until.is_some_and(|until| read_at < until)
    }

    pub fn start(&mut self, at: Instant) {
        self.until = Some(at + GUARDED_TIME);
    }

    pub fn note_key(&mut self, key: KeyEvent, read_at: Instant, meaning: &Meaning) {
        match meaning {
            // A length is typed, and Enter ends it.
            Meaning::Act(Action::Edit(_)) => self.until = None,
            _ if is_typed(key) => self.start(read_at),
            // Whoever goes on with the arrows means the Enter that follows.
            Meaning::Act(_) => self.until = None,
            Meaning::Nothing | Meaning::Mistake(_) => {}
        }
    }
}
