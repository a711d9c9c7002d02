//! The phrases of one language. A language is one value of [`Text`], so a missing translation
//! does not compile.

use jiff::civil::Date;

use super::banners::Banners;
use super::warning::ERROR;
use crate::core::{Decision, FallKind, Lane, Outcome, Question};
use crate::hint::Hint;
use crate::history::{DailyNeed, DailyStatus, NoTime, Stats, TrialTime};

pub struct Text {
    /// The name of the language, in itself and in ASCII.
    pub name: &'static str,
    pub ascii_name: &'static str,
    pub title: &'static str,
    pub banners: Banners,
    pub game: GameText,
    pub hint: HintText,
    pub screen: ScreenText,
    pub daily: DailyText,
    pub action: ActionText,
    pub help: HelpText,
    pub result: ResultText,
    pub share: ShareText,
    pub spoken: SpokenText,
    pub stats: StatsText,
    pub failure: FailureText,
    pub usage: UsageText,
}

/// A line of text in parts. A screen that is too narrow breaks it between the parts.
pub type Phrases = &'static [&'static str];

/// The dialogue that both front ends share. Its Korean is fixed by the rules.
pub struct GameText {
    pub greeting: &'static str,
    pub ask_length: Phrases,
    pub ask_lane: Phrases,
    pub ask_decision: Phrases,
    pub bad_length: &'static str,
    pub bad_lane: &'static str,
    pub bad_decision: &'static str,
    pub you_typed: &'static str,
    pub heading: &'static str,
    pub success: &'static str,
    pub failure: &'static str,
    pub attempts: fn(usize) -> String,
}

impl GameText {
    pub const fn prompt(&self, question: Question) -> Phrases {
        match question {
            Question::Length => self.ask_length,
            Question::Lane => self.ask_lane,
            Question::Decision => self.ask_decision,
        }
    }

    /// What an answer must be.
    pub const fn rule(&self, question: Question) -> &'static str {
        match question {
            Question::Length => self.bad_length,
            Question::Lane => self.bad_lane,
            Question::Decision => self.bad_decision,
        }
    }

    /// The rule that was broken, then `echo`: the player's input, already escaped.
    pub fn error(&self, question: Question, echo: &str) -> [String; 2] {
        [format!("{ERROR} {}", self.rule(question)), format!("| {} {echo}", self.you_typed)]
    }

    pub const fn verdict(&self, outcome: Outcome) -> &'static str {
        match outcome {
            Outcome::Crossed => self.success,
            Outcome::GaveUp => self.failure,
        }
    }
}

pub struct HintText {
    /// For line mode, which has no arrows.
    pub capitals: &'static str,
    pub capitals_or_arrows: &'static str,
    pub hangul: &'static str,
    pub full_width: &'static str,
    pub other_alphabet: &'static str,
    pub how_to_leave: &'static str,
    pub how_to_step: &'static str,
    pub trial_comes_later: &'static str,
    pub pasted: &'static str,
}

impl HintText {
    pub const fn on_screen(&self, hint: Hint) -> &'static str {
        match hint {
            Hint::Capitals => self.capitals_or_arrows,
            Hint::Hangul => self.hangul,
            Hint::FullWidth => self.full_width,
            Hint::OtherAlphabet => self.other_alphabet,
            Hint::HowToLeave => self.how_to_leave,
            Hint::HowToStep => self.how_to_step,
            Hint::TrialComesLater => self.trial_comes_later,
            Hint::Pasted => self.pasted,
        }
    }
}

