//! What the game says back under a prompt.

use crate::core::{Cause, InputError, Question};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Notice {
    Rejected(InputError, Option<Hint>),
    /// Where no rule is broken, so there is no error to go with it.
    Hint(Hint),
    /// Holds the cause.
    NotSaved(String),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Hint {
    Capitals,
    Hangul,
    HowToLeave,
    Pasted,
}

impl From<InputError> for Notice {
    fn from(error: InputError) -> Self {
        let wants_out = error.question() == Question::Lane && matches!(error.input(), "Q" | "q");
        let hint = match error.likely_cause() {
            Some(Cause::LowerCase) => Some(Hint::Capitals),
            Some(Cause::Hangul) => Some(Hint::Hangul),
            None => wants_out.then_some(Hint::HowToLeave),
        };
        Self::Rejected(error, hint)
    }
}
