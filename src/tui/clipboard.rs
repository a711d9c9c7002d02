//! Copying, both to this machine's clipboard and through the terminal.

use std::{env, io};

use crossterm::clipboard::CopyToClipboard;

/// On X11 the text lasts only while this lives, unless a clipboard manager takes it over.
#[derive(Default)]
pub struct Clipboard(Option<arboard::Clipboard>);

impl Clipboard {
    /// Tells whether `text` is known to be on the player's clipboard.
    pub fn copy(&mut self, text: &str) -> bool {
        // Over ssh, this machine's clipboard is not the player's.
        if self.0.is_none() && env::var_os("SSH_CONNECTION").is_none_or(|value| value.is_empty()) {
            self.0 = arboard::Clipboard::new().ok();
        }
        let is_confirmed =
            self.0.as_mut().is_some_and(|clipboard| clipboard.set_text(text).is_ok());
        // OSC 52 reaches a remote terminal too. None confirms it, and many ignore it.
        let _ = crossterm::execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text));
        is_confirmed
    }
}