pub struct ScreenText {
    /// The panes, and then the way. The title has only the first.
    pub rule: [&'static str; 2],
    /// Beside the length on the title.
    pub lengths: &'static str,
    pub attempt: fn(usize) -> String,
    /// Before the number of columns that are crossed.
    pub step: &'static str,
    /// Under the scene of a time trial.
    pub trial_rule: Phrases,
    pub time_to_beat: fn(TrialTime) -> String,
    pub resumed_trial: Phrases,
    pub replay: &'static str,
    pub paused: &'static str,
    pub awaiting_verdict: &'static str,
    pub copied: &'static str,
    pub copy_unconfirmed: Phrases,
    /// The width and the height that are needed.
    pub too_small: fn(u16, u16) -> String,
}

pub struct DailyText {
    /// What the header and the menu call a daily once its day is over.
    pub earlier: &'static str,
    pub new: &'static str,
    pub played_early: &'static str,
    pub under_way: &'static str,
    pub gave_up: &'static str,
    pub crossed: &'static str,
    pub flawless: &'static str,
    /// Of two days or more.
    pub streak: fn(usize) -> String,
    pub best_streak: fn(usize) -> String,
    /// After giving up, for a player who has a streak and for one who has none.
    pub keep_the_streak: Phrases,
    pub save_the_day: Phrases,
    /// After midnight, for a player who is still on a daily that is not crossed.
    pub save_the_earlier_day: Phrases,
    /// For a bridge that was played before its day.
    pub still_counts: Phrases,
    /// On a result, for a player who has never played a daily.
    pub invitation: &'static str,
    /// The title's prompt while the daily is selected, by how far it has come.
    pub ask_new: &'static str,
    pub ask_under_way: &'static str,
    pub ask_given_up: &'static str,
    pub ask_crossed: &'static str,
    /// Beside the retry prompt, whose fixed Korean calls Q "quit".
    pub cost_of_giving_up: Phrases,
    /// Printed after leaving a daily under way.
    pub saved: &'static str,
    /// Printed after leaving otherwise, if a streak depends on today's daily.
    pub streak_waits: &'static str,
    pub next_at_midnight: &'static str,
    /// In its place, once midnight has passed.
    pub next_is_ready: &'static str,
    /// The label of the strip of days.
    pub recent_days: &'static str,
    pub not_crossed: &'static str,
}

impl DailyText {
    /// How to meet a `need`. A daily that is new or under way today calls for no advice.
    pub fn advice(&self, need: DailyNeed, stats: &Stats) -> Option<Phrases> {
        match (need, stats.status_of_today()) {
            (DailyNeed::EarlierDay, _) => Some(self.save_the_earlier_day),
            (DailyNeed::Today, DailyStatus::PlayedEarly) => Some(self.still_counts),
            (DailyNeed::Today, DailyStatus::GaveUp) if stats.daily_streak > 0 => {
                Some(self.keep_the_streak)
            }
            (DailyNeed::Today, DailyStatus::GaveUp) => Some(self.save_the_day),
            (DailyNeed::Today | DailyNeed::Nothing, _) => None,
        }
    }

    /// The one line about today's daily that is printed after leaving, if it needs one.
    pub fn reminder(&self, stats: &Stats, is_all_saved: bool) -> Option<&'static str> {
        if is_all_saved && stats.status_of_today() == DailyStatus::UnderWay {
            Some(self.saved)
        } else if stats.daily_streak > 0 && stats.is_daily_waiting() {
            Some(self.streak_waits)
        } else {
            None
        }
    }

    pub const fn prompt(&self, status: DailyStatus) -> &'static str {
        match status {
            DailyStatus::New | DailyStatus::PlayedEarly => self.ask_new,
            DailyStatus::UnderWay => self.ask_under_way,
            DailyStatus::GaveUp => self.ask_given_up,
            DailyStatus::Crossed | DailyStatus::Flawless => self.ask_crossed,
        }
    }

    pub const fn status(&self, status: DailyStatus) -> &'static str {
        match status {
            DailyStatus::New => self.new,
            DailyStatus::PlayedEarly => self.played_early,
            DailyStatus::UnderWay => self.under_way,
            DailyStatus::GaveUp => self.gave_up,
            DailyStatus::Crossed => self.crossed,
            DailyStatus::Flawless => self.flawless,
        }
    }
}

