//! What each key means. Nothing here changes the [`App`].

use std::time::Instant;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::setup::Edit;
use super::{App, MenuItem, Notice, Overlay, ResultButton, ResultScreen, Screen};
use crate::core::{Decision, InputError, Lane, Length, Question};
use crate::hint::Hint;
use Meaning::{Act, Mistake, Nothing};

/// What the C key types in Latin, Cyrillic, Greek, Hebrew, Arabic, Thai and Korean layouts. Windows
/// reports Ctrl+C with that letter.
const LETTERS_OF_C_KEY: &str = "cCсСψΨבؤแㅊ";

/// What the player asked for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    // These actions work on some screens only.
    Edit(Edit),
    Submit,
    /// A step, and the moment at which its key was read.
    Step(Lane, Instant),
    SelectDecision(Decision),
    Decide(Decision),
    SelectButton(ResultButton),
    Copy,
    StartTrial,
    BackToResult,
    TogglePause,

    // These actions work on every screen.
    NewBridge,
    OpenDaily,
    OpenStats,
    SetOverlay(Option<Overlay>),
    SwitchLanguage,
    Suspend,
    Repaint,
    Quit,
    Interrupt,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Meaning {
    Act(Action),
    Nothing,
    /// The player is told what was wrong.
    Mistake(Notice),
}

impl From<Result<Action, InputError>> for Meaning {
    fn from(parsed: Result<Action, InputError>) -> Self {
        match parsed {
            Ok(action) => Act(action),
            Err(error) => Mistake(error.into()),
        }
    }
}

pub fn meaning_of_key(app: &App, key: KeyEvent, read_at: Instant) -> Meaning {
    match key.code {
        _ if is_chord(key) => on_chord(key),
        KeyCode::Tab if app.preferences.can_switch_language => Act(Action::SwitchLanguage),
        _ if app.is_too_small => Nothing,
        KeyCode::Enter if app.enter_guard.blocks_enter_at(read_at) => Nothing,
        code => match app.overlay {
            Some(overlay) => on_overlay(app, overlay, code),
            None => on_screen(app, code, read_at),
        },
    }
}

/// Whether `key` types a character other than a space.
pub fn is_typed(key: KeyEvent) -> bool {
    !is_chord(key) && key.code.as_char().is_some_and(|c| c != ' ')
}

/// Whether Ctrl, Alt or the like is held. Shift and AltGr only change which character is typed.
fn is_chord(key: KeyEvent) -> bool {
    !(key.modifiers - KeyModifiers::SHIFT).is_empty() && !is_alt_gr(key)
}

/// Windows reports AltGr as Ctrl+Alt. What it types is never a plain Latin letter.
fn is_alt_gr(key: KeyEvent) -> bool {
    key.modifiers.contains(KeyModifiers::CONTROL | KeyModifiers::ALT)
        && matches!(key.code, KeyCode::Char(c) if !c.is_ascii_alphabetic())
}

/// A chord works on every screen, under an overlay too.
fn on_chord(key: KeyEvent) -> Meaning {
    use KeyCode::Char;
    const CTRL: KeyModifiers = KeyModifiers::CONTROL;
    Act(match (key.modifiers - KeyModifiers::SHIFT, key.code) {
        (held, Char(c)) if held.contains(CTRL) && LETTERS_OF_C_KEY.contains(c) => Action::Interrupt,
        (CTRL, Char('l')) => Action::Repaint,
        (CTRL, Char('z')) => Action::Suspend,
        _ => return Nothing,
    })
}

fn on_overlay(app: &App, overlay: Overlay, key: KeyCode) -> Meaning {
    use KeyCode::{Char, Down, Enter, Esc, Left, Right, Up};
    let show = |overlay| Action::SetOverlay(Some(overlay));
    Act(match (overlay, key) {
        (Overlay::Menu(item), Up) => show(Overlay::Menu(item.above())),
        (Overlay::Menu(item), Down) => show(Overlay::Menu(item.below())),
        (Overlay::Menu(item), Enter) => match item {
            MenuItem::Continue => Action::SetOverlay(None),
            MenuItem::NewBridge => Action::NewBridge,
            MenuItem::Daily if app.is_earlier_day_at_stake() => Action::SetOverlay(None),
            MenuItem::Daily => Action::OpenDaily,
            MenuItem::Stats => Action::OpenStats,
            MenuItem::Quit => Action::Quit,
        },
        (Overlay::Stats(page), Left | Right | Up | Down) => show(Overlay::Stats(page.other())),
        (Overlay::Help, Char('?')) | (_, Esc | Enter) => Action::SetOverlay(None),
        (_, Char('?')) => show(Overlay::Help),
        _ => return Nothing,
    })
}

