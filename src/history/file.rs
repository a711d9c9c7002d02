//! The records file. It only ever grows, and every running game shares it.

use std::fs::{self, File};
use std::io::{self, BufReader, ErrorKind, Read, Seek, SeekFrom, Write};
use std::mem;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use etcetera::BaseStrategy;
use etcetera::base_strategy::choose_native_strategy;

use super::format::{self, MAX_LINE_BYTES};
use super::{History, SavedGame};
use crate::lines::Lines;

const FILE_NAME: &str = "games.jsonl";
/// This bounds memory. It is far more than one line, because a file with CR line ends has no LF.
const MOST_BYTES_WITHOUT_LF: usize = 64 * MAX_LINE_BYTES;

pub struct RecordsFile {
    /// Where the file is. `None` stands for the platform's data directory.
    directory: Option<PathBuf>,
    is_read_only: bool,
    /// What the latest read found, and what was saved since. It stands in if a read fails.
    known: Arc<History>,
    /// The games that did not reach the file. They count as if they had.
    unsaved: Vec<SavedGame>,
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
    /// Nothing on disk is touched until a game is read or saved.
    pub fn new(directory: Option<PathBuf>, is_read_only: bool) -> Self {
        Self { directory, is_read_only, known: Arc::default(), unsaved: Vec::new() }
    }

    /// Saves `game`, after any that could not be saved before. The error is that of `game` itself.
    pub fn save(&mut self, game: SavedGame) -> Result<(), FileError> {
        // What still fails stays in `unsaved`, and is reported on leaving.
        let _ = self.save_unsaved();
        Arc::make_mut(&mut self.known).add(game.clone());
        self.append_or_keep(game)
    }

    /// Tries the unsaved games again, oldest first. It gives the first error, if any.
    pub fn save_unsaved(&mut self) -> Result<(), FileError> {
        let mut outcome = Ok(());
        for game in mem::take(&mut self.unsaved) {
            // A game that can never be saved must not hold up the others.
            let saved = self.append_or_keep(game);
            outcome = outcome.and(saved);
        }
        outcome
    }

    fn append_or_keep(&mut self, game: SavedGame) -> Result<(), FileError> {
        let saved =
            if self.is_read_only { Ok(()) } else { self.at_path(|path| append(path, &game)) };
        if self.is_read_only || saved.is_err() {
            self.unsaved.push(game);
        }
        saved
    }

    /// The games of every window, as of now.
    pub fn read(&mut self) -> Arc<History> {
        match self.at_path(read) {
            Ok(mut history) => {
                self.unsaved.iter().for_each(|game| history.add(game.clone()));
                self.known = Arc::new(history);
            }
            Err(error) => Arc::make_mut(&mut self.known).read_error = Some(error),
        }
        Arc::clone(&self.known)
    }

    /// Does `work` on the file, and names the file if that fails.
    fn at_path<T>(&self, work: impl Fn(&Path) -> Result<T, FileFault>) -> Result<T, FileError> {
        let default = || Some(choose_native_strategy().ok()?.data_dir().join("bridge-game"));
        let Some(directory) = self.directory.clone().or_else(default) else {
            return Err(FileError { path: FILE_NAME.into(), fault: FileFault::NoHomeDirectory });
        };
        let path = directory.join(FILE_NAME);
        work(&path).map_err(|fault| FileError { path, fault })
    }
}

/// Adds a line with no lock: on a local disk, one write in append mode lands whole, at the end.
fn append(path: &Path, game: &SavedGame) -> Result<(), FileFault> {
    let line = format::encode(game).ok_or(FileFault::GameTooLong)?;
    if !regular_file_exists(path)?
        && let Some(directory) = path.parent()
    {
        fs::create_dir_all(directory)?;
    }
    let mut file = File::options().read(true).append(true).create(true).open(path)?;
    // A line of UTF-8 in a UTF-16 file would be destroyed when the player converts it.
    if starts_as_utf16(&mut file)? {
        return Err(FileFault::Utf16);
    }
    let start = if ends_mid_line(&mut file)? { "\n" } else { "" };
    // There is no fsync, because on a busy disk the player would have to wait for it.
    Ok(file.write_all(format!("{start}{line}\n").as_bytes())?)
}

