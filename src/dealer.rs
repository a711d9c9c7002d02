//! Hands out bridges: the one place where chance and the calendar enter a game.

use anyhow::{Context, Result};
use jiff::tz::TimeZone;
use jiff::{Timestamp, ZonedDateTime};
use rand::TryRng;
use rand::rngs::SysRng;

use crate::core::{Bridge, Length};
use crate::daily;

/// Nine digits are few enough to pass to a friend.
const SEED_LIMIT: u64 = 1_000_000_000;

pub struct Dealer {
    first_seed: Option<u64>,
    // Without its zone, which costs a file read that starting a game can do without.
    dealt_at: Timestamp,
}

impl Dealer {
    pub fn new(first_seed: Option<u64>) -> Self {
        Self { first_seed, dealt_at: Timestamp::now() }
    }

    pub fn deal(&mut self, length: Length) -> Result<Bridge> {
        let seed = match self.first_seed.take() {
            Some(seed) => seed,
            None => SysRng.try_next_u64().context("drawing a seed")? % SEED_LIMIT,
        };
        self.dealt_at = Timestamp::now();
        Ok(Bridge::new(seed, length))
    }

    pub fn deal_daily(&mut self) -> Bridge {
        self.dealt_at = Timestamp::now();
        daily::bridge(self.dealt_at().date())
    }

    /// When the latest bridge was dealt, in local time.
    pub fn dealt_at(&self) -> ZonedDateTime {
        self.dealt_at.to_zoned_datetime(TimeZone::system())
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
        assert!(second <= 999_999_999);
    }
}
