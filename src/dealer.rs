//! Hands out random bridges: the one place where chance enters a game.

use std::io;
use std::ops::Range;

use rand::TryRng;
use rand::rngs::SysRng;

use crate::core::{Bridge, Length};

/// Nine digits are few enough to pass to a friend, and one too many to be a daily's date.
const SEEDS: Range<u64> = 100_000_000..1_000_000_000;

pub struct Dealer {
    /// From `--seed`, which fixes the first bridge only.
    first_seed: Option<u64>,
}

impl Dealer {
    pub fn new(first_seed: Option<u64>) -> Self {
        Self { first_seed }
    }

    pub fn deal(&mut self, length: Length) -> io::Result<Bridge> {
        let seed = match self.first_seed.take() {
            Some(seed) => seed,
            None => {
                let random = SysRng.try_next_u64().map_err(io::Error::other)?;
                SEEDS.start + random % (SEEDS.end - SEEDS.start)
            }
        };
        Ok(Bridge::new(seed, length))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_given_seed_fixes_the_first_bridge_only() {
        let mut dealer = Dealer::new(Some(u64::MAX));
        let [first, second] = [(); 2].map(|()| dealer.deal(Length::MIN).unwrap().seed());
        assert_eq!(first, u64::MAX);
        assert_ne!(second, first);
    }

    #[test]
    fn a_dealt_seed_has_nine_digits() {
        let mut dealer = Dealer::new(None);
        for _ in 0..500 {
            assert_eq!(dealer.deal(Length::MIN).unwrap().seed().to_string().len(), 9);
        }
    }
}
