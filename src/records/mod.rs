//! The saved games: a file that only ever grows, shared by every running game.

mod format;

use std::fs::{self, File, TryLockError};
use std::io::{self, BufReader, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use etcetera::BaseStrategy;
use etcetera::base_strategy::choose_native_strategy;
use jiff::ZonedDateTime;
use jiff::civil::Date;

use crate::core::{Finished, Game, Phase};
use crate::lines::Lines;
use crate::stats::{Stats, Tally, Unreadable};
use format::{Flaw, MAX_LINE_BYTES, Record};

const BOM: &str = "\u{feff}";
const FILE_NAME: &str = "games.jsonl";
/// A stopped process may hold the lock for ever, and must not freeze a game.
const LOCK_PATIENCE: Duration = Duration::from_secs(5);

pub struct Records {
    /// `None` for the platform's data directory.
    directory: Option<PathBuf>,
}

impl Records {
    /// Touches nothing on disk.
    pub fn new(directory: Option<PathBuf>) -> Self {
        Self { directory }
    }

    pub fn append(&self, game: &Game, began: &ZonedDateTime) -> Result<()> {
        let (path, line) = (self.path()?, format::encode(game, began)?);
        append_line(&path, &line).with_context(|| path.display().to_string())
    }

    pub fn stats(&self, today: Date) -> Result<Stats> {
        let mut tally = Tally::default();
        let unreadable = self.read(|record| tally.add(record.date, &record.phase))?;
        Ok(tally.finish(today, unreadable))
    }

    pub fn last_finished(&self) -> Result<(Option<Finished>, Unreadable)> {
        let mut last = None;
        let unreadable = self.read(|record| {
            if let Phase::Finished(finished) = record.phase {
                last = Some(finished);
            }
        })?;
        Ok((last, unreadable))
    }

    fn read(&self, visit: impl FnMut(Record)) -> Result<Unreadable> {
        let path = self.path()?;
        match read_lines(&path, visit) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(Unreadable::default()),
            read => read.with_context(|| path.display().to_string()),
        }
    }

    fn path(&self) -> Result<PathBuf> {
        let directory = match &self.directory {
            Some(directory) => directory.clone(),
            None => choose_native_strategy()?.data_dir().join("bridge-game"),
        };
        Ok(directory.join(FILE_NAME))
    }
}

fn append_line(path: &Path, line: &str) -> io::Result<()> {
    if let Some(directory) = path.parent() {
        fs::create_dir_all(directory)?;
    }
    let mut file = File::options().read(true).append(true).create(true).open(path)?;
    wait_for_lock(|| file.try_lock())?;
    let start = if ends_mid_line(&mut file)? { "\n" } else { "" };
    // No fsync: on a busy disk it would hold up the frame that shows the result.
    file.write_all(format!("{start}{line}\n").as_bytes())
}

/// A crash or a full disk can leave half a line, which must not swallow the next.
fn ends_mid_line(file: &mut File) -> io::Result<bool> {
    let mut last = [b'\n'];
    if file.metadata()?.len() > 0 {
        file.seek(SeekFrom::End(-1))?;
        file.read_exact(&mut last)?;
    }
    Ok(last != [b'\n'])
}

fn read_lines(path: &Path, mut visit: impl FnMut(Record)) -> io::Result<Unreadable> {
    // Opening a pipe would block, and a device may never end.
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::other("not a regular file"));
    }
    let file = File::open(path)?;
    wait_for_lock(|| file.try_lock_shared())?;

    let mut lines = Lines::new(BufReader::new(file), BOM.len() + MAX_LINE_BYTES);
    let mut unreadable = Unreadable::default();
    while let Some(line) = lines.next()? {
        match format::decode(line.strip_prefix(BOM.as_bytes()).unwrap_or(line)) {
            Ok(record) => visit(record),
            Err(Flaw::Blank) => {}
            Err(Flaw::Damaged) => unreadable.damaged += 1,
            Err(Flaw::TooLong) => unreadable.too_long += 1,
            Err(Flaw::Newer) => unreadable.newer += 1,
        }
    }
    Ok(unreadable)
}

fn wait_for_lock(try_lock: impl Fn() -> Result<(), TryLockError>) -> io::Result<()> {
    let deadline = Instant::now() + LOCK_PATIENCE;
    loop {
        match try_lock() {
            Ok(()) => return Ok(()),
            Err(TryLockError::Error(error)) => return Err(error),
            Err(TryLockError::WouldBlock) if Instant::now() > deadline => {
                return Err(io::Error::other("locked by another program"));
            }
            Err(TryLockError::WouldBlock) => thread::sleep(Duration::from_millis(2)),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Barrier;

    use super::*;
    use crate::core::played;

    fn scratch() -> (tempfile::TempDir, Records) {
        let directory = tempfile::tempdir().unwrap();
        let records = Records::new(Some(directory.path().join("not yet there")));
        (directory, records)
    }

    #[test]
    fn sixteen_writers_at_once_lose_nothing() {
        let (_directory, records) = scratch();
        let start = Barrier::new(16);
        let long_game = played("UDD", &"DR".repeat(5_000));
        thread::scope(|scope| {
            for _ in 0..16 {
                scope.spawn(|| {
                    start.wait();
                    records.append(long_game.game(), &ZonedDateTime::default()).unwrap();
                });
            }
        });
        let stats = records.stats(Date::default()).unwrap();
        assert_eq!((stats.games, stats.unreadable), (16, 0));
    }

    #[test]
    fn a_torn_line_is_kept_and_does_not_damage_the_next() {
        let (_directory, records) = scratch();
        let save =
            || records.append(played("UDD", "UDD").game(), &ZonedDateTime::default()).unwrap();
        save();
        let path = records.path().unwrap();
        let whole = fs::read_to_string(&path).unwrap();
        fs::write(&path, &whole[..30]).unwrap();
        save();

        assert_eq!(fs::read_to_string(&path).unwrap(), format!("{}\n{whole}", &whole[..30]));
        let stats = records.stats(Date::default()).unwrap();
        assert_eq!((stats.games, stats.unreadable_lines.damaged), (1, 1));
    }
}
