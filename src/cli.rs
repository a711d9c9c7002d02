//! The command line, and the variables that stand for its options.

use std::env;
use std::ffi::OsString;

use clap::builder::{BoolishValueParser, PossibleValuesParser};
use clap::error::ErrorKind;
use clap::parser::ValueSource;
use clap::{Arg, ArgAction, Command, value_parser};
use clap_complete::Shell;

use crate::core::Length;
use crate::text::{Language, UsageText};

pub const NAME: &str = "bridge-game";
const LANG_VARIABLE: &str = "BRIDGE_GAME_LANG";

pub enum Action {
    Play { length: Option<Length> },
    Daily,
    Stats { json: bool },
    Replay,
    Completions(Shell),
}

/// `None` leaves the choice to the environment.
#[derive(Default)]
pub struct Options {
    pub seed: Option<u64>,
    pub language: Option<Language>,
    pub ascii: Option<bool>,
    pub plain: bool,
    pub ignore_case: bool,
    pub no_animation: bool,
    pub no_save: bool,
}

pub fn parse(args: &[OsString], words: &UsageText) -> Result<(Action, Options), clap::Error> {
    let mut command = command(words);
    let matches = command.try_get_matches_from_mut(args)?;
    let length = matches.get_one("length").copied();
    let options = Options {
        seed: matches.get_one("seed").copied(),
        language: matches.get_one::<String>("lang").and_then(|code| Language::from_code(code)),
        ascii: (matches.value_source("ascii") != Some(ValueSource::DefaultValue))
            .then(|| matches.get_flag("ascii")),
        plain: matches.get_flag("plain"),
        ignore_case: matches.get_flag("ignore-case"),
        no_animation: matches.get_flag("no-animation"),
        no_save: matches.get_flag("no-save"),
    };
    let action = match matches.subcommand() {
        None => Action::Play { length },
        Some(_) if length.is_some() || options.seed.is_some() => {
            return Err(command.error(ErrorKind::ArgumentConflict, words.fixed_bridge));
        }
        Some(("daily", _)) => Action::Daily,
        Some(("replay", _)) => Action::Replay,
        Some(("stats", stats)) => Action::Stats { json: stats.get_flag("json") },
        Some((_, completions)) => match completions.get_one("shell") {
            Some(&shell) => Action::Completions(shell),
            None => return Err(clap::Error::new(ErrorKind::MissingRequiredArgument)),
        },
    };
    Ok((action, options))
}

/// Finds `--lang` ahead of [`parse`], which needs a language for its help.
pub fn language_asked_for(args: &[OsString]) -> Option<Language> {
    let mut args = args.iter().filter_map(|arg| arg.to_str());
    let code = match args.find_map(|arg| arg.strip_prefix("--lang")) {
        Some("") => args.next()?,
        Some(rest) => rest.strip_prefix('=')?,
        None => &env::var(LANG_VARIABLE).ok()?,
    };
    Language::from_code(code)
}

/// Built by hand rather than derived, because its words depend on the language.
pub fn command(words: &UsageText) -> Command {
    let bad_length = words.bad_length;
    let length = move |value: &str| Length::parse(value).map_err(|_| bad_length);
    let languages = PossibleValuesParser::new(Language::ALL.map(Language::code));
    let option = |name, help| Arg::new(name).long(name).help(help).help_heading(words.options);
    let number = |name, help| option(name, help).value_name("N").allow_negative_numbers(true);
    let switch = |name, help| {
        option(name, help).action(ArgAction::SetTrue).value_parser(BoolishValueParser::new())
    };
    let lang = option("lang", words.lang).value_name("LANG").value_parser(languages);
    let shell = Arg::new("shell").value_name("SHELL").value_parser(value_parser!(Shell));

    Command::new(NAME)
        .bin_name(NAME)
        .version(env!("CARGO_PKG_VERSION"))
        .about(words.about)
        .after_help(words.closing)
        .subcommand_help_heading(words.commands)
        .disable_help_flag(true)
        .disable_help_subcommand(true)
        .disable_version_flag(true)
        .arg(number("length", words.length).value_parser(length))
        .arg(number("seed", words.seed).value_parser(value_parser!(u64)))
        .args(
            [
                with_variable(lang.hide_possible_values(true), LANG_VARIABLE),
                with_variable(switch("plain", words.plain), "BRIDGE_GAME_PLAIN"),
                with_variable(switch("ignore-case", words.ignore_case), "BRIDGE_GAME_IGNORE_CASE"),
                with_variable(switch("ascii", words.ascii), "BRIDGE_GAME_ASCII"),
                with_variable(
                    switch("no-animation", words.no_animation),
                    "BRIDGE_GAME_NO_ANIMATION",
                ),
                switch("no-save", words.no_save),
                option("help", words.help).short('h').action(ArgAction::Help),
            ]
            .map(|arg| arg.global(true)),
        )
        .arg(option("version", words.version).short('V').action(ArgAction::Version))
        .subcommands([
            Command::new("daily").about(words.daily),
            Command::new("stats").about(words.stats).arg(switch("json", words.json)),
            Command::new("replay").about(words.replay),
            Command::new("completions").about(words.completions).arg(shell.required(true)),
        ])
}

/// An empty variable counts as unset.
pub fn variable(name: &str) -> Option<OsString> {
    env::var_os(name).filter(|value| !value.is_empty())
}

/// Only if it is set, because clap would reject an empty one.
fn with_variable(arg: Arg, name: &'static str) -> Arg {
    if variable(name).is_some() { arg.env(name).hide_env(true) } else { arg }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_command_is_well_formed_in_every_language() {
        for language in Language::ALL {
            command(&language.text().usage).debug_assert();
        }
    }
}
