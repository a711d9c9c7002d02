//! Reading the terminal, signals and job control: all of the code that is for Unix alone.

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::mpsc::SyncSender;
use std::thread;
use std::time::{Duration, Instant};

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use rustix::io::{Errno, ioctl_fionbio, read, retry_on_intr};
use rustix::process::{Signal, getpgrp, getpid, getsid, kill_current_process_group, kill_process};
use rustix::termios::{tcdrain, tcgetattr, tcgetpgrp};
use signal_hook::consts::{
    SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGTTIN, SIGWINCH, SIGXFSZ,
};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

use super::event::Event;
use super::guard::Guard;
use super::is_in_gnu_screen;
use crate::app::Exit;

const CTRL_Z: KeyEvent = KeyEvent::new(KeyCode::Char('z'), KeyModifiers::CONTROL);

/// Takes the terminal, and starts a thread for its keyboard and one for signals. They end with the
/// process.
pub fn start(sender: SyncSender<Event>) -> io::Result<Guard> {
    // A background job stops here until `fg`. Any later, it would take the shell's line-editing
    // modes for the ones to restore.
    retry_on_intr(|| tcdrain(io::stdin()))?;
    let signals =
        Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT, SIGTTIN, SIGWINCH])?;
    let (guard, for_bytes) = (Guard::take()?, sender.clone());
    thread::Builder::new().spawn(move || forward_bytes(&for_bytes))?;
    thread::Builder::new().spawn(move || forward_signals(signals, &sender))?;
    Ok(guard)
}

/// Another program may have left the terminal non-blocking. Reading would then fail instead of
/// waiting for the player, and so would writing a large frame.
///
/// The program that started the game sees the change too, so call this only before reading input.
pub fn make_blocking() -> io::Result<()> {
    ioctl_fionbio(io::stdin(), false)?;
    Ok(ioctl_fionbio(io::stdout(), false)?)
}

fn forward_bytes(sender: &SyncSender<Event>) -> Option<()> {
    let mut bytes = [0; 4096];
    let last = loop {
        match retry_on_intr(|| read(io::stdin(), &mut bytes)) {
            // The end of input is a closed window. SIGHUP may never come.
            Ok(0) | Err(Errno::IO) => break Event::Terminate(SIGHUP as u8),
            Ok(count) => sender.send(Event::Bytes(bytes[..count].to_vec(), Instant::now())).ok()?,
            // The shell had the terminal meanwhile. Taking it again makes it blocking.
            Err(Errno::AGAIN) => thread::sleep(Duration::from_millis(10)),
            Err(error) => break Event::Failed(error.into()),
        }
    };
    sender.send(last).ok()
}

fn forward_signals(mut signals: Signals, sender: &SyncSender<Event>) -> Option<()> {
    let send = |event| sender.send(event).ok();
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
                SIGTSTP => send(Event::Key(CTRL_Z, Instant::now()))?,
                SIGWINCH => send(Event::Resize)?,
                _ => return send(Event::Terminate(signal as u8)),
            }
        }
        if !may_have_moved {
            continue;
        }
        if tcgetpgrp(io::stdin()).is_ok_and(|foreground| foreground != getpgrp()) {
            // After `bg`, stop again: only a stopped job is told of `fg`.
            if is_in_background {
                kill_process(getpid(), Signal::STOP).ok()?;
            }
            is_in_background = !is_in_background;
        } else {
            is_in_background = false;
            send(Event::Resume)?;
        }
    }
}

/// A closed window counts as SIGHUP, if that is what caused `error`.
pub fn hang_up(error: &io::Error) -> Option<Exit> {
    is_closed(error, tcgetattr(io::stdin()).is_ok()).then_some(Exit::Signal(SIGHUP as u8))
}

/// On macOS a closed terminal still reports its modes, and only EIO tells.
fn is_closed(error: &io::Error, reports_modes: bool) -> bool {
    Errno::from_io_error(error) == Some(Errno::IO) || !reports_modes
}

/// On Unix, only `TERM` can say otherwise.
pub fn has_escape_codes() -> bool {
    true
}

/// Stops the terminal from sending the mouse wheel as arrow keys, or undoes that.
pub fn mute_wheel(is_muted: bool) -> io::Result<()> {
    io::stdout().write_all(match (is_in_gnu_screen(), is_muted) {
        // Mouse reports, of buttons only. crossterm's would include every motion.
        (false, true) => b"\x1b[?1000h\x1b[?1006h",
        (false, false) => b"\x1b[?1006l\x1b[?1000l",
        // With mouse reports on, screen 4 holds Esc back until the next key. So the terminal
        // outside it is told instead (ESC P ... ESC \) to save and turn off "alternate scroll".
        (true, true) => b"\x1bP\x1b[?1007s\x1b[?1007l\x1b\\",
        // Turned on first, for the terminals that cannot restore it.
        (true, false) => b"\x1bP\x1b[?1007h\x1b[?1007r\x1b\\",
    })
}

/// Makes a write beyond `ulimit -f` fail with an error. By default it kills the process.
pub fn survive_file_size_limit() {
    let _ = signal_hook::flag::register(SIGXFSZ, Arc::default());
}

/// For line mode: does `work` when a signal is about to end the process, and then lets it.
pub fn before_interrupt(work: impl Fn() + Send + 'static) -> io::Result<()> {
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    thread::Builder::new().spawn(move || {
        for signal in signals.forever() {
            work();
            let _ = emulate_default_handler(signal);
        }
    })?;
    Ok(())
}

/// Stops the whole job, as Ctrl+Z does: a script that started the game stops with it.
pub fn suspend(give_terminal_back: impl FnOnce()) -> io::Result<()> {
    // Under `xterm -e` or `ssh -t` there is no shell, so nobody would type `fg`.
    if getsid(None).is_ok_and(|session| session != getpgrp()) {
        give_terminal_back();
        kill_current_process_group(Signal::STOP)?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn eio_or_a_terminal_that_is_gone_is_a_closed_window_and_another_error_is_not() {
        assert!(is_closed(&Errno::IO.into(), true) && is_closed(&Errno::NOSPC.into(), false));
        assert!(!is_closed(&Errno::NOSPC.into(), true));
    }
}
