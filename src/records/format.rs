//! One game as one line of JSON. See docs/records.md.

use std::borrow::Cow;

use anyhow::{Result, ensure};
use jiff::civil::Date;
use jiff::{Timestamp, ZonedDateTime};
use serde::{Deserialize, Serialize};

use crate::core::{Bridge, Game, Length, Move, Phase};

const VERSION: u64 = 1;
pub const MAX_LINE_BYTES: usize = 1 << 20;

/// The layout on disk, kept apart from `core` so that either can change alone.
#[derive(Serialize, Deserialize)]
struct Line<'a> {
    version: u64,
    #[serde(borrow)]
    time: Cow<'a, str>,
    seed: u64,
    #[serde(borrow)]
    bridge: Cow<'a, str>,
    #[serde(borrow)]
    moves: Cow<'a, str>,
}

/// All that a line of any version is known to hold.
#[derive(Deserialize)]
struct Versioned {
    version: u64,
}

#[derive(Debug, PartialEq)]
pub struct Record {
    /// The player's local date when the game began.
    pub date: Date,
    pub phase: Phase,
}

/// Why a line holds no game.
#[derive(Debug, PartialEq, Eq)]
pub enum Flaw {
    /// Harmless: editors leave these.
    Blank,
    Damaged,
    TooLong,
    Newer,
}

pub fn encode(game: &Game, began: &ZonedDateTime) -> Result<String> {
    let line = serde_json::to_string(&Line {
        version: VERSION,
        time: began.strftime("%Y-%m-%dT%H:%M:%S%:z").to_string().into(),
        seed: game.bridge().seed(),
        bridge: game.bridge().to_string().into(),
        moves: game.moves().iter().map(|played| played.letter()).collect(),
    })?;
    ensure!(line.len() <= MAX_LINE_BYTES, "the game is longer than a record's 1 MiB");
    Ok(line)
}

pub fn decode(line: &[u8]) -> Result<Record, Flaw> {
    if line.len() > MAX_LINE_BYTES {
        return Err(Flaw::TooLong);
    }
    if line.trim_ascii().is_empty() {
        return Err(Flaw::Blank);
    }
    replay(line).ok_or_else(|| match serde_json::from_slice(line) {
        Ok(Versioned { version }) if version > VERSION => Flaw::Newer,
        _ => Flaw::Damaged,
    })
}

fn replay(line: &[u8]) -> Option<Record> {
    let line: Line = serde_json::from_slice(line).ok()?;
    let bridge = Bridge::new(line.seed, Length::new(line.bridge.len())?);
    if line.version != VERSION || line.moves.is_empty() || bridge.to_string() != line.bridge {
        return None;
    }
    let moves: Vec<Move> = line.moves.chars().map(Move::from_letter).collect::<Option<_>>()?;
    // A timestamp forgets its offset, so the local date is read from the text.
    let date = line.time.parse::<Timestamp>().and(line.time.get(..10)?.parse()).ok()?;
    Some(Record { date, phase: Phase::replay(bridge, moves)? })
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;
    use jiff::tz::{TimeZone, offset};

    use super::*;
    use crate::core::played_on;

    const LINE: &str = r#"{"version":1,"time":"2026-12-25T00:30:00+09:00","seed":9,"bridge":"UDD","moves":"UURUDD"}"#;

    fn began() -> ZonedDateTime {
        date(2026, 12, 25).at(0, 30, 0, 5).to_zoned_datetime(TimeZone::fixed(offset(9))).unwrap()
    }

    #[test]
    fn a_game_is_one_line_that_keeps_its_local_date() {
        let phase =
            played_on(crate::core::Bridge::new(9, crate::core::Length::nearest(3)), "UURUDD");
        assert_eq!(encode(phase.game(), &began()).unwrap(), LINE);
        assert_eq!(decode(LINE.as_bytes()), Ok(Record { date: date(2026, 12, 25), phase }));
    }

    #[test]
    fn a_time_in_utc_may_end_in_z() {
        assert_eq!(decode(LINE.replace("+09:00", "Z").as_bytes()), decode(LINE.as_bytes()));
    }

    #[test]
    fn a_line_that_the_rules_reject_is_damaged() {
        for (good, bad) in [
            ("UURUDD", "UUUDD"),
            ("UURUDD", "UURUDDD"),
            ("UURUDD", "UURUDX"),
            ("UURUDD", ""),
            ("\"UDD\"", "\"UDU\""),
            ("\"UDD\"", "\"UD\""),
            (":9,", ":-9,"),
            ("12-25", "13-25"),
            ("+09:00", ""),
            ("\"version\":1", "\"version\":0"),
            ("}", ""),
        ] {
            assert_eq!(decode(LINE.replace(good, bad).as_bytes()), Err(Flaw::Damaged), "{bad}");
        }
    }

    #[test]
    fn a_later_version_is_told_from_damage() {
        assert_eq!(decode(br#"{"version":2,"anything":[]}"#), Err(Flaw::Newer));
        assert_eq!(decode(LINE.replace(":1,", ":2,").as_bytes()), Err(Flaw::Newer));
    }

    #[test]
    fn the_limit_holds_for_reading_and_writing() {
        let padded = |bytes: usize| LINE.to_owned() + &" ".repeat(bytes - LINE.len());
        assert!(decode(padded(MAX_LINE_BYTES).as_bytes()).is_ok());
        assert_eq!(decode(padded(MAX_LINE_BYTES + 1).as_bytes()), Err(Flaw::TooLong));
        assert!(
            encode(
                played_on(
                    crate::core::Bridge::new(9, crate::core::Length::nearest(3)),
                    &"DR".repeat(MAX_LINE_BYTES / 2)
                )
                .game(),
                &began()
            )
            .is_err()
        );
    }
}
