//! The counterpart of `unix.rs`. Windows has no job control, sends Ctrl+C as a key, and itself
//! ends a process whose window closes.

use std::io;
use std::sync::mpsc::SyncSender;

use super::input::Wake;

pub struct Watcher;

impl Watcher {
    pub fn new() -> io::Result<Self> {
        Ok(Self)
    }

    pub fn start(self, _sender: &SyncSender<Wake>) -> io::Result<()> {
        Ok(())
    }
}

pub fn hang_up() -> Option<u8> {
    None
}

pub fn has_job_control() -> bool {
    false
}

pub fn stop_job() -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

pub fn stop_process() -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}
