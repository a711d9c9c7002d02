//! The length field of the Setup screen.

use crate::core::{InputError, Length, MAX_INPUT_BYTES};

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Field {
    text: String,
    /// The game filled it in, so typing replaces it.
    is_offer: bool,
}

impl Field {
    pub fn holding(length: Length) -> Self {
        Self { text: length.to_string(), is_offer: false }
    }

    pub fn offering(length: Length) -> Self {
        Self { is_offer: true, ..Self::holding(length) }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn length(&self) -> Result<Length, InputError> {
        Length::parse(&self.text)
    }

    pub fn push(&mut self, c: char) {
        if self.is_offer {
            *self = Self::default();
        }
        // Past the limit the entry is an error whatever follows.
        if self.text.len() <= MAX_INPUT_BYTES {
            self.text.push(c);
        }
    }

    pub fn backspace(&mut self) {
        self.is_offer = false;
        self.text.pop();
    }

    /// Moves to a neighbouring valid length; from anything but a number, to the shortest.
    pub fn step(&mut self, by: isize) {
        let columns = self.text.trim().parse().map_or(0, |n: usize| n.saturating_add_signed(by));
        *self = Self::holding(Length::nearest(columns));
    }
}
