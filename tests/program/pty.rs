//! A program in a pseudo-terminal, seen through a terminal emulator.

use std::io::{Read, Write};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process, kill_process_group};

use crate::sandbox::{GAME, Sandbox, seed_of};

/// Only a failing test waits this long.
const TIMEOUT: Duration = Duration::from_secs(60);
/// A frame takes several reads of this size, so no test can count on getting one whole.
const READ_BYTES: usize = 512;
pub const FRAME_START: &str = "\x1b[?2026h";
const FRAME_END: &str = "\x1b[?2026l";
pub const CURSOR_REQUEST: &str = "\x1b[6n";

pub struct Pty {
    master: Box<dyn MasterPty + Send>,
    reader: Box<dyn Read + Send>,
    writer: Box<dyn Write + Send>,
    child: Box<dyn Child + Send + Sync>,
    emulator: vt100::Parser,
    modes_at_start: String,
    is_mid_frame: bool,
    /// Every byte that the program has sent.
    pub output: Vec<u8>,
    /// What the terminal answers when asked where its cursor is. `None` for no answer.
    pub cursor_report: Option<&'static str>,
    /// While it lives, a thread stands by to kill a program that hangs.
    _watchdog: Sender<()>,
}

impl Pty {
    /// The game, in an 80x24 window.
    pub fn game(sandbox: &Sandbox, args: &str) -> Self {
        Self::script(sandbox, &format!("exec \"$GAME\" {args}"))
    }

    /// An interactive shell that edits no lines, and so changes no modes itself.
    pub fn shell(sandbox: &Sandbox) -> Self {
        let mut pty = Self::script(sandbox, "PS1='ready> ' exec bash --norc --noediting -i");
        pty.wait_for("ready> ");
        pty
    }

    /// A shell script, in which `$GAME` is the game.
    pub fn script(sandbox: &Sandbox, script: &str) -> Self {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let modes_at_start = modes(pair.master.as_ref());
        let mut command = CommandBuilder::new("/bin/sh");
        command.args(["-c", script]);
        command.cwd(sandbox.home());
        command.env_clear();
        command.env("GAME", GAME);
        sandbox.environment().into_iter().for_each(|(name, value)| command.env(name, value));
        let child = pair.slave.spawn_command(command).unwrap();

        let group = Pid::from_raw(child.process_id().unwrap() as i32).unwrap();
        let (watchdog, dropped) = mpsc::channel();
        thread::spawn(move || {
            if dropped.recv_timeout(TIMEOUT) == Err(RecvTimeoutError::Timeout) {
                let _ = kill_process_group(group, Signal::KILL);
            }
        });
        Self {
            reader: pair.master.try_clone_reader().unwrap(),
            writer: pair.master.take_writer().unwrap(),
            master: pair.master,
            child,
            emulator: vt100::Parser::default(),
            modes_at_start,
            is_mid_frame: false,
            output: Vec::new(),
            cursor_report: Some("\x1b[2;2R"),
            _watchdog: watchdog,
        }
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.emulator.screen()
    }

    pub fn text(&self) -> String {
        self.screen().contents()
    }

    /// Sends `keys` in one write, and waits until the screen shows `expected`, which must be new.
    pub fn press(&mut self, keys: impl AsRef<[u8]>, expected: &str) -> &mut Self {
        assert!(!self.text().contains(expected), "{expected:?} shows already:\n{}", self.text());
        let keys = keys.as_ref();
        let mut writer = std::mem::replace(&mut self.writer, Box::new(std::io::sink()));
        // A long write blocks unless the output is read meanwhile.
        thread::scope(|scope| {
            scope.spawn(|| writer.write_all(keys).unwrap());
            self.wait_for(expected);
        });
        self.writer = writer;
        self
    }

    pub fn send(&mut self, keys: impl AsRef<[u8]>) -> &mut Self {
        self.writer.write_all(keys.as_ref()).unwrap();
        self
    }

    pub fn wait_for(&mut self, expected: &str) -> &mut Self {
        self.wait_until(expected, |pty| pty.text().contains(expected))
    }

    /// Looks only at whole frames, because half of one still shows text of the frame before.
    pub fn wait_until(&mut self, what: &str, is_done: impl Fn(&Self) -> bool) -> &mut Self {
        while self.is_mid_frame || !is_done(self) {
            assert!(self.read(), "the program ended before {what:?}:\n{}", self.text());
        }
        self
    }

    fn read(&mut self) -> bool {
        let mut bytes = [0; READ_BYTES];
        let count = self.reader.read(&mut bytes).unwrap_or(0);
        self.emulator.process(&bytes[..count]);
        // One byte at a time, because a read can end inside a sequence.
        for &byte in &bytes[..count] {
            self.output.push(byte);
            if self.output.ends_with(FRAME_START.as_bytes()) {
                self.is_mid_frame = true;
            } else if self.output.ends_with(FRAME_END.as_bytes()) {
                self.is_mid_frame = false;
            } else if self.output.ends_with(CURSOR_REQUEST.as_bytes())
                && let Some(report) = self.cursor_report
            {
                // The program may have ended already.
                let _ = self.writer.write_all(report.as_bytes());
            }
        }
        count > 0
    }

