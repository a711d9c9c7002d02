//! The Korean bridge-crossing game (다리 건너기) for the terminal.
//!
//! [`core`] holds the rules, and [`run`] is the whole program. Nothing else is public.
//!
//! To read the source, start with `docs/architecture.md`.

mod app;
mod cli;
mod clock;
pub mod core;
mod dealer;
mod hint;
mod history;
mod input_method;
mod lines;
mod plain;
mod text;
mod tui;
mod view;

use std::ffi::OsString;
use std::process::ExitCode;

/// Runs `bridge-game` with `args`, the first of which is the program's name.
///
/// Call it once, and exit when it returns: it leaves its panic hook, signal handlers and reader
/// threads to end with the process.
pub fn run(args: impl IntoIterator<Item = impl Into<OsString>>) -> ExitCode {
    cli::run(&Vec::from_iter(args.into_iter().map(Into::into)))
}