/// What keys, buttons and menu items do.
pub struct ActionText {
    pub up: &'static str,
    pub down: &'static str,
    pub retry: &'static str,
    pub give_up: &'static str,
    pub step: &'static str,
    pub length: &'static str,
    pub start: &'static str,
    pub choose: &'static str,
    pub confirm: &'static str,
    pub close: &'static str,
    pub more: &'static str,
    pub pause: &'static str,
    pub play: &'static str,
    pub resume: &'static str,
    pub help: &'static str,
    pub menu: &'static str,
    pub new_bridge: &'static str,
    pub daily: &'static str,
    pub todays_bridge: &'static str,
    pub time_trial: &'static str,
    pub practise: &'static str,
    pub back_to_result: &'static str,
    pub restart: &'static str,
    pub copy: &'static str,
    pub stats: &'static str,
    pub quit: &'static str,
}

impl ActionText {
    pub const fn decision(&self, decision: Decision) -> &'static str {
        match decision {
            Decision::Retry => self.retry,
            Decision::GiveUp => self.give_up,
        }
    }
}

pub struct HelpText {
    pub step: &'static str,
    pub decide: &'static str,
    pub pause: &'static str,
    pub time_trial: &'static str,
    pub copy: &'static str,
    pub unlucky: &'static str,
    pub slip: &'static str,
    pub flawless: &'static str,
}

pub struct ResultText {
    pub unlucky: &'static str,
    pub slip: &'static str,
    /// After a fall: a word, and a sentence for where there is room.
    pub was_unlucky: [&'static str; 2],
    pub was_a_slip: [&'static str; 2],
    pub seconds: fn(TrialTime) -> String,
    pub time: &'static str,
    pub best_time: &'static str,
    /// The gap, and the best time.
    pub behind_best: fn(TrialTime, TrialTime) -> String,
    pub crossed_after_giving_up: &'static str,
    pub unlucky_falls: fn(usize) -> String,
    pub slips: fn(usize) -> String,
    pub longest_bridge: fn(usize) -> String,
    pub new_best_time: &'static str,
    pub new_best_daily_time: &'static str,
    pub streak_begins: &'static str,
    pub streak: fn(usize) -> String,
    pub flawless_run: fn(usize) -> String,
    pub flawless: &'static str,
    pub keys_together: &'static str,
    pub resumed: &'static str,
    pub began_as_real: &'static str,
    pub line_mode: &'static str,
    pub no_time_saved: &'static str,
    /// Right guesses, and all guesses.
    pub guesses: fn(usize, usize) -> String,
    pub good_luck: fn(&str) -> String,
    pub bad_luck: fn(&str) -> String,
}

impl ResultText {
    pub const fn no_time(&self, reason: NoTime) -> &'static str {
        match reason {
            NoTime::KeysTogether => self.keys_together,
            NoTime::Resumed => self.resumed,
            NoTime::BeganAsReal => self.began_as_real,
            NoTime::LineMode => self.line_mode,
            NoTime::Other => self.no_time_saved,
        }
    }

    pub const fn fall(&self, kind: FallKind) -> [&'static str; 2] {
        match kind {
            FallKind::Unlucky => self.was_unlucky,
            FallKind::Slip => self.was_a_slip,
        }
    }
}

/// The message for a friend.
pub struct ShareText {
    pub crossed: &'static str,
    pub gave_up: &'static str,
    pub attempts: fn(usize) -> String,
    pub invitation: &'static str,
}

/// The sentences of `--screen-reader`.
pub struct SpokenText {
    pub how_to_get_help: &'static str,
    pub help: &'static [&'static str],
    pub how_to_leave: &'static str,
    pub daily: fn(Date) -> String,
    pub cost_of_giving_up: &'static [&'static str],
    pub todays_result: &'static str,
    pub practice: &'static str,
    pub resumed: &'static str,
    pub length: fn(usize) -> String,
    pub ask_length: &'static str,
    pub ask_lane: &'static str,
    pub ask_decision: &'static str,
    pub held: &'static str,
    pub broke: &'static str,
    pub broke_unlucky: &'static str,
    pub broke_slip: &'static str,
    /// The column and the length.
    pub place: fn(usize, usize) -> String,
    pub steps_so_far: &'static str,
    pub upper: &'static str,
    pub lower: &'static str,
    pub day_count: fn(usize) -> String,
    pub to_share: &'static str,
}

