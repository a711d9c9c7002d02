//! What the games of a history add up to.

use std::collections::{BTreeMap, HashSet};

use jiff::ToSpan;
use jiff::civil::Date;
use serde::Serialize;

use super::{PlayedGame, SavedLine, TrialTime, Unreadable, daily};
use crate::core::Outcome;

const RECENT_CROSSINGS: usize = 12;
const RECENT_DAYS: usize = 14;
/// A bridge with fewer columns is too easy to rush for its pace to compare.
const FEWEST_PACED_COLUMNS: usize = 10;

/// The statistics. The names of the fields that are not skipped are those of `stats --json`.
///
/// Only `stats --json` prints `best_pace_ms` and `recent_slips`.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
pub struct Stats {
    /// The totals of every game, practice included.
    #[serde(flatten)]
    pub all: Totals,
    pub flawless_run: usize,
    pub best_flawless_run: usize,
    pub longest_flawless: Option<usize>,
    pub best_pace_ms: Option<u64>,
    #[serde(rename = "best_daily_time_ms")]
    pub best_daily_time: Option<TrialTime>,
    pub daily_streak: usize,
    pub best_daily_streak: usize,
    /// The slips of the latest real crossings, oldest first.
    pub recent_slips: Vec<usize>,
    pub unreadable: usize,
    pub unreadable_lines: Unreadable,
    /// The totals without practice, which are those that a player is shown.
    #[serde(skip)]
    pub real: Totals,
    /// The days of the strip, with today last.
    #[serde(skip)]
    pub recent_days: [Day; RECENT_DAYS],
    /// The best time on each of the latest dailies that have one, oldest first.
    #[serde(skip)]
    pub recent_times: Vec<(Date, TrialTime)>,
    #[serde(skip)]
    pub has_played_a_daily: bool,
    #[serde(skip)]
    crossed_days: HashSet<Date>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
pub struct Totals {
    pub games: usize,
    pub crossed: usize,
    pub gave_up: usize,
    pub abandoned: usize,
    pub attempts: usize,
    pub unlucky: usize,
    pub slips: usize,
}

impl Totals {
    fn add(&mut self, line: &SavedLine) {
        self.games += 1;
        self.attempts += line.attempts;
        self.unlucky += line.score.unlucky();
        self.slips += line.score.slips();
        match line.outcome {
            Some(Outcome::Crossed) => self.crossed += 1,
            Some(Outcome::GaveUp) => self.gave_up += 1,
            None => self.abandoned += 1,
        }
    }
}

/// What the player did with the daily bridge of one date.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Day {
    pub date: Date,
    pub status: DailyStatus,
    pub best_time: Option<TrialTime>,
}

/// How far the player has come with a daily bridge, from the least to the most.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum DailyStatus {
    #[default]
    New,
    /// The bridge was played by its seed before its day, so it is practice now.
    PlayedEarly,
    UnderWay,
    GaveUp,
    /// Crossed on its day, but the real game on its bridge was not flawless.
    Crossed,
    Flawless,
}

/// What a daily still needs before its day counts for the streak.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum DailyNeed {
    Nothing,
    /// A crossing, for which the player can come back until midnight.
    Today,
    /// A crossing before the player leaves, because the daily of an earlier day never opens again.
    EarlierDay,
}

impl Stats {
    /// Adds up `games`, which must be oldest first.
    pub(super) fn of(games: &[PlayedGame], unreadable: &Unreadable, today: Date) -> Self {
        let mut stats = Self {
            unreadable: unreadable.total(),
            unreadable_lines: unreadable.clone(),
            ..Self::default()
        };
        let (mut daily_times, mut flawless_days) = (BTreeMap::new(), HashSet::new());
        for &game in games {
            stats.all.add(game.line);
            stats.add_to_pace(game);
            if !game.is_practice {
                stats.real.add(game.line);
                stats.add_to_bests(game);
            }
            if game.is_flawless() {
                flawless_days.extend(daily::date_of(game.line.seed, game.line.length));
            }
            if gives_daily_away(game, today) {
                stats.raise_status(0, DailyStatus::PlayedEarly);
            }
            let Some(date) = game.line.daily_date else { continue };
            stats.add_to_days(game, (today - date).get_days());
            if game.line.is_crossed() {
                stats.crossed_days.insert(date);
            }
            if let Some(time) = game.line.time {
                let best = daily_times.entry(date).or_insert(time);
                *best = time.min(*best);
            }
        }
        keep_last(&mut stats.recent_slips, RECENT_CROSSINGS);
        stats.best_daily_time = daily_times.values().copied().min();
        for (days_ago, day) in (0..).zip(stats.recent_days.iter_mut().rev()) {
            day.date = today.saturating_sub(days_ago.days());
            day.best_time = daily_times.get(&day.date).copied();
            // As in the share text, the real game decides, even if it was played early.
            if day.status == DailyStatus::Crossed && flawless_days.contains(&day.date) {
                day.status = DailyStatus::Flawless;
            }
        }
        stats.recent_times = daily_times.into_iter().collect();
        keep_last(&mut stats.recent_times, RECENT_DAYS);
        stats.daily_streak = daily::streak(&stats.crossed_days, today);
        stats.best_daily_streak = daily::best_streak(&stats.crossed_days);
        stats
    }

