//! The records file. It only ever grows, and every running game shares it.

use std::fs::{self, File, TryLockError};
use std::io::{self, BufReader, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use etcetera::BaseStrategy;
use etcetera::base_strategy::choose_native_strategy;

use super::entry::Entry;
use super::format::{self, MAX_LINE_BYTES};
use super::{History, Record};
use crate::lines::Lines;

const FILE_NAME: &str = "games.jsonl";
/// The byte order mark, which some editors put at the start of a file.
const BOM: &[u8] = "\u{feff}".as_bytes();
/// A stopped process may hold the lock for ever.
const LOCK_TIMEOUT: Duration = Duration::from_secs(5);

#[derive(Debug, Clone)]
pub struct RecordsFile {
    /// `None` for the platform's data directory.
    directory: Option<PathBuf>,
    lock_timeout: Duration,
}

/// A value rather than a message, so that it can be worded in the player's language.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct FileError {
    pub path: PathBuf,
    pub fault: FileFault,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum FileFault {
    NoHomeDirectory,
    NotARegularFile,
    Locked,
    GameTooLong,
    /// In the operating system's own words.
    System(String),
}

impl From<io::Error> for FileFault {
    fn from(error: io::Error) -> Self {
        Self::System(error.to_string())
    }
}

impl RecordsFile {
    /// Touches nothing on disk.
    pub fn new(directory: Option<PathBuf>) -> Self {
        Self { directory, lock_timeout: LOCK_TIMEOUT }
    }

    pub fn append(&self, record: &Record) -> Result<(), FileError> {
        let path = self.path()?;
        self.append_to(&path, record).map_err(|fault| FileError { path, fault })
    }

    /// A file that does not exist is an empty history.
    pub fn read(&self) -> Result<History, FileError> {
        let path = self.path()?;
        self.read_from(&path).map_err(|fault| FileError { path, fault })
    }

    fn path(&self) -> Result<PathBuf, FileError> {
        let default = || Some(choose_native_strategy().ok()?.data_dir().join("bridge-game"));
        match self.directory.clone().or_else(default) {
            Some(directory) => Ok(directory.join(FILE_NAME)),
            None => Err(FileError { path: FILE_NAME.into(), fault: FileFault::NoHomeDirectory }),
        }
    }

    fn append_to(&self, path: &Path, record: &Record) -> Result<(), FileFault> {
        let line = format::encode(record).ok_or(FileFault::GameTooLong)?;
        if let (false, Some(directory)) = (exists(path)?, path.parent()) {
            fs::create_dir_all(directory)?;
        }
        let mut file = File::options().read(true).append(true).create(true).open(path)?;
        self.wait_for_lock(|| file.try_lock())?;
        let start = if ends_mid_line(&mut file)? { "\n" } else { "" };
        // No fsync: on a busy disk, leaving the game would have to wait for it.
        Ok(file.write_all(format!("{start}{line}\n").as_bytes())?)
    }

    fn read_from(&self, path: &Path) -> Result<History, FileFault> {
        let mut history = History::default();
        if !exists(path)? {
            return Ok(history);
        }
        let file = File::open(path)?;
        self.wait_for_lock(|| file.try_lock_shared())?;

        let mut lines = Lines::new(BufReader::new(file), BOM.len() + MAX_LINE_BYTES);
        while let Some(line) = lines.next()? {
            let line = line.strip_prefix(BOM).unwrap_or(line);
            match format::decode(line) {
                Some(record) => history.entries.push(Entry::new(&record)),
                None => history.unreadable.count(line),
            }
        }
        history.organize();
        Ok(history)
    }

    fn wait_for_lock(
        &self,
        try_lock: impl Fn() -> Result<(), TryLockError>,
    ) -> Result<(), FileFault> {
        let deadline = Instant::now() + self.lock_timeout;
        loop {
            match try_lock() {
                Ok(()) => return Ok(()),
                Err(TryLockError::Error(error)) => return Err(error.into()),
                Err(TryLockError::WouldBlock) if Instant::now() >= deadline => {
                    return Err(FileFault::Locked);
                }
                Err(TryLockError::WouldBlock) => thread::sleep(Duration::from_millis(2)),
            }
        }
    }
}

/// Refuses anything but a regular file: a pipe would block or lose the game, and a device may never
/// end.
fn exists(path: &Path) -> Result<bool, FileFault> {
    match fs::metadata(path) {
        Ok(metadata) if metadata.is_file() => Ok(true),
        Ok(_) => Err(FileFault::NotARegularFile),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(false),
        Err(error) => Err(error.into()),
    }
}

/// A crash or a full disk can leave half a line, and the next game must not be joined to it.
fn ends_mid_line(file: &mut File) -> io::Result<bool> {
    let mut last = [b'\n'];
    if file.metadata()?.len() > 0 {
        file.seek(SeekFrom::End(-1))?;
        file.read_exact(&mut last)?;
    }
    Ok(last != [b'\n'])
}

#[cfg(test)]
mod tests {
    use std::sync::Barrier;

    use super::*;
    use crate::core::played;
    use crate::history::tests::{TODAY, record_at};

    fn scratch() -> (tempfile::TempDir, RecordsFile) {
        let directory = tempfile::tempdir().unwrap();
        let file = RecordsFile::new(Some(directory.path().join("not yet there")));
        (directory, file)
    }

    #[test]
    fn sixteen_writers_at_once_lose_nothing() {
        let (_directory, file) = scratch();
        let (file, start) = (&file, &Barrier::new(16));
        thread::scope(|scope| {
            for minute in 0..16 {
                let record = record_at(TODAY, minute, played("UDD", &"DR".repeat(5_000)));
                scope.spawn(move || {
                    start.wait();
                    file.append(&record).unwrap();
                });
            }
        });
        let stats = file.read().unwrap().stats(TODAY);
        assert_eq!((stats.games, stats.unreadable), (16, 0));
    }

    #[test]
    fn a_torn_line_is_kept_and_does_not_damage_the_next() {
        let (_directory, file) = scratch();
        let save = || file.append(&record_at(TODAY, 0, played("UDD", "UDD"))).unwrap();
        save();
        let path = file.path().unwrap();
        let whole = fs::read_to_string(&path).unwrap();
        fs::write(&path, &whole[..30]).unwrap();
        save();

        assert_eq!(fs::read_to_string(&path).unwrap(), format!("{}\n{whole}", &whole[..30]));
        let stats = file.read().unwrap().stats(TODAY);
        assert_eq!((stats.games, stats.unreadable_lines.damaged), (1, 1));
    }

    #[test]
    fn a_lock_that_is_held_past_the_timeout_is_an_error_and_costs_nothing_saved() {
        let (_directory, file) = scratch();
        let record = record_at(TODAY, 0, played("UDD", "UDD"));
        file.append(&record).unwrap();
        let holder = File::open(file.path().unwrap()).unwrap();
        holder.lock().unwrap();

        let impatient = RecordsFile { lock_timeout: Duration::ZERO, ..file.clone() };
        assert_eq!(impatient.append(&record).unwrap_err().fault, FileFault::Locked);
        assert_eq!(impatient.read().unwrap_err().fault, FileFault::Locked);
        drop(holder);
        assert_eq!(file.read().unwrap().last_finished(), Some(record));
    }
}
