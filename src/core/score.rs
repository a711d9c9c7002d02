//! Luck against memory.

use std::cmp::Ordering;

/// Why the player fell.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FallKind {
    /// The column had never been reached before in this game.
    Unlucky,
    /// The player knew the safe lane, from standing or falling there.
    Slip,
}

/// The end of one attempt. It tells the distance, never the lane.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fall {
    /// Where it happened, counting from 1.
    pub column: usize,
    /// Why it happened.
    pub kind: FallKind,
}

/// How the guesses compare with a fair coin.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Luck {
    /// More than half were right. Holds the exact chance of doing this well or better.
    Good(f64),
    /// Exactly half were right.
    Even,
    /// Fewer than half were right. Holds the exact chance of doing this badly or worse.
    Bad(f64),
}

/// The falls of a game, counted by [`FallKind`].
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Score {
    pub(super) guesses: usize,
    pub(super) unlucky: usize,
    pub(super) slips: usize,
}

impl Score {
    /// The columns reached so far. The first step on each was a guess.
    pub fn guesses(self) -> usize {
        self.guesses
    }

    /// The guesses that held.
    pub fn lucky(self) -> usize {
        self.guesses - self.unlucky
    }

    /// The guesses that broke.
    pub fn unlucky(self) -> usize {
        self.unlucky
    }

    /// The falls on known ground.
    pub fn slips(self) -> usize {
        self.slips
    }

    /// Where the guesses stand in the binomial distribution.
    pub fn luck(self) -> Luck {
        match self.lucky().cmp(&self.unlucky) {
            Ordering::Greater => Luck::Good(chance_of_at_most(self.unlucky, self.guesses)),
            Ordering::Equal => Luck::Even,
            Ordering::Less => Luck::Bad(chance_of_at_most(self.lucky(), self.guesses)),
        }
    }
}

/// Exact: with at most 20 tosses, every term is a small integer over a power of two.
fn chance_of_at_most(heads: usize, tosses: usize) -> f64 {
    let ways: usize = (0..=heads).map(|k| choose(tosses, k)).sum();
    ways as f64 / f64::from(1_u32 << tosses)
}

fn choose(n: usize, k: usize) -> usize {
    (0..k).fold(1, |ways, i| ways * (n - i) / (i + 1))
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;
    use crate::core::{Bridge, Crossing, Finished, Lane, Length, Phase, played};

    #[test]
    fn a_fall_is_a_slip_once_the_column_is_known() {
        // A wrong guess, then the column fallen on, then one stood on, then a new one.
        let phase = played("UDD", "UURUURDRUDU");
        let progress = phase.game().progress();
        let falls = Vec::from_iter(progress.falls().iter().map(|fall| (fall.column, fall.kind)));
        use FallKind::{Slip, Unlucky};
        assert_eq!(falls, [(2, Unlucky), (2, Slip), (1, Slip), (3, Unlucky)]);
        let score = progress.score();
        assert_eq!((score.guesses(), score.unlucky(), score.slips()), (3, 2, 2));
    }

    /// Guesses the upper lane, and never falls twice on a column.
    fn cross_with_perfect_memory(bridge: Bridge) -> Finished {
        let mut lanes = vec![Lane::Upper; bridge.length().get()];
        let mut phase = Phase::Crossing(Crossing::new(bridge));
        loop {
            let steps = phase.game().progress().steps().len();
            phase = match phase {
                Phase::Crossing(crossing) => crossing.step(lanes[steps]),
                Phase::Fallen(fallen) => {
                    lanes[steps - 1] = Lane::Lower;
                    Phase::Crossing(fallen.retry())
                }
                Phase::Finished(finished) => return finished,
            };
        }
    }

    #[test]
    fn every_bridge_of_six_columns_obeys_the_binomial_law() {
        let bridges: HashMap<_, _> = (0..2_000)
            .map(|seed| Bridge::new(seed, Length::new(6).unwrap()))
            .map(|bridge| (bridge.to_string(), bridge))
            .collect();
        assert_eq!(bridges.len(), 64);
        let games = Vec::from_iter(bridges.into_values().map(cross_with_perfect_memory));

        let mut with_falls = [0_u32; 7];
        for finished in &games {
            let progress = finished.game().progress();
            assert!(finished.is_flawless());
            assert_eq!(progress.attempts(), 1 + progress.score().unlucky());
            with_falls[progress.score().unlucky()] += 1;
        }
        assert_eq!(with_falls, [1, 6, 15, 20, 15, 6, 1]);

        let share = |counts: &[u32]| f64::from(counts.iter().sum::<u32>()) / 64.0;
        for finished in &games {
            let score = finished.game().progress().score();
            let expected = match score.unlucky() {
                falls @ 0..3 => Luck::Good(share(&with_falls[..=falls])),
                3 => Luck::Even,
                falls => Luck::Bad(share(&with_falls[falls..])),
            };
            assert_eq!(score.luck(), expected);
        }
    }

    #[test]
    fn the_odds_stay_exact_on_the_longest_bridge() {
        assert_eq!(chance_of_at_most(0, 20), 1.0 / 1_048_576.0);
        assert_eq!(chance_of_at_most(9, 20), 431_910.0 / 1_048_576.0);
    }
}
