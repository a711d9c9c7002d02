//! The Elm-style model of the full-screen game.
//!
//! [`App::update`] is the only way in. It reads no clock, file or random number: those arrive as
//! [`Msg`]s, and work for the outside world leaves as [`Command`]s. A key becomes an action in
//! `keymap.rs`, and an action leads to the next screen in `state_machine.rs`.

mod animation;
mod keymap;
mod message;
mod notice;
mod overlay;
mod printout;
mod records;
mod replay;
mod round;
mod screen;
mod setup;
mod state_machine;
#[cfg(test)]
pub mod tests;

use std::mem;
use std::time::Duration;

use jiff::ZonedDateTime;

pub use animation::{Animation, Motion};
pub use message::{Command, Msg, Opening};
pub use notice::Notice;
pub use overlay::{MenuItem, Overlay, StatsPage};
pub use records::{DailyStatus, Summary};
pub use screen::{ResultButton, ResultScreen, Screen};
pub use setup::{Choice, Setup};

use crate::core::Case;
use crate::history::{FileError, History};
use crate::text::Language;
use keymap::Action;
use printout::Printout;
use records::Records;

pub const MIN_WIDTH: u16 = 40;
pub const MIN_HEIGHT: u16 = 12;

/// The public fields are for the view to read. It never has a `&mut App`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct App {
    pub screen: Screen,
    pub overlay: Option<Overlay>,
    pub notice: Option<Notice>,
    pub animation: Option<Animation>,
    pub language: Language,
    pub is_too_small: bool,
    pub records: Records,
    pub printout: Printout,
    now: ZonedDateTime,
    case: Case,
    animates: bool,
    /// Filled while one message is handled, and handed out by `update`.
    commands: Vec<Command>,
}

impl App {
    pub fn new(language: Language, case: Case, animates: bool, now: ZonedDateTime) -> Self {
        let records = Records::default();
        Self {
            screen: Screen::Setup(Setup::offering(records.history().offer())),
            overlay: None,
            notice: None,
            animation: None,
            language,
            is_too_small: false,
            records,
            printout: Printout::default(),
            now,
            case,
            animates,
            commands: Vec::new(),
        }
    }

    pub fn update(&mut self, msg: Msg) -> Vec<Command> {
        match msg {
            Msg::Open(opening) => {
                self.commands.push(Command::ReadHistory);
                self.screen = self.first_screen(opening);
            }
            Msg::Key(key) => {
                if let Some(action) = keymap::action_for_key(self, key) {
                    self.perform(action);
                }
            }
            Msg::Paste(text) => {
                if let Some(action) = keymap::action_for_paste(self, &text) {
                    self.perform(action);
                }
            }
            Msg::Resize { width, height } => {
                self.is_too_small = width < MIN_WIDTH || height < MIN_HEIGHT;
            }
            Msg::Tick { elapsed, now } => self.tick(elapsed, now),
            Msg::Dealt(bridge) => self.change_screen(Action::Start(bridge)),
            Msg::HistoryRead(read) => self.receive_history(read),
            Msg::Saved(Ok(())) => {}
            Msg::Saved(Err(error)) => {
                self.printout.save_error.get_or_insert_with(|| error.clone());
                self.notice = Some(Notice::NotSaved(error));
            }
            Msg::Closing => self.change_screen(Action::Leave),
        }
        mem::take(&mut self.commands)
    }

    /// How soon the screen changes by itself. `None` while nothing moves.
    pub fn next_tick(&self) -> Option<Duration> {
        let next_move = match &self.screen {
            Screen::Replay(replay) if self.is_in_view() => replay.until_next_move(),
            _ => None,
        };
        self.animation.map(|_| animation::FRAME).into_iter().chain(next_move).min()
    }

    /// Whether nothing hides the screen.
    fn is_in_view(&self) -> bool {
        self.overlay.is_none() && !self.is_too_small
    }

    /// Carries out what the player asked for.
    fn perform(&mut self, action: Action) {
        // Input never waits for an animation.
        self.animation = None;
        match action {
            Action::Run(command) => self.commands.push(command),
            Action::SwitchLanguage => self.language = self.language.next(),
            Action::Notify(notice) => self.notice = Some(notice),
            Action::SetOverlay(overlay) => self.overlay = overlay,
            Action::OpenStats => {
                // Another window may have saved games since the start.
                self.commands.push(Command::ReadHistory);
                self.overlay = Some(Overlay::Stats(StatsPage::Totals));
            }
            Action::SkipAnimation => {}
            for_the_screen => {
                (self.overlay, self.notice) = (None, None);
                self.change_screen(for_the_screen);
            }
        }
    }

    fn change_screen(&mut self, action: Action) {
        // A move consumes its phase of the game, so the screen is taken out while it changes.
        let placeholder = Screen::OpeningDaily;
        let screen = mem::replace(&mut self.screen, placeholder);
        self.screen = self.next_screen(screen, action);
    }

    fn tick(&mut self, elapsed: Duration, now: ZonedDateTime) {
        if now.date() != self.now.date() {
            self.records.summarize(now.date());
        }
        self.now = now;
        self.animation = self.animation.and_then(|animation| animation.after(elapsed));
        if self.is_in_view() {
            self.change_screen(Action::Wait(elapsed));
        }
    }

    /// The game does not wait for the history, so whatever was shown without it is corrected.
    fn receive_history(&mut self, read: Result<History, FileError>) {
        self.records.receive(read, self.now.date());
        if let Some(history) = self.records.whole_history() {
            self.printout.compare_with(history);
        }
        self.change_screen(Action::UseHistory);
    }
}
