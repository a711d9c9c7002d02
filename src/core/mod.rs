//! The rules of the game, with no wording, clock or I/O.
//!
//! A [`Bridge`] has two lanes and 3 to 20 columns, and one lane of each column is safe. The player
//! crosses from left to right. After a fall they start the same bridge again, or give up.
//!
//! Each phase of a game is a type that offers only its legal moves: a [`Crossing`] can step, a
//! [`Fallen`] game can retry or give up, and a [`Finished`] one can only be read.
//!
//! ```
//! use bridge_game::core::{Bridge, Crossing, Lane, Length, Outcome, Phase};
//!
//! let bridge = Bridge::from_lanes(&[Lane::Upper, Lane::Lower, Lane::Lower]).unwrap();
//! assert_eq!(bridge, Bridge::new(bridge.seed(), Length::parse("3")?));
//!
//! let Phase::Fallen(fallen) = Crossing::new(bridge).step(Lane::Lower) else { panic!() };
//! assert_eq!(fallen.game().progress().row(Lane::Lower), "[ X ]");
//!
//! let Phase::Crossing(crossing) = fallen.retry().step(Lane::Upper) else { panic!() };
//! let Phase::Crossing(crossing) = crossing.step(Lane::Lower) else { panic!() };
//! let Phase::Finished(finished) = crossing.step(Lane::Lower) else { panic!() };
//!
//! let progress = finished.game().progress();
//! assert_eq!(progress.row(Lane::Upper), "[ O |   |   ]");
//! assert_eq!(progress.row(Lane::Lower), "[   | O | O ]");
//! assert_eq!(progress.attempts(), 2);
//! assert_eq!(finished.outcome(), Outcome::Crossed);
//! assert!(finished.is_flawless());
//! # Ok::<(), bridge_game::core::InputError>(())
//! ```

mod bridge;
mod game;
mod input;
mod moves;
mod progress;
mod score;

pub use bridge::{Bridge, Length};
pub use game::{Crossing, Fallen, Finished, Game, Outcome, Phase};
pub(crate) use input::MAX_INPUT_BYTES;
pub use input::{Case, InputError, Question};
pub use moves::{Decision, Lane, Move};
pub use progress::{Mark, Progress};
pub use score::{Fall, FallKind, Luck, Score};

/// The bridge with a layout such as `"UDD"`.
#[cfg(test)]
pub(crate) fn bridge(layout: &str) -> Bridge {
    let lanes = layout.chars().map(|c| Lane::parse(&c.to_string(), Case::Strict).unwrap());
    Bridge::from_lanes(&Vec::from_iter(lanes)).unwrap()
}

/// Plays `letters`, such as `"UURUD"`, on the bridge with this layout.
#[cfg(test)]
pub(crate) fn played(layout: &str, letters: &str) -> Phase {
    played_on(bridge(layout), letters)
}

#[cfg(test)]
pub(crate) fn played_on(bridge: Bridge, letters: &str) -> Phase {
    Phase::replay(bridge, letters.chars().map(|c| Move::from_letter(c).unwrap())).unwrap()
}
