//! A finished game, and what it means beside the player's other games.

use jiff::civil::Date;

use super::{History, PlayedGame, RecordsFault, SavedGame, Stats, TrialTime, daily};
use crate::core::{Bridge, Finished};

/// Everything that the result screen and the share text say.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct GameResult {
    pub finished: Finished,
    pub kind: Kind,
    /// On this bridge, this game included.
    pub best_time: Option<TrialTime>,
    /// The date, if the game was that day's daily.
    pub daily: Option<Date>,
    /// In days, if it was a daily that this game or another has crossed. Otherwise 0.
    pub streak: usize,
    pub news: Option<News>,
    pub is_in_records: bool,
    /// If there is one, there is no news: beside only some of the games, any may seem a best.
    pub fault: Option<RecordsFault>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Kind {
    /// The first game on its bridge.
    Real,
    Practice {
        time: Option<TrialTime>,
        /// The first game on the bridge, if that was finished.
        real_game: Option<Finished>,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum News {
    /// The longest flawless crossing so far, in columns.
    LongestBridge(usize),
    /// On this bridge.
    BestTime,
    /// In days.
    Streak(usize),
    /// In games.
    FlawlessRun(usize),
}

impl News {
    pub(super) fn of_time(time: Option<TrialTime>, to_beat: Option<TrialTime>) -> Option<Self> {
        (time? < to_beat?).then_some(Self::BestTime)
    }
}

impl GameResult {
    /// The result of a `line` that `history` holds. `None` unless its game is finished.
    pub fn of(line: &SavedGame, history: &History, today: Date) -> Option<Self> {
        let mut games = history.games();
        let with = Stats::of(&games, history.unreadable, today);
        let game = games.remove(games.iter().position(|game| game.line == line)?);
        let without = Stats::of(&games, history.unreadable, today);
        let fault = history.fault_with(without.games);

        // From here on, `games` are the others on this bridge.
        games.retain(|other| (other.line.seed, other.line.length) == (line.seed, line.length));
        let time_to_beat = games.iter().filter_map(|other| other.line.time).min();
        let crosses_day = |other: &SavedGame| other.is_crossed() && other.daily() == line.daily();
        let is_day_crossed = line.daily().is_some()
            && (line.is_crossed() || games.iter().any(|other| crosses_day(other.line)));
        let streak = if is_day_crossed { with.daily_streak } else { 0 };

        let kind = if game.is_practice {
            let real = games.iter().find(|other| !other.is_practice);
            Kind::Practice {
                time: line.time,
                real_game: real.and_then(|real| real.line.finished()),
            }
        } else {
            Kind::Real
        };
        let news =
            News::of_time(line.time, time_to_beat).or(news_of(game, streak, &with, &without));
        Some(Self {
            finished: line.finished()?,
            kind,
            best_time: time_to_beat.into_iter().chain(line.time).min(),
            daily: line.daily(),
            streak,
            news: news.filter(|_| fault.is_none()),
            is_in_records: true,
            fault,
        })
    }

    pub fn bridge(&self) -> &Bridge {
        self.finished.game().bridge()
    }

    /// The date that names the bridge, if it is the daily bridge of any day.
    pub fn date(&self) -> Option<Date> {
        daily::date_of(self.bridge().seed(), self.bridge().length())
    }

    pub fn is_practice(&self) -> bool {
        self.kind != Kind::Real
    }

    pub fn is_flawless(&self) -> bool {
        self.kind == Kind::Real && self.finished.is_flawless()
    }

    /// Whether this is today's daily, and the streak still waits for it.
    pub fn needs_a_crossing(&self, today: Date) -> bool {
        self.daily == Some(today) && self.streak == 0
    }

    pub fn time(&self) -> Option<TrialTime> {
        match self.kind {
            Kind::Real => None,
            Kind::Practice { time, .. } => time,
        }
    }

    /// The game that is shared: this one, or the one that it practises.
    pub fn real_game(&self) -> Option<&Finished> {
        match &self.kind {
            Kind::Real => Some(&self.finished),
            Kind::Practice { real_game, .. } => real_game.as_ref(),
        }
    }
}

/// The best thing that `game` has done to the statistics, given them `with` and `without` it.
fn news_of(game: PlayedGame, streak: usize, with: &Stats, without: &Stats) -> Option<News> {
    // Practice is news only where the streak needed it.
    let is_streak_news = streak > 0 && (!game.is_practice || streak > without.daily_streak);
    // A first crossing has no record to break.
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
