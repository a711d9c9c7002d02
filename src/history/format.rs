//! One game as one line of JSON. See docs/records.md.

use std::borrow::Cow;

use jiff::fmt::temporal::Pieces;
use jiff::tz::TimeZone;
use jiff::{Timestamp, ZonedDateTime};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{SavedGame, TrialTime, daily};
use crate::core::{Bridge, Length, Move, Phase};

pub const VERSION: u64 = 1;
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
    // The fields below may hold anything. A value that makes no sense does not cost its game.
    #[serde(default, skip_serializing_if = "Value::is_null")]
    practice: Value,
    #[serde(default, skip_serializing_if = "Value::is_null")]
    daily: Value,
    #[serde(default, skip_serializing)]
    pace_ms: Value,
    #[serde(default, skip_serializing_if = "Value::is_null")]
    trial_ms: Value,
    #[serde(default)]
    last_move: Value,
}

/// The line for a game, or `None` if it would be too long to read back.
pub fn encode(saved: &SavedGame) -> Option<String> {
    let format_time =
        |time: Timestamp| format!("{:.6}", time.display_with_offset(saved.began.offset()));
    let flag = |is_set| if is_set { Value::Bool(true) } else { Value::Null };
    let line = Line {
        version: VERSION,
        time: format_time(saved.began.timestamp()).into(),
        seed: saved.seed,
        bridge: Bridge::new(saved.seed, saved.length).to_string().into(),
        moves: saved.moves.as_str().into(),
        practice: flag(saved.began_as_practice),
        // A daily that began on its own day is known by its time.
        daily: flag(saved.daily_date.is_some_and(|date| date != saved.began.date())),
        pace_ms: Value::Null,
        trial_ms: serde_json::json!(saved.time),
        last_move: format_time(saved.last_move).into(),
    };
    serde_json::to_string(&line).ok().filter(|line| line.len() <= MAX_LINE_BYTES)
}

/// The game on a line, or `None` if the line holds none that replays by the rules.
pub fn decode(line: &[u8]) -> Option<SavedGame> {
    if line.len() > MAX_LINE_BYTES {
        return None;
    }
    let line: Line = serde_json::from_slice(line).ok()?;
    let length = Length::new(line.bridge.len())?;
    let bridge = Bridge::new(line.seed, length);
    if line.version != VERSION || line.moves.is_empty() || bridge.to_string() != line.bridge {
        return None;
    }
    let phase = Phase::replay(bridge, line.moves.chars().map_while(Move::from_letter))?;
    // The replay stops early at a letter that is no move.
    if phase.game().moves().len() != line.moves.len() {
        return None;
    }
    let began = parse_time(&line.time)?;
    let last_move = line.last_move.as_str().and_then(|time| time.parse().ok());
    let last_move = last_move.unwrap_or(began.timestamp());
    let time = line.trial_ms.as_u64().and_then(|millis| TrialTime::new(millis, length));
    let old_pace_ms = line.pace_ms.as_u64().filter(|&millis| millis > 0);
    let began_as_practice = line.practice == true;
    let game = SavedGame::new(&phase, began, last_move);
    let daily_date =
        if line.daily == true { daily::date_of(line.seed, length) } else { game.daily_date };
    Some(SavedGame { began_as_practice, daily_date, old_pace_ms, ..game }.with_time(time))
}

