//! What a player can do, and the letter for each.

/// One of the two lanes of a bridge.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Lane {
    /// The lane chosen by `U`.
    Upper,
    /// The lane chosen by `D`.
    Lower,
}

impl Lane {
    /// Both lanes, in the order of the map's rows.
    pub const BOTH: [Self; 2] = [Self::Upper, Self::Lower];

    /// `U` or `D`.
    pub const fn letter(self) -> char {
        match self {
            Self::Upper => 'U',
            Self::Lower => 'D',
        }
    }
}

/// The choice after a fall.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Decision {
    /// Start the same bridge again.
    Retry,
    /// End the game as a failure.
    GiveUp,
}

impl Decision {
    /// `R` or `Q`.
    pub const fn letter(self) -> char {
        match self {
            Self::Retry => 'R',
            Self::GiveUp => 'Q',
        }
    }
}

/// One entry in the history of a game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Move {
    /// A step on to the next column.
    Step(Lane),
    /// The answer to a fall.
    Decide(Decision),
}

impl Move {
    /// `U`, `D`, `R` or `Q`.
    pub const fn letter(self) -> char {
        match self {
            Self::Step(lane) => lane.letter(),
            Self::Decide(decision) => decision.letter(),
        }
    }

    /// The move that has this [`letter`](Self::letter), if any.
    pub fn from_letter(letter: char) -> Option<Self> {
        match letter {
            'U' => Some(Self::Step(Lane::Upper)),
            'D' => Some(Self::Step(Lane::Lower)),
            'R' => Some(Self::Decide(Decision::Retry)),
            'Q' => Some(Self::Decide(Decision::GiveUp)),
            _ => None,
        }
    }
}
