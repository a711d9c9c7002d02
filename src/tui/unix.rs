//! Signals, job control and hang-ups: all of the code that is for Unix alone.

use std::io;
use std::sync::mpsc::SyncSender;
use std::thread;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::retry_on_intr;
use rustix::process::{Signal, getpgrp, getpid, getsid, kill_current_process_group, kill_process};
use rustix::termios::{tcdrain, tcgetpgrp};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGTTIN, SIGXFSZ};
use signal_hook::iterator::Signals;

use super::input::Wake;

/// Holds back the signals that would leave the terminal broken, from its creation on.
pub struct Watcher(Signals);

impl Watcher {
    pub fn new() -> io::Result<Self> {
        // A background job stops here until `fg`. Any later, it would take the shell's
        // line-editing modes for the ones to restore.
        retry_on_intr(|| tcdrain(io::stdin()))?;
        Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT, SIGTTIN, SIGXFSZ])
            .map(Self)
    }

    /// Starts the threads that report signals and a closed window.
    pub fn start(self, sender: &SyncSender<Wake>) -> io::Result<()> {
        let (for_signals, for_hang_up) = (sender.clone(), sender.clone());
        thread::Builder::new().spawn(move || forward_signals(self.0, &for_signals))?;
        // No SIGHUP may ever come, and crossterm's read spins on a closed terminal.
        thread::Builder::new().spawn(move || {
            if hangs_up_within(None) {
                let _ = for_hang_up.send(Wake::Terminate(SIGHUP as u8));
            }
        })?;
        Ok(())
    }
}

fn forward_signals(mut signals: Signals, sender: &SyncSender<Wake>) -> Option<()> {
    let mut is_in_background = false;
    loop {
        let batch = if is_in_background {
            // `kill %1` wakes a stopped job so that it can die. Give that signal time to arrive.
            thread::sleep(Duration::from_millis(100));
            signals.pending()
        } else {
            signals.wait()
        };
        let mut may_have_moved = is_in_background;
        for signal in batch {
            match signal {
                // Uncaught, SIGTTIN would stop a game that `kill %1` has woken before it can end.
                SIGCONT | SIGTTIN => may_have_moved = true,
                SIGTSTP => sender.send(Wake::Suspend).ok()?,
                // Caught so that a file size limit fails the write rather than kills the game.
                SIGXFSZ => {}
                _ => return sender.send(Wake::Terminate(signal as u8)).ok(),
            }
        }
        if !may_have_moved {
            continue;
        }
        if tcgetpgrp(io::stdin()).is_ok_and(|foreground| foreground != getpgrp()) {
            // After `bg`, stop again: only a stopped job is told of `fg`.
            if is_in_background {
                stop_process().ok()?;
            }
            is_in_background = !is_in_background;
        } else {
            is_in_background = false;
            sender.send(Wake::Resume).ok()?;
        }
    }
}

/// The number of the signal that a closed window stands for, if it has closed.
pub fn hang_up() -> Option<u8> {
    hangs_up_within(Some(&Timespec::default())).then_some(SIGHUP as u8)
}

fn hangs_up_within(timeout: Option<&Timespec>) -> bool {
    let stdin = io::stdin();
    let mut watched = [PollFd::new(&stdin, PollFlags::empty())];
    // Not POLLNVAL, which macOS may answer for a healthy terminal.
    retry_on_intr(|| poll(&mut watched, timeout)).is_ok()
        && watched[0].revents().intersects(PollFlags::HUP | PollFlags::ERR)
}

/// Whether a shell is there to take over. Under `xterm -e` or `ssh -t`, nobody would type `fg`.
pub fn has_job_control() -> bool {
    getsid(None).is_ok_and(|session| session != getpgrp())
}

/// As Ctrl+Z does: a script that started the game stops with it.
pub fn stop_job() -> io::Result<()> {
    Ok(kill_current_process_group(Signal::STOP)?)
}

pub fn stop_process() -> io::Result<()> {
    Ok(kill_process(getpid(), Signal::STOP)?)
}
