//! The bridge of the day, and the streak of days on which it was crossed.

use std::collections::HashSet;
use std::iter;

use jiff::ToSpan;
use jiff::civil::Date;

use crate::core::{Bridge, Length};

pub const COLUMNS: usize = 10;

pub fn bridge(date: Date) -> Bridge {
    Bridge::new(seed(date), Length::nearest(COLUMNS))
}

/// The date read as a number: 2026-12-25 gives 20261225.
pub(super) fn seed(date: Date) -> u64 {
    let [year, month, day] = [date.year(), date.month().into(), date.day().into()].map(i64::from);
    (year * 10_000 + month * 100 + day).unsigned_abs()
}

/// The date whose daily bridge this is, on whatever day it is played.
pub fn date_of(seed: u64, length: Length) -> Option<Date> {
    // The seed must have eight digits, or 1225 would be a day of the year 0.
    if length.get() != COLUMNS || !(10_000_000..100_000_000).contains(&seed) {
        return None;
    }
    Date::new((seed / 10_000) as i16, (seed / 100 % 100) as i8, (seed % 100) as i8).ok()
}

/// Whether a game on this bridge that begins on `date` is that day's daily. On any other day, it
/// is a bridge like the rest.
pub fn is_daily_on(date: Date, seed: u64, length: Length) -> bool {
    date_of(seed, length) == Some(date)
}

/// The number of days in a row in `crossed`, if that streak is still alive `today`.
pub(super) fn streak(crossed: &HashSet<Date>, today: Date) -> usize {
    // A streak may end yesterday, because today's bridge can still be crossed. It may end up to two
    // days ahead: flying west sets the date back, and time zones are up to 26 hours apart.
    let last_days = (-1..=2).filter_map(|days| today.checked_add(days.days()).ok());
    last_days.map(|last| streak_until(crossed, last)).max().unwrap_or(0)
}

/// The most days in a row in `crossed`.
pub(super) fn best_streak(crossed: &HashSet<Date>) -> usize {
    let is_last = |day: &&Date| !day.tomorrow().is_ok_and(|next| crossed.contains(&next));
    crossed.iter().filter(is_last).map(|&last| streak_until(crossed, last)).max().unwrap_or(0)
}

/// The number of days in a row in `crossed` that end on `last`.
pub(super) fn streak_until(crossed: &HashSet<Date>, last: Date) -> usize {
    let days = iter::successors(Some(last), |day| day.yesterday().ok());
    days.take_while(|day| crossed.contains(day)).count()
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    #[test]
    fn the_date_is_the_seed() {
        let bridge = bridge(date(2026, 12, 25));
        assert_eq!((bridge.seed(), bridge.length().get()), (20261225, 10));
    }

    #[test]
    fn only_ten_columns_with_a_real_date_as_their_seed_have_a_date() {
        let date_of = |seed, columns| date_of(seed, Length::nearest(columns));
        assert_eq!(date_of(20280229, 10), Some(date(2028, 2, 29)));
        for (seed, columns) in [(20261225, 11), (20270229, 10), (1225, 10), (120261225, 10)] {
            assert_eq!(date_of(seed, columns), None, "{seed}");
        }
    }

    fn streak_on(today: i8, crossed: &[i8]) -> usize {
        let december = |day| date(2026, 12, day);
        streak(&crossed.iter().copied().map(december).collect(), december(today))
    }

    #[test]
    fn a_streak_counts_back_from_today_or_yesterday() {
        assert_eq!(streak_on(25, &[23, 24, 25]), 3);
        assert_eq!(streak_on(25, &[23, 24]), 2);
        assert_eq!(streak_on(25, &[22, 24, 25]), 2);
        assert_eq!(streak_on(25, &[22, 23]), 0);
    }

    #[test]
    fn flying_west_does_not_shorten_a_streak() {
        assert_eq!([26, 25, 24].map(|today| streak_on(today, &[23, 24, 25, 26])), [4; 3]);
        assert_eq!(streak_on(25, &[26]), 1);
        assert_eq!(streak_on(25, &[30, 31]), 0);
    }
}
