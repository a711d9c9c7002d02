//! The Elm-style model of the full-screen game.
//!
//! [`App::update`] is the only way in. It reads no clock, file or random number: those arrive as
//! [`Msg`]s, and work for the outside world leaves as [`Command`]s. A key becomes an action in
//! `keymap.rs`, and an action leads to the next screen in `state_machine.rs`.

mod animation;
mod enter_guard;
mod keymap;
mod message;
mod notice;
mod overlay;
mod printout;
mod replay;
mod result_screen;
mod screen;
mod setup;
mod state_machine;
mod stopwatch;
#[cfg(test)]
pub mod tests;
mod tracker;

use std::mem;
use std::time::{Duration, Instant};

use jiff::ZonedDateTime;

pub use animation::{Animation, Motion};
pub use message::{Command, Destination, Exit, Msg, SIGINT};
pub use notice::Notice;
pub use overlay::{MenuItem, Overlay, StatsPage};
pub use replay::Replay;
pub use result_screen::{ResultButton, ResultScreen};
pub use screen::Screen;
pub use setup::{Choice, Setup};
pub use tracker::Tracker;

use crate::core::Case;
use crate::history::{DailyNeed, FileError, History, Stats};
use crate::text::Language;
use crate::text::share::Icons;
use animation::Guess;
use enter_guard::EnterGuard;
use keymap::{Action, Meaning};
use printout::Printout;

pub const MIN_WIDTH: u16 = 40;
pub const MIN_HEIGHT: u16 = 12;
/// A timer stands still while the machine sleeps, so one that is set for midnight is not enough.
const LONGEST_WAIT: Duration = Duration::from_secs(10);

pub fn is_too_small(width: u16, height: u16) -> bool {
    width < MIN_WIDTH || height < MIN_HEIGHT
}

/// What the command line has chosen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Preferences {
    pub case: Case,
    pub animates: bool,
    /// Whether saved games outlast the program.
    pub saves: bool,
    /// False where the terminal is known not to show Korean.
    pub can_switch_language: bool,
    pub share_icons: &'static Icons,
}

/// All the state of the game. The public fields are for the view, which can only read them.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct App {
    pub screen: Screen,
    pub overlay: Option<Overlay>,
    pub notice: Option<Notice>,
    pub animation: Option<Animation>,
    pub language: Language,
    pub is_too_small: bool,
    /// The statistics as of the latest read of the records.
    pub stats: Stats,
    /// Why the latest read of the records failed, if it did.
    pub read_error: Option<FileError>,
    /// Whether the records held no game when the one on screen began.
    pub is_first_game: bool,
    pub printout: Printout,
    /// This dates the saved lines, and shows when the day changes. Screens ask `stats` for the day.
    now: ZonedDateTime,
    preferences: Preferences,
    has_last_save_failed: bool,
    enter_guard: EnterGuard,
    /// The commands gather here while one message is handled, and `update` then returns them.
    commands: Vec<Command>,
}

impl App {
    pub fn new(language: Language, preferences: Preferences, now: ZonedDateTime) -> Self {
        Self {
            screen: Screen::default(),
            overlay: None,
            notice: None,
            animation: None,
            language,
            is_too_small: false,
            stats: Stats::default(),
            read_error: None,
            is_first_game: false,
            printout: Printout::default(),
            now,
            preferences,
            has_last_save_failed: false,
            enter_guard: EnterGuard::default(),
            commands: Vec::new(),
        }
    }

    pub fn update(&mut self, msg: Msg) -> Vec<Command> {
        match msg {
            Msg::Open(destination, history) => {
                self.take_stats(&history);
                self.change_screen(|app, screen| app.arrive(screen, destination, &history));
            }
            Msg::Reread(history) => {
                self.take_stats(&history);
                self.screen.catch_up(&history, &self.stats);
            }
            Msg::Key { key, read_at } => {
                let meaning = keymap::meaning_of_key(self, key, read_at);
                self.enter_guard.note_key(key, read_at, &meaning);
                self.answer(meaning);
            }
            Msg::Paste(text) => self.answer(keymap::meaning_of_paste(self, &text)),
            Msg::Resize { width, height } => self.is_too_small = is_too_small(width, height),
            Msg::Tick { elapsed, now, at } => self.tick(elapsed, now, at),
            Msg::Saved => self.has_last_save_failed = false,
            Msg::NotSaved(error) => {
                self.has_last_save_failed = true;
                self.notice = Some(Notice::NotSaved(error));
            }
            Msg::Copied { is_confirmed } => self.notice = Some(Notice::Copied { is_confirmed }),
            Msg::Terminate(signal) => self.commands.push(Command::Exit(Exit::Signal(signal))),
            Msg::Closing => self.change_screen(Self::save_unfinished),
        }
        mem::take(&mut self.commands)
    }

