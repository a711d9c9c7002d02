//! Small pictures as grids of letters, one letter to a pixel. Each comes in the three scales:
//! small, medium and large.

mod marks;
mod scenery;
mod walker;

pub use marks::mark;
pub use scenery::*;
pub use walker::*;

use super::palette::{BRIGHT_RED, DARK_PAINT, FOAM, GOLD, INK, PAINT, RED, WHITE};

pub type Sprite = &'static [&'static str];

/// The colour of a letter. A small letter is the darker or duller shade, and `.` is see-through.
pub fn color(letter: char) -> Option<u8> {
    Some(match letter {
        'K' => INK,        // the hat, eyes and shoes
        'k' => 238,        // the sheen on the hat
        'S' => 223,        // skin
        's' => 216,        // cheeks
        'W' => WHITE,      // cloth
        'w' => 252,        // its folds
        'R' => BRIGHT_RED, // the vest: the brightest red in the picture
        'r' => RED,        // its shadow
        'P' => PAINT,      // painted wood
        'p' => DARK_PAINT, // its shadow
        'L' => 202,        // lanterns
        'Y' => GOLD,       // their light, and trim
        'T' => 240,        // roof tiles
        't' => 235,        // the gaps between them
        'J' => 36,         // jade: the sash, and under the eaves
        'B' => 130,        // bark and planks
        'b' => 52,         // their shadow
        'O' => 250,        // stone
        '~' => FOAM,       // water
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sprite_is_a_rectangle_of_known_letters() {
        let walker =
            [HAT, STANDING, HOPPING, BRACING, TEETERING, FALLING, SWIMMING, CHEERING, ROWING];
        for sprite in walker.into_iter().chain([TREE, PAVILION, TOWER_ROOF, LANTERN]).flatten() {
            for row in sprite {
                assert_eq!(row.len(), sprite[0].len(), "{sprite:#?}");
                assert!(
                    row.chars().all(|letter| ".123".contains(letter) || color(letter).is_some()),
                    "{row}"
                );
            }
        }
    }
}
