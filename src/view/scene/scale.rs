//! The three sizes in which the walker, the marks and the buildings are drawn.

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Scale {
    Small,
    Medium,
    Large,
}

/// The measures of one [`Scale`], in pixels.
pub struct Measures {
    pub walker_width: i32,
    pub walker_height: i32,
    pub hop_height: i32,
    pub tower_width: i32,
    pub pavilion_width: i32,
    /// The least that shows the swimmer and the hats.
    pub river_depth: i32,
    /// The pitch is the width of a pane and the border after it.
    pub widest_pitch: i32,
}

impl Scale {
    pub const fn measures(self) -> Measures {
        match self {
            Self::Small => Measures {
                walker_width: 5,
                walker_height: 4,
                hop_height: 1,
                tower_width: 1,
                pavilion_width: 7,
                river_depth: 2,
                widest_pitch: 8,
            },
            Self::Medium => Measures {
                walker_width: 7,
                walker_height: 8,
                hop_height: 1,
                tower_width: 2,
                pavilion_width: 13,
                river_depth: 4,
                widest_pitch: 10,
            },
            Self::Large => Measures {
                walker_width: 11,
                walker_height: 14,
                hop_height: 3,
                tower_width: 3,
                pavilion_width: 27,
                river_depth: 8,
                widest_pitch: 16,
            },
        }
    }

    /// Of three values for small, medium and large, the one for this scale.
    pub fn pick<T: Copy>(self, values: [T; 3]) -> T {
        values[self as usize]
    }
}
