//! The lines of the records that hold no game, and why.

use serde::{Deserialize, Serialize};

use super::format::{MAX_LINE_BYTES, VERSION};

/// All that a line of any version is known to hold.
#[derive(Deserialize)]
struct Versioned {
    version: u64,
}

/// How many lines hold no game, by cause.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
pub struct Unreadable {
    pub damaged: usize,
    pub too_long: usize,
    pub newer: usize,
    /// What was done to the whole file, if its lines show that.
    #[serde(skip)]
    pub wrong_format: Option<WrongFormat>,
}

/// What an editor or a tool can do to a whole file.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum WrongFormat {
    Utf16,
    /// Each game is spread over several lines.
    PrettyPrinted,
    /// Lines end in CR alone, so the file is one line.
    CarriageReturns,
    /// All the games are in one JSON array.
    Array,
}

impl Unreadable {
    pub fn total(self) -> usize {
        self.damaged + self.too_long + self.newer
    }

    /// Counts a line that `format::decode` refused. A blank line is harmless, and is not counted.
    pub(super) fn count(&mut self, line: &[u8]) {
        if line.len() > MAX_LINE_BYTES {
            self.too_long += 1;
        } else if serde_json::from_slice(line).is_ok_and(|Versioned { version }| version > VERSION)
        {
            self.newer += 1;
        } else if !line.trim_ascii().is_empty() {
            self.damaged += 1;
        }
        self.wrong_format = self.wrong_format.or_else(|| wrong_format(line));
    }
}

/// Whether `bytes` start with a byte order mark of UTF-16, or with a brace or a bracket in it.
pub(super) fn is_utf16(bytes: &[u8]) -> bool {
    matches!(
        bytes,
        [0xff, 0xfe, ..] | [0xfe, 0xff, ..] | [b'{' | b'[', 0, ..] | [0, b'{' | b'[', 0, ..]
    )
}

fn wrong_format(line: &[u8]) -> Option<WrongFormat> {
    match line.trim_ascii() {
        start if is_utf16(start) => Some(WrongFormat::Utf16),
        // Only a pretty-printed line starts with a field. A torn line starts with its brace.
        field if field.starts_with(b"\"version\"") => Some(WrongFormat::PrettyPrinted),
        [b'[', b'{', ..] | [b'{', .., b'}', b','] => Some(WrongFormat::Array),
        games if games.windows(3).any(|bytes| bytes == b"}\r{") => {
            Some(WrongFormat::CarriageReturns)
        }
        _ => None,
    }
}
