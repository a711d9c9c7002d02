//! The records. The file only ever grows, and every open window shares it.

mod syncer;

use std::fs::{self, File, TryLockError};
use std::io::{self, BufReader, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use super::format::{self, MAX_LINE_BYTES};
use super::{History, SavedLine};
use crate::lines::Lines;
use syncer::Syncer;

const FILE_NAME: &str = "games.jsonl";
/// This bounds memory. It is far more than one line, because a file with CR line ends has no LF.
const MOST_BYTES_WITHOUT_LF: usize = 64 * MAX_LINE_BYTES;
/// A window holds the lock for one write, or on Windows for one read of the whole file, unless it is
/// stopped. The others give it 0.1 s in all.
const LOCK_TRIES: u32 = 10;
const LOCK_PAUSE: Duration = Duration::from_millis(10);

pub struct RecordsFile {
    /// Where the file is. `None` if the player has no home directory.
    directory: Option<PathBuf>,
    is_read_only: bool,
    /// What the latest read found, and what was saved since. It stands in if a read fails.
    known: Arc<History>,
    /// The lines that the disk has refused, oldest first, with their text. They count as if saved.
    unsaved: Vec<(SavedLine, String)>,
    /// The lines that are too long, or all of them if the file is read-only. They count too.
    never_saved: Vec<SavedLine>,
    /// It starts with the first save.
    syncer: Option<Syncer>,
}

/// Why the file could not be read or written. `text` words it in the player's language.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct FileError {
    pub path: PathBuf,
    pub fault: FileFault,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum FileFault {
    NoHomeDirectory,
    NotARegularFile,
    GameTooLong,
    Utf16,
    /// The cause in the operating system's own words.
    System(String),
}

impl From<io::Error> for FileFault {
    fn from(error: io::Error) -> Self {
        Self::System(error.to_string())
    }
}

impl RecordsFile {
    /// Nothing on disk is touched until the first read or save.
    pub fn new(directory: Option<PathBuf>, is_read_only: bool) -> Self {
        Self {
            directory,
            is_read_only,
            known: Arc::default(),
            unsaved: Vec::new(),
            never_saved: Vec::new(),
            syncer: None,
        }
    }

    /// Saves `line`, after any that could not be saved before.
    pub fn save(&mut self, line: SavedLine) -> Result<(), FileError> {
        Arc::make_mut(&mut self.known).add(line.clone());
        match format::encode(&line) {
            Some(text) if !self.is_read_only => {
                self.unsaved.push((line, text));
                self.save_unsaved()
            }
            _ => {
                self.never_saved.push(line);
                self.report_too_long()
            }
        }
    }

    /// Tries the unsaved lines once more, and waits until the disk has every line. The error tells
    /// why one is lost.
    pub fn finish_saving(&mut self) -> Result<(), FileError> {
        let saved = self.save_unsaved();
        let synced = match self.syncer.take() {
            Some(syncer) => self.at_path(|_| Ok(syncer.finish()?)),
            None => Ok(()),
        };
        saved.and(synced).and(self.report_too_long())
    }

    /// Appends the lines together, so that a long queue waits for the lock only once. If a part of
    /// them was written before a failure, its repeated lines count once.
    fn save_unsaved(&mut self) -> Result<(), FileError> {
        if self.unsaved.is_empty() {
            return Ok(());
        }
        let texts = Vec::from_iter(self.unsaved.iter().map(|(_, text)| text.as_str()));
        let file = self.at_path(|path| append(path, &texts.join("\n")))?;
        self.unsaved.clear();
        if self.syncer.is_none() {
            self.syncer = Syncer::start(File::sync_data).ok();
        }
        if let Some(syncer) = &self.syncer {
            syncer.sync_soon(file);
        }
        Ok(())
    }

    fn report_too_long(&self) -> Result<(), FileError> {
        if self.is_read_only || self.never_saved.is_empty() {
            return Ok(());
        }
        self.at_path(|_| Err(FileFault::GameTooLong))
    }

    /// The lines of every window, as of now.
    pub fn read(&mut self) -> Arc<History> {
        match self.at_path(read) {
            Ok(mut history) => {
                for line in self.unsaved.iter().map(|(line, _)| line).chain(&self.never_saved) {
                    history.add(line.clone());
                }
                self.known = Arc::new(history);
            }
            Err(error) => Arc::make_mut(&mut self.known).read_error = Some(error),
        }
        Arc::clone(&self.known)
    }

    /// Does `work` on the file, and names the file if that fails.
    fn at_path<T>(&self, work: impl FnOnce(&Path) -> Result<T, FileFault>) -> Result<T, FileError> {
        let Some(directory) = &self.directory else {
            return Err(FileError { path: FILE_NAME.into(), fault: FileFault::NoHomeDirectory });
        };
        let path = directory.join(FILE_NAME);
        work(&path).map_err(|fault| FileError { path, fault })
    }
}

/// Adds `text` and a line end in one write, and returns the file so that it can be synced.
fn append(path: &Path, text: &str) -> Result<File, FileFault> {
    if !regular_file_exists(path)?
        && let Some(directory) = path.parent()
    {
        fs::create_dir_all(directory)?;
    }
    let mut file = File::options().read(true).append(true).create(true).open(path)?;
    // Closing the file unlocks it after an error.
    lock_if_free_soon(|| file.try_lock());
    // A line of UTF-8 in a UTF-16 file would be destroyed when the player converts it.
    if starts_as_utf16(&mut file)? {
        return Err(FileFault::Utf16);
    }
    let start = if ends_mid_line(&mut file)? { "\n" } else { "" };
    file.write_all(format!("{start}{text}\n").as_bytes())?;
    // Another window must not wait for the sync.
    let _ = file.unlock();
    Ok(file)
}

/// A file that does not exist is an empty history.
fn read(path: &Path) -> Result<History, FileFault> {
    let mut history = History::default();
    if !regular_file_exists(path)? {
        return Ok(history);
    }
    let file = File::open(path)?;
    // Windows fails a read while another window has the lock, so there the reader waits its turn.
    if cfg!(windows) {
        lock_if_free_soon(|| file.try_lock_shared());
    }
    let mut lines = Lines::new(BufReader::new(file), MOST_BYTES_WITHOUT_LF);
    let mut line_number = 0;
    while let Some(up_to_lf) = lines.next()? {
        for text in up_to_lf.split(|&byte| byte == b'\r') {
            line_number += 1;
            let mut first_refusal = None;
            for found in format::decode(text) {
                match found {
                    Ok(line) => history.add(line),
                    Err(refusal) => first_refusal = first_refusal.or(Some(refusal)),
                }
            }
            if let Some(refusal) = first_refusal {
                history.unreadable.count(line_number, refusal);
            }
        }
    }
    Ok(history)
}

/// The caller goes on without the lock if it stays taken, or if the file system has none. One write
/// to the end of a local file is safe even so. Where locks are mandatory, that write fails.
fn lock_if_free_soon(mut try_lock: impl FnMut() -> Result<(), TryLockError>) {
    for _ in 0..LOCK_TRIES {
        match try_lock() {
            Err(TryLockError::WouldBlock) => thread::sleep(LOCK_PAUSE),
            Ok(()) | Err(TryLockError::Error(_)) => return,
        }
    }
}

/// Anything but a regular file is an error: a pipe would block or lose the game, and a device may
/// never end.
fn regular_file_exists(path: &Path) -> Result<bool, FileFault> {
    match fs::metadata(path) {
        Ok(metadata) if metadata.is_file() => Ok(true),
        Ok(_) => Err(FileFault::NotARegularFile),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(false),
        Err(error) => Err(error.into()),
    }
}

fn starts_as_utf16(file: &mut File) -> io::Result<bool> {
    let mut start = Vec::new();
    file.take(3).read_to_end(&mut start)?;
    Ok(format::is_utf16(&start))
}

/// A crash or a full disk can leave half a line, and the next one must not be joined to it.
fn ends_mid_line(file: &mut File) -> io::Result<bool> {
    let mut last = [b'\n'];
    if file.metadata()?.len() > 0 {
        file.seek(SeekFrom::End(-1))?;
        file.read_exact(&mut last)?;
    }
    Ok(last != [b'\n'])
}

#[cfg(test)]
mod tests;
