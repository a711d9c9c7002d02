//! A line as JSON. See docs/records.md.

use std::borrow::Cow;

use jiff::fmt::temporal::Pieces;
use jiff::tz::TimeZone;
use jiff::{Timestamp, ZonedDateTime};
use serde::{Deserialize, Serialize};
use serde_json::{Deserializer, Value};

use super::{Refusal, SavedLine, TrialTime, daily};
use crate::core::{Bridge, Length, Move, Phase};

const VERSION: u64 = 1;
pub const MAX_LINE_BYTES: usize = 1 << 20;
/// The byte order mark, which some editors put at the start of a file.
const BOM: &[u8] = "\u{feff}".as_bytes();

/// The layout on disk, kept apart from `core` so that either can change alone.
#[derive(Serialize, Deserialize)]
struct JsonLine<'a> {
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

/// All that a line of any version is known to hold.
#[derive(Deserialize)]
struct Versioned {
    version: u64,
}

/// The text of a line, or `None` if it would be too long to read back.
pub fn encode(saved: &SavedLine) -> Option<String> {
    let format_time =
        |time: Timestamp| format!("{:.6}", time.display_with_offset(saved.began.offset()));
    let flag = |is_set| if is_set { Value::Bool(true) } else { Value::Null };
    let line = JsonLine {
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

/// The lines in `text`, which has no line end. `cat` can join several, so it is read as a stream.
pub fn decode(text: &[u8]) -> Vec<Result<SavedLine, Refusal>> {
    let mut rest = without_separators(text);
    if is_utf16(rest) {
        return vec![Err(Refusal::Utf16)];
    }
    if rest.len() > MAX_LINE_BYTES {
        return vec![Err(Refusal::TooLong)];
    }
    let mut found = Vec::new();
    loop {
        let mut stream = Deserializer::from_slice(rest).into_iter::<JsonLine>();
        match stream.next() {
            None => return found,
            Some(Ok(line)) => {
                found.push(check(line));
                rest = without_separators(&rest[stream.byte_offset()..]);
            }
            Some(Err(error)) => {
                found.push(Err(explain(&error, rest)));
                return found;
            }
        }
    }
}

/// Skips the blanks, commas and byte order marks that an editor or `cat` leaves before a line.
fn without_separators(mut text: &[u8]) -> &[u8] {
    loop {
        text = text.trim_ascii_start();
        match text.strip_prefix(b",").or(text.strip_prefix(BOM)) {
            Some(rest) => text = rest,
            None => return text,
        }
    }
}

/// Whether `bytes` start with a byte order mark of UTF-16, or with a brace or a bracket in it.
pub fn is_utf16(bytes: &[u8]) -> bool {
    matches!(
        bytes,
        [0xff, 0xfe, ..]
            | [0xfe, 0xff, ..]
            | [b'{' | b'[', 0, 1..=0xff, ..]
            | [0, b'{' | b'[', 0, ..]
    )
}

/// Why the value at the start of `text` gave this `error`.
fn explain(error: &serde_json::Error, text: &[u8]) -> Refusal {
    let versioned = Versioned::deserialize(&mut Deserializer::from_slice(text));
    if versioned.is_ok_and(|line| line.version > VERSION) {
        Refusal::Newer
    } else if error.is_eof() {
        Refusal::CutShort
    } else {
        // serde_json has seen only this line, and would call it line 1.
        let place = format!(" at line {} column {}", error.line(), error.column());
        Refusal::Json(error.to_string().replace(&place, ""))
    }
}

/// Accepts a line whose game replays by the rules.
fn check(line: JsonLine) -> Result<SavedLine, Refusal> {
    match line.version {
        VERSION => {}
        0 => return Err(Refusal::BadField("version")),
        _ => return Err(Refusal::Newer),
    }
    let length = Length::new(line.bridge.len()).ok_or(Refusal::BadField("bridge"))?;
    let bridge = Bridge::new(line.seed, length);
    if bridge.to_string() != line.bridge {
        return Err(Refusal::WrongBridge);
    }
    let phase = replay(bridge, &line.moves).ok_or(Refusal::BadField("moves"))?;
    let began = parse_time(&line.time).ok_or(Refusal::BadField("time"))?;
    let last_move = line.last_move.as_str().and_then(|time| time.parse().ok());
    let last_move = last_move.unwrap_or(began.timestamp());
    let time = line.trial_ms.as_u64().and_then(|millis| TrialTime::new(millis, length));
    let old_pace_ms = line.pace_ms.as_u64().filter(|&millis| millis > 0);
    let began_as_practice = line.practice == true;
    let saved = SavedLine::new(&phase, began, last_move);
    let daily_date =
        if line.daily == true { daily::date_of(line.seed, length) } else { saved.daily_date };
    Ok(SavedLine { began_as_practice, daily_date, old_pace_ms, ..saved }.with_time(time))
}

/// `None` unless there are `letters`, and each is a legal move.
fn replay(bridge: Bridge, letters: &str) -> Option<Phase> {
    let phase = Phase::replay(bridge, letters.chars().map_while(Move::from_letter))?;
    // The replay stops early at a letter that is no move.
    (!letters.is_empty() && phase.game().moves().len() == letters.len()).then_some(phase)
}

/// Reads a time and keeps its UTC offset, which gives the player's own date.
fn parse_time(time: &str) -> Option<ZonedDateTime> {
    let pieces = Pieces::parse(time).ok()?;
    let zone = TimeZone::fixed(pieces.to_numeric_offset()?);
    pieces.date().to_datetime(pieces.time()?).to_zoned_datetime(zone).ok()
}

#[cfg(test)]
mod tests;