    /// The day on which the games were added up. Every screen takes it for today.
    pub fn date(&self) -> Date {
        self.recent_days[RECENT_DAYS - 1].date
    }

    pub fn status_of_today(&self) -> DailyStatus {
        self.recent_days[RECENT_DAYS - 1].status
    }

    /// What the daily of `day` still needs. A screen asks about the day for which a crossing from
    /// it would count, and its advice, its selection and its buttons follow from the answer.
    pub fn need_of(&self, day: Option<Date>) -> DailyNeed {
        match day {
            None => DailyNeed::Nothing,
            Some(day) if self.crossed_days.contains(&day) => DailyNeed::Nothing,
            Some(day) if day < self.date() => DailyNeed::EarlierDay,
            Some(_) => DailyNeed::Today,
        }
    }

    pub fn need_of_today(&self) -> DailyNeed {
        self.need_of(Some(self.date()))
    }

    /// Whether the player has played a daily of the strip's days, and has not crossed today's.
    pub fn is_daily_waiting(&self) -> bool {
        let has_played_lately = self.recent_days.iter().any(|day| day.status != DailyStatus::New);
        has_played_lately && self.need_of_today() == DailyNeed::Today
    }

    /// The streak as the daily of `date` made it. 0 unless that day was crossed.
    pub(super) fn streak_on(&self, date: Date) -> usize {
        let until_then = daily::streak_until(&self.crossed_days, date);
        // After a flight west, today's streak has later days too.
        if date == self.date() && until_then > 0 { self.daily_streak } else { until_then }
    }

    /// The number of practice games, with a time or without.
    pub fn trials(&self) -> usize {
        self.all.games - self.real.games
    }

    fn add_to_pace(&mut self, game: PlayedGame) {
        let SavedLine { length, time, old_pace_ms, .. } = *game.line;
        let pace = match time {
            Some(time) if length.get() >= FEWEST_PACED_COLUMNS => {
                Some(time.millis_per_step(length))
            }
            _ if game.is_flawless() => old_pace_ms,
            _ => None,
        };
        self.best_pace_ms = [self.best_pace_ms, pace].into_iter().flatten().min();
    }

    fn add_to_bests(&mut self, game: PlayedGame) {
        let slips = game.line.score.slips();
        // Only crossings count here: giving up early would look like improvement.
        if game.line.is_crossed() {
            self.recent_slips.push(slips);
        }
        if game.is_flawless() {
            self.flawless_run += 1;
            self.best_flawless_run = self.best_flawless_run.max(self.flawless_run);
            self.longest_flawless = self.longest_flawless.max(Some(game.line.length.get()));
        } else if slips > 0 || game.line.outcome == Some(Outcome::GaveUp) {
            self.flawless_run = 0;
        }
    }

    fn add_to_days(&mut self, daily: PlayedGame, days_ago: i32) {
        self.has_played_a_daily = true;
        let status = match daily.line.outcome {
            None => DailyStatus::UnderWay,
            Some(Outcome::GaveUp) => DailyStatus::GaveUp,
            Some(Outcome::Crossed) => DailyStatus::Crossed,
        };
        self.raise_status(days_ago, status);
    }

    fn raise_status(&mut self, days_ago: i32, status: DailyStatus) {
        if let Ok(days_ago) = usize::try_from(days_ago)
            && let Some(day) = self.recent_days.iter_mut().nth_back(days_ago)
        {
            day.status = status.max(day.status);
        }
    }
}

/// Whether `game` has made the daily of `date` practice. A longer bridge begins like a shorter one.
fn gives_daily_away(game: PlayedGame, date: Date) -> bool {
    let SavedLine { seed, length, .. } = *game.line;
    !game.is_practice && seed == daily::seed(date) && length.get() >= daily::COLUMNS
}

fn keep_last<T>(values: &mut Vec<T>, count: usize) {
    values.drain(..values.len().saturating_sub(count));
}
