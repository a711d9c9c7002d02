//! What is said when something has gone wrong. Escape a cause before it reaches a terminal.

use super::{Text, stats};
use crate::history::{FileError, FileFault, RecordsFault};

/// The game stops, or an answer is refused. The rules fix this tag, in every language.
pub const ERROR: &str = "[ERROR]";
/// The game goes on.
pub const WARN: &str = "[WARN]";

/// Why the records could not be read.
pub fn records_fault(text: &Text, fault: &RecordsFault) -> String {
    match fault {
        RecordsFault::NotRead(error) => cause(text, error),
        RecordsFault::Unreadable(lines) => match lines.wrong_format {
            Some(format) => text.stats.wrong_format(format).to_owned(),
            None => stats::unreadable(text, *lines).join(" "),
        },
    }
}

/// The path, and what went wrong with it.
pub fn cause(text: &Text, error: &FileError) -> String {
    let words = &text.failure;
    let fault = match &error.fault {
        FileFault::NoHomeDirectory => words.no_home_directory,
        FileFault::NotARegularFile => words.not_a_regular_file,
        FileFault::GameTooLong => words.game_too_long,
        FileFault::Utf16 => words.utf16,
        FileFault::System(message) => message,
    };
    format!("{}: {fault}", error.path.display())
}
