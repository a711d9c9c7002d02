//! The title screen: a length field, and the daily bridge under it.

use crate::core::{InputError, Length, MAX_INPUT_BYTES};
use crate::history::{DailyStatus, Stats};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Setup {
    offer: Length,
    field: Field,
    pub choice: Choice,
}

/// What Enter starts.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    NewBridge,
    Daily,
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
    SwitchChoice,
}

impl Setup {
    pub fn offering(offer: Length) -> Self {
        Self { offer, field: Field::Chosen(offer), choice: Choice::NewBridge }
    }

    /// While a streak waits for today's bridge, that comes first.
    pub fn for_player(offer: Length, stats: &Stats) -> Self {
        let is_waiting = stats.daily_streak > 0 && stats.today() <= DailyStatus::UnderWay;
        let choice = if is_waiting { Choice::Daily } else { Choice::NewBridge };
        Self { choice, ..Self::offering(offer) }
    }

    pub fn with_offer_again(self) -> Self {
        Self::offering(self.offer)
    }

    pub fn text(&self) -> String {
        match &self.field {
            Field::Chosen(length) => length.to_string(),
            Field::Typed(text) => text.clone(),
        }
    }

    pub fn is_typed(&self) -> bool {
        matches!(self.field, Field::Typed(_))
    }

    pub fn length(&self) -> Result<Length, InputError> {
        Length::parse(&self.text())
    }

    pub fn after(self, edit: Edit) -> Self {
        let mut text = self.text();
        let columns: usize = text.trim().parse().unwrap_or(0);
        let field = match edit {
            Edit::SwitchChoice => {
                let is_daily = self.choice == Choice::Daily;
                return Self {
                    choice: if is_daily { Choice::NewBridge } else { Choice::Daily },
                    ..self
                };
            }
            Edit::Type(c) if !self.is_typed() => Field::Typed(c.into()),
            // Past the limit the entry is an error whatever follows.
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
        Self { field, choice: Choice::NewBridge, ..self }
    }
}
