//! What a history of games adds up to.

use std::collections::{HashMap, HashSet};
use std::iter;

use jiff::civil::Date;
use serde::Serialize;

use crate::core::{Outcome, Phase};
use crate::daily;

/// As many bars as fit the narrowest screen.
const CHARTED_GAMES: usize = 12;

/// The field names are the output of `stats --json`.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
pub struct Stats {
    pub games: usize,
    pub crossed: usize,
    pub gave_up: usize,
    pub abandoned: usize,
    pub attempts: usize,
    pub unlucky: usize,
    pub slips: usize,
    pub flawless_run: usize,
    pub best_flawless_run: usize,
    pub longest_flawless: Option<usize>,
    pub daily_streak: usize,
    /// Of the latest crossings, oldest first.
    pub recent_slips: Vec<usize>,
    pub unreadable: usize,
    pub unreadable_lines: Unreadable,
}

impl Stats {
    /// Mean slips in the older and the newer half of the recent games, once each has two.
    pub fn trend(&self) -> Option<(f64, f64)> {
        let (older, newer) = self.recent_slips.split_at(self.recent_slips.len() / 2);
        let mean = |slips: &[usize]| slips.iter().sum::<usize>() as f64 / slips.len() as f64;
        (older.len() >= 2).then(|| (mean(older), mean(newer)))
    }
}

/// The lines of the records file that hold no game, by cause.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
pub struct Unreadable {
    pub damaged: usize,
    pub too_long: usize,
    pub newer: usize,
}

impl Unreadable {
    pub fn total(self) -> usize {
        self.damaged + self.too_long + self.newer
    }
}

/// Builds [`Stats`] one game at a time, oldest first.
#[derive(Default)]
pub struct Tally {
    stats: Stats,
    /// By seed. A shorter bridge from the same seed is the start of a longer one.
    longest_played: HashMap<u64, usize>,
    dailies_crossed: HashSet<Date>,
}

impl Tally {
    /// Counts a game that began on `date`. One that is not finished was abandoned.
    pub fn add(&mut self, date: Date, phase: &Phase) {
        let stats = &mut self.stats;
        let (bridge, progress) = (phase.game().bridge(), phase.game().progress());
        stats.games += 1;
        stats.attempts += progress.attempts();
        stats.unlucky += progress.score().unlucky();
        stats.slips += progress.score().slips();

        let (is_crossed, is_flawless) = match phase {
            Phase::Finished(finished) if finished.outcome() == Outcome::Crossed => {
                stats.crossed += 1;
                // Only crossings are charted: giving up early would pass for improvement.
                stats.recent_slips.push(progress.score().slips());
                if stats.recent_slips.len() > CHARTED_GAMES {
                    stats.recent_slips.remove(0);
                }
                (true, finished.is_flawless())
            }
            Phase::Finished(_) => {
                stats.gave_up += 1;
                (false, false)
            }
            Phase::Crossing(_) | Phase::Fallen(_) => {
                stats.abandoned += 1;
                (false, false)
            }
        };

        // A player may know a bridge that they played before, so it neither makes nor breaks a run.
        let longest = self.longest_played.entry(bridge.seed()).or_default();
        if bridge.length().get() <= *longest {
            return;
        }
        *longest = bridge.length().get();
        if is_flawless {
            stats.flawless_run += 1;
            stats.best_flawless_run = stats.best_flawless_run.max(stats.flawless_run);
            stats.longest_flawless = stats.longest_flawless.max(Some(bridge.length().get()));
        } else {
            stats.flawless_run = 0;
        }
        if is_crossed && *bridge == daily::bridge(date) {
            self.dailies_crossed.insert(date);
        }
    }

