//! What the game says back above a prompt. It stays until the next valid key. A change of date
//! also ends a notice that answers a key.

use crate::core::InputError;
use crate::hint::Hint;
use crate::history::{FileError, RecordsFault};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Notice {
    Rejected(InputError, Option<Hint>),
    /// A hint comes alone when the key broke no rule.
    Hint(Hint),
    NotSaved(FileError),
    RecordsFault(RecordsFault),
    Copied {
        is_confirmed: bool,
    },
}

impl Notice {
    /// Whether this answers a key. The other notices warn about the records.
    pub fn answers_a_key(&self) -> bool {
        match self {
            Self::Rejected(..) | Self::Hint(_) | Self::Copied { .. } => true,
            Self::NotSaved(_) | Self::RecordsFault(_) => false,
        }
    }
}

impl From<InputError> for Notice {
    fn from(error: InputError) -> Self {
        let hint = Hint::for_error(&error);
        Self::Rejected(error, hint)
    }
}
