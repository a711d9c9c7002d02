//! The words of a game that is being played or replayed.

use super::buttons::{self, Button};
use super::{Dialogue, Priority, WIDE_FROM};
use crate::app::{App, Replay, Tracker};
use crate::core::{Crossing, Decision, FallKind, Fallen};
use crate::history::DailyNeed;
use crate::text::{Phrases, spoken};
use crate::view::theme::Role;
use crate::view::wrap::{flow, spans};

impl Dialogue {
    /// The rows of the words after a fall, which are the most that play usually needs.
    pub fn height_in_play(&self, app: &App) -> u16 {
        if self.width >= WIDE_FROM && self.warning_after_fall(app).is_none() { 2 } else { 3 }
    }

    pub(super) fn add_crossing(&mut self, app: &App, game: &Crossing, tracker: &Tracker) {
        if app.is_earlier_day_at_stake() {
            self.add(Priority::IfRoom, self.text.daily.save_the_earlier_day, Role::Accent);
        } else {
            self.add_rules(app, game, tracker);
        }
        self.add_prompt(self.text.game.ask_lane);
    }

    /// The rule of the game for a newcomer, and that of the clock in practice.
    fn add_rules(&mut self, app: &App, game: &Crossing, tracker: &Tracker) {
        let words = &self.text.screen;
        if app.is_first_game {
            self.add(Priority::UntilNotice, &words.rule, Role::Muted);
        }
        if tracker.is_timed(game.game().progress()) {
            match tracker.time_to_beat {
                Some(best) => {
                    self.add(Priority::UntilNotice, &[(words.time_to_beat)(best)], Role::Accent);
                }
                None => self.add(Priority::UntilNotice, words.trial_rule, Role::Muted),
            }
        } else if tracker.is_practice() {
            self.add(Priority::UntilNotice, words.resumed_trial, Role::Muted);
        }
    }

    pub(super) fn add_retry_prompt(
        &mut self,
        app: &App,
        game: &Fallen,
        tracker: &Tracker,
        selected: Decision,
    ) {
        let text = self.text;
        match game.game().progress().falls().last() {
            Some(fall) if !tracker.is_practice() => self.add_fall(fall.kind),
            _ => self.add_prompt(text.game.ask_decision),
        }
        if let Some((phrases, role)) = self.warning_after_fall(app) {
            self.add(Priority::IfRoom, phrases, role);
        }
        let choices = [Decision::Retry, Decision::GiveUp].map(|decision| Button {
            key: decision.letter(),
            label: text.action.decision(decision),
            is_selected: decision == selected,
        });
        self.add_lines(Priority::Always, buttons::lines(&choices, self.theme, self.width));
    }

    /// A replay asks nothing. It tells what has just happened, and the header tells where.
    pub(super) fn add_replay(&mut self, app: &App, replay: &Replay) {
        let progress = replay.phase.game().progress();
        let caption = match app.pending_guess() {
            Some(_) => self.text.screen.awaiting_verdict.to_owned(),
            None => spoken::verdict(self.text, progress, replay.result.is_practice()),
        };
        self.add(Priority::Always, &[caption], Role::Text);
    }

    /// What giving up or leaving would cost, where a daily is at stake.
    fn warning_after_fall(&self, app: &App) -> Option<(Phrases, Role)> {
        let (words, tracker) = (&self.text.daily, app.screen_shown().tracker()?);
        match app.stats.need_of(tracker.recorder.daily_date) {
            DailyNeed::EarlierDay => Some((words.save_the_earlier_day, Role::Accent)),
            DailyNeed::Today if !tracker.is_practice() && app.can_save() => {
                Some((words.cost_of_giving_up, Role::Muted))
            }
            DailyNeed::Today | DailyNeed::Nothing => None,
        }
    }

    /// Why the player fell, and then the question.
    fn add_fall(&mut self, kind: FallKind) {
        let Self { text, theme, .. } = *self;
        let [short, long] = text.result.fall(kind);
        let role = if kind == FallKind::Slip { Role::Alert } else { Role::Accent };
        let lines = |verdict: &str, width| {
            let verdict = spans(&[verdict], width, theme.style(role));
            let prompt = spans(text.game.ask_decision, width, theme.style(Role::Strong));
            flow(verdict.into_iter().chain(prompt), " ", width)
        };
        self.add_before_cursor(" ", |width| {
            let with_sentence = lines(long, width);
            if with_sentence.len() == 1 { with_sentence } else { lines(short, width) }
        });
    }
}
