//! The whole game on one page: `cargo run --example minimal`.
//!
//! It has the shape of the real one. `App` is the state, `update` turns a key into the next state,
//! and `view` draws it. The rules come from `bridge_game::core`.

use bridge_game::core::{
    Bridge, Case, Crossing, Decision, Fallen, Finished, InputError, Lane, Length, Outcome, Phase,
};
use crossterm::event::{self, KeyCode, KeyModifiers};
use rand::{TryRng, rngs::SysRng};
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout};
use ratatui::style::Stylize;
use ratatui::widgets::{Block, Paragraph};

/// Each state owns its phase of the game, which offers only the moves that are legal there.
#[derive(Clone)]
enum App {
    /// With the length as far as it is typed.
    Setup(String),
    Crossing(Crossing),
    RetryPrompt(Fallen),
    Result(Finished),
}

fn main() -> anyhow::Result<()> {
    let seed = SysRng.try_next_u64()?;
    let (mut app, mut error) = (App::Setup(String::new()), None);
    // `run` takes the terminal over, and gives it back however the closure ends.
    ratatui::run(|terminal| {
        loop {
            terminal.draw(|frame| view(&app, error.as_ref(), frame))?;
            let Some(key) = event::read()?.as_key_press_event() else { continue };
            // In raw mode Ctrl+C is a key like any other.
            let is_ctrl_c = key.code.is_char('c') && key.modifiers == KeyModifiers::CONTROL;
            if key.code == KeyCode::Esc || is_ctrl_c {
                return Ok(());
            }
            // A move consumes its phase. It gets a copy, so that a wrong key changes nothing.
            match update(app.clone(), key.code, seed) {
                Ok(next) => (app, error) = (next, None),
                Err(wrong) => error = Some(wrong),
            }
        }
    })
}

fn update(app: App, key: KeyCode, seed: u64) -> Result<App, InputError> {
    // A move gives the next `Phase` of the rules, and each phase has its screen.
    let phase = match (app, key) {
        (App::Setup(typed), KeyCode::Char(c)) => return Ok(App::Setup(format!("{typed}{c}"))),
        (App::Setup(_), KeyCode::Backspace) => return Ok(App::Setup(String::new())),
        (App::Setup(typed), KeyCode::Enter) => {
            Phase::Crossing(Crossing::new(Bridge::new(seed, Length::parse(&typed)?)))
        }
        (App::Crossing(crossing), KeyCode::Up) => crossing.step(Lane::Upper),
        (App::Crossing(crossing), KeyCode::Down) => crossing.step(Lane::Lower),
        (App::Crossing(crossing), KeyCode::Char(c)) => {
            crossing.step(Lane::parse(&c.to_string(), Case::Ignore)?)
        }
        (App::RetryPrompt(fallen), KeyCode::Char(c)) => {
            fallen.decide(Decision::parse(&c.to_string(), Case::Ignore)?)
        }
        (unchanged, _) => return Ok(unchanged),
    };
    Ok(match phase {
        Phase::Crossing(crossing) => App::Crossing(crossing),
        Phase::Fallen(fallen) => App::RetryPrompt(fallen),
        Phase::Finished(finished) => App::Result(finished),
    })
}

/// Draws the whole screen every time. ratatui sends the terminal only the cells that changed.
fn view(app: &App, error: Option<&InputError>, frame: &mut Frame) {
    let (game, prompt) = match app {
        App::Setup(typed) => (None, format!("Length, 3 to 20 (Backspace clears): {typed}")),
        App::Crossing(crossing) => (Some(crossing.game()), "Up or down? (U, D)".into()),
        App::RetryPrompt(fallen) => (Some(fallen.game()), "Retry or give up? (R, Q)".into()),
        App::Result(finished) => {
            let verdict = match finished.outcome() {
                Outcome::Crossed => "Crossed",
                Outcome::GaveUp => "Gave up",
            };
            let attempts = finished.game().progress().attempts();
            (Some(finished.game()), format!("{verdict} on attempt {attempts}."))
        }
    };
    let map = game.map(|game| Lane::BOTH.map(|lane| game.progress().row(lane)).join("\n"));

    // Heights, from the top. The map has two rows and a border.
    let rows = Layout::vertical([4, 1, 1].map(Constraint::Length));
    let [map_area, prompt_area, error_area] = frame.area().layout(&rows);
    let border = Block::bordered().title(" Bridge Game ").title_bottom(" Esc leaves ");
    frame.render_widget(Paragraph::new(map.unwrap_or_default()).block(border), map_area);
    frame.render_widget(prompt.bold(), prompt_area);
    frame.render_widget(error.map(|error| format!("[ERROR] {error}").red()), error_area);
}
