//! The records in line mode, which has no loop to report a failed save or to catch Ctrl+C.

use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::warn_not_saved;
use crate::history::{History, RecordsFile, SavedGame};
use crate::text::Text;
use crate::tui;

pub struct LineRecords {
    /// The thread that waits for Ctrl+C shares the file.
    file: Arc<Mutex<RecordsFile>>,
    has_warned: bool,
    text: &'static Text,
}

impl LineRecords {
    pub fn new(file: RecordsFile, text: &'static Text) -> Self {
        Self { file: Arc::new(Mutex::new(file)), has_warned: false, text }
    }

    pub fn read(&self) -> Arc<History> {
        lock(&self.file).read()
    }

    /// A failure is kept for [`Self::retry_and_warn`].
    pub fn save(&self, line: SavedGame) {
        let _ = lock(&self.file).save(line);
    }

    /// Tries the unsaved games again. A failure is told once, until a save has worked again.
    pub fn retry_and_warn(&mut self) {
        let saved = lock(&self.file).save_unsaved();
        if let Err(error) = &saved
            && !self.has_warned
        {
            warn_not_saved(self.text, error);
        }
        self.has_warned = saved.is_err();
    }

    /// Makes Ctrl+C or a closed window try the unsaved games again before the program ends.
    pub fn save_on_interrupt(&self) -> io::Result<()> {
        let file = Arc::clone(&self.file);
        tui::before_interrupt(move || {
            let _ = lock(&file).save_unsaved();
        })
    }
}

/// A lock is poisoned only by a panic of its holder, and the games are worth saving even then.
fn lock(file: &Mutex<RecordsFile>) -> MutexGuard<'_, RecordsFile> {
    file.lock().unwrap_or_else(PoisonError::into_inner)
}
