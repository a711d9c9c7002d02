//! The title screen: a length field, and the daily bridge under it.

use crate::core::{InputError, Length, MAX_INPUT_BYTES};
use crate::hint::Hint;
use crate::history::Stats;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Setup {
    offer: Length,
    field: Field,
    /// The row that the player has selected, here or by asking for a new bridge elsewhere.
    choice: Option<Choice>,
}

/// What Enter starts.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    NewBridge,
    Daily,
}

impl Choice {
    pub fn other(self) -> Self {
        match self {
            Self::NewBridge => Self::Daily,
            Self::Daily => Self::NewBridge,
        }
    }
}

/// Typing replaces a chosen length, and adds to typed text.
#[derive(Debug, Clone, PartialEq, Eq)]
enum Field {
    /// The offer, or a length from the arrows or a paste.
    Chosen(Length),
    Typed(String),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Edit {
    Type(char),
    Erase,
    Shorter,
    Longer,
    Set(Length),
    Choose(Choice),
}

impl Edit {
    /// The error waits for Enter, but a wrong input method is told of at once.
    pub fn hint(self) -> Option<Hint> {
        if let Self::Type(c) = self { Hint::for_letter(c) } else { None }
    }
}

impl Setup {
    pub fn new(offer: Length, choice: Option<Choice>) -> Self {
        Self { offer, field: Field::Chosen(offer), choice }
    }

    /// Until the player chooses, a daily that waits comes first.
    pub fn choice(&self, stats: &Stats) -> Choice {
        let usual = if stats.is_daily_waiting() { Choice::Daily } else { Choice::NewBridge };
        self.choice.unwrap_or(usual)
    }

    pub fn with_offer_again(self) -> Self {
        Self { field: Field::Chosen(self.offer), ..self }
    }

    pub fn text(&self) -> String {
        match &self.field {
            Field::Chosen(length) => length.to_string(),
            Field::Typed(text) => text.clone(),
        }
    }

    /// A digit also replaces what a wrong input method has typed, once the player has switched it.
    fn starts_afresh_with(&self, typed: char) -> bool {
        let Field::Typed(text) = &self.field else { return true };
        typed.is_ascii_digit() && text.chars().any(|c| Hint::for_letter(c).is_some())
    }

    pub fn length(&self) -> Result<Length, InputError> {
        Length::parse(&self.text())
    }

    pub fn after(self, edit: Edit) -> Self {
        let mut text = self.text();
        let columns: usize = text.trim().parse().unwrap_or(0);
        let field = match edit {
            Edit::Choose(choice) => return Self { choice: Some(choice), ..self },
            Edit::Type(c) if self.starts_afresh_with(c) => Field::Typed(c.into()),
            // An entry that is too long is an error whatever follows, so it need not grow.
            Edit::Type(_) if text.len() > MAX_INPUT_BYTES => Field::Typed(text),
            Edit::Type(c) => Field::Typed(format!("{text}{c}")),
            Edit::Erase => {
                text.pop();
                Field::Typed(text)
            }
            Edit::Shorter => Field::Chosen(Length::nearest(columns.saturating_sub(1))),
            Edit::Longer => Field::Chosen(Length::nearest(columns.saturating_add(1))),
            Edit::Set(length) => Field::Chosen(length),
        };
        Self { field, choice: Some(Choice::NewBridge), ..self }
    }
}