/// A file that does not exist is an empty history.
fn read(path: &Path) -> Result<History, FileFault> {
    let mut history = History::default();
    if !regular_file_exists(path)? {
        return Ok(history);
    }
    let mut lines = Lines::new(BufReader::new(File::open(path)?), MOST_BYTES_WITHOUT_LF);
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
    use std::thread;

    use super::*;
    use crate::core::played;
    use crate::history::tests::{TODAY, saved_at};

    #[test]
    fn sixteen_writers_of_long_lines_at_once_lose_nothing() {
        let directory = tempfile::tempdir().unwrap();
        let (path, start) = (&directory.path().join("new").join(FILE_NAME), &Barrier::new(16));
        thread::scope(|scope| {
            for minute in 0..16 {
                let game = saved_at(TODAY, minute, played("UDD", &"DR".repeat(5_000)));
                scope.spawn(move || {
                    start.wait();
                    append(path, &game).unwrap();
                });
            }
        });
        let stats = read(path).unwrap().stats(TODAY);
        assert_eq!((stats.all.games, stats.unreadable), (16, 0));
    }

    #[test]
    fn a_torn_line_is_kept_and_does_not_damage_the_next() {
        let directory = tempfile::tempdir().unwrap();
        let (path, game) =
            (directory.path().join(FILE_NAME), saved_at(TODAY, 0, played("UDD", "U")));
        fs::write(&path, "{\"ver").unwrap();
        append(&path, &game).and_then(|()| append(&path, &game)).unwrap();
        let line = format::encode(&game).unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), format!("{{\"ver\n{line}\n{line}\n"));
    }

    #[test]
    fn a_game_that_can_never_be_saved_holds_up_no_other_and_is_reported_to_the_end() {
        let directory = tempfile::tempdir().unwrap();
        let path = directory.path().join(FILE_NAME);
        let mut file = RecordsFile::new(Some(directory.path().into()), false);
        let too_long = saved_at(TODAY, 0, played("UDD", &"DR".repeat(MAX_LINE_BYTES / 2)));
        let short = saved_at(TODAY, 1, played("UDD", "UDD"));

        fs::create_dir(&path).unwrap();
        assert!(file.save(too_long).is_err() && file.save(short.clone()).is_err());
        fs::remove_dir(&path).unwrap();
        for _ in 0..2 {
            assert_eq!(file.save_unsaved().unwrap_err().fault, FileFault::GameTooLong);
            assert_eq!(fs::read_to_string(&path).unwrap(), format::encode(&short).unwrap() + "\n");
        }
    }

    #[cfg(unix)]
    #[test]
    fn a_path_that_cannot_be_followed_is_no_empty_history() {
        let file = tempfile::NamedTempFile::new().unwrap();
        assert!(matches!(read(&file.path().join(FILE_NAME)), Err(FileFault::System(_))));
    }

    #[test]
    fn a_failed_read_keeps_what_was_known_and_an_unsaved_game_still_counts() {
        let directory = tempfile::tempdir().unwrap();
        let path = directory.path().join(FILE_NAME);
        let mut file = RecordsFile::new(Some(directory.path().into()), false);
        let game = |minute| saved_at(TODAY, minute, played("UDD", "UDD"));
        let found =
            |history: Arc<History>| (history.stats(TODAY).all.games, history.read_error.is_some());

        file.save(game(0)).unwrap();
        fs::remove_file(&path).and_then(|()| fs::create_dir(&path)).unwrap();
        assert_eq!(file.save(game(1)).unwrap_err().fault, FileFault::NotARegularFile);
        assert_eq!(found(file.read()), (2, true));
        fs::remove_dir(&path).unwrap();
        assert_eq!(found(file.read()), (1, false));
    }
}
