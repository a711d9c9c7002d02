//! The player's date and time.

use jiff::tz::TimeZone;
use jiff::{Timestamp, ZonedDateTime};

/// In whole microseconds, as the records are, so that a game reads back equal to itself.
pub fn now() -> ZonedDateTime {
    let now = Timestamp::now();
    let rounded = Timestamp::from_microsecond(now.as_microsecond()).unwrap_or(now);
    rounded.to_zoned_datetime(TimeZone::system())
}
