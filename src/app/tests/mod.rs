//! Every transition, through `update` alone. Unless a test says otherwise, the bridge is `UDD`.

mod daily;
mod midnight;
mod playing;
mod properties;
mod results;
pub mod time_trial;

use std::ops::{Deref, DerefMut};
use std::sync::{Arc, LazyLock};
use std::time::Instant;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::core::{Bridge, Question, bridge, played};
use crate::hint::Hint;
use crate::history::tests::{TODAY, history_of, saved_at};
use crate::history::{FileFault, GameResult, History, SavedLine};
use crate::text::share;

/// Every window's clock starts here, so that the same keys give equal screens.
static START: LazyLock<Instant> = LazyLock::new(Instant::now);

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

fn ctrl(letter: char) -> KeyEvent {
    KeyEvent::new(KeyCode::Char(letter), KeyModifiers::CONTROL)
}

/// An [`App`], and a loop around it that keeps the records in memory. It derefs to the `App`, so
/// `window.overlay` is `window.app.overlay`.
#[derive(Debug, Clone)]
pub struct Window {
    pub app: App,
    pub records: History,
    /// The seed of every bridge that is dealt.
    pub seed: u64,
    /// The monotonic clock. It moves only when a test lets time pass.
    pub clock: Instant,
}

impl Window {
    /// Opens today at one o'clock.
    pub fn open(first: Destination, lines: &[SavedLine]) -> Self {
        let now = &saved_at(TODAY, 0, played("UDD", "")).began + Duration::from_secs(3600);
        let preferences = Preferences {
            case: Case::Ignore,
            animates: true,
            saves: true,
            can_switch_language: true,
            share_icons: &share::EMOJI,
        };
        let app = App::new(Language::Korean, preferences, now);
        let (records, seed) = (history_of(lines), bridge("UDD").seed());
        let mut window = Self { app, records, seed, clock: *START };
        assert_eq!(window.execute(Command::Open(first)), []);
        window
    }

    /// Answers the commands that have an answer, and returns the others.
    pub fn update(&mut self, msg: Msg) -> Vec<Command> {
        self.app.update(msg).into_iter().flat_map(|command| self.execute(command)).collect()
    }

    /// Presses one key, with no time before it.
    pub fn hit(&mut self, key: impl Into<KeyEvent>) -> Vec<Command> {
        self.update(Msg::Key { key: key.into(), read_at: self.clock })
    }

    fn pass(&mut self, elapsed: Duration) -> Vec<Command> {
        self.clock += elapsed;
        self.update(Msg::Tick { elapsed, now: &self.now + elapsed, at: self.clock })
    }

    fn execute(&mut self, command: Command) -> Vec<Command> {
        match command {
            Command::Open(next) => self.update(Msg::Open(next, Arc::new(self.records.clone()))),
            Command::Reread => self.update(Msg::Reread(Arc::new(self.records.clone()))),
            Command::Deal(length) => {
                self.execute(Command::Open(Destination::Bridge(Bridge::new(self.seed, length))))
            }
            Command::Save(ref line) => {
                self.records.add(line.clone());
                vec![command]
            }
            other => vec![other],
        }
    }
}

impl Deref for Window {
    type Target = App;

    fn deref(&self) -> &App {
        &self.app
    }
}

impl DerefMut for Window {
    fn deref_mut(&mut self) -> &mut App {
        &mut self.app
    }
}

/// Lets time pass.
pub fn wait(app: &mut Window, millis: u64) -> Vec<Command> {
    app.pass(Duration::from_millis(millis))
}

/// Presses `keys` with `millis` before each.
pub fn press_slowly(app: &mut Window, keys: &str, millis: u64) -> Vec<Command> {
    let mut commands = Vec::new();
    for symbol in keys.chars() {
        // As in the real loop, no two keys come at the same instant.
        app.pass(Duration::from_micros(1 + 1000 * millis));
        commands.extend(app.hit(key(symbol)));
    }
    commands
}

pub fn press(app: &mut Window, keys: &str) -> Vec<Command> {
    press_slowly(app, keys, 0)
}

/// A newcomer's game, in which every bridge has this `seed`.
pub fn after_with_seed(seed: u64, keys: &str) -> Window {
    let mut app = Window { seed, ..Window::open(Destination::Title, &[]) };
    press(&mut app, keys);
    app
}

pub fn after(keys: &str) -> Window {
    after_with_seed(bridge("UDD").seed(), keys)
}

pub fn not_a_file() -> FileError {
    FileError { path: "games.jsonl".into(), fault: FileFault::NotARegularFile }
}

/// The moves of the game on screen, such as `"UURU"`.
fn moves(app: &App) -> String {
    let game = match &app.screen {
        Screen::Crossing(game, _) => game.game(),
        Screen::RetryPrompt(game, ..) => game.game(),
        Screen::Result(screen) => screen.result.finished.game(),
        Screen::Replay(replay) => replay.phase.game(),
        other => panic!("no game: {other:?}"),
    };
    game.moves().iter().map(|played| played.letter()).collect()
}

/// The lines that `commands` save.
fn saved(commands: Vec<Command>) -> Vec<SavedLine> {
    let line = |command| if let Command::Save(line) = command { Some(line) } else { None };
    commands.into_iter().filter_map(line).collect()
}

fn saved_moves(commands: Vec<Command>) -> Vec<String> {
    let letters = |line: SavedLine| {
        line.phase().unwrap().game().moves().iter().map(|played| played.letter()).collect()
    };
    saved(commands).into_iter().map(letters).collect()
}

fn field(app: &App) -> String {
    match &app.screen {
        Screen::Setup(setup) => setup.text(),
        other => panic!("not Setup: {other:?}"),
    }
}

fn result(app: &App) -> &GameResult {
    match &app.screen {
        Screen::Result(screen) => &screen.result,
        other => panic!("not Result: {other:?}"),
    }
}

fn selected_row(app: &App) -> Choice {
    match &app.screen {
        Screen::Setup(setup) => setup.choice(&app.stats),
        other => panic!("not Setup: {other:?}"),
    }
}

fn selected_button(app: &App) -> ResultButton {
    match &app.screen {
        Screen::Result(screen) => screen.selected,
        other => panic!("not Result: {other:?}"),
    }
}

/// The results whose share text would be printed on leaving.
fn printed(window: &Window) -> Vec<GameResult> {
    window.printout.to_share(&window.records, window.now.date())
}

fn share_text(result: &GameResult) -> String {
    share::message(Language::English.text(), result, None)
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
    let key = prop_oneof![20 => "[↑↓⏎]", 6 => "[UDRQNCPT0-9←→⌫⇥⎋?]", 1 => "(?s)."];
    prop::collection::vec(key, 0..150).prop_map(|keys| keys.concat())
}