impl SpokenText {
    pub const fn question(&self, question: Question) -> &'static str {
        match question {
            Question::Length => self.ask_length,
            Question::Lane => self.ask_lane,
            Question::Decision => self.ask_decision,
        }
    }

    pub const fn lane(&self, lane: Lane) -> &'static str {
        match lane {
            Lane::Upper => self.upper,
            Lane::Lower => self.lower,
        }
    }
}

pub struct StatsText {
    pub no_games: &'static str,
    pub nothing_to_replay: &'static str,
    pub none_to_replay: &'static str,
    pub none_readable: &'static str,
    pub games: &'static str,
    /// A count, with its unit in a language that needs one.
    pub game_count: fn(usize) -> String,
    pub crossed: fn(usize) -> String,
    pub gave_up: fn(usize) -> String,
    pub abandoned: fn(usize) -> String,
    pub attempts: &'static str,
    pub attempt_count: fn(usize) -> String,
    pub unlucky: fn(usize) -> String,
    pub trials: &'static str,
    pub flawless_run: &'static str,
    pub best_run: fn(usize) -> String,
    pub longest_flawless: &'static str,
    pub columns: fn(usize) -> String,
    /// Above the daily's two rows, in a language whose labels would be too long if they named it.
    pub daily_heading: Option<&'static str>,
    pub best_daily_time: &'static str,
    pub none_yet: &'static str,
    pub daily_streak: &'static str,
    pub days: fn(usize) -> String,
    pub best_days: fn(usize) -> String,
    pub recent_times: &'static str,
    pub unreadable: fn(usize) -> String,
    pub damaged: fn(usize) -> String,
    pub too_long: fn(usize) -> String,
    pub newer: fn(usize) -> String,
    /// Before why the line with this number was refused.
    pub line: fn(usize) -> String,
    pub line_too_long: &'static str,
    pub line_is_newer: &'static str,
    pub cut_short: &'static str,
    pub wrong_bridge: &'static str,
    pub bad_field: fn(&str) -> String,
}

pub struct FailureText {
    pub input_ended: &'static str,
    pub io_failed: &'static str,
    pub not_saved: &'static str,
    pub not_read: &'static str,
    pub no_home_directory: &'static str,
    pub not_a_regular_file: &'static str,
    pub game_too_long: &'static str,
    pub utf16: &'static str,
}

/// The text of `--help`, and of a wrong call.
pub struct UsageText {
    pub about: &'static str,
    pub usage: &'static str,
    pub commands: &'static str,
    pub options: &'static str,
    pub daily: &'static str,
    pub stats: &'static str,
    pub json: &'static str,
    pub replay: &'static str,
    pub completions: &'static str,
    pub length: &'static str,
    pub seed: &'static str,
    pub bridge: &'static str,
    pub plain: &'static str,
    pub screen_reader: &'static str,
    pub lang: &'static str,
    pub ignore_case: &'static str,
    pub ascii: &'static str,
    pub no_animation: &'static str,
    pub no_save: &'static str,
    pub help: &'static str,
    pub version: &'static str,
    pub closing: &'static str,
    /// The option or variable, and its value.
    pub bad_value: fn(&str, &str) -> String,
    pub bad_length: &'static str,
    pub bad_seed: &'static str,
    pub bad_switch: &'static str,
    pub bad_lane: fn(char) -> String,
    pub bad_lane_count: fn(usize) -> String,
    pub one_of: fn(&str) -> String,
    pub unknown: fn(&str) -> String,
    pub did_you_mean: fn(&str) -> String,
    pub missing: fn(&str) -> String,
    pub repeated: fn(&str) -> String,
    pub conflict: fn(&str, &str) -> String,
    pub wrong_call: &'static str,
    pub see_help: &'static str,
}
