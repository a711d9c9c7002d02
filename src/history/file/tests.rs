//! Appending and reading, on a real disk.

use std::sync::Barrier;
use std::thread;

use super::*;
use crate::core::played;
use crate::history::tests::{TODAY, history_of, saved_at};

#[test]
fn sixteen_writers_of_long_lines_at_once_lose_nothing() {
    let directory = tempfile::tempdir().unwrap();
    let (path, start) = (&directory.path().join("new").join(FILE_NAME), &Barrier::new(16));
    thread::scope(|scope| {
        for minute in 0..16 {
            let line = saved_at(TODAY, minute, played("UDD", &"DR".repeat(5_000)));
            scope.spawn(move || {
                let text = format::encode(&line).unwrap();
                start.wait();
                // Where locks are mandatory a write can fail, and the game then tries it again.
                let is_saved = (0..100).any(|_| append(path, &text).is_ok());
                assert!(is_saved);
            });
        }
    });
    let stats = read(path).unwrap().stats(TODAY);
    assert_eq!((stats.all.games, stats.unreadable), (16, 0));
}

#[test]
fn a_lock_is_tried_until_it_is_free_but_not_for_ever() {
    let tries = |free_at: u32| {
        let mut tries = 0;
        lock_if_free_soon(|| {
            tries += 1;
            if tries < free_at { Err(TryLockError::WouldBlock) } else { Ok(()) }
        });
        tries
    };
    assert_eq!([1, 3, 1_000].map(tries), [1, 3, LOCK_TRIES]);
}

/// On Windows a lock is mandatory, so the line would wait in the queue.
#[cfg(unix)]
#[test]
fn an_append_frees_the_lock_and_gives_another_holder_a_moment_before_it_goes_on_without() {
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join(FILE_NAME);
    let _still_open = append(&path, "one").unwrap();
    let other = File::open(&path).unwrap();
    other.try_lock().unwrap();

    let start = std::time::Instant::now();
    append(&path, "two").unwrap();
    assert!(start.elapsed() >= LOCK_PAUSE * LOCK_TRIES);
    assert_eq!(fs::read_to_string(&path).unwrap(), "one\ntwo\n");
}

#[test]
fn a_saved_line_is_synced_and_leaving_tells_if_that_failed() {
    let directory = tempfile::tempdir().unwrap();
    let mut file = RecordsFile::new(Some(directory.path().into()), false);
    let line = |minute| saved_at(TODAY, minute, played("UDD", "U"));
    file.save(line(0)).unwrap();
    assert!(file.syncer.is_some() && file.finish_saving().is_ok());

    file.syncer = Syncer::start(|_| Err(io::Error::other("bad disk"))).ok();
    file.save(line(1)).unwrap();
    assert_eq!(file.finish_saving().unwrap_err().fault, FileFault::System("bad disk".into()));
}

#[test]
fn a_failing_disk_is_tried_once_for_each_save_and_then_gets_every_line_in_order() {
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join(FILE_NAME);
    let mut file = RecordsFile::new(Some(directory.path().into()), false);
    let lines = Vec::from_iter((0..50).map(|minute| saved_at(TODAY, minute, played("UDD", "U"))));
    // Each try reads the start of this file and then fails, so the reads count the tries.
    fs::write(&path, b"\xff\xfe{\0").unwrap();
    for line in &lines {
        assert_eq!(file.save(line.clone()).unwrap_err().fault, FileFault::Utf16);
    }
    #[cfg(target_os = "linux")]
    {
        let reads_so_far = || -> usize {
            let counts = fs::read_to_string("/proc/thread-self/io").unwrap();
            counts.lines().find_map(|line| line.strip_prefix("syscr: ")).unwrap().parse().unwrap()
        };
        let before = reads_so_far();
        assert!(file.finish_saving().is_err());
        assert!(reads_so_far() - before < lines.len() / 2);
    }
    fs::remove_file(&path).unwrap();
    assert_eq!((file.finish_saving(), read(&path)), (Ok(()), Ok(history_of(&lines))));
}

#[test]
fn a_torn_line_is_kept_and_does_not_damage_the_next() {
    let directory = tempfile::tempdir().unwrap();
    let (path, line) = (directory.path().join(FILE_NAME), saved_at(TODAY, 0, played("UDD", "U")));
    fs::write(&path, "{\"ver").unwrap();
    let text = format::encode(&line).unwrap();
    append(&path, &text).and_then(|_| append(&path, &text)).unwrap();
    assert_eq!(fs::read_to_string(&path).unwrap(), format!("{{\"ver\n{text}\n{text}\n"));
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
        assert_eq!(file.finish_saving().unwrap_err().fault, FileFault::GameTooLong);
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
    let line = |minute| saved_at(TODAY, minute, played("UDD", "UDD"));
    let found =
        |history: Arc<History>| (history.stats(TODAY).all.games, history.read_error.is_some());

    // On Windows the name is not free again until the syncer has closed the file.
    file.save(line(0)).and_then(|()| file.finish_saving()).unwrap();
    fs::remove_file(&path).and_then(|()| fs::create_dir(&path)).unwrap();
    assert_eq!(file.save(line(1)).unwrap_err().fault, FileFault::NotARegularFile);
    assert_eq!(found(file.read()), (2, true));
    fs::remove_dir(&path).unwrap();
    assert_eq!(found(file.read()), (1, false));
}
