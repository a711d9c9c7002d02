//! Which screen follows which: the state diagram of docs/architecture.md, as code.

use std::time::{Duration, Instant};

use super::animation::has_suspense;
use super::keymap::Action;
use super::replay::Replay;
use super::{
    Animation, App, Choice, Command, Destination, Exit, Notice, Overlay, ResultScreen, SIGINT,
    Screen, Setup, StatsPage, Tracker,
};
use crate::core::{Bridge, Crossing, Decision, Finished, Lane, Phase};
use crate::history::{DailyNeed, GameResult, History, Kind, Recorder, RecordsFault, daily};
use crate::text::share;

impl App {
    /// The screen that the player's `action` leads to from `screen`.
    pub(super) fn next_screen(&mut self, screen: Screen, action: Action) -> Screen {
        use Action::*;
        use Screen::{Crossing, Replay, Result, RetryPrompt, Setup};

        match (screen, action) {
            (Setup(setup), Edit(edit)) => {
                self.notice = edit.hint().map(Notice::Hint);
                Setup(setup.after(edit))
            }
            (Setup(setup), Submit) => match setup.choice(&self.stats) {
                Choice::NewBridge => self.submit_length(setup),
                Choice::Daily => self.leave(Setup(setup), Destination::DailyToCross),
            },

            (Crossing(game, tracker), Step(lane, read_at)) => {
                self.step(game, tracker, lane, read_at)
            }

            (RetryPrompt(game, tracker, _), SelectDecision(how)) => RetryPrompt(game, tracker, how),
            (RetryPrompt(game, tracker, _), Decide(how)) => {
                self.after_move(game.decide(how), tracker)
            }

            (Result(screen), SelectButton(selected)) => Result(ResultScreen { selected, ..screen }),

            (Replay(replay), TogglePause) => Replay(replay.toggled()),

            (screen, Copy) => self.stay(screen, Command::Open(Destination::CopiedResult)),
            (screen, StartTrial) => self.start_trial(screen),
            (screen, BackToResult) => self.back_to_result(screen),
            (screen, NewBridge) => self.leave(screen, Destination::NewBridge),
            (screen, OpenDaily) => self.leave(screen, Destination::Daily),
            (screen, OpenStats) => {
                self.overlay = Some(Overlay::Stats(StatsPage::Totals));
                self.stay(screen, Command::Reread)
            }
            (screen, SetOverlay(overlay)) => {
                self.overlay = overlay;
                screen
            }
            (screen, SwitchLanguage) => {
                self.language = self.language.next();
                screen
            }
            (screen, Suspend) => self.suspend(screen),
            (screen, Repaint) => self.stay(screen, Command::Repaint),
            (screen, Quit) => self.stay(screen, Command::Exit(Exit::Quit)),
            (screen, Interrupt) => self.stay(screen, Command::Exit(Exit::Signal(SIGINT))),

            // The key map gives these actions only on their own screens. They are named one by one,
            // and not as `_`, so that a new action does not compile until it is handled.
            (
                screen,
                Edit(_) | Submit | Step(..) | SelectDecision(_) | Decide(_) | SelectButton(_)
                | TogglePause,
            ) => screen,
        }
    }

