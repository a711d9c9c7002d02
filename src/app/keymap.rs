//! What each key means. Nothing here changes the [`App`].

use std::time::Duration;

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use super::setup::Edit;
use super::{App, Choice, Command, MenuItem, Notice, Overlay, ResultButton, ResultScreen, Screen};
use crate::core::{Bridge, Decision, InputError, Lane, Length, Question};
use crate::text::Hint;

/// What the C key types in Latin, Cyrillic, Greek, Hebrew, Arabic, Thai and Korean layouts. Windows
/// reports Ctrl+C with that letter.
const LETTERS_OF_C_KEY: &str = "cCсСψΨבؤแㅊ";

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Action {
    // These leave the screen as it is. `App::perform` handles them.
    Run(Command),
    SwitchLanguage,
    Notify(Notice),
    SetOverlay(Option<Overlay>),
    OpenStats,
    /// A key that has no other meaning here.
    SkipAnimation,

    // These go to the state machine.
    Edit(Edit),
    Submit,
    Step(Lane),
    SelectDecision(Decision),
    Decide(Decision),
    SelectButton(ResultButton),
    Copy,
    Practise,
    TogglePause,
    NewBridge,
    OpenDaily,

    // These go to the state machine too, but come from other messages than keys.
    Start(Bridge),
    Wait(Duration),
    UseHistory,
    /// The program is ending.
    Leave,
}

pub fn action_for_key(app: &App, key: KeyEvent) -> Option<Action> {
    // Windows reports releases too.
    if key.kind == KeyEventKind::Release {
        return None;
    }
    let held = key.modifiers - KeyModifiers::SHIFT;
    match key.code {
        KeyCode::Char(c)
            if held.contains(KeyModifiers::CONTROL) && LETTERS_OF_C_KEY.contains(c) =>
        {
            Some(Action::Run(Command::Interrupt))
        }
        KeyCode::Char('l') if held == KeyModifiers::CONTROL => Some(Action::Run(Command::Repaint)),
        KeyCode::Char('z') if held == KeyModifiers::CONTROL => Some(Action::Run(Command::Suspend)),
        _ if !held.is_empty() && !is_alt_gr(key) => None,
        KeyCode::Tab => Some(Action::SwitchLanguage),
        _ if app.is_too_small => None,
        code => match app.overlay {
            Some(overlay) => on_overlay(overlay, code),
            None => on_screen(app, code).or(Some(Action::SkipAnimation)),
        },
    }
}

/// Windows reports AltGr as Ctrl+Alt. What it types is never a plain Latin letter.
fn is_alt_gr(key: KeyEvent) -> bool {
    key.modifiers.contains(KeyModifiers::CONTROL | KeyModifiers::ALT)
        && matches!(key.code, KeyCode::Char(c) if !c.is_ascii_alphabetic())
}

fn on_overlay(overlay: Overlay, key: KeyCode) -> Option<Action> {
    use KeyCode::{Char, Down, Enter, Esc, Left, Right, Up};
    let show = |overlay| Action::SetOverlay(Some(overlay));
    Some(match (overlay, key) {
        (Overlay::Menu(item), Up) => show(Overlay::Menu(item.above())),
        (Overlay::Menu(item), Down) => show(Overlay::Menu(item.below())),
        (Overlay::Menu(item), Enter) => match item {
            MenuItem::Continue => Action::SetOverlay(None),
            MenuItem::NewBridge => Action::NewBridge,
            MenuItem::Daily => Action::OpenDaily,
            MenuItem::Stats => Action::OpenStats,
            MenuItem::Quit => Action::Run(Command::Quit),
        },
        (Overlay::Stats(page), Left | Right | Up | Down) => show(Overlay::Stats(page.other())),
        (Overlay::Help, Char('?')) | (_, Esc | Enter) => Action::SetOverlay(None),
        (_, Char('?')) => show(Overlay::Help),
        _ => return None,
    })
}

fn on_screen(app: &App, key: KeyCode) -> Option<Action> {
    use KeyCode::{Backspace, Char, Down, Enter, Esc, Left, Right, Up};
    let reject = |error| Action::Notify(Notice::from(error));
    Some(match (&app.screen, key) {
        (_, Esc) => Action::SetOverlay(Some(Overlay::Menu(MenuItem::Continue))),
        (_, Char('?')) => Action::SetOverlay(Some(Overlay::Help)),

        (Screen::Setup(_), Char(c)) => Action::Edit(Edit::Type(c)),
        (Screen::Setup(_), Backspace) => Action::Edit(Edit::Erase),
        (Screen::Setup(_), Left) => Action::Edit(Edit::Shorter),
        (Screen::Setup(_), Right) => Action::Edit(Edit::Longer),
        (Screen::Setup(_), Up | Down) => Action::Edit(Edit::SwitchChoice),
        (Screen::Setup(setup), Enter) if setup.choice == Choice::Daily => Action::OpenDaily,
        (Screen::Setup(_), Enter) => Action::Submit,

        (Screen::Crossing(..) | Screen::RetryPrompt(..), Char(' ')) => return None,
        (Screen::Crossing(..), Up) => Action::Step(Lane::Upper),
        (Screen::Crossing(..), Down) => Action::Step(Lane::Lower),
        (Screen::Crossing(..), Char(c)) => {
            Lane::parse(&c.to_string(), app.case).map_or_else(reject, Action::Step)
        }

        // No Up or Down here: a player who runs past a fall must not give up by accident.
        (Screen::RetryPrompt(..), Left) => Action::SelectDecision(Decision::Retry),
        (Screen::RetryPrompt(..), Right) => Action::SelectDecision(Decision::GiveUp),
        (Screen::RetryPrompt(_, _, selected), Enter) => Action::Decide(*selected),
        (Screen::RetryPrompt(..), Char(c)) => {
            Decision::parse(&c.to_string(), app.case).map_or_else(reject, Action::Decide)
        }

        (Screen::Result(result), Left) => Action::SelectButton(result.neighbor(-1)),
        (Screen::Result(result), Right) => Action::SelectButton(result.neighbor(1)),
        (Screen::Result(result), Enter) => press(result.selected),
        (Screen::Result(result), Char(c)) => return letter_on_result(result, c),

        (Screen::Replay(_), Char(' ')) => Action::TogglePause,
        (Screen::Replay(_), Char('Q' | 'q')) => Action::Run(Command::Quit),

        _ => return None,
    })
}

/// The game is over, so either case works, and a wrong letter is no error.
fn letter_on_result(result: &ResultScreen, letter: char) -> Option<Action> {
    let button =
        result.buttons().iter().find(|button| button.letter().eq_ignore_ascii_case(&letter));
    let hint = || Hint::for_letter(letter).map(|hint| Action::Notify(Notice::Hint(hint)));
    button.copied().map(press).or_else(hint)
}

fn press(button: ResultButton) -> Action {
    match button {
        ResultButton::Copy => Action::Copy,
        ResultButton::Practise => Action::Practise,
        ResultButton::NewBridge => Action::NewBridge,
        ResultButton::Quit => Action::Run(Command::Quit),
    }
}

/// A paste can be a length, but never a move.
pub fn action_for_paste(app: &App, text: &str) -> Option<Action> {
    let text = text.trim_matches(['\r', '\n']);
    Some(match app.screen.question().filter(|_| app.is_in_view())? {
        Question::Length => match Length::parse(text) {
            Ok(length) => Action::Edit(Edit::Set(length)),
            Err(error) => Action::Notify(Notice::from(error)),
        },
        question => {
            Action::Notify(Notice::Rejected(InputError::new(question, text), Some(Hint::Pasted)))
        }
    })
}
