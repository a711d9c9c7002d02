//! The command line: arguments and environment in, one command carried out, an exit code back.

mod arguments;
mod commands;
mod environment;
mod settings;
mod wrong_call;

use std::ffi::OsString;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use crate::app::Exit;
use crate::text::{Language, Text, visible};
use crate::tui;
use arguments::Call;
use environment::Environment;
use settings::Settings;

const EXIT_WRONG_CALL: u8 = 2;
const EXIT_SIGNAL_BASE: u8 = 128;

pub fn run(args: &[OsString]) -> ExitCode {
    tui::survive_file_size_limit();
    let environment = Environment::read();
    // Help and wrong calls are in English unless Korean is asked for: the reader may not know it.
    let language = arguments::language_asked_for(args).or(environment.named_language());
    let text = language.unwrap_or(Language::English).text();

    match arguments::parse(args, &text.usage) {
        Ok(Call::Run(subcommand, options)) => {
            let settings = Settings::new(&options, environment);
            exit_code(commands::run(subcommand, options.seed, &settings), settings.language.text())
        }
        Ok(Call::Print(help)) => {
            exit_code(print(&help).map(|()| Exit::Quit).map_err(Into::into), text)
        }
        Err(wrong_call) => {
            complain("ERROR", &wrong_call);
            let _ = writeln!(io::stderr(), "{}", text.usage.see_help);
            ExitCode::from(EXIT_WRONG_CALL)
        }
    }
}

/// Also explains a failure on stderr.
fn exit_code(outcome: anyhow::Result<Exit>, text: &Text) -> ExitCode {
    let error = match outcome {
        Ok(Exit::Quit) => return ExitCode::SUCCESS,
        Ok(Exit::Signal(signal)) => return ExitCode::from(EXIT_SIGNAL_BASE + signal),
        Err(error) => error,
    };
    let message = match error.downcast_ref::<io::Error>().map(io::Error::kind) {
        // A broken pipe is not an error: `head` closes it on purpose.
        Some(ErrorKind::BrokenPipe) => return ExitCode::SUCCESS,
        Some(ErrorKind::UnexpectedEof) => text.failure.input_ended.to_owned(),
        Some(_) => format!("{} {error}", text.failure.io_failed),
        None => error.to_string(),
    };
    complain("ERROR", &message);
    ExitCode::FAILURE
}

/// Unlike `print!`, this returns an error instead of panicking.
fn print(output: &str) -> io::Result<()> {
    let mut stdout = io::stdout().lock();
    stdout.write_all(output.as_bytes())?;
    stdout.flush()
}

/// Unlike `eprintln!`, this does not panic when stderr is closed.
fn complain(level: &str, message: &str) {
    let _ = writeln!(io::stderr(), "[{level}] {}", visible(message));
}
