//! What can lie on top of a screen.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Overlay {
    Help,
    /// The menu, and the item that is selected in it.
    Menu(MenuItem),
    Stats(StatsPage),
}

/// A window that is too low for both pages shows one at a time.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum StatsPage {
    Totals,
    Chart,
}

impl StatsPage {
    pub fn other(self) -> Self {
        match self {
            Self::Totals => Self::Chart,
            Self::Chart => Self::Totals,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum MenuItem {
    Continue,
    NewBridge,
    Daily,
    Stats,
    Quit,
}

impl MenuItem {
    pub const ALL: [Self; 5] =
        [Self::Continue, Self::NewBridge, Self::Daily, Self::Stats, Self::Quit];

    pub fn below(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }

    pub fn above(self) -> Self {
        Self::ALL[(self as usize + Self::ALL.len() - 1) % Self::ALL.len()]
    }
}
