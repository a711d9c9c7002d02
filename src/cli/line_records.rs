//! The records in line mode, which has no loop to report a failed save or to catch Ctrl+C.

use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::warn_not_saved;
use crate::history::{FileError, History, RecordsFile, SavedLine};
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

    pub fn save(&self, line: SavedLine) -> Result<(), FileError> {
        lock(&self.file).save(line)
    }

    pub fn finish_saving(&mut self) {
        let saved = lock(&self.file).finish_saving();
        self.warn_once(saved);
    }

    /// A failure is told once, until a save has worked again.
    pub fn warn_once(&mut self, saved: Result<(), FileError>) {
        if let Err(error) = &saved
            && !self.has_warned
        {
            warn_not_saved(self.text, error);
        }
        self.has_warned = saved.is_err();
    }

    /// Makes Ctrl+C or a closed window finish saving before the program ends.
    pub fn save_on_interrupt(&self) -> io::Result<()> {
        let file = Arc::clone(&self.file);
        tui::before_interrupt(move || {
            let _ = lock(&file).finish_saving();
        })
    }
}

/// A lock is poisoned only by a panic of its holder, and the lines are worth saving even then.
fn lock(file: &Mutex<RecordsFile>) -> MutexGuard<'_, RecordsFile> {
    file.lock().unwrap_or_else(PoisonError::into_inner)
}
