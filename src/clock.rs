//! The player's date and time.

use std::sync::LazyLock;
use std::{env, fs};

use jiff::tz::TimeZone;
use jiff::{Timestamp, ZonedDateTime};

/// Unless `TZ` names another zone, Unix keeps it in one file. Reading that file is much quicker
/// than `TimeZone::system`, which first lists every zone that is installed.
static ZONE: LazyLock<TimeZone> = LazyLock::new(|| {
    let from_file = || TimeZone::tzif("local", &fs::read("/etc/localtime").ok()?).ok();
    let is_in_file = cfg!(unix) && env::var_os("TZ").is_none();
    is_in_file.then(from_file).flatten().unwrap_or_else(TimeZone::system)
});

pub fn now() -> ZonedDateTime {
    Timestamp::now().to_zoned_datetime(ZONE.clone())
}
