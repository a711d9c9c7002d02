//! Every word that a player reads.
//!
//! `catalogue.rs` lists the phrases, and `korean.rs` and `english.rs` fill them in. The other
//! modules put phrases together into results, statistics and warnings.

mod banners;
mod catalogue;
mod english;
mod escape;
pub mod keys;
mod korean;
pub mod result;
pub mod share;
pub mod spoken;
pub mod stats;
pub mod warning;

pub use banners::Banner;
pub use catalogue::{Phrases, Text, UsageText};
pub use escape::{escape_unless, visible};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Language {
    Korean,
    English,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::Korean, Self::English];

    /// The ISO 639-1 code, as in `--lang` and in locale names.
    pub const fn code(self) -> &'static str {
        match self {
            Self::Korean => "ko",
            Self::English => "en",
        }
    }

    pub fn from_code(code: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|language| language.code() == code)
    }

    /// The language that Tab switches to.
    pub const fn next(self) -> Self {
        match self {
            Self::Korean => Self::English,
            Self::English => Self::Korean,
        }
    }

    pub const fn text(self) -> &'static Text {
        match self {
            Self::Korean => &korean::TEXT,
            Self::English => &english::TEXT,
        }
    }
}
