//! A scratch home, so that no test sees the developer's records, locale or options.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fs};

use assert_cmd::Command;
use assert_cmd::assert::Assert;
use bridge_game::core::{Bridge, Case, Lane};
use tempfile::TempDir;

pub const GAME: &str = env!("CARGO_BIN_EXE_bridge-game");

pub struct Sandbox(TempDir);

impl Sandbox {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn with_records(contents: impl AsRef<[u8]>) -> Self {
        let sandbox = Self::new();
        fs::write(sandbox.records_path(), contents).unwrap();
        sandbox
    }

    pub fn home(&self) -> &Path {
        self.0.path()
    }

    pub fn records_path(&self) -> PathBuf {
        self.home().join("games.jsonl")
    }

    pub fn environment(&self) -> Vec<(&'static str, OsString)> {
        let inherited =
            ["PATH", "SYSTEMROOT"].map(|name| (name, env::var_os(name).unwrap_or_default()));
        let own = [
            ("HOME", self.home().into()),
            ("BRIDGE_GAME_DIR", self.home().into()),
            ("LANG", "C".into()),
            // Keeps the game away from the clipboard of the machine.
            ("SSH_CONNECTION", "test".into()),
            ("TERM", "xterm-256color".into()),
        ];
        inherited.into_iter().chain(own).collect()
    }

    /// The lines of the records file.
    #[cfg(unix)]
    pub fn saved(&self) -> Vec<serde_json::Value> {
        let records = fs::read_to_string(self.records_path()).unwrap_or_default();
        records.split_whitespace().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// The game with piped input and output.
    pub fn piped(&self, args: &str) -> Command {
        let mut command = Command::new(GAME);
        command.args(args.split_whitespace()).env_clear().envs(self.environment());
        command
    }

    pub fn stats(&self) -> serde_json::Value {
        serde_json::from_str(&stdout(&self.piped("stats --json").assert().success())).unwrap()
    }
}

/// The smallest seed that gives a layout such as `"UDD"`.
pub fn seed_of(layout: &str) -> u64 {
    let lanes = layout.chars().map(|c| Lane::parse(&c.to_string(), Case::Strict).unwrap());
    Bridge::from_lanes(&Vec::from_iter(lanes)).unwrap().seed()
}

pub fn stdout(run: &Assert) -> String {
    String::from_utf8(run.get_output().stdout.clone()).unwrap()
}

pub fn stderr(run: &Assert) -> String {
    String::from_utf8(run.get_output().stderr.clone()).unwrap()
}
