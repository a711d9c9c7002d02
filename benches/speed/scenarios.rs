//! What is measured, and the report.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, fs, iter};

use anyhow::{Context, Result};
use bridge_game::core::{Bridge, Lane, Length};
use jiff::{Timestamp, ToSpan};
use serde_json::json;

use crate::probe::{Probe, Size};

const GAME: &str = env!("CARGO_BIN_EXE_bridge-game");
const ANIMATED: &[&str] = &["--length", "20", "--seed", "42", "--no-save"];
const STILL: &[&str] = &["--length", "20", "--seed", "42", "--no-save", "--no-animation"];
const STATIC_TARGET: &str = "x86_64-unknown-linux-musl";
const STANDARD: Size = (80, 24);
const LARGE: Size = (200, 60);
const ROUNDS: usize = 15;
const STARTS_PER_ROUND: usize = 5;
const IDLE: Duration = Duration::from_secs(30);
/// Games, and the seeds that they are spread over. Many games on one seed are time trials.
const HISTORIES: [(u64, u64); 4] =
    [(1_000, 1_000), (20_000, 20_000), (20_000, 1), (100_000, 100_000)];

pub fn run() -> Result<()> {
    let home = tempfile::tempdir()?;
    against_peers(home.path())?;
    large_window(home.path())?;
    late_attempts(home.path())?;
    animations(home.path())?;
    HISTORIES.into_iter().try_for_each(|(lines, seeds)| long_history(home.path(), lines, seeds))
}

struct Program {
    name: &'static str,
    path: PathBuf,
    args: &'static [&'static str],
    idle_args: &'static [&'static str],
    keys: Vec<String>,
    /// 2048 draws a second frame 150 ms after each move, which is not counted.
    rest: Duration,
}

#[derive(Default)]
struct Samples {
    start: Vec<f64>,
    key: Vec<f64>,
    bytes: Vec<f64>,
    memory: Vec<f64>,
    wake_ups: f64,
}

/// Our builds, and the peers.
fn programs() -> [Vec<Program>; 2] {
    let game = with_perfect_memory(&Bridge::new(42, Length::MAX));
    let words = "the quick brown fox ".chars().cycle().take(game.len());
    let arrows = "ADBCADBC".chars().map(|arrow| format!("\x1b[{arrow}"));
    let peer = |name, keys, rest| {
        let Some(path) = installed(name) else {
            println!("{name} is not installed, so it is left out");
            return None;
        };
        Some(Program { name, path, args: &[], idle_args: &[], keys, rest })
    };
    let ours = |name, path| Program {
        name,
        path,
        args: STILL,
        idle_args: ANIMATED,
        keys: game.chars().map(String::from).collect(),
        rest: Duration::ZERO,
    };
    let peers = [
        peer("ttyper", words.map(String::from).collect(), Duration::ZERO),
        peer("2048", arrows.collect(), Duration::from_millis(180)),
    ];
    [
        iter::once(ours("bridge-game", GAME.into()))
            .chain(static_build().map(|path| ours("static", path)))
            .collect(),
        peers.into_iter().flatten().collect(),
    ]
}

/// Builds the binary of the Linux release archive.
fn static_build() -> Option<PathBuf> {
    let directory = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let build = Command::new(env!("CARGO"))
        .args(["build", "--release", "--locked", "--target", STATIC_TARGET, "--target-dir"])
        .arg(directory)
        .output();
    if !build.is_ok_and(|build| build.status.success()) {
        println!("the static build is left out; it needs `rustup target add {STATIC_TARGET}`");
        println!("and a C compiler for musl, such as Debian's musl-tools");
        return None;
    }
    Some(directory.join(STATIC_TARGET).join("release/bridge-game"))
}

fn installed(name: &str) -> Option<PathBuf> {
    let path = env::var_os("PATH")?;
    let directories = env::split_paths(&path).chain(["/usr/games".into()]);
    directories.map(|directory| directory.join(name)).find(|program| program.is_file())
}

/// The moves of a player who always guesses the upper lane and never slips.
fn with_perfect_memory(bridge: &Bridge) -> String {
    let path = bridge.to_string();
    let falls =
        path.match_indices(Lane::Lower.letter()).map(|(at, _)| format!("{}UR", &path[..at]));
    falls.collect::<String>() + &path
}

