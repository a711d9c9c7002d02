//! The three sizes in which the walker, the panes and the buildings are drawn.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Scale {
    Small,
    Medium,
    Large,
}

/// The measures of one [`Scale`], in cells.
pub struct Measures {
    /// Above each deck, for the walker.
    pub headroom: i32,
    /// From the lower deck down to the ruler.
    pub to_ruler: i32,
    /// How many pixels of a deck lie above and below its row of text.
    pub deck_above: i32,
    pub deck_below: i32,
    pub tower_width: i32,
    /// The least room beside the bridge: for the walker, and for the pavilion.
    pub near_bank: i32,
    pub far_bank: i32,
    /// The pitch is the width of a pane and the border after it.
    pub widest_pitch: i32,
}

impl Scale {
    pub const fn measures(self) -> Measures {
        match self {
            Self::Small => Measures {
                headroom: 2,
                to_ruler: 1,
                deck_above: 0,
                deck_below: 0,
                tower_width: 1,
                near_bank: 5,
                far_bank: 4,
                widest_pitch: 4,
            },
            Self::Medium => Measures {
                headroom: 4,
                to_ruler: 2,
                deck_above: 0,
                deck_below: 1,
                tower_width: 2,
                near_bank: 8,
                far_bank: 11,
                widest_pitch: 4,
            },
            Self::Large => Measures {
                headroom: 9,
                to_ruler: 2,
                deck_above: 1,
                deck_below: 2,
                tower_width: 3,
                near_bank: 15,
                far_bank: 24,
                widest_pitch: 12,
            },
        }
    }

    /// Of three values for small, medium and large, the one for this scale.
    pub fn pick<T: Copy>(self, values: [T; 3]) -> T {
        values[self as usize]
    }
}
