//! Which screen follows which.

use super::keymap::Action;
use super::replay::Replay;
use super::round::Round;
use super::{Animation, App, Command, DailyStatus, Notice, Opening, ResultScreen, Screen, Setup};
use crate::core::{Bridge, Crossing, Decision, Lane, Phase};
use crate::history::{Record, Report, daily};

impl App {
    /// The state diagram of docs/architecture.md, as code. Its start arrows are in `first_screen`,
    /// and its end is `Command::Quit`.
    pub(super) fn next_screen(&mut self, screen: Screen, action: Action) -> Screen {
        use Action::*;
        use Screen::{Crossing, OpeningDaily, Replay, Result, RetryPrompt, Setup};

        let history = self.records.history();
        match (screen, action) {
            (Setup(setup), Edit(edit)) => Setup(setup.after(edit)),
            (Setup(setup), Submit) => self.submit(setup),
            (Setup(_), Start(bridge)) => self.start(bridge),
            (Setup(setup), UseHistory) => Setup(setup.with_offer(history.offer())),

            (OpeningDaily, UseHistory) => self.open_daily(),

            (Crossing(game, round), Step(lane)) => self.step(game, round, lane),
            (Crossing(game, round), Wait(time)) => Crossing(game, round.after(time)),
            (Crossing(game, round), UseHistory)
                if game.game().moves().is_empty() && self.is_unfinished_daily(&round) =>
            {
                self.open_daily()
            }
            (Crossing(game, round), UseHistory) => {
                let round = round.compared_with(history, game.game().bridge());
                Crossing(game, round)
            }

            (RetryPrompt(game, round, _), SelectDecision(selected)) => {
                RetryPrompt(game, round, selected)
            }
            (RetryPrompt(game, round, _), Decide(decision)) => {
                self.screen_for(game.decide(decision), round)
            }
            (RetryPrompt(game, round, selected), UseHistory) => {
                let round = round.compared_with(history, game.game().bridge());
                RetryPrompt(game, round, selected)
            }

            (Result(result), SelectButton(selected)) => Result(ResultScreen { selected, ..result }),
            (Result(result), Copy) => self.copy(result),
            (Result(result), Practise) => {
                self.start(result.report.finished.game().bridge().clone())
            }
            (Result(result), UseHistory) => {
                Result(ResultScreen { report: self.with_news(result.report), ..result })
            }

            (Replay(replay), TogglePause) => Replay(replay.toggled()),
            (Replay(replay), Wait(time)) => self.advance(replay.after(time)),

            // These can come on every screen. They save the game that was under way.
            (screen, NewBridge | Leave) => {
                self.abandon(screen);
                self.title()
            }
            (screen, OpenDaily) => {
                self.abandon(screen);
                self.open_daily()
            }

            // Every screen is named, so that a new one does not compile until it is handled here.
            (
                screen @ (Setup(_) | OpeningDaily | Crossing(..) | RetryPrompt(..) | Result(_)
                | Replay(_)),
                _,
            ) => screen,
        }
    }

    pub(super) fn first_screen(&mut self, opening: Opening) -> Screen {
        match opening {
            Opening::Title => self.title(),
            Opening::Daily => self.open_daily(),
            Opening::Dealt(bridge) => self.start(bridge),
            Opening::Known(bridge) => {
                Screen::Crossing(Crossing::new(bridge), Round::on_known_bridge(self.now.clone()))
            }
            Opening::Replay(report) => Screen::Replay(Replay::new(report)),
        }
    }

    fn title(&self) -> Screen {
        Screen::Setup(Setup::offering(self.records.history().offer()))
    }

    /// The title stays until the bridge arrives, as `Action::Start`.
    fn submit(&mut self, setup: Setup) -> Screen {
        match setup.length() {
            Ok(length) => {
                self.commands.push(Command::Deal(length));
                Screen::Setup(setup)
            }
            Err(error) => {
                self.notice = Some(Notice::from(error));
                self.title()
            }
        }
    }

