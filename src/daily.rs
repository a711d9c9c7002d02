//! The bridge of the day.

use jiff::civil::Date;

use crate::core::{Bridge, Length};

const COLUMNS: usize = 10;

/// The seed is the date read as a number: 2026-12-25 gives 20261225.
pub fn bridge(date: Date) -> Bridge {
    let seed =
        i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day());
    Bridge::new(seed.unsigned_abs(), Length::nearest(COLUMNS))
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_date_is_the_seed() {
        let bridge = super::bridge(jiff::civil::date(2026, 12, 25));
        assert_eq!((bridge.seed(), bridge.length().get()), (20261225, 10));
    }
}