    /// The screen for a `destination`, now that the records have been read.
    pub(super) fn arrive(
        &mut self,
        screen: Screen,
        destination: Destination,
        history: &History,
    ) -> Screen {
        let today = self.stats.date();
        match destination {
            Destination::Title | Destination::NewBridge => {
                self.warn_of(history.fault());
                let choice = (destination == Destination::NewBridge).then_some(Choice::NewBridge);
                Screen::Setup(Setup::new(history.offer(), choice))
            }
            Destination::Daily => self.open_daily(history),
            Destination::DailyToCross => match self.open_daily(history) {
                Screen::Result(shown) if shown.need == DailyNeed::Today => {
                    self.start_trial(Screen::Result(shown))
                }
                other => other,
            },
            Destination::Bridge(bridge) => self.start(bridge, history),
            Destination::KnownBridge(bridge) => {
                self.is_first_game = self.stats.all.games == 0;
                let (recorder, time_to_beat) = (Recorder::for_known_bridge(&self.now), None);
                Screen::Crossing(Crossing::new(bridge), Tracker::new(recorder, time_to_beat))
            }
            Destination::Result(ref line, timing) => match GameResult::of(line, history, today) {
                Some(result) => {
                    self.show_result(ResultScreen::new(result.with_timing(timing), &self.stats))
                }
                None => screen,
            },
            Destination::Replay(result) => Screen::Replay(Replay::new(result)),
            Destination::CopiedResult => self.copy(screen, history),
        }
    }

    /// Asks the loop for `command`, and keeps `screen` as it is.
    fn stay(&mut self, screen: Screen, command: Command) -> Screen {
        self.commands.push(command);
        screen
    }

    fn submit_length(&mut self, setup: Setup) -> Screen {
        match setup.length() {
            Ok(length) => self.stay(Screen::Setup(setup), Command::Deal(length)),
            Err(error) => {
                self.notice = Some(Notice::from(error));
                Screen::Setup(setup.with_offer_again())
            }
        }
    }

    fn open_daily(&mut self, history: &History) -> Screen {
        let today = self.stats.date();
        match history.daily_game(today).and_then(|game| GameResult::of(game.line, history, today)) {
            Some(result) => self.show_result(ResultScreen::reopened(result, &self.stats)),
            None => self.start(daily::bridge(today), history),
        }
    }

    fn start(&mut self, bridge: Bridge, history: &History) -> Screen {
        self.is_first_game = self.stats.all.games == 0;
        let (phase, recorder) = Recorder::start(bridge, &self.now, history);
        let time_to_beat = history.best_time(phase.game().bridge(), recorder.daily_date);
        self.screen_for(phase, Tracker::new(recorder, time_to_beat))
    }

    fn step(
        &mut self,
        game: Crossing,
        mut tracker: Tracker,
        lane: Lane,
        read_at: Instant,
    ) -> Screen {
        let has_suspense = has_suspense(game.game().progress(), tracker.is_practice());
        let before = has_suspense.then(|| Screen::Crossing(game.clone(), tracker.clone()));
        let phase = game.step(lane);
        tracker.stopwatch.note_step(phase.game().progress(), read_at);
        if matches!(phase, Phase::Finished(_)) {
            self.enter_guard.start(read_at);
        }
        self.animate(&phase, before);
        self.after_move(phase, tracker)
    }

    fn after_move(&mut self, phase: Phase, mut tracker: Tracker) -> Screen {
        if let Some(line) = tracker.recorder.checkpoint(&phase, &self.now) {
            self.commands.push(Command::Save(line));
        }
        self.screen_for(phase, tracker)
    }

    fn screen_for(&mut self, phase: Phase, tracker: Tracker) -> Screen {
        match phase {
            Phase::Crossing(game) => Screen::Crossing(game, tracker),
            Phase::Fallen(game) => Screen::RetryPrompt(game, tracker, Decision::Retry),
            Phase::Finished(game) => self.finish(game, tracker),
        }
    }

    fn finish(&mut self, game: Finished, mut tracker: Tracker) -> Screen {
        let timing = tracker.timing(game.game().progress());
        let line = tracker.recorder.next_line(&Phase::Finished(game.clone()), &self.now);
        let kind = Kind::new(tracker.is_practice(), timing);
        let result =
            GameResult::new(game, kind, tracker.recorder.began.date(), tracker.time_to_beat);
        let Some(line) = line else {
            return self.show_result(ResultScreen::new(result, &self.stats));
        };

        let line = line.with_time(timing.ok());
        self.commands.push(Command::Save(line.clone()));
        // Before the next frame, `arrive` replaces this result with one that knows the records.
        self.commands.push(Command::Open(Destination::Result(line.clone(), timing)));
        let result = GameResult { line: Some(Box::new(line)), ..result };
        Screen::Result(ResultScreen::new(result, &self.stats))
    }

