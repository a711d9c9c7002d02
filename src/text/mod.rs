//! Every word that a player reads.
//!
//! A language is one value of [`Text`], so a missing translation does not compile.

mod english;
mod escape;
mod hint;
mod korean;
pub mod report;
pub mod stats_report;

pub use escape::{escape_unless, visible};
pub use hint::{Hint, is_hangul};

use crate::core::{Decision, Lane, Outcome, Question};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Language {
    Korean,
    English,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::Korean, Self::English];

    /// The ISO 639-1 code, as in `--lang` and in locale names.
    pub const fn code(self) -> &'static str {
        match self {
            Self::Korean => "ko",
            Self::English => "en",
        }
    }

    pub fn from_code(code: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|language| language.code() == code)
    }

    /// The language that Tab switches to.
    pub const fn next(self) -> Self {
        match self {
            Self::Korean => Self::English,
            Self::English => Self::Korean,
        }
    }

    pub const fn text(self) -> &'static Text {
        match self {
            Self::Korean => &korean::TEXT,
            Self::English => &english::TEXT,
        }
    }
}

pub struct Text {
    /// The name of the language, in itself and in ASCII.
    pub name: &'static str,
    pub ascii_name: &'static str,
    pub title: &'static str,
    /// The title in large letters: `#` is ink.
    pub logo: [&'static str; 5],
    pub game: GameText,
    pub hint: HintText,
    pub screen: ScreenText,
    pub action: ActionText,
    pub help: HelpText,
    pub score: ScoreText,
    pub stats: StatsText,
    pub trouble: TroubleText,
    pub usage: UsageText,
}

/// The dialogue that both front ends share. Its Korean is fixed by the rules.
pub struct GameText {
    pub greeting: &'static str,
    ask_length: &'static str,
    ask_lane: &'static str,
    ask_decision: &'static str,
    bad_length: &'static str,
    bad_lane: &'static str,
    bad_decision: &'static str,
    you_typed: &'static str,
    pub heading: &'static str,
    success: &'static str,
    failure: &'static str,
    pub attempts: fn(usize) -> String,
}

impl GameText {
    pub const fn prompt(&self, question: Question) -> &'static str {
        match question {
            Question::Length => self.ask_length,
            Question::Lane => self.ask_lane,
            Question::Decision => self.ask_decision,
        }
    }

    /// `echo` is the player's input, already escaped.
    pub fn error(&self, question: Question, echo: &str) -> String {
        let rule = match question {
            Question::Length => self.bad_length,
            Question::Lane => self.bad_lane,
            Question::Decision => self.bad_decision,
        };
        format!("[ERROR] {rule} | {} {echo}", self.you_typed)
    }

    pub const fn verdict(&self, outcome: Outcome) -> &'static str {
        match outcome {
            Outcome::Crossed => self.success,
            Outcome::GaveUp => self.failure,
        }
    }
}

pub struct HintText {
    pub capitals: &'static str,
    pub capitals_or_arrows: &'static str,
    pub hangul: &'static str,
    pub other_alphabet: &'static str,
    pub how_to_leave: &'static str,
    pub pasted: &'static str,
}

pub struct ScreenText {
    pub rule: &'static str,
    pub attempt: fn(usize) -> String,
    pub furthest: &'static str,
    pub replay: &'static str,
    pub paused: &'static str,
    /// Follows the size that is needed.
    pub too_small: &'static str,
}

/// What keys, buttons and menu items do.
pub struct ActionText {
    up: &'static str,
    down: &'static str,
    retry: &'static str,
    give_up: &'static str,
    pub step: &'static str,
    pub length: &'static str,
    pub start: &'static str,
    pub choose: &'static str,
    pub confirm: &'static str,
    pub close: &'static str,
    pub pause: &'static str,
    pub play: &'static str,
    pub resume: &'static str,
    pub help: &'static str,
    pub menu: &'static str,
    pub new_bridge: &'static str,
    pub daily: &'static str,
    pub stats: &'static str,
    pub quit: &'static str,
}

impl ActionText {
    pub const fn lane(&self, lane: Lane) -> &'static str {
        match lane {
            Lane::Upper => self.up,
            Lane::Lower => self.down,
        }
    }

    pub const fn decision(&self, decision: Decision) -> &'static str {
        match decision {
            Decision::Retry => self.retry,
            Decision::GiveUp => self.give_up,
        }
    }
}

pub struct HelpText {
    pub rules: [&'static str; 2],
    pub step: &'static str,
    pub decide: &'static str,
    pub choose: &'static str,
    pub language: &'static str,
    pub unlucky: &'static str,
    pub slip: &'static str,
}

pub struct ScoreText {
    pub unlucky: &'static str,
    pub slip: &'static str,
    /// Unlucky falls and slips.
    pub falls: fn(usize, usize) -> String,
    pub seed: fn(u64) -> String,
    pub flawless: &'static str,
    pub crossed: &'static str,
    pub gave_up: &'static str,
    /// Right guesses, and all guesses.
    guesses: fn(usize, usize) -> String,
    good_luck: fn(&str) -> String,
    bad_luck: fn(&str) -> String,
    even_luck: &'static str,
    share_flawless: fn(usize) -> String,
    share_crossed: fn(usize) -> String,
    share_gave_up: fn(usize) -> String,
    share_attempts: fn(usize) -> String,
    share_invitation: &'static str,
}

pub struct StatsText {
    pub no_games: &'static str,
    pub nothing_to_replay: &'static str,
    games: &'static str,
    crossed: &'static str,
    gave_up: &'static str,
    abandoned: &'static str,
    attempts: &'static str,
    flawless_run: &'static str,
    /// The current run, and the best.
    run: fn(usize, usize) -> String,
    longest_flawless: &'static str,
    columns: fn(usize) -> String,
    daily_streak: &'static str,
    days: fn(usize) -> String,
    pub chart: &'static str,
    /// Mean slips in the older half of the chart, and in the newer.
    trend: fn(f64, f64) -> String,
    improving: &'static str,
    steady: &'static str,
    worsening: &'static str,
    unreadable: &'static str,
    damaged: &'static str,
    too_long: &'static str,
    newer: &'static str,
}

pub struct TroubleText {
    pub input_ended: &'static str,
    pub io_failed: &'static str,
    pub not_saved: &'static str,
    pub not_read: &'static str,
}

/// The text of `--help`.
pub struct UsageText {
    pub about: &'static str,
    pub commands: &'static str,
    pub options: &'static str,
    pub daily: &'static str,
    pub stats: &'static str,
    pub json: &'static str,
    pub replay: &'static str,
    pub completions: &'static str,
    pub length: &'static str,
    pub seed: &'static str,
    pub plain: &'static str,
    pub lang: &'static str,
    pub ignore_case: &'static str,
    pub ascii: &'static str,
    pub no_animation: &'static str,
    pub no_save: &'static str,
    pub help: &'static str,
    pub version: &'static str,
    pub closing: &'static str,
    pub bad_length: &'static str,
    pub fixed_bridge: &'static str,
}