    /// Tells the program a new size. The emulator keeps its own.
    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.master.resize(PtySize { cols, rows, ..PtySize::default() }).unwrap();
        self
    }

    /// The program's own end of the terminal.
    #[cfg(target_os = "linux")]
    pub fn device(&self) -> std::os::fd::OwnedFd {
        use rustix::fs::{Mode, OFlags, open};
        open(self.master.tty_name().unwrap(), OFlags::RDWR | OFlags::NOCTTY, Mode::empty()).unwrap()
    }

    /// Waits until the program has read all that was sent, or has ended.
    #[cfg(target_os = "linux")]
    pub fn wait_until_read(&mut self) -> &mut Self {
        use rustix::event::{PollFd, PollFlags, Timespec, poll};
        let device = self.device();
        let has_unread_input = || {
            poll(&mut [PollFd::new(&device, PollFlags::IN)], Some(&Timespec::default())).unwrap()
                > 0
        };
        self.poll_until(|| !has_unread_input())
    }

    /// Waits for something that the screen does not show, or until the program has ended.
    pub fn poll_until(&mut self, is_done: impl Fn() -> bool) -> &mut Self {
        while !is_done() && self.child.try_wait().unwrap().is_none() {
            thread::yield_now();
        }
        self
    }

    /// Blanks the emulator's screen behind the program's back.
    pub fn wipe(&mut self) -> &mut Self {
        self.emulator.process(b"\x1b[2J");
        self
    }

    /// Signals the leader of the foreground job.
    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        let leader = Pid::from_raw(self.master.process_group_leader().unwrap()).unwrap();
        kill_process(leader, signal).unwrap();
        self
    }

    pub fn assert_sane(&self) {
        let screen = self.screen();
        assert!(!screen.alternate_screen(), "still on the alternate screen");
        assert!(!screen.hide_cursor(), "the cursor is hidden");
        assert!(!screen.bracketed_paste(), "paste mode is on");
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert_eq!(screen.mouse_protocol_encoding(), vt100::MouseProtocolEncoding::Default);
        assert_eq!(screen.attributes_formatted(), "\x1b[m");
        assert_eq!(modes(self.master.as_ref()), self.modes_at_start);
    }

    /// Waits for the end, checks that the terminal is as it was found, and gives the exit code.
    pub fn finish(&mut self) -> u32 {
        while self.read() {}
        self.assert_sane();
        exit_code(self.child.as_mut())
    }

    /// Closes the window, and gives the exit code.
    pub fn close(self) -> u32 {
        let Self { master, reader, writer, mut child, _watchdog, .. } = self;
        drop((writer, reader, master));
        exit_code(child.as_mut())
    }
}

pub fn holds(bytes: &[u8], part: &str) -> bool {
    bytes.windows(part.len()).any(|window| window == part.as_bytes())
}

fn modes(master: &dyn MasterPty) -> String {
    let modes = master.get_termios().unwrap();
    let flags = (modes.input_flags, modes.output_flags, modes.control_flags, modes.local_flags);
    // Linux has 19 control characters, and musl leaves the rest of the structure unset.
    format!("{flags:?} {:?}", &modes.control_chars[..19])
}

fn exit_code(child: &mut dyn Child) -> u32 {
    let status = child.wait().unwrap();
    assert_eq!(status.signal(), None);
    status.exit_code()
}

/// The game on the bridge `UDD`, after its first step.
pub fn one_step_in(sandbox: &Sandbox) -> Pty {
    let mut pty = Pty::game(sandbox, &udd());
    pty.wait_for("0 / 3").press("U", "1 / 3");
    pty
}

/// The options for a saved game on the bridge `UDD`, in English and with no animation.
pub fn udd() -> String {
    format!("--seed {} --length 3 --lang en --no-animation", seed_of("UDD"))
}

/// After one step, `D` is the safe lane: played twice it would win, and `U` would fall.
pub fn assert_nothing_was_played(pty: &mut Pty) {
    pty.press("#", "You typed: #").press("D", "2 / 3");
    assert_eq!(pty.send("\x03").finish(), 130);
    assert_eq!(pty.text(), "");
}

/// Makes `steps` slowly enough for a time. A lone Esc is known only by the silence after it, so
/// opening the menu lets time pass.
pub fn step_by_hand<'a>(pty: &'a mut Pty, steps: &str) -> &'a mut Pty {
    for step in steps.bytes() {
        pty.press("\x1b", "Continue").press("\r", "Choose your next").send([step]);
    }
    pty
}
