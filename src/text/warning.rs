//! What is said when something has gone wrong. Escape a cause before it reaches a terminal.

use super::{Text, escape_unless};
use crate::history::{FileError, FileFault, RecordsFault, Refusal};

/// The game stops, or an answer is refused. The rules fix this tag, in every language.
pub const ERROR: &str = "[ERROR]";
/// The game goes on.
pub const WARN: &str = "[WARN]";
/// serde_json quotes what it has found, which can be as long as a line of the records.
const MOST_QUOTED_CHARS: usize = 56;

/// Why the records could not be read.
pub fn records_fault(text: &Text, fault: &RecordsFault) -> String {
    match fault {
        RecordsFault::NotRead(error) => cause(text, error),
        RecordsFault::Unreadable(line_number, refusal) => {
            refused(text, *line_number, refusal).join(" ")
        }
    }
}

/// The number of a line of the records, and why it was refused.
pub fn refused(text: &Text, line_number: usize, refusal: &Refusal) -> [String; 2] {
    let words = &text.stats;
    let why = match refusal {
        Refusal::Utf16 => text.failure.utf16.to_owned(),
        Refusal::TooLong => words.line_too_long.to_owned(),
        Refusal::Newer => words.line_is_newer.to_owned(),
        Refusal::CutShort => words.cut_short.to_owned(),
        Refusal::WrongBridge => words.wrong_bridge.to_owned(),
        Refusal::BadField(name) => (words.bad_field)(name),
        Refusal::Json(message) => {
            let ascii = escape_unless(message, |c| matches!(c, ' '..='~'));
            ascii.chars().take(MOST_QUOTED_CHARS).collect()
        }
    };
    [(words.line)(line_number), why]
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
