//! The lines of the records that could not be read, and why.

use serde::Serialize;

/// How many lines could not be read, by cause.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
pub struct Unreadable {
    pub damaged: usize,
    pub too_long: usize,
    pub newer: usize,
    /// The number of the first such line, counting from 1, and why it was refused.
    #[serde(skip)]
    pub first: Option<(usize, Refusal)>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Refusal {
    Utf16,
    TooLong,
    Newer,
    /// The line is torn, or its game is spread over several lines.
    CutShort,
    /// What serde_json has found wrong, in its own words.
    Json(String),
    /// The seed does not give the bridge.
    WrongBridge,
    /// The name of a field whose value no game can have.
    BadField(&'static str),
}

impl Unreadable {
    pub fn total(&self) -> usize {
        self.damaged + self.too_long + self.newer
    }

    pub(super) fn count(&mut self, line_number: usize, refusal: Refusal) {
        match refusal {
            Refusal::TooLong => self.too_long += 1,
            Refusal::Newer => self.newer += 1,
            _ => self.damaged += 1,
        }
        self.first.get_or_insert((line_number, refusal));
    }
}
