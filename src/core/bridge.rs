//! The hidden layout, and how a seed decides it.

use std::fmt::{self, Write};
use std::iter;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::Lane;

/// A number of columns that the rules allow.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Length(usize);

impl Length {
    /// Three columns.
    pub const MIN: Self = Self(3);
    /// Twenty columns.
    pub const MAX: Self = Self(20);

    /// `None` unless `columns` is from 3 to 20.
    pub fn new(columns: usize) -> Option<Self> {
        Some(Self::nearest(columns)).filter(|length| length.0 == columns)
    }

    /// The valid length closest to `columns`.
    pub(crate) fn nearest(columns: usize) -> Self {
        Self(columns).clamp(Self::MIN, Self::MAX)
    }

    /// The number of columns.
    pub const fn get(self) -> usize {
        self.0
    }
}

impl fmt::Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The safe lane of every column. It displays as their letters, such as `UDD`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Bridge {
    seed: u64,
    safe_lanes: Vec<Lane>,
}

impl Bridge {
    /// The bridge that `seed` gives, on every platform and in every release.
    pub fn new(seed: u64, length: Length) -> Self {
        Self { seed, safe_lanes: lanes_of(seed).take(length.get()).collect() }
    }

    /// The bridge with exactly these safe lanes. `None` unless there are 3 to 20 of them.
    ///
    /// Its [`seed`](Self::seed) is the smallest that gives them. Finding it takes about a million
    /// tries at 20 columns, a small fraction of a second.
    pub fn from_lanes(safe_lanes: &[Lane]) -> Option<Self> {
        let length = Length::new(safe_lanes.len())?;
        let fits = |&seed: &u64| lanes_of(seed).take(length.get()).eq(safe_lanes.iter().copied());
        (0..=u64::MAX).find(fits).map(|seed| Self::new(seed, length))
    }

    /// The seed that gave this bridge.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// How many columns it has.
    pub fn length(&self) -> Length {
        Length(self.safe_lanes.len())
    }

    /// The safe lane of each column, from left to right.
    pub fn safe_lanes(&self) -> &[Lane] {
        &self.safe_lanes
    }
}

/// The safe lanes that `seed` gives, without end.
fn lanes_of(seed: u64) -> impl Iterator<Item = Lane> {
    // A named generator and a raw bit: `StdRng` and rand's sampling may change between releases,
    // and a shared seed must not.
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    iter::repeat_with(move || if rng.next_u64() >> 63 == 1 { Lane::Upper } else { Lane::Lower })
}

impl fmt::Display for Bridge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.safe_lanes.iter()).try_for_each(|lane| f.write_char(lane.letter()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seed_gives_the_same_columns_at_every_length() {
        for (seed, columns) in [
            (0, "DDDDDDUUDDDDDDDDUDDD"),
            (42, "UDUUUUDUDUUUUDDUDDUD"),
            (u64::MAX, "DUUDUDUDUUDUUDDDUDDD"),
        ] {
            for length in 3..=20 {
                let bridge = Bridge::new(seed, Length::new(length).unwrap());
                assert_eq!(bridge.to_string(), columns[..length]);
            }
        }
    }

    #[test]
    fn lanes_give_their_bridge_with_the_smallest_seed() {
        for (seed, length) in [(0, 20), (9, 3), (42, 12), (u64::MAX, 16)] {
            let length = Length::new(length).unwrap();
            let lanes = Bridge::new(seed, length).safe_lanes;
            let found = Bridge::from_lanes(&lanes).unwrap();
            assert_eq!(found.safe_lanes, lanes);
            assert_eq!(found, Bridge::new(found.seed, length));
            assert!((0..found.seed).all(|seed| Bridge::new(seed, length).safe_lanes != lanes));
        }
        assert_eq!([2, 21].map(|n| Bridge::from_lanes(&vec![Lane::Upper; n])), [None, None]);
    }

    #[test]
    fn every_layout_has_a_small_seed_so_the_search_ends() {
        let mut is_found = vec![false; 1 << 20];
        for seed in 0..20_000_000 {
            let bits = lanes_of(seed).take(20).map(|lane| usize::from(lane == Lane::Upper));
            is_found[bits.fold(0, |layout, bit| layout << 1 | bit)] = true;
        }
        assert!(!is_found.contains(&false));
    }

    #[test]
    fn lengths_run_from_3_to_20() {
        let valid: Vec<_> = (0..300).filter(|&n| Length::new(n).is_some()).collect();
        assert_eq!(valid, Vec::from_iter(3..=20));
    }
}