fn on_screen(app: &App, key: KeyCode, read_at: Instant) -> Meaning {
    use KeyCode::{Backspace, Char, Down, Enter, Esc, Left, Right, Up};
    Act(match (&app.screen, key) {
        (_, Esc) => Action::SetOverlay(Some(Overlay::Menu(MenuItem::Continue))),
        (_, Char('?')) => Action::SetOverlay(Some(Overlay::Help)),

        (Screen::Setup(_), Char('Q' | 'q')) => return Mistake(Notice::Hint(Hint::HowToLeave)),
        (Screen::Setup(_), Char(c)) => Action::Edit(Edit::Type(c)),
        (Screen::Setup(_), Backspace) => Action::Edit(Edit::Erase),
        (Screen::Setup(_), Left) => Action::Edit(Edit::Shorter),
        (Screen::Setup(_), Right) => Action::Edit(Edit::Longer),
        (Screen::Setup(setup), Up | Down) => {
            Action::Edit(Edit::Choose(setup.choice(&app.stats).other()))
        }
        (Screen::Setup(_), Enter) => Action::Submit,

        (Screen::Crossing(..) | Screen::RetryPrompt(..), Char(' ')) => return Nothing,
        (Screen::Crossing(..) | Screen::RetryPrompt(..), Char('T' | 't'))
            if app.screen.is_practice() =>
        {
            Action::StartTrial
        }
        (Screen::Crossing(..), Char('Q' | 'q')) if app.screen.can_go_back() => Action::BackToResult,
        (Screen::Crossing(..), Up) => Action::Step(Lane::Upper, read_at),
        (Screen::Crossing(..), Down) => Action::Step(Lane::Lower, read_at),
        (Screen::Crossing(..), Right) => return Mistake(Notice::Hint(Hint::HowToStep)),
        (Screen::Crossing(..), Char(c)) => {
            let lane = Lane::parse(&c.to_string(), app.preferences.case);
            return lane.map(|lane| Action::Step(lane, read_at)).into();
        }

        // Up and Down select nothing, so that a player who runs past a fall does not give up.
        (Screen::RetryPrompt(..), Left) => Action::SelectDecision(Decision::Retry),
        (Screen::RetryPrompt(..), Right) => Action::SelectDecision(Decision::GiveUp),
        (Screen::RetryPrompt(_, _, selected), Enter) => Action::Decide(*selected),
        // During the fall a step is no error, because the player has not seen the question yet.
        (Screen::RetryPrompt(..), Char('U' | 'D' | 'u' | 'd')) if app.animation.is_some() => {
            return Nothing;
        }
        (Screen::RetryPrompt(..), Char(c)) => {
            return Decision::parse(&c.to_string(), app.preferences.case)
                .map(Action::Decide)
                .into();
        }

        (Screen::Result(result), Left) => Action::SelectButton(result.neighbor(-1)),
        (Screen::Result(result), Right) => Action::SelectButton(result.neighbor(1)),
        (Screen::Result(result), Enter) => press(result.selected),
        (Screen::Result(result), Char(c)) => return letter_on_result(result, c),

        (Screen::Replay(_), Char(' ')) => Action::TogglePause,
        (Screen::Replay(_), Char('Q' | 'q')) => Action::Quit,

        _ => return Nothing,
    })
}

/// On a result the rules no longer apply, so either case works and a wrong letter is no error.
fn letter_on_result(screen: &ResultScreen, letter: char) -> Meaning {
    if let Some(hint) = Hint::for_letter(letter) {
        return Mistake(Notice::Hint(hint));
    }
    let button = screen.buttons().into_iter().find(|button| button.answers_to(letter));
    button.map(press).map_or(Nothing, Act)
}

fn press(button: ResultButton) -> Action {
    match button {
        ResultButton::Copy => Action::Copy,
        ResultButton::TimeTrial | ResultButton::Practise => Action::StartTrial,
        ResultButton::NewBridge => Action::NewBridge,
        ResultButton::TodaysBridge => Action::OpenDaily,
        ResultButton::Quit => Action::Quit,
    }
}

/// A paste can be a length, but never a move.
pub fn meaning_of_paste(app: &App, text: &str) -> Meaning {
    let text = text.trim_matches(['\r', '\n']);
    match app.screen.question() {
        _ if !app.is_in_view() => Nothing,
        Some(Question::Length) => Length::parse(text).map(Edit::Set).map(Action::Edit).into(),
        Some(question) => {
            Mistake(Notice::Rejected(InputError::new(question, text), Some(Hint::Pasted)))
        }
        None => Nothing,
    }
}
