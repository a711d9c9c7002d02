//! Every transition, through `update` alone. Unless a test says otherwise, the bridge is `UDD`.

mod daily;
mod playing;
mod properties;
mod results;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::core::{Bridge, Question, bridge};
use crate::history::tests::{TODAY, history_of, record_at};
use crate::history::{FileFault, Record};
use crate::text::Hint;

/// Arrows and control keys are written as their symbols.
pub fn key(symbol: char) -> KeyEvent {
    KeyEvent::from(match symbol {
        '↑' => KeyCode::Up,
        '↓' => KeyCode::Down,
        '←' => KeyCode::Left,
        '→' => KeyCode::Right,
        '⏎' => KeyCode::Enter,
        '⌫' => KeyCode::Backspace,
        '⇥' => KeyCode::Tab,
        '⎋' => KeyCode::Esc,
        c => KeyCode::Char(c),
    })
}

fn with_ctrl(letter: char) -> Msg {
    Msg::Key(KeyEvent::new(KeyCode::Char(letter), KeyModifiers::CONTROL))
}

/// Lets time pass.
pub fn wait(app: &mut App, millis: u64) -> Vec<Command> {
    let elapsed = Duration::from_millis(millis);
    app.update(Msg::Tick { elapsed, now: &app.now + elapsed })
}

/// Presses `keys` with `millis` before each, deals bridges from `seed`, and returns the other
/// commands.
pub fn press_slowly(app: &mut App, seed: u64, keys: &str, millis: u64) -> Vec<Command> {
    let mut commands = Vec::new();
    for symbol in keys.chars() {
        // As in the real loop, no two keys come at the same instant.
        let elapsed = Duration::from_micros(1 + 1000 * millis);
        app.update(Msg::Tick { elapsed, now: &app.now + elapsed });
        for command in app.update(Msg::Key(key(symbol))) {
            match command {
                Command::Deal(length) => {
                    commands.extend(app.update(Msg::Dealt(Bridge::new(seed, length))))
                }
                other => commands.push(other),
            }
        }
    }
    commands
}

pub fn press_with_seed(app: &mut App, seed: u64, keys: &str) -> Vec<Command> {
    press_slowly(app, seed, keys, 0)
}

pub fn press(app: &mut App, keys: &str) -> Vec<Command> {
    press_with_seed(app, bridge("UDD").seed(), keys)
}

/// An app that was started today at one o'clock, and has not read its history yet.
pub fn opened(opening: Opening) -> App {
    let now =
        &record_at(TODAY, 0, crate::core::played("UDD", "")).began + Duration::from_secs(3600);
    let mut app = App::new(Language::Korean, Case::Ignore, true, now);
    assert_eq!(app.update(Msg::Open(opening)), [Command::ReadHistory]);
    app
}

pub fn with_history(opening: Opening, records: &[Record]) -> App {
    let mut app = opened(opening);
    assert_eq!(app.update(Msg::HistoryRead(Ok(history_of(records)))), []);
    app
}

/// A newcomer's game.
pub fn after(keys: &str) -> App {
    let mut app = with_history(Opening::Title, &[]);
    press(&mut app, keys);
    app
}

pub fn locked() -> FileError {
    FileError { path: "games.jsonl".into(), fault: FileFault::Locked }
}

/// The moves of the game on screen, such as `"UURU"`.
fn moves(app: &App) -> String {
    let game = match &app.screen {
        Screen::Crossing(game, _) => game.game(),
        Screen::RetryPrompt(game, ..) => game.game(),
        Screen::Result(result) => result.report.finished.game(),
        Screen::Replay(replay) => replay.phase.game(),
        other => panic!("no game: {other:?}"),
    };
    game.moves().iter().map(|played| played.letter()).collect()
}

/// The records that `commands` save.
fn saved(commands: Vec<Command>) -> Vec<Record> {
    let record = |command| if let Command::Save(record) = command { Some(record) } else { None };
    commands.into_iter().filter_map(record).collect()
}

fn saved_moves(commands: Vec<Command>) -> Vec<String> {
    let letters =
        |record: Record| record.phase.game().moves().iter().map(|played| played.letter()).collect();
    saved(commands).into_iter().map(letters).collect()
}

fn field(app: &App) -> String {
    match &app.screen {
        Screen::Setup(setup) => setup.text(),
        other => panic!("not Setup: {other:?}"),
    }
}

fn result(app: &App) -> &ResultScreen {
    match &app.screen {
        Screen::Result(result) => result,
        other => panic!("not Result: {other:?}"),
    }
}

fn rejection(app: &App) -> Option<(Question, &str, Option<Hint>)> {
    match &app.notice {
        Some(Notice::Rejected(error, hint)) => Some((error.question(), error.input(), *hint)),
        _ => None,
    }
}

pub fn seeded() -> ProptestConfig {
    ProptestConfig {
        rng_seed: RngSeed::Fixed(20),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Mostly keys that do something, so that games get far.
pub fn any_keys() -> impl Strategy<Value = String> {
    let key = prop_oneof![20 => "[↑↓⏎]", 6 => "[UDRQNCP0-9←→⌫⇥⎋?]", 1 => "(?s)."];
    prop::collection::vec(key, 0..150).prop_map(|keys| keys.concat())
}