    /// The screen to draw. During the suspense of a guess, it is the one before the step.
    pub fn screen_shown(&self) -> &Screen {
        self.pending_guess().map_or(&self.screen, |guess| &guess.screen_before)
    }

    /// The notice to draw. During the suspense there is none, because a failed save would give a
    /// fall or a finish away.
    pub fn notice_shown(&self) -> Option<&Notice> {
        if self.pending_guess().is_some() { None } else { self.notice.as_ref() }
    }

    /// Whether the records are known to keep a game for another time.
    pub fn can_save(&self) -> bool {
        self.preferences.saves && !self.has_last_save_failed
    }

    /// Whether leaving this screen would lose the daily of an earlier day, which still counts.
    pub fn is_earlier_day_at_stake(&self) -> bool {
        self.stats.need_of(self.screen.daily_date()) == DailyNeed::EarlierDay
    }

    /// The language that Tab leads to, if the terminal can show it.
    pub fn other_language(&self) -> Option<Language> {
        self.preferences.can_switch_language.then(|| self.language.next())
    }

    /// The step whose verdict is still to come.
    pub fn pending_guess(&self) -> Option<&Guess> {
        self.animation.as_ref()?.pending_guess()
    }

    /// How soon the screen may change by itself.
    pub fn next_tick(&self) -> Duration {
        let longest = match &self.screen {
            Screen::Replay(replay) if self.is_in_view() && !replay.is_paused => replay.wait,
            _ => match self.now.tomorrow().and_then(|tomorrow| tomorrow.start_of_day()) {
                Ok(midnight) => self.now.duration_until(&midnight).unsigned_abs(),
                Err(_) => Duration::MAX,
            },
        };
        longest.min(if self.animation.is_some() { animation::FRAME } else { LONGEST_WAIT })
    }

    /// Whether nothing hides the screen.
    fn is_in_view(&self) -> bool {
        self.overlay.is_none() && !self.is_too_small
    }

    fn take_stats(&mut self, history: &History) {
        self.stats = history.stats(self.now.date());
        self.read_error = history.read_error.clone();
    }

    fn answer(&mut self, meaning: Meaning) {
        match meaning {
            Meaning::Act(action) => {
                // Input never waits for an animation.
                self.animation = None;
                // A notice stays while the player changes its language or looks up help.
                if !matches!(
                    action,
                    Action::SwitchLanguage | Action::SetOverlay(_) | Action::Repaint
                ) {
                    self.notice = None;
                }
                self.change_screen(|app, screen| app.next_screen(screen, action));
            }
            Meaning::Nothing => {}
            Meaning::Mistake(notice) => {
                self.animation = None;
                self.notice = Some(notice);
            }
        }
    }

    /// A move consumes its phase of the game, so the screen is taken out while it changes.
    fn change_screen(&mut self, change: impl FnOnce(&mut Self, Screen) -> Screen) {
        let screen = mem::take(&mut self.screen);
        self.screen = change(self, screen);
    }

    fn tick(&mut self, elapsed: Duration, now: ZonedDateTime, at: Instant) {
        if now.date() != self.now.date() {
            self.begin_day(at);
        }
        self.now = now;
        self.animation = self.animation.take().and_then(|animation| animation.after(elapsed));
        self.change_screen(|app, screen| match screen {
            Screen::Replay(replay) if app.is_in_view() => app.advance(replay, elapsed),
            other => other,
        });
    }

    /// Drops what was selected or answered on another day, so that the screen shows the new daily
    /// and Enter leads there.
    fn begin_day(&mut self, at: Instant) {
        self.enter_guard.start(at);
        if self.notice.as_ref().is_some_and(Notice::answers_a_key) {
            self.notice = None;
        }
        if let Some(Overlay::Menu(selected)) = &mut self.overlay {
            *selected = MenuItem::Continue;
        }
        if let Screen::Setup(_) = self.screen {
            self.commands.push(Command::Open(Destination::Title));
        } else {
            self.commands.push(Command::Reread);
        }
    }
}
