//! The Korean bridge-crossing game (다리 건너기) for the terminal.
//!
//! [`core`] holds the rules, and [`run`] is the whole program. Nothing else is public, because
//! whatever is public must keep working in every later release.

mod app;
mod cli;
mod clock;
pub mod core;
mod dealer;
mod history;
mod launch;
mod lines;
mod plain;
mod settings;
mod text;
mod tui;
mod view;

use std::ffi::OsString;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use dealer::Dealer;
use history::RecordsFile;
use launch::{Launcher, complain};
use settings::{Environment, Settings};
use text::{Language, Text, visible};
use tui::Exit;

const EXIT_WRONG_CALL: u8 = 2;
const EXIT_SIGNAL_BASE: u8 = 128;

/// Runs `bridge-game` with `args`, the first of which is the program's name.
///
/// Call it once, and exit when it returns: the full-screen game leaves its panic hook, signal
/// handlers and reader threads to end with the process.
pub fn run(args: impl IntoIterator<Item = impl Into<OsString>>) -> ExitCode {
    let args = Vec::from_iter(args.into_iter().map(Into::into));
    let environment = Environment::read();
    // Whoever needs help may not read Korean, so here it must be asked for.
    let asked_for = cli::language_asked_for(&args).or(environment.named_language());
    let usage = &asked_for.unwrap_or(Language::English).text().usage;
    let (action, options) = match cli::parse(&args, usage) {
        Ok(call) => call,
        Err(error) => return explain_usage(&error),
    };

    let settings = Settings::new(&options, &environment);
    let dealer = Dealer::new(options.seed);
    let records = RecordsFile::new(environment.records_directory);
    match (Launcher { settings, dealer, records }).run(action) {
        Ok(Exit::Quit) => ExitCode::SUCCESS,
        Ok(Exit::Signal(signal)) => ExitCode::from(EXIT_SIGNAL_BASE + signal),
        Err(error) => explain_failure(&error, settings.language.text()),
    }
}

/// clap reports `--help` and `--version` as errors too.
fn explain_usage(error: &clap::Error) -> ExitCode {
    let lines = Vec::from_iter(error.to_string().lines().map(visible)).join("\n");
    if error.use_stderr() {
        let _ = writeln!(io::stderr(), "{lines}");
        ExitCode::from(EXIT_WRONG_CALL)
    } else {
        let _ = writeln!(io::stdout(), "{lines}");
        ExitCode::SUCCESS
    }
}

fn explain_failure(error: &anyhow::Error, text: &Text) -> ExitCode {
    let message = match error.downcast_ref::<io::Error>().map(io::Error::kind) {
        // Whoever read the output has had enough, as `head` does.
        Some(ErrorKind::BrokenPipe) => return ExitCode::SUCCESS,
        Some(ErrorKind::UnexpectedEof) => text.trouble.input_ended.to_owned(),
        _ => format!("{} {error:#}", text.trouble.io_failed),
    };
    complain("ERROR", &message);
    ExitCode::FAILURE
}
