//! Makes saved lines survive a power cut. That can take seconds, so it is done on a thread.

use std::fs::File;
use std::io::{self, ErrorKind};
use std::sync::mpsc::{self, SyncSender};
use std::thread::{self, JoinHandle};

#[cfg(unix)]
use rustix::io::Errno;

pub struct Syncer {
    files: SyncSender<File>,
    thread: JoinHandle<io::Result<()>>,
}

impl Syncer {
    /// `sync` is [`File::sync_data`], except in a test.
    pub fn start(sync: impl Fn(&File) -> io::Result<()> + Send + 'static) -> io::Result<Self> {
        let (files, written) = mpsc::sync_channel(1);
        let thread = thread::Builder::new().spawn(move || {
            let mut outcome = Ok(());
            for file in written {
                match sync(&file) {
                    // A file system that cannot sync has still saved the line.
                    Err(error) if is_unsupported(&error) => {}
                    synced => outcome = outcome.and(synced),
                }
            }
            outcome
        })?;
        Ok(Self { files, thread })
    }

    /// Never waits. If the channel is full, the sync that is still to begin covers this write too.
    pub fn sync_soon(&self, file: File) {
        let _ = self.files.try_send(file);
    }

    /// Waits for every sync, and gives the first error.
    pub fn finish(self) -> io::Result<()> {
        drop(self.files);
        self.thread.join().unwrap_or(Err(ErrorKind::Other.into()))
    }
}

fn is_unsupported(error: &io::Error) -> bool {
    // A network share on macOS gives the first, and some file systems the second. std names neither.
    #[cfg(unix)]
    if matches!(Errno::from_io_error(error), Some(Errno::NOTSUP | Errno::NOTTY)) {
        return true;
    }
    matches!(error.kind(), ErrorKind::InvalidInput | ErrorKind::Unsupported)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_save_does_not_wait_for_a_slow_disk_but_leaving_does_and_hears_of_its_error() {
        let (release, disk) = mpsc::channel();
        let syncer = Syncer::start(move |_| disk.recv().unwrap_or(Ok(()))).unwrap();
        for _ in 0..5 {
            syncer.sync_soon(tempfile::tempfile().unwrap());
        }
        release.send(Err(ErrorKind::StorageFull.into())).unwrap();
        drop(release);
        assert_eq!(syncer.finish().unwrap_err().kind(), ErrorKind::StorageFull);
    }

    #[test]
    fn a_file_system_that_cannot_sync_is_no_error() {
        let syncer = Syncer::start(|_| Err(ErrorKind::InvalidInput.into())).unwrap();
        syncer.sync_soon(tempfile::tempfile().unwrap());
        assert!(syncer.finish().is_ok());
    }

    #[cfg(unix)]
    #[test]
    fn enotsup_and_enotty_are_no_error_but_eio_is() {
        for (errno, is_ok) in [(Errno::NOTSUP, true), (Errno::NOTTY, true), (Errno::IO, false)] {
            let syncer = Syncer::start(move |_| Err(errno.into())).unwrap();
            syncer.sync_soon(tempfile::tempfile().unwrap());
            assert_eq!(syncer.finish().is_ok(), is_ok, "{errno}");
        }
    }
}
