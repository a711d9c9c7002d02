//! What the date makes of the gorge. It is all data: the same code paints every day.

use jiff::civil::{Date, date};

use crate::core::Outcome;
use crate::view::scene::Act;

const NEW_MOON: Date = date(2000, 1, 6);
/// From one new moon to the next, in days.
const LUNAR_MONTH: f64 = 29.530_589;

#[derive(Clone, Copy, PartialEq)]
pub struct Landscape {
    pub season: &'static Season,
    pub sky: &'static Sky,
    /// Counts the days. It shapes the ridges, and moves the clouds and the moon.
    pub day_number: i32,
    /// 0 at new moon and 0.5 at full moon.
    pub moon_phase: f64,
}

impl Landscape {
    pub fn new(date: Date, act: Act) -> Self {
        let season = match date.month() {
            3..=5 => &SPRING,
            6..=8 => &SUMMER,
            9..=11 => &AUTUMN,
            _ => &WINTER,
        };
        let day_number = (date - NEW_MOON).get_days();
        let sky = match act {
            Act::Title | Act::Playing => season.evenings[day_number.rem_euclid(3) as usize],
            Act::Finale(Outcome::Crossed) => &DAWN,
            Act::Finale(Outcome::GaveUp) => &OVERCAST,
        };
        Self {
            season,
            sky,
            day_number,
            moon_phase: (f64::from(day_number) / LUNAR_MONTH).rem_euclid(1.0),
        }
    }
}

#[derive(PartialEq)]
pub struct Slope {
    pub lit: u8,
    pub shade: u8,
}

#[derive(PartialEq)]
pub struct Season {
    /// They take turns, day by day.
    pub evenings: [&'static Sky; 3],
    /// On the far ridge.
    pub snow: Option<u8>,
    /// The near ridge. Its shade lies behind the column numbers, so it is dark.
    pub hill: Slope,
    /// These three go from light to dark.
    pub leaves: [u8; 3],
    pub grass: [u8; 2],
    pub rock: [u8; 4],
    /// What drifts through the air: petals, fireflies, leaves or snow.
    pub speck: u8,
    /// Light enough for a black hat to show on it.
    pub river: u8,
    pub ripple: u8,
}

const SPRING: Season = Season {
    evenings: [&BLUE_HOUR, &SUNSET, &JADE],
    snow: None,
    hill: Slope { lit: 139, shade: 60 },
    leaves: [225, 218, 175],
    grass: [150, 107],
    rock: [248, 244, 240, 238],
    speck: 225,
    river: 73,
    ripple: 116,
};

const SUMMER: Season = Season {
    evenings: [&AMBER, &BLUE_HOUR, &VIOLET],
    snow: None,
    hill: Slope { lit: 29, shade: 23 },
    leaves: [113, 34, 28],
    grass: [113, 70],
    rock: [246, 242, 239, 237],
    speck: 229,
    river: 37,
    ripple: 80,
};

const AUTUMN: Season = Season {
    evenings: [&JADE, &SUNSET, &AMBER],
    snow: None,
    hill: Slope { lit: 173, shade: 95 },
    leaves: [214, 166, 124],
    grass: [179, 136],
    rock: [144, 101, 239, 237],
    speck: 208,
    river: 67,
    ripple: 110,
};

const WINTER: Season = Season {
    evenings: [&VIOLET, &NIGHT, &BLUE_HOUR],
    snow: Some(255),
    hill: Slope { lit: 189, shade: 60 },
    leaves: [231, 255, 146],
    grass: [231, 189],
    rock: [255, 103, 60, 238],
    speck: 231,
    river: 110,
    ripple: 195,
};

#[derive(PartialEq)]
pub struct Sky {
    /// From the top down to the horizon.
    pub bands: [u8; 6],
    /// The top and the underside.
    pub cloud: [u8; 2],
    /// The far ridge takes its colours from the sky.
    pub ridge: Slope,
}

const fn sky(bands: [u8; 6], cloud: [u8; 2], [lit, shade]: [u8; 2]) -> Sky {
    Sky { bands, cloud, ridge: Slope { lit, shade } }
}

const SUNSET: Sky = sky([60, 96, 139, 181, 217, 223], [139, 181], [146, 103]);
const AMBER: Sky = sky([96, 132, 174, 216, 222, 229], [174, 223], [181, 138]);
const VIOLET: Sky = sky([61, 97, 140, 176, 218, 224], [140, 182], [146, 103]);
const BLUE_HOUR: Sky = sky([25, 31, 74, 110, 152, 195], [110, 153], [110, 67]);
const JADE: Sky = sky([24, 30, 73, 115, 151, 230], [73, 152], [152, 109]);
const NIGHT: Sky = sky([60, 61, 61, 104, 147, 189], [104, 146], [146, 103]);
const DAWN: Sky = sky([26, 68, 111, 147, 176, 211], [231, 224], [182, 139]);
const OVERCAST: Sky = sky([240, 242, 244, 246, 248, 250], [244, 242], [247, 244]);
