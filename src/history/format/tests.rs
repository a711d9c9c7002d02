//! Lines as they are written, read and refused.

use jiff::civil::date;
use jiff::tz::offset;

use super::*;
use crate::core::{played, played_on};
use crate::history::tests::saved_at;

const LINE: &str = r#"{"version":1,"time":"2026-12-25T00:30:00.000120+09:00","seed":9,"bridge":"UDD","moves":"UURUDD","last_move":"2026-12-25T00:30:40.000120+09:00"}"#;

fn sample() -> SavedLine {
    let time = date(2026, 12, 25).at(0, 30, 0, 120_000);
    let began = time.to_zoned_datetime(TimeZone::fixed(offset(9))).unwrap();
    let last_move = began.timestamp() + std::time::Duration::from_secs(40);
    SavedLine::new(&played_on(Bridge::new(9, Length::MIN), "UURUDD"), began, last_move)
}

fn read(text: &[u8]) -> Option<SavedLine> {
    let [line] = decode(text).try_into().unwrap();
    line.ok()
}

fn refusal(text: impl AsRef<[u8]>) -> Refusal {
    let [line] = decode(text.as_ref()).try_into().unwrap();
    line.unwrap_err()
}

#[test]
fn a_game_is_one_line_that_keeps_its_microseconds_and_its_local_date() {
    assert_eq!(encode(&sample()).unwrap(), LINE);
    let line = read(LINE.as_bytes()).unwrap();
    assert_eq!((line.began.date(), line), (date(2026, 12, 25), sample()));
}

fn with_field(name: &str, value: &str) -> String {
    LINE.replace(r#""last"#, &format!(r#""{name}":{value},"last"#))
}

#[test]
fn a_time_is_written_and_read_and_an_old_pace_is_only_read() {
    let timed = sample().with_time(TrialTime::new(310, Length::MIN));
    assert_eq!(encode(&timed).unwrap(), with_field("practice", r#"true,"trial_ms":310"#));
    assert_eq!(read(with_field("trial_ms", "310").as_bytes()), Some(timed));

    let paced = read(with_field("pace_ms", "310").as_bytes()).unwrap();
    assert_eq!((paced.old_pace_ms, encode(&paced).unwrap()), (Some(310), LINE.into()));
}

#[test]
fn practice_with_no_time_is_marked_too() {
    let practice = SavedLine { began_as_practice: true, ..sample() };
    assert_eq!(encode(&practice).unwrap(), with_field("practice", "true"));
    assert_eq!(read(with_field("practice", "true").as_bytes()), Some(practice));
}

#[test]
fn a_daily_is_marked_only_if_it_began_after_its_day() {
    let yesterday = date(2026, 12, 24);
    let phase = played_on(daily::bridge(yesterday), "U");
    let ordinary = SavedLine::new(&phase, sample().began, sample().last_move);
    let late = SavedLine { daily_date: Some(yesterday), ..ordinary.clone() };
    let on_the_day = saved_at(yesterday, 0, phase);
    for (line, is_marked) in [(late, true), (ordinary, false), (on_the_day, false)] {
        let written = encode(&line).unwrap();
        assert_eq!(written.contains(r#""daily":true"#), is_marked);
        assert_eq!(read(written.as_bytes()), Some(line));
    }
    // The bridge `UDD` is no day's.
    assert_eq!(read(with_field("daily", "true").as_bytes()), Some(sample()));
}

#[test]
fn an_optional_field_that_makes_no_sense_never_costs_a_game() {
    for name in ["trial_ms", "pace_ms", "practice", "daily"] {
        for nonsense in ["null", "0", "-1", "1e99", "\"fast\"", "[]"] {
            assert_eq!(read(with_field(name, nonsense).as_bytes()), Some(sample()), "{nonsense}");
        }
    }
    let given_up = with_field("trial_ms", "310").replace("UURUDD", "UUQ");
    assert_eq!(read(given_up.as_bytes()).unwrap().time, None);
}

#[test]
fn a_line_with_no_usable_last_move_keeps_its_time() {
    let start = &LINE[..LINE.find(r#","last_move""#).unwrap()];
    for end in ["}", r#","last_move":7}"#, r#","last_move":"noon"}"#] {
        let line = read(format!("{start}{end}").as_bytes()).unwrap();
        assert_eq!(line.last_move, sample().began.timestamp(), "{end}");
    }
}

#[test]
fn a_time_in_utc_may_end_in_z() {
    let with = |offset| read(LINE.replace("+09:00", offset).as_bytes()).unwrap();
    assert_eq!(with("Z"), with("+00:00"));
}

#[test]
fn a_line_that_the_rules_reject_is_refused_with_its_cause() {
    use Refusal::{BadField, CutShort, Json, WrongBridge};
    for (good, bad, cause) in [
        ("UURUDD", "UUUDD", BadField("moves")),
        ("UURUDD", "UURUDDD", BadField("moves")),
        ("UURUDD", "UURUDX", BadField("moves")),
        ("UURUDD", "", BadField("moves")),
        ("\"UDD\"", "\"UDU\"", WrongBridge),
        ("\"UDD\"", "\"UD\"", BadField("bridge")),
        (":9,", ":-9,", Json("invalid value: integer `-9`, expected u64".into())),
        ("12-25", "13-25", BadField("time")),
        ("+09:00", "", BadField("time")),
        ("\"version\":1", "\"version\":0", BadField("version")),
        ("}", "", CutShort),
    ] {
        assert_eq!(refusal(LINE.replace(good, bad)), cause, "{bad}");
    }
}

#[test]
fn a_later_version_is_told_from_damage() {
    assert_eq!(refusal(r#"{"version":2,"anything":[]}"#), Refusal::Newer);
    assert_eq!(refusal(LINE.replace(":1,", ":2,")), Refusal::Newer);
}

#[test]
fn utf_16_is_told_from_a_stray_nul() {
    assert_eq!(refusal(b"\xff\xfe{\0"), Refusal::Utf16);
    for damaged in [&b"\0{\"version\":1,"[..], b"{\0\0\0"] {
        assert!(matches!(refusal(damaged), Refusal::Json(_)));
    }
}

#[test]
fn the_limit_holds_for_reading_and_writing() {
    let padded = |bytes: usize| LINE.to_owned() + &" ".repeat(bytes - LINE.len());
    assert!(read(padded(MAX_LINE_BYTES).as_bytes()).is_some());
    assert_ne!(refusal("x".repeat(MAX_LINE_BYTES)), Refusal::TooLong);
    assert_eq!(refusal(padded(MAX_LINE_BYTES + 1)), Refusal::TooLong);
    let phase = played("UDD", &"DR".repeat(MAX_LINE_BYTES / 2));
    assert_eq!(encode(&SavedLine::new(&phase, sample().began, sample().last_move)), None);
}
