//! The colours of the picture, as indices into the terminal's 256. None is below 22, because
//! terminal themes redefine those.

use crate::view::scene::Pane;

pub const INK: u8 = 233;
pub const WHITE: u8 = 231;
pub const GOLD: u8 = 222;
pub const LEMON: u8 = 230;
pub const RED: u8 = 160;
pub const BRIGHT_RED: u8 = 203;
pub const PAINT: u8 = 124;
pub const DARK_PAINT: u8 = 88;
pub const FOAM: u8 = 195;
pub const FRAME: u8 = 24;
pub const FRAME_LIGHT: u8 = 153;
pub const CABLE: u8 = 238;

/// From top to bottom.
pub const LOGO: [u8; 4] = [231, 230, 229, 222];
pub const LOGO_SHADOW: u8 = 235;
pub const FIREWORKS: [u8; 4] = [197, 226, 129, 202];
pub const RAINDROP: u8 = 109;

pub struct Glass {
    pub glint: u8,
    pub body: u8,
    pub edge: u8,
}

pub const fn glass(pane: Pane) -> Glass {
    let [glint, body, edge] = match pane {
        Pane::Unknown => [159, 117, 74],
        Pane::Passed => [117, 74, 31],
        Pane::Next => [231, 227, 214],
        Pane::Safe => [195, 158, 79],
        Pane::Hole => [195, 117, 117],
        Pane::Gilded => [230, 221, 178],
        Pane::Cracked => [231, 231, 153],
    };
    Glass { glint, body, edge }
}

/// The colours that change with the time of day.
#[derive(PartialEq)]
pub struct Weather {
    /// From the top down to the horizon.
    pub sky: &'static [u8],
    /// The disc and its halo.
    pub sun: Option<[u8; 2]>,
    /// The top and the underside, as for the mist.
    pub cloud: [u8; 2],
    /// From far to near.
    pub ridges: [Ridge; 2],
    /// The wooded slopes behind the cliffs, from far to near.
    pub slopes: [u8; 2],
    pub mist: [u8; 2],
    pub river: u8,
    pub ripple: u8,
    /// From light to dark.
    pub rock: [u8; 4],
    pub grass: [u8; 2],
}

#[derive(PartialEq)]
pub struct Ridge {
    pub lit: u8,
    pub shade: u8,
}

pub const DUSK: Weather = Weather {
    sky: &[60, 96, 139, 181, 217, 223],
    sun: Some([230, 223]),
    cloud: [139, 181],
    ridges: [Ridge { lit: 146, shade: 103 }, Ridge { lit: 67, shade: 60 }],
    slopes: [66, 23],
    mist: [189, 146],
    river: 24,
    ripple: 31,
    rock: [245, 241, 238, 236],
    grass: [107, 65],
};

pub const DAWN: Weather = Weather {
    sky: &[68, 110, 182, 217, 223, 229],
    sun: Some([231, 230]),
    cloud: [231, 224],
    ridges: [Ridge { lit: 152, shade: 109 }, Ridge { lit: 30, shade: 23 }],
    slopes: [29, 22],
    mist: [195, 152],
    river: 25,
    ripple: 32,
    rock: [187, 144, 101, 239],
    grass: [149, 71],
};

pub const RAIN: Weather = Weather {
    sky: &[239, 241, 243, 245, 247],
    sun: None,
    cloud: [240, 238],
    ridges: [Ridge { lit: 103, shade: 66 }, Ridge { lit: 60, shade: 239 }],
    slopes: [237, 235],
    mist: [247, 244],
    river: 23,
    ripple: 30,
    rock: [245, 242, 239, 237],
    grass: [65, 23],
};
