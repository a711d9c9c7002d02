//! The colours that are the same on every day, as indices into the terminal's 256. None in the
//! picture is below 22, because terminal themes redefine those.

use crate::view::scene::Pane;

pub const INK: u8 = 233;
pub const WHITE: u8 = 231;
pub const GOLD: u8 = 222;
pub const LEMON: u8 = 230;
pub const RED: u8 = 160;
pub const BRIGHT_RED: u8 = 196;
pub const PAINT: u8 = 124;
pub const DARK_PAINT: u8 = 88;
pub const FOAM: u8 = 195;
pub const GLINT: u8 = 117;
pub const FRAME: u8 = 235;
pub const FRAME_LIGHT: u8 = 239;
pub const CABLE: u8 = 238;
pub const FIREWORKS: [u8; 4] = [197, 226, 129, 202];

pub struct Glass {
    pub body: u8,
    pub edge: u8,
    pub mark: u8,
}

/// A pane that held is light and one that was passed over is dark, so the path shows without colour.
pub const fn glass(pane: Pane) -> Glass {
    let [body, edge, mark] = match pane {
        Pane::Unknown => [74, 31, INK],
        Pane::Passed => [24, 23, INK],
        Pane::Next => [214, 172, INK],
        Pane::Safe => [194, 114, 22],
        Pane::Gilded => [228, 220, 94],
        Pane::Cracked => [RED, 124, WHITE],
        Pane::Hole => [117, 74, WHITE],
    };
    Glass { body, edge, mark }
}