fn against_peers(home: &Path) -> Result<()> {
    let [builds, peers] = programs();
    let (build_count, programs) = (builds.len(), Vec::from_iter(builds.into_iter().chain(peers)));
    let mut samples = Vec::from_iter(programs.iter().map(|_| Samples::default()));
    // Interleaved, so that a busy moment of the machine falls on all alike.
    for _ in 0..ROUNDS {
        for _ in 0..STARTS_PER_ROUND {
            for (program, samples) in programs.iter().zip(&mut samples) {
                samples
                    .start
                    .push(Probe::start(&program.path, program.args, STANDARD, home)?.1.millis);
            }
        }
        for (program, samples) in programs.iter().zip(&mut samples) {
            let (mut probe, _) = Probe::start(&program.path, program.args, STANDARD, home)?;
            for key in &program.keys {
                if let Some(frame) = probe.press(key)? {
                    samples.key.push(frame.millis);
                    samples.bytes.push(frame.bytes);
                }
                probe.settle(program.rest);
            }
            samples.memory.push(probe.peak_mebibytes()?);
        }
    }
    for (program, samples) in programs.iter().zip(&mut samples) {
        let (mut probe, _) = Probe::start(&program.path, program.idle_args, STANDARD, home)?;
        probe.press(&program.keys[0])?;
        probe.settle(Duration::from_millis(500));
        samples.wake_ups = probe.wake_ups(IDLE)?;
    }

    // Each of our builds against each peer.
    let pairs = Vec::from_iter(
        (0..build_count)
            .flat_map(|ours| (build_count..programs.len()).map(move |peer| (ours, peer))),
    );
    let names = programs.iter().map(|program| format!("{:>12}", program.name));
    let ratios = pairs.iter().map(|&(ours, peer)| {
        format!("{:>20}", format!("{}/{}", programs[ours].name, programs[peer].name))
    });
    println!("\n{:34}{}", "", names.chain(ratios).collect::<String>());
    let row = |label, decimals, figure: fn(&Samples) -> f64| {
        let figures = Vec::from_iter(samples.iter().map(figure));
        let cells = figures.iter().map(|figure| format!("{figure:>12.decimals$}"));
        let ratios = pairs.iter().map(|&(ours, peer)| match figures[peer] {
            0.0 => format!("{:>20}", "-"),
            peer => format!("{:>19.2}x", figures[ours] / peer),
        });
        println!("{label:34}{}", cells.chain(ratios).collect::<String>());
    };
    row("start to first frame, median ms", 2, |samples| median(&samples.start));
    row("key to finished frame, median ms", 3, |samples| median(&samples.key));
    row("peak memory, median MiB", 2, |samples| median(&samples.memory));
    row("bytes for a key, median", 0, |samples| median(&samples.bytes));
    row("bytes for a key, mean", 0, |samples| {
        samples.bytes.iter().sum::<f64>() / samples.bytes.len() as f64
    });
    row("bytes for a key, most", 0, |samples| samples.bytes.iter().copied().fold(0.0, f64::max));
    row("wake-ups in 30 s idle", 0, |samples| samples.wake_ups);
    Ok(())
}

fn large_window(home: &Path) -> Result<()> {
    let (keys, mut times) = (with_perfect_memory(&Bridge::new(42, Length::MAX)), Vec::new());
    for _ in 0..ROUNDS {
        let (mut probe, _) = Probe::start(GAME.as_ref(), STILL, LARGE, home)?;
        for key in keys.chars() {
            times.push(probe.press(&key.to_string())?.context("no frame")?.millis);
        }
    }
    let (typical, slow) = (median(&times), percentile(&times, 99));
    println!("\nkey to frame at 200x60: median {typical:.3} ms, 99th percentile {slow:.3} ms");
    Ok(())
}

fn late_attempts(home: &Path) -> Result<()> {
    let path = Bridge::new(42, Length::MAX).to_string();
    let mut times = [(0, Vec::new()), (9_999, Vec::new())];
    for _ in 0..ROUNDS {
        for (retries, times) in &mut times {
            let (mut probe, _) = Probe::start(GAME.as_ref(), STILL, STANDARD, home)?;
            for _ in 0..*retries / 101 {
                probe.press(&"DR".repeat(101))?;
            }
            for step in path[..19].chars() {
                times.push(probe.press(&step.to_string())?.context("no frame")?.millis);
            }
        }
    }
    let [first, late] = times.map(|(_, times)| median(&times));
    println!(
        "key to frame at attempt 1: {first:.3} ms, at 10,000: {late:.3} ms ({:.2}x)",
        late / first
    );
    Ok(())
}

fn animations(home: &Path) -> Result<()> {
    for size @ (columns, rows) in [STANDARD, (120, 30), LARGE] {
        let args = ["--length", "10", "--seed", "42", "--no-save"];
        let (mut probe, _) = Probe::start(GAME.as_ref(), &args, size, home)?;
        let mut bytes = |keys| probe.press_and_count(keys, Duration::from_millis(500));
        // The bridge begins `UDUU`.
        let [_, guess, fall, _, hop] =
            [bytes("UD")?, bytes("U")?, bytes("D")?, bytes("RUD")?, bytes("U")?];
        println!("bytes at {columns}x{rows}: a hop {hop}, a right guess {guess}, a fall {fall}");
    }
    Ok(())
}

fn long_history(home: &Path, count: u64, seeds: u64) -> Result<()> {
    let lines = (0..count).map(|nth| {
        // The game on seed 42 has 130 moves, which is near the average of 135.
        let seed = 42 + nth % seeds;
        let bridge = Bridge::new(seed, Length::MAX);
        let time = (Timestamp::constant(1_700_000_000, 0) + (10 * nth as i64).minutes())
            .strftime("%FT%T%.6f%:z")
            .to_string();
        let moves = with_perfect_memory(&bridge);
        let bridge = bridge.to_string();
        json!({ "version": 1, "time": time, "seed": seed, "bridge": bridge, "moves": moves, "last_move": time })
            .to_string()
            + "\n"
    });
    let records: String = lines.collect();

    let (mut starts, mut wins, mut peaks) = (Vec::new(), Vec::new(), Vec::new());
    let path = Bridge::new(9, Length::MIN).to_string();
    let args = ["--length", "3", "--seed", "9", "--no-animation"];
    for _ in 0..ROUNDS {
        fs::write(home.join("games.jsonl"), &records)?;
        let (mut probe, first) = Probe::start(GAME.as_ref(), &args, STANDARD, home)?;
        starts.push(first.millis);
        probe.press(&path[..2])?;
        wins.push(probe.press(&path[2..])?.context("no frame")?.millis);
        peaks.push(probe.peak_mebibytes()?);
    }
    let [start, win, peak] = [starts, wins, peaks].map(|samples| median(&samples));
    println!(
        "{count} lines, {seeds} seeds: first frame {start:.0} ms, winning key {win:.0} ms, {peak:.0} MiB"
    );
    Ok(())
}

fn median(samples: &[f64]) -> f64 {
    percentile(samples, 50)
}

fn percentile(samples: &[f64], percent: usize) -> f64 {
    let mut sorted = samples.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted.get(sorted.len() * percent / 100).copied().unwrap_or(f64::NAN)
}
