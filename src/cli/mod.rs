//! The command line: arguments and environment in, one command carried out, an exit code back.

mod arguments;
mod commands;
mod completions;
mod environment;
mod language_file;
mod line_mode;
mod line_records;
mod settings;
mod wrong_call;

use std::ffi::OsString;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;
use std::thread;
use std::time::Duration;

use crate::app::Exit;
use crate::history::FileError;
use crate::plain::Narration;
use crate::text::warning::{self, ERROR, WARN};
use crate::text::{Language, Text, visible};
use crate::tui;
use arguments::Call;
use environment::Environment;
use settings::{FrontEnd, Settings};

const EXIT_WRONG_CALL: u8 = 2;
const EXIT_SIGNAL_BASE: u8 = 128;
/// A screen reader can drop what a program prints just before it ends.
const TIME_FOR_READER: Duration = Duration::from_millis(500);

pub fn run(args: &[OsString]) -> ExitCode {
    tui::survive_file_size_limit();
    let environment = Environment::read();
    // Help and wrong calls are in English unless Korean is asked for: the reader may not know it.
    let language = arguments::language_asked_for(args).or(environment.named_language());
    let text = language.unwrap_or(Language::English).text();

    match arguments::parse(args, &text.usage) {
        Ok(Call::Run(subcommand, options)) => {
            let mut settings = Settings::new(options, environment);
            let outcome = commands::run(subcommand, &mut settings);
            let code = exit_code(outcome, settings.language().text());
            if settings.is_interactive
                && settings.front_end == FrontEnd::Lines(Narration::Sentences)
            {
                thread::sleep(TIME_FOR_READER);
            }
            code
        }
        Ok(Call::Print(help)) => print_only(&help, text),
        Ok(Call::Completions(shell)) => print_only(&completions::script(shell, &text.usage), text),
        Err(wrong_call) => {
            complain(ERROR, &wrong_call);
            let _ = writeln!(io::stderr(), "{}", text.usage.see_help);
            ExitCode::from(EXIT_WRONG_CALL)
        }
    }
}

fn print_only(output: &str, text: &Text) -> ExitCode {
    exit_code(print(output).map(|()| Exit::Quit).map_err(Into::into), text)
}

/// The code for an `outcome`. A failure is also explained on stderr.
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
    complain(ERROR, &message);
    ExitCode::FAILURE
}

/// Unlike `print!`, this returns an error instead of panicking.
fn print(output: &str) -> io::Result<()> {
    let mut stdout = io::stdout().lock();
    stdout.write_all(output.as_bytes())?;
    stdout.flush()
}

/// Unlike `eprintln!`, this does not panic when stderr is closed.
fn complain(tag: &str, message: &str) {
    let _ = writeln!(io::stderr(), "{tag} {}", visible(message));
}

fn warn_not_saved(text: &Text, error: &FileError) {
    complain(WARN, &format!("{} {}", text.failure.not_saved, warning::cause(text, error)));
}
