//! What can lie on top of a screen.

use crate::history::Stats;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Overlay {
    Help,
    Menu(MenuItem),
    Stats(Result<Stats, String>),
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