    fn start(&mut self, bridge: Bridge) -> Screen {
        let round = Round::new(self.now.clone(), &bridge);
        if self.is_unfinished_daily(&round) {
            return self.open_daily();
        }
        let round = round.compared_with(self.records.history(), &bridge);
        Screen::Crossing(Crossing::new(bridge), round)
    }

    /// The command in a friend's share text deals today's bridge too, and must not start it over.
    fn is_unfinished_daily(&self, round: &Round) -> bool {
        let status = self.records.whole_summary().map(|summary| summary.daily);
        status == Some(DailyStatus::UnderWay) && round.daily == Some(self.now.date())
    }

    /// Starts today's bridge, goes on with it, or shows how it ended.
    fn open_daily(&mut self) -> Screen {
        if self.records.summary().is_none() {
            return Screen::OpeningDaily;
        }
        let (history, today) = (self.records.history(), self.now.date());
        let Some(record) = history.daily_game(today) else {
            return self.start(daily::bridge(today));
        };
        let round = Round::resuming(&record).compared_with(history, record.phase.game().bridge());
        match self.screen_for(record.phase, round) {
            Screen::Result(result) => {
                Screen::Result(ResultScreen { shows_share_text: true, ..result })
            }
            under_way => under_way,
        }
    }

    fn step(&mut self, game: Crossing, mut round: Round, lane: Lane) -> Screen {
        round.stopwatch.step(game.game().progress());
        let phase = game.step(lane);
        self.animate(&phase);
        self.screen_for(phase, round)
    }

    /// A finished game is also saved, unless all its moves are in the records already.
    fn screen_for(&mut self, phase: Phase, round: Round) -> Screen {
        match phase {
            Phase::Crossing(game) => Screen::Crossing(game, round),
            Phase::Fallen(game) => Screen::RetryPrompt(game, round, Decision::Retry),
            Phase::Finished(game) => {
                self.save(round.record_to_save(Phase::Finished(game.clone())));
                Screen::Result(self.result(round.report(game)))
            }
        }
    }

    /// Plays the next move of a replay, if it is due.
    fn advance(&mut self, replay: Replay) -> Screen {
        if !replay.is_due() {
            return Screen::Replay(replay);
        }
        let replay = replay.with_next_move();
        self.animate(&replay.phase);
        match replay.phase {
            Phase::Finished(_) => Screen::Result(self.result(replay.report)),
            Phase::Crossing(_) | Phase::Fallen(_) => Screen::Replay(replay),
        }
    }

    fn result(&mut self, report: Report) -> ResultScreen {
        let report = self.with_news(report);
        self.printout.note_result(&report);
        ResultScreen::new(report)
    }

    fn with_news(&self, mut report: Report) -> Report {
        if let Some(history) = self.records.whole_history() {
            report.compare_with(history);
        }
        report
    }

    fn copy(&mut self, result: ResultScreen) -> Screen {
        self.commands.push(Command::Copy(result.report.clone(), self.language));
        self.printout.keep(&result.report);
        self.notice = Some(Notice::Copied);
        Screen::Result(ResultScreen { shows_share_text: true, ..result })
    }

    /// Saves the game that was under way, if there was one.
    fn abandon(&mut self, screen: Screen) {
        self.save(match screen {
            Screen::Crossing(game, round) => round.record_to_save(Phase::Crossing(game)),
            Screen::RetryPrompt(game, round, _) => round.record_to_save(Phase::Fallen(game)),
            Screen::Setup(_) | Screen::OpeningDaily | Screen::Result(_) | Screen::Replay(_) => None,
        });
    }

    fn save(&mut self, record: Option<Record>) {
        if let Some(record) = record {
            self.records.add(record.clone(), self.now.date());
            self.commands.push(Command::Save(record));
        }
    }

    fn animate(&mut self, phase: &Phase) {
        self.animation = Animation::of_last_move(phase).filter(|_| self.animates);
    }
}