    pub fn finish(self, today: Date, unreadable_lines: Unreadable) -> Stats {
        let is_crossed = |date: &Date| self.dailies_crossed.contains(date);
        // Today's bridge may be still to come, so a streak up to yesterday is alive.
        let last = if is_crossed(&today) { Some(today) } else { today.yesterday().ok() };
        let days = iter::successors(last, |date| date.yesterday().ok());
        Stats {
            daily_streak: days.take_while(is_crossed).count(),
            unreadable: unreadable_lines.total(),
            unreadable_lines,
            ..self.stats
        }
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;
    use crate::core::{Bridge, Lane, Length, played_on};

    const TODAY: Date = date(2027, 1, 2);

    /// A crossing after `falls` falls on the first column: all but one are slips.
    fn crossing(seed: u64, length: usize, falls: usize) -> Phase {
        let bridge = Bridge::new(seed, Length::new(length).unwrap());
        let fall = if bridge.safe_lanes()[0] == Lane::Upper { "DR" } else { "UR" };
        played_on(
            crate::core::Bridge::new(seed, crate::core::Length::nearest(length)),
            &format!("{}{bridge}", fall.repeat(falls)),
        )
    }

    fn stats_of(games: impl IntoIterator<Item = (Date, Phase)>) -> Stats {
        let mut tally = Tally::default();
        games.into_iter().for_each(|(date, phase)| tally.add(date, &phase));
        tally.finish(TODAY, Unreadable::default())
    }

    fn today(games: impl IntoIterator<Item = Phase>) -> Stats {
        stats_of(games.into_iter().map(|phase| (TODAY, phase)))
    }

    #[test]
    fn totals_count_every_ending() {
        let stats = today(["DRDRUDD", "UUQ", "UUR", "D"].map(|letters| {
            played_on(crate::core::Bridge::new(9, crate::core::Length::nearest(3)), letters)
        }));
        assert_eq!((stats.games, stats.crossed, stats.gave_up, stats.abandoned), (4, 1, 1, 2));
        assert_eq!((stats.attempts, stats.unlucky, stats.slips), (7, 4, 1));
        assert_eq!(stats.recent_slips, [1]);
    }

    #[test]
    fn a_slip_or_an_unfinished_game_ends_a_run() {
        for ending in [
            crossing(3, 20, 2),
            played_on(crate::core::Bridge::new(9, crate::core::Length::nearest(3)), "DQ"),
            played_on(crate::core::Bridge::new(9, crate::core::Length::nearest(3)), "U"),
        ] {
            let stats = today([crossing(1, 5, 0), crossing(2, 7, 1), ending, crossing(4, 3, 0)]);
            assert_eq!((stats.flawless_run, stats.best_flawless_run), (1, 2));
            assert_eq!(stats.longest_flawless, Some(7));
        }
    }

    #[test]
    fn a_bridge_played_before_counts_in_totals_alone() {
        let first_plays = [crossing(1, 20, 2), crossing(2, 4, 0)];
        let stats = today(first_plays.into_iter().chain([crossing(1, 20, 0), crossing(2, 4, 3)]));
        assert_eq!((stats.games, stats.crossed, stats.slips), (4, 4, 3));
        assert_eq!((stats.flawless_run, stats.longest_flawless), (1, Some(4)));
    }

    #[test]
    fn the_start_of_a_bridge_played_before_is_not_new() {
        let run = |lengths: [usize; 2]| today(lengths.map(|n| crossing(42, n, 0))).flawless_run;
        assert_eq!((run([11, 10]), run([10, 11])), (1, 2));
    }

    #[test]
    fn the_daily_streak_counts_back_from_today_or_yesterday() {
        let daily = |day| (day, crossing(daily::bridge(day).seed(), 10, 2));
        let streak = |days: &[Date]| stats_of(days.iter().copied().map(daily)).daily_streak;
        let [dec_30, dec_31, jan_1] = [date(2026, 12, 30), date(2026, 12, 31), date(2027, 1, 1)];
        assert_eq!(streak(&[dec_31, jan_1, TODAY]), 3);
        assert_eq!(streak(&[dec_31, jan_1]), 2);
        assert_eq!(streak(&[dec_30, jan_1, TODAY]), 2);
        assert_eq!(streak(&[dec_30, dec_31]), 0);
    }

    #[test]
    fn a_daily_counts_on_its_own_day_and_first_play_only() {
        assert_eq!(today([crossing(20270101, 10, 0)]).daily_streak, 0);
        assert_eq!(today([crossing(20270102, 9, 0)]).daily_streak, 0);
        assert_eq!(
            today([
                played_on(
                    crate::core::Bridge::new(20270102, crate::core::Length::nearest(10)),
                    "U"
                ),
                crossing(20270102, 10, 0)
            ])
            .daily_streak,
            0
        );
    }

    #[test]
    fn the_trend_compares_halves_of_the_last_twelve_crossings() {
        let stats = today((1..=14).rev().map(|falls| crossing(1, 3, falls)));
        assert_eq!(stats.recent_slips, Vec::from_iter((0..12).rev()));
        assert_eq!(stats.trend(), Some((8.5, 2.5)));
        assert_eq!(today((1..=3).map(|falls| crossing(1, 3, falls))).trend(), None);
    }
}
