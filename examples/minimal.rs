//! The whole game in one file: `cargo run --example minimal`.
//!
//! It is in the Elm style. `App` holds all the state, `update` turns a key into the next state, and
//! `view` draws it. The rules come from `bridge_game::core`. The tour in `docs/architecture.md`
//! maps each part to the real game.

use bridge_game::core::{
    Bridge, Case, Crossing, Decision, Fallen, Finished, Game, InputError, Lane, Length, Outcome,
    Phase,
};
use crossterm::event::{self, KeyCode, KeyModifiers};
use rand::{TryRng, rngs::SysRng};
use ratatui::layout::{Constraint, Layout};
use ratatui::style::Stylize;
use ratatui::widgets::{Block, Paragraph};
use ratatui::{DefaultTerminal, Frame};

struct App {
    screen: Screen,
    /// What was wrong with the last key, if anything.
    error: Option<InputError>,
    seed: u64,
}

/// Each screen owns its phase of the game, which offers only the moves that are legal there.
#[derive(Clone)]
enum Screen {
    /// The first screen holds the length as far as it has been typed.
    Setup(String),
    Crossing(Crossing),
    RetryPrompt(Fallen),
    Result(Finished),
}

fn main() -> anyhow::Result<()> {
    let seed = SysRng.try_next_u64()?;
    let app = App { screen: Screen::Setup(String::new()), error: None, seed };
    // `run` takes the terminal over, and gives it back however the game ends.
    ratatui::run(|terminal| play(app, terminal))
}

/// The loop draws, waits for a key and updates, until the player leaves.
fn play(mut app: App, terminal: &mut DefaultTerminal) -> anyhow::Result<()> {
    loop {
        terminal.draw(|frame| view(&app, frame))?;
        let Some(key) = event::read()?.as_key_press_event() else { continue };
        // In raw mode, Ctrl+C arrives as a key.
        let is_ctrl_c = key.modifiers == KeyModifiers::CONTROL && key.code == KeyCode::Char('c');
        if key.code == KeyCode::Esc || is_ctrl_c {
            return Ok(());
        }
        // A letter that is pressed with Ctrl or Alt is no move.
        if !key.modifiers.intersects(KeyModifiers::CONTROL | KeyModifiers::ALT) {
            update(&mut app, key.code);
        }
    }
}

fn update(app: &mut App, key: KeyCode) {
    // A move consumes its phase. It gets a copy, so that a wrong key changes nothing.
    match next_screen(app.screen.clone(), key, app.seed) {
        Ok(screen) => {
            app.screen = screen;
            app.error = None;
        }
        Err(error) => app.error = Some(error),
    }
}

fn next_screen(screen: Screen, key: KeyCode, seed: u64) -> Result<Screen, InputError> {
    let next = match (screen, key) {
        (Screen::Setup(typed), KeyCode::Char(c)) => Screen::Setup(format!("{typed}{c}")),
        (Screen::Setup(_), KeyCode::Backspace) => Screen::Setup(String::new()),
        (Screen::Setup(typed), KeyCode::Enter) => {
            let length = Length::parse(&typed)?;
            Screen::Crossing(Crossing::new(Bridge::new(seed, length)))
        }
        (Screen::Crossing(crossing), KeyCode::Up) => screen_for(crossing.step(Lane::Upper)),
        (Screen::Crossing(crossing), KeyCode::Down) => screen_for(crossing.step(Lane::Lower)),
        (Screen::Crossing(crossing), KeyCode::Char(c)) => {
            let lane = Lane::parse(&c.to_string(), Case::Ignore)?;
            screen_for(crossing.step(lane))
        }
        (Screen::RetryPrompt(fallen), KeyCode::Char(c)) => {
            let decision = Decision::parse(&c.to_string(), Case::Ignore)?;
            screen_for(fallen.decide(decision))
        }
        (unchanged, _) => unchanged,
    };
    Ok(next)
}

/// A move gives the next phase of the rules, and each phase has its screen.
fn screen_for(phase: Phase) -> Screen {
    match phase {
        Phase::Crossing(crossing) => Screen::Crossing(crossing),
        Phase::Fallen(fallen) => Screen::RetryPrompt(fallen),
        Phase::Finished(finished) => Screen::Result(finished),
    }
}

/// Draws the whole screen every time. ratatui sends the terminal only the cells that changed.
fn view(app: &App, frame: &mut Frame) {
    let layout = Layout::vertical([
        Constraint::Length(4), // The map has two rows, and a border above and below.
        Constraint::Length(1),
        Constraint::Length(1),
    ]);
    let [map_area, prompt_area, error_area] = frame.area().layout(&layout);

    let (map, prompt) = match &app.screen {
        Screen::Setup(typed) => {
            (String::new(), format!("Length, 3 to 20 (Backspace clears): {typed}"))
        }
        Screen::Crossing(crossing) => (map_of(crossing.game()), "Up or down? (U, D)".to_owned()),
        Screen::RetryPrompt(fallen) => {
            (map_of(fallen.game()), "Retry or give up? (R, Q)".to_owned())
        }
        Screen::Result(finished) => (map_of(finished.game()), verdict_of(finished)),
    };
    let border = Block::bordered().title(" Bridge Game ").title_bottom(" Esc leaves ");
    frame.render_widget(Paragraph::new(map).block(border), map_area);
    frame.render_widget(Paragraph::new(prompt).bold(), prompt_area);
    if let Some(error) = &app.error {
        frame.render_widget(Paragraph::new(format!("[ERROR] {error}")).red(), error_area);
    }
}

fn map_of(game: &Game) -> String {
    let progress = game.progress();
    format!("{}\n{}", progress.row(Lane::Upper), progress.row(Lane::Lower))
}

fn verdict_of(finished: &Finished) -> String {
    let attempts = finished.game().progress().attempts();
    match finished.outcome() {
        Outcome::Crossed => format!("Crossed on attempt {attempts}."),
        Outcome::GaveUp => format!("Gave up on attempt {attempts}."),
    }
}
