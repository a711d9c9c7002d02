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
//! let bridge = Bridge::new(9, Length::parse("3")?);
//! assert_eq!(bridge.to_string(), "UDD");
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
pub(crate) use input::{BOM, Cause, MAX_INPUT_BYTES, is_hangul};
pub use input::{Case, InputError, Question};
pub use moves::{Decision, Lane, Move};
pub use progress::{Mark, Progress};
pub use score::{Fall, FallKind, Luck, Score};

/// Plays `letters`, such as `"UURUD"`, on a new bridge.
#[cfg(test)]
pub(crate) fn played(seed: u64, length: usize, letters: &str) -> Phase {
    let moves = letters.chars().map(|c| Move::from_letter(c).unwrap());
    Phase::replay(Bridge::new(seed, Length::new(length).unwrap()), moves).unwrap()
}