/// Reads a time and keeps its UTC offset, which gives the player's own date.
fn parse_time(time: &str) -> Option<ZonedDateTime> {
    let pieces = Pieces::parse(time).ok()?;
    let zone = TimeZone::fixed(pieces.to_numeric_offset()?);
    pieces.date().to_datetime(pieces.time()?).to_zoned_datetime(zone).ok()
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;
    use jiff::tz::offset;

    use super::*;
    use crate::core::{played, played_on};
    use crate::history::tests::saved_at;
    use crate::history::{Unreadable, WrongFormat};

    const LINE: &str = r#"{"version":1,"time":"2026-12-25T00:30:00.000120+09:00","seed":9,"bridge":"UDD","moves":"UURUDD","last_move":"2026-12-25T00:30:40.000120+09:00"}"#;

    fn game() -> SavedGame {
        let time = date(2026, 12, 25).at(0, 30, 0, 120_000);
        let began = time.to_zoned_datetime(TimeZone::fixed(offset(9))).unwrap();
        let last_move = began.timestamp() + std::time::Duration::from_secs(40);
        SavedGame::new(&played_on(Bridge::new(9, Length::MIN), "UURUDD"), began, last_move)
    }

    fn unreadable(line: impl AsRef<[u8]>) -> Unreadable {
        assert_eq!(decode(line.as_ref()), None);
        let mut unreadable = Unreadable::default();
        unreadable.count(line.as_ref());
        unreadable
    }

    #[test]
    fn a_game_is_one_line_that_keeps_its_microseconds_and_its_local_date() {
        assert_eq!(encode(&game()).unwrap(), LINE);
        let read = decode(LINE.as_bytes()).unwrap();
        assert_eq!((read.began.date(), read), (date(2026, 12, 25), game()));
    }

    fn with_field(name: &str, value: &str) -> String {
        LINE.replace(r#""last"#, &format!(r#""{name}":{value},"last"#))
    }

    #[test]
    fn a_time_is_written_and_read_and_an_old_pace_is_only_read() {
        let timed = game().with_time(TrialTime::new(310, Length::MIN));
        assert_eq!(encode(&timed).unwrap(), with_field("practice", r#"true,"trial_ms":310"#));
        assert_eq!(decode(with_field("trial_ms", "310").as_bytes()), Some(timed));

        let paced = decode(with_field("pace_ms", "310").as_bytes()).unwrap();
        assert_eq!((paced.old_pace_ms, encode(&paced).unwrap()), (Some(310), LINE.into()));
    }

    #[test]
    fn practice_with_no_time_is_marked_too() {
        let practice = SavedGame { began_as_practice: true, ..game() };
        assert_eq!(encode(&practice).unwrap(), with_field("practice", "true"));
        assert_eq!(decode(with_field("practice", "true").as_bytes()), Some(practice));
    }

    #[test]
    fn a_daily_is_marked_only_if_it_began_after_its_day() {
        let yesterday = date(2026, 12, 24);
        let phase = played_on(daily::bridge(yesterday), "U");
        let ordinary = SavedGame::new(&phase, game().began, game().last_move);
        let late = SavedGame { daily_date: Some(yesterday), ..ordinary.clone() };
        let on_the_day = saved_at(yesterday, 0, phase);
        for (line, is_marked) in [(late, true), (ordinary, false), (on_the_day, false)] {
            let written = encode(&line).unwrap();
            assert_eq!(written.contains(r#""daily":true"#), is_marked);
            assert_eq!(decode(written.as_bytes()), Some(line));
        }
        // The bridge `UDD` is no day's.
        assert_eq!(decode(with_field("daily", "true").as_bytes()), Some(game()));
    }

    #[test]
    fn an_optional_field_that_makes_no_sense_never_costs_a_game() {
        for name in ["trial_ms", "pace_ms", "practice", "daily"] {
            for nonsense in ["null", "0", "-1", "1e99", "\"fast\"", "[]"] {
                assert_eq!(
                    decode(with_field(name, nonsense).as_bytes()),
                    Some(game()),
                    "{nonsense}"
                );
            }
        }
        let given_up = with_field("trial_ms", "310").replace("UURUDD", "UUQ");
        assert_eq!(decode(given_up.as_bytes()).unwrap().time, None);
    }

    #[test]
    fn a_line_with_no_usable_last_move_keeps_its_time() {
        let start = &LINE[..LINE.find(r#","last_move""#).unwrap()];
        for end in ["}", r#","last_move":7}"#, r#","last_move":"noon"}"#] {
            let read = decode(format!("{start}{end}").as_bytes()).unwrap();
            assert_eq!(read.last_move, game().began.timestamp(), "{end}");
        }
    }

    #[test]
    fn a_time_in_utc_may_end_in_z() {
        let read = |offset| decode(LINE.replace("+09:00", offset).as_bytes()).unwrap();
        assert_eq!(read("Z"), read("+00:00"));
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
            let expected = Unreadable { damaged: 1, ..Unreadable::default() };
            assert_eq!(unreadable(LINE.replace(good, bad)), expected, "{bad}");
        }
    }

    #[test]
    fn a_later_version_is_told_from_damage() {
        assert_eq!(unreadable(r#"{"version":2,"anything":[]}"#).newer, 1);
        assert_eq!(unreadable(LINE.replace(":1,", ":2,")).newer, 1);
    }

    #[test]
    fn a_file_in_another_format_is_told_from_a_torn_line() {
        for (line, format) in [
            (&b"\xff\xfe{\0"[..], Some(WrongFormat::Utf16)),
            (b"  \"version\": 1,", Some(WrongFormat::PrettyPrinted)),
            (b"[{},{}]", Some(WrongFormat::Array)),
            (b"{}\r{}", Some(WrongFormat::CarriageReturns)),
            (b"{\"version\":1,", None),
            (b"\0{\"version\":1,", None),
        ] {
            assert_eq!(unreadable(line).wrong_format, format);
        }
    }

    #[test]
    fn the_limit_holds_for_reading_and_writing() {
        let padded = |bytes: usize| LINE.to_owned() + &" ".repeat(bytes - LINE.len());
        assert!(decode(padded(MAX_LINE_BYTES).as_bytes()).is_some());
        assert_eq!(unreadable("x".repeat(MAX_LINE_BYTES)).damaged, 1);
        assert_eq!(unreadable(padded(MAX_LINE_BYTES + 1)).too_long, 1);
        let phase = played("UDD", &"DR".repeat(MAX_LINE_BYTES / 2));
        assert_eq!(encode(&SavedGame::new(&phase, game().began, game().last_move)), None);
    }
}