    /// Plays the next move of a replay, if it is due.
    pub(super) fn advance(&mut self, mut replay: Replay, elapsed: Duration) -> Screen {
        replay.pass_time(elapsed);
        if replay.is_move_due() {
            let before = replay.has_suspense_next().then(|| Screen::Replay(replay.clone()));
            replay = replay.with_next_move();
            self.animate(&replay.phase, before);
        }
        match replay.phase {
            Phase::Finished(_) => {
                self.show_result(ResultScreen::reopened(replay.result, &self.stats))
            }
            Phase::Crossing(_) | Phase::Fallen(_) => Screen::Replay(replay),
        }
    }

    fn show_result(&mut self, screen: ResultScreen) -> Screen {
        self.printout.note_result(&screen.result);
        self.warn_of(screen.result.fault.clone());
        Screen::Result(screen)
    }

    /// Shows a `fault` of the records, unless a save has just failed, which matters more.
    fn warn_of(&mut self, fault: Option<RecordsFault>) {
        if matches!(self.notice, None | Some(Notice::RecordsFault(_))) {
            self.notice = fault.map(Notice::RecordsFault);
        }
    }

    fn copy(&mut self, mut screen: Screen, history: &History) -> Screen {
        screen.catch_up(history, &self.stats);
        if let Screen::Result(ResultScreen { result, .. }) = &screen {
            let icons = Some(self.preferences.share_icons);
            self.commands.push(Command::Copy(share::message(self.language.text(), result, icons)));
            self.printout.note_copy(result, self.stats.date());
        }
        screen
    }

    /// Plays the bridge on `screen` again from its start, for a time.
    fn start_trial(&mut self, screen: Screen) -> Screen {
        let screen = self.save_unfinished(screen);
        let (Some(game), Some(tracker)) = (screen.game(), Tracker::for_trial(&screen, &self.now))
        else {
            return screen;
        };
        self.is_first_game = false;
        // Another window may have a better time to beat by now.
        self.commands.push(Command::Reread);
        Screen::Crossing(Crossing::new(game.bridge().clone()), tracker)
    }

    fn back_to_result(&mut self, screen: Screen) -> Screen {
        match self.save_unfinished(screen) {
            Screen::Crossing(_, Tracker { came_from: Some(result), .. }) => {
                self.commands.push(Command::Reread);
                self.show_result(*result)
            }
            other => other,
        }
    }

    fn leave(&mut self, screen: Screen, destination: Destination) -> Screen {
        self.overlay = None;
        let screen = self.save_unfinished(screen);
        self.stay(screen, Command::Open(destination))
    }

    fn suspend(&mut self, screen: Screen) -> Screen {
        let screen = if screen.has_checkpoints() { self.save_unfinished(screen) } else { screen };
        self.stay(screen, Command::Suspend)
    }

    /// Saves the game that is under way, if there is one.
    pub(super) fn save_unfinished(&mut self, mut screen: Screen) -> Screen {
        let line = match &mut screen {
            Screen::Crossing(game, tracker) => {
                tracker.recorder.next_line(&Phase::Crossing(game.clone()), &self.now)
            }
            Screen::RetryPrompt(game, tracker, _) => {
                tracker.recorder.next_line(&Phase::Fallen(game.clone()), &self.now)
            }
            Screen::Setup(_) | Screen::Result(_) | Screen::Replay(_) => None,
        };
        self.commands.extend(line.map(Command::Save));
        screen
    }

    fn animate(&mut self, phase: &Phase, screen_before_guess: Option<Screen>) {
        if self.preferences.animates {
            self.animation = Animation::of_last_move(phase, screen_before_guess);
        }
    }
}
