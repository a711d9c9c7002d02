//! Times any program's frames in a pseudo-terminal, knowing nothing of what they hold.

use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use std::{fs, iter, thread};

use anyhow::{Context, Result, anyhow};
use portable_pty::{Child, CommandBuilder, PtySize, native_pty_system};

/// A frame is finished at the last byte before a silence this long.
const SILENCE: Duration = Duration::from_millis(10);
const NO_ANSWER: Duration = Duration::from_secs(5);
/// Fewer bytes than this only set the terminal up, and are no frame yet.
const LEAST_FRAME_BYTES: usize = 200;

/// Columns and rows.
pub type Size = (u16, u16);
/// The game asks where the cursor is after a `▄`. This terminal answers as xterm does.
const CURSOR_REQUEST: &[u8] = b"\x1b[6n";
const CURSOR_REPORT: &[u8] = b"\x1b[2;2R";

/// The keyboard, which the report of the cursor shares.
#[derive(Clone)]
struct Input(Arc<Mutex<Box<dyn Write + Send>>>);

impl Input {
    fn send(&self, bytes: &[u8]) -> Result<()> {
        Ok(self.0.lock().map_err(|_| anyhow!("a writer panicked"))?.write_all(bytes)?)
    }
}

pub struct Frame {
    pub millis: f64,
    pub bytes: f64,
}

pub struct Probe {
    child: Box<dyn Child + Send + Sync>,
    input: Input,
    /// When each read ended, and how much it brought.
    reads: Receiver<(Instant, usize)>,
    proc: PathBuf,
}

impl Probe {
    /// Starts a program, and gives its first frame.
    pub fn start(
        program: &Path,
        args: &[&str],
        (cols, rows): Size,
        home: &Path,
    ) -> Result<(Self, Frame)> {
        let pair = native_pty_system().openpty(PtySize { cols, rows, ..PtySize::default() })?;
        let mut command = CommandBuilder::new(program);
        command.args(args);
        command.env_clear();
        command.env("HOME", home);
        command.env("BRIDGE_GAME_DIR", home);
        command.env("LANG", "C.UTF-8");
        command.env("TERM", "xterm-256color");

        let mut reader = pair.master.try_clone_reader()?;
        let input = Input(Arc::new(Mutex::new(pair.master.take_writer()?)));
        let (answers, (sender, reads)) = (input.clone(), mpsc::channel());
        thread::spawn(move || {
            let mut bytes = [0; 16_384];
            while let Ok(count @ 1..) = reader.read(&mut bytes) {
                let _ = sender.send((Instant::now(), count));
                if bytes[..count].windows(CURSOR_REQUEST.len()).any(|part| part == CURSOR_REQUEST) {
                    let _ = answers.send(CURSOR_REPORT);
                }
            }
        });

        let began = Instant::now();
        let child = pair.slave.spawn_command(command)?;
        let proc = format!("/proc/{}", child.process_id().context("no process id")?).into();
        let probe = Self { child, input, reads, proc };
        let next_output = || probe.frame_since(began, 5 * SILENCE);
        let frame =
            iter::from_fn(next_output).find(|frame| frame.bytes >= LEAST_FRAME_BYTES as f64);
        let frame = frame.context("no first frame")?;
        Ok((probe, frame))
    }

    /// `None` if the key changed nothing.
    pub fn press(&mut self, keys: &str) -> Result<Option<Frame>> {
        let began = Instant::now();
        self.input.send(keys.as_bytes())?;
        Ok(self.frame_since(began, SILENCE))
    }

    /// All the bytes that `keys` bring, until there have been none for `silence`.
    pub fn press_and_count(&mut self, keys: &str, silence: Duration) -> Result<f64> {
        self.input.send(keys.as_bytes())?;
        Ok(self.frame_since(Instant::now(), silence).context("no frame")?.bytes)
    }

    /// Drops output until there has been none for `silence`.
    pub fn settle(&self, silence: Duration) {
        while self.reads.recv_timeout(silence).is_ok() {}
    }

    fn frame_since(&self, began: Instant, silence: Duration) -> Option<Frame> {
        let (mut ended, mut bytes) = self.reads.recv_timeout(NO_ANSWER).ok()?;
        while let Ok((time, count)) = self.reads.recv_timeout(silence) {
            (ended, bytes) = (time, bytes + count);
        }
        Some(Frame { millis: (ended - began).as_secs_f64() * 1e3, bytes: bytes as f64 })
    }

    pub fn peak_mebibytes(&self) -> Result<f64> {
        Ok(status(&self.proc, "VmHWM:")? / 1024.0)
    }

    /// How often any of its threads ran during `time`.
    pub fn wake_ups(&self, time: Duration) -> Result<f64> {
        let switches = || -> Result<f64> {
            let threads = fs::read_dir(self.proc.join("task"))?;
            threads.map(|thread| status(&thread?.path(), "ctxt_switches:")).sum()
        };
        let before = switches()?;
        thread::sleep(time);
        Ok(switches()? - before)
    }
}

impl Drop for Probe {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// The sum of the fields of a `status` file whose names end in `field`.
fn status(directory: &Path, field: &str) -> Result<f64> {
    let status = fs::read_to_string(directory.join("status"))?;
    let values =
        status.lines().filter_map(|line| line.split_once(field)?.1.split_whitespace().next());
    values.map(|value| Ok(value.parse::<f64>()?)).sum()
}
