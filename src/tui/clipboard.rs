//! Copying, both to this machine's clipboard and through the terminal.

use std::sync::mpsc;
use std::time::Duration;
use std::{env, io, thread};

use crossterm::clipboard::CopyToClipboard;

/// A display server that is stalled or out of reach would otherwise hold the game for minutes.
const PATIENCE: Duration = Duration::from_secs(1);
/// These systems keep the text themselves. Elsewhere the game must answer every paste.
const TEXT_OUTLIVES_GAME: bool = cfg!(any(target_os = "macos", windows));

pub struct Clipboard {
    /// On Linux the game serves the copied text for as long as this lives.
    owned: Option<Owned>,
    /// False after a timeout, and over ssh, where this machine's clipboard is not the player's.
    is_reachable: bool,
}

impl Clipboard {
    pub fn new() -> Self {
        let is_local = env::var_os("SSH_CONNECTION").is_none_or(|value| value.is_empty());
        Self { owned: None, is_reachable: is_local }
    }

    /// Tells whether `text` is known to be on the player's clipboard.
    pub fn copy(&mut self, text: &str) -> bool {
        let (previous, owned_text) = (self.owned.take(), text.to_owned());
        self.owned = self.with_timeout(move || Owned::new(previous, owned_text)).flatten();
        let is_confirmed = self.owned.is_some();
        // iTerm2 answers the request with a "denied" banner, so it is sent only where it can help.
        if !(is_confirmed && TEXT_OUTLIVES_GAME) {
            ask_terminal_to_copy(text);
        }
        is_confirmed
    }

    /// Stops serving the text: while the game is stopped, a paste in another program would hang.
    pub fn release(&mut self) {
        if !TEXT_OUTLIVES_GAME
            && let Some(owned) = self.owned.take()
            && let Some(text) = self.with_timeout(move || owned.stop_serving()).flatten()
        {
            ask_terminal_to_copy(&text);
        }
    }

    /// Does `work` on a thread, which is left behind if it takes too long.
    fn with_timeout<T: Send + 'static>(
        &mut self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Option<T> {
        if !self.is_reachable {
            return None;
        }
        // The pasteboard of macOS is safest on the main thread, so there the wait has no limit.
        if cfg!(target_os = "macos") {
            return Some(work());
        }
        let (sender, receiver) = mpsc::channel();
        thread::Builder::new().spawn(move || sender.send(work())).ok()?;
        let outcome = receiver.recv_timeout(PATIENCE).ok();
        self.is_reachable = outcome.is_some();
        outcome
    }
}

impl Drop for Clipboard {
    fn drop(&mut self) {
        // Dropping the clipboard waits for the display server too.
        if let Some(owned) = self.owned.take() {
            self.with_timeout(move || drop(owned));
        }
    }
}

/// The system's clipboard, and the text that the game has put on it. Every call may block.
struct Owned {
    clipboard: arboard::Clipboard,
    text: String,
}

impl Owned {
    fn new(previous: Option<Self>, text: String) -> Option<Self> {
        let previous = previous.map(|previous| previous.clipboard);
        let mut clipboard = previous.or_else(|| arboard::Clipboard::new().ok())?;
        clipboard.set_text(&text).ok()?;
        // Setting waits for no answer, so only reading back proves it.
        let mut owned = Self { clipboard, text };
        owned.is_current().then_some(owned)
    }

    fn is_current(&mut self) -> bool {
        self.clipboard.get_text().is_ok_and(|current| current == self.text)
    }

    /// Returns the text that was served, or `None` if the player has copied something else since.
    fn stop_serving(mut self) -> Option<String> {
        if !self.is_current() {
            return None;
        }
        // On X11 the drop hands the text to a clipboard manager. On Wayland it changes nothing.
        #[cfg(target_os = "linux")]
        let _ = wl_clipboard_rs::copy::clear(Default::default(), Default::default());
        Some(self.text)
    }
}

/// OSC 52 reaches a remote terminal too, and outlasts the game. None confirms it, and many ignore it.
fn ask_terminal_to_copy(text: &str) {
    let _ = crossterm::execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text));
}
