//! A finished game, and what it means beside the player's other games.

use jiff::civil::Date;

use super::{
    DailyNeed, History, NoTime, PlayedGame, RecordsFault, SavedLine, Stats, Timing, TrialTime,
    daily,
};
use crate::core::{Bridge, Finished, Outcome};

/// Everything that the result screen and the share text say.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct GameResult {
    pub finished: Finished,
    pub kind: Kind,
    pub began_on: Date,
    /// The best time on this bridge, this game included.
    pub best_time: Option<TrialTime>,
    /// The days of the streak, if the bridge is the daily of a day that was crossed. Otherwise 0.
    pub streak: usize,
    pub news: Option<News>,
    /// The line that finished the game. `None` for a game that is never saved.
    pub line: Option<Box<SavedLine>>,
    /// With a fault there is no news, because beside only some of the games, any may seem a best.
    pub fault: Option<RecordsFault>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Kind {
    /// The first game on its bridge.
    Real,
    Practice {
        timing: Timing,
        /// The first game on the bridge, if that was finished.
        real_game: Option<Finished>,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum News {
    /// The longest flawless crossing so far, in columns.
    LongestBridge(usize),
    /// A better time than any before on this bridge.
    BestTime,
    /// A better time than on the daily of any day before.
    BestDailyTime,
    /// The streak has reached this many days.
    Streak(usize),
    /// This many crossings in a row were flawless.
    FlawlessRun(usize),
}

impl Kind {
    /// The kind of a game as far as it is known without the records, which hold the real game.
    pub fn new(is_practice: bool, timing: Timing) -> Self {
        if is_practice { Self::Practice { timing, real_game: None } } else { Self::Real }
    }

    fn time(&self) -> Option<TrialTime> {
        match self {
            Self::Real => None,
            Self::Practice { timing, .. } => timing.ok(),
        }
    }
}

impl GameResult {
    /// What a game says by itself. [`Self::of`] adds what the records say.
    pub fn new(
        finished: Finished,
        kind: Kind,
        began_on: Date,
        time_to_beat: Option<TrialTime>,
    ) -> Self {
        let time = kind.time();
        Self {
            finished,
            kind,
            began_on,
            best_time: time_to_beat.into_iter().chain(time).min(),
            streak: 0,
            news: beats(time, time_to_beat).then_some(News::BestTime),
            line: None,
            fault: None,
        }
    }

    /// The result of a `line` that `history` holds. `None` unless its game is finished.
    pub fn of(line: &SavedLine, history: &History, today: Date) -> Option<Self> {
        let finished = line.finished()?;
        let mut games = history.games();
        let with = Stats::of(&games, &history.unreadable, today);
        let game = games.remove(games.iter().position(|game| game.line == line)?);
        let without = Stats::of(&games, &history.unreadable, today);
        let fault = history.fault();

        // From here on, `games` are the others on this bridge.
        let bridge = finished.game().bridge();
        games.retain(|other| other.line.is_on(bridge));
        let times =
            games.iter().filter_map(|other| other.line.time_to_beat(bridge, line.daily_date));
        let time_to_beat = times.min();
        let streak = daily::date_of(line.seed, line.length).map_or(0, |date| with.streak_on(date));

        let kind = if game.is_practice {
            let real = games.iter().find(|other| !other.is_practice);
            Kind::Practice {
                timing: line.time.ok_or(NoTime::Other),
                real_game: real.and_then(|real| real.line.finished()),
            }
        } else {
            Kind::Real
        };
        let alone = Self::new(finished, kind, line.began.date(), time_to_beat);
        let news = match fault {
            Some(_) => None,
            None if is_best_of_all_days(line, &without) => Some(News::BestDailyTime),
            None => alone.news.or(news_of(game, streak, &with, &without)),
        };
        Some(Self { streak, news, line: Some(Box::new(line.clone())), fault, ..alone })
    }

    /// The same game beside a later `history`, to which another window may have added.
    pub fn as_of(&self, history: &History, today: Date) -> Self {
        let timing = match self.kind {
            Kind::Real => Err(NoTime::BeganAsReal),
            Kind::Practice { timing, .. } => timing,
        };
        match self.line.as_ref().and_then(|line| Self::of(line, history, today)) {
            Some(later) => later.with_timing(timing),
            None => self.clone(),
        }
    }

    /// The records do not keep why a run has no time, so the front end that saw the run tells it.
    pub fn with_timing(mut self, seen: Timing) -> Self {
        if let Kind::Practice { timing, .. } = &mut self.kind {
            *timing = seen;
        }
        self
    }

    pub fn bridge(&self) -> &Bridge {
        self.finished.game().bridge()
    }

    /// The date that names the bridge, if it is the daily bridge of any day.
    pub fn bridge_date(&self) -> Option<Date> {
        daily::date_of(self.bridge().seed(), self.bridge().length())
    }

    pub fn is_practice(&self) -> bool {
        self.kind != Kind::Real
    }

    /// Whether the game was practice, and had its last attempt timed from the first step.
    pub fn was_a_trial(&self) -> bool {
        match self.kind {
            Kind::Real => false,
            Kind::Practice { timing, .. } => {
                !matches!(timing, Err(NoTime::Resumed | NoTime::BeganAsReal))
            }
        }
    }

    pub fn is_flawless(&self) -> bool {
        self.kind == Kind::Real && self.finished.is_flawless()
    }

    /// The date, if the game belongs to that day's daily.
    pub fn daily_date(&self) -> Option<Date> {
        self.line.as_ref()?.daily_date
    }

    pub fn is_daily(&self) -> bool {
        self.daily_date().is_some()
    }

    /// Whether the game belongs to an earlier day: a daily's own, or else the day when it began.
    pub fn is_from_before(&self, today: Date) -> bool {
        self.daily_date().unwrap_or(self.began_on) < today
    }

    /// Whether this result tells of today's daily. A daily's own result does, however old it is.
    pub fn is_new_daily_ready(&self, stats: &Stats) -> bool {
        let follows_this_daily = self.is_daily() && stats.need_of_today() == DailyNeed::Today;
        self.is_from_before(stats.date()) && (follows_this_daily || stats.is_daily_waiting())
    }

    pub fn time(&self) -> Option<TrialTime> {
        self.kind.time()
    }

    /// Whether this game or another is known to have crossed the bridge.
    pub fn is_bridge_crossed(&self) -> bool {
        self.finished.outcome() == Outcome::Crossed || self.best_time.is_some() || self.streak > 0
    }

    /// The game that is shared: this one, or the one that it practises.
    pub fn real_game(&self) -> Option<&Finished> {
        match &self.kind {
            Kind::Real => Some(&self.finished),
            Kind::Practice { real_game, .. } => real_game.as_ref(),
        }
    }
}

/// Whether `time` is a new best. A first time is none, because it has nothing to beat.
fn beats(time: Option<TrialTime>, time_to_beat: Option<TrialTime>) -> bool {
    matches!((time, time_to_beat), (Some(time), Some(time_to_beat)) if time < time_to_beat)
}

/// Whether `line` beats every daily time `without` it. That is news only if another day has one.
fn is_best_of_all_days(line: &SavedLine, without: &Stats) -> bool {
    let Some(date) = line.daily_date else { return false };
    let has_other_day = without.recent_times.iter().any(|&(other, _)| other != date);
    has_other_day && beats(line.time, without.best_daily_time)
}

/// The best thing that `game` has done to the statistics, given them `with` and `without` it.
fn news_of(game: PlayedGame, streak: usize, with: &Stats, without: &Stats) -> Option<News> {
    // Practice is news only where the streak needed it.
    let is_streak_news = match game.line.daily_date {
        Some(date) if game.line.is_crossed() => !game.is_practice || without.streak_on(date) == 0,
        _ => false,
    };
    // A first crossing has nothing to beat.
    let is_longest =
        without.longest_flawless.is_some() && with.longest_flawless > without.longest_flawless;
    if is_streak_news && streak == 1 {
        Some(News::Streak(1))
    } else if is_longest {
        with.longest_flawless.map(News::LongestBridge)
    } else if is_streak_news {
        Some(News::Streak(streak))
    } else if with.flawless_run > without.flawless_run.max(1) {
        Some(News::FlawlessRun(with.flawless_run))
    } else {
        None
    }
}
