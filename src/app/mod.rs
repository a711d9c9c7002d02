//! The Elm-style model of the full-screen game.
//!
//! [`App::update`] is the only way in. It reads no clock, file or random number: those arrive as
//! [`Msg`]s, and leave as [`Command`]s.

mod effect;
mod field;
mod keymap;
mod msg;
mod notice;
mod overlay;
mod playback;
mod screen;
#[cfg(test)]
pub mod tests;

use std::mem;
use std::time::Duration;

pub use crate::text::Hint;
pub use effect::{Effect, Motion};
pub use field::Field;
pub use msg::{Command, Key, Msg};
pub use notice::Notice;
pub use overlay::{MenuItem, Overlay};
pub use screen::{Next, Screen};

use crate::core::{Bridge, Case, Crossing, Finished, Length, Move};
use crate::text::Language;
use playback::Playback;

pub const MIN_WIDTH: u16 = 40;
pub const MIN_HEIGHT: u16 = 12;

/// Where the game on screen came from.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Mode {
    Free,
    Daily,
    Replay(Playback),
}

/// The fields are open for the view to read; it never has a `&mut App`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct App {
    pub screen: Screen,
    pub mode: Mode,
    pub overlay: Option<Overlay>,
    pub notice: Option<Notice>,
    pub effect: Option<Effect>,
    pub language: Language,
    pub is_too_small: bool,
    pub last_finished: Option<Finished>,
    overlay_before_esc: Option<Overlay>,
    case: Case,
    animates: bool,
}

impl App {
    pub fn new(language: Language, case: Case, animates: bool) -> Self {
        Self {
            screen: Screen::default(),
            mode: Mode::Free,
            overlay: None,
            notice: None,
            effect: None,
            language,
            is_too_small: false,
            last_finished: None,
            overlay_before_esc: None,
            case,
            animates,
        }
    }

    pub fn update(&mut self, msg: Msg) -> Vec<Command> {
        match msg {
            Msg::Key(key) => return self.press(key),
            Msg::Closing => return Vec::from_iter(self.leave_for_setup()),
            Msg::Paste(text) => self.paste(&text),
            Msg::UndoEsc => self.overlay = self.overlay_before_esc.take(),
            Msg::Resize { width, height } => {
                self.is_too_small = width < MIN_WIDTH || height < MIN_HEIGHT;
            }
            Msg::Tick(time) => self.tick(time),
            Msg::Start(bridge) => self.start(bridge, Mode::Free),
            Msg::StartDaily(bridge) => self.start(bridge, Mode::Daily),
            Msg::Replay(game) => {
                self.start(game.bridge().clone(), Mode::Replay(Playback::new(game.moves())));
            }
            Msg::Stats(stats) => self.overlay = Some(Overlay::Stats(stats)),
            Msg::SaveFailed(cause) => self.notice = Some(Notice::NotSaved(cause)),
        }
        Vec::new()
    }

    /// How soon the screen changes by itself. `None` while nothing moves.
    pub fn next_tick(&self) -> Option<Duration> {
        let next_move = match &self.mode {
            Mode::Replay(playback) if !playback.is_paused && self.is_in_view() => playback.wait(),
            _ => None,
        };
        self.effect.map(|_| effect::FRAME).into_iter().chain(next_move).min()
    }

    /// Whether a replay has moves left to play.
    pub fn is_replaying(&self) -> bool {
        matches!(&self.mode, Mode::Replay(playback) if playback.wait().is_some())
    }

    /// Whether nothing hides the screen.
    pub fn is_in_view(&self) -> bool {
        self.overlay.is_none() && !self.is_too_small
    }

    fn tick(&mut self, time: Duration) {
        self.effect = self.effect.and_then(|effect| effect.after(time));
        if self.is_in_view()
            && let Mode::Replay(playback) = &mut self.mode
            && !playback.is_paused
            && let Some(due) = playback.advance(time)
        {
            self.play(due);
        }
    }

    fn start(&mut self, bridge: Bridge, mode: Mode) {
        self.screen = Screen::Crossing(Crossing::new(bridge));
        self.mode = mode;
    }

    fn play(&mut self, played: Move) -> Option<Command> {
        self.notice = None;
        self.screen = mem::take(&mut self.screen).after(played);
        if self.animates && matches!(played, Move::Step(_)) {
            self.effect = Some(Effect::new(match self.screen {
                Screen::RetryPrompt(..) => Motion::Fall,
                Screen::Result(..) => Motion::Victory,
                _ => Motion::Hop,
            }));
        }

        let Screen::Result(finished, _) = &self.screen else { return None };
        self.last_finished = Some(finished.clone());
        self.save()
    }

    /// A game that is under way is saved as abandoned.
    fn leave_for_setup(&mut self) -> Option<Command> {
        let (field, save) = match &self.screen {
            Screen::Result(finished, _) if finished.is_flawless() => {
                let one_more = Length::nearest(finished.game().bridge().length().get() + 1);
                (Field::offering(one_more), None)
            }
            Screen::Setup(field) => (field.clone(), None),
            Screen::Result(..) => (Field::default(), None),
            Screen::Crossing(_) | Screen::RetryPrompt(..) => (Field::default(), self.save()),
        };
        self.screen = Screen::Setup(field);
        self.mode = Mode::Free;
        self.notice = None;
        save
    }

    fn save(&self) -> Option<Command> {
        let game = self.screen.game()?;
        let is_played = !game.moves().is_empty() && !matches!(self.mode, Mode::Replay(_));
        is_played.then(|| Command::Save(game.clone()))
    }
}
