//! The arguments, and the `BRIDGE_GAME_*` variables that stand for options.

use std::ffi::OsString;

use clap::builder::{BoolishValueParser, PossibleValuesParser, TypedValueParser};
use clap::{Arg, ArgAction, ArgMatches, Command, ValueHint, value_parser};
use clap_complete::Shell;

use super::environment::variable;
use super::wrong_call;
use crate::core::{Bridge, Lane, Length, Move};
use crate::text::{Language, UsageText};

pub const NAME: &str = "bridge-game";
const LANG_VARIABLE: &str = "BRIDGE_GAME_LANG";

pub enum Call {
    Run(Subcommand, Options),
    /// The help or the version.
    Print(String),
    Completions(Shell),
}

pub enum Subcommand {
    Play(BridgeChoice),
    Stats { json: bool },
    Replay,
}

pub enum BridgeChoice {
    /// The player is asked for a length.
    Ask,
    Length(Length),
    Exact(Bridge),
    Daily,
}

/// `None` leaves the choice to the environment.
#[derive(Default)]
pub struct Options {
    pub seed: Option<u64>,
    pub language: Option<Language>,
    pub ascii: Option<bool>,
    pub ignore_case: Option<bool>,
    pub plain: bool,
    pub screen_reader: bool,
    pub no_animation: bool,
    pub no_save: bool,
}

/// The error says what is wrong with the call, in `words`.
pub fn parse(args: &[OsString], words: &'static UsageText) -> Result<Call, String> {
    let matches = match command(words).try_get_matches_from(args) {
        Ok(matches) => matches,
        // clap reports `--help` and `--version` as errors too.
        Err(help) if !help.use_stderr() => return Ok(Call::Print(help.to_string())),
        Err(error) => return Err(wrong_call::explain(&error, words)),
    };
    refuse_two_bridges(&matches, words)?;
    let options = options(&matches, words)?;

    let subcommand = match matches.subcommand() {
        None => Subcommand::Play(match (matches.get_one("bridge"), matches.get_one("length")) {
            (Some(bridge), _) => BridgeChoice::Exact(Bridge::clone(bridge)),
            (None, Some(&length)) => BridgeChoice::Length(length),
            (None, None) => BridgeChoice::Ask,
        }),
        Some(("daily", _)) => Subcommand::Play(BridgeChoice::Daily),
        Some(("replay", _)) => Subcommand::Replay,
        Some(("stats", stats)) => Subcommand::Stats { json: stats.get_flag("json") },
        Some((_, arguments)) => {
            let &shell = arguments.get_one("shell").ok_or(words.wrong_call)?;
            return Ok(Call::Completions(shell));
        }
    };
    Ok(Call::Run(subcommand, options))
}

/// `--length` and `--seed` choose a bridge together. `--bridge` and a subcommand each stand alone.
fn refuse_two_bridges(matches: &ArgMatches, words: &UsageText) -> Result<(), String> {
    let given = |name: &str| matches.contains_id(name).then(|| format!("--{name}"));
    let choices = [
        given("length").or(given("seed")),
        given("bridge"),
        matches.subcommand_name().map(str::to_owned),
    ];
    match &Vec::from_iter(choices.into_iter().flatten())[..] {
        [one, other, ..] => Err((words.conflict)(one, other)),
        _ => Ok(()),
    }
}

fn options(matches: &ArgMatches, words: &UsageText) -> Result<Options, String> {
    let switch = |option: &str, name| match matches.get_flag(option) {
        true => Ok(Some(true)),
        false => read_variable(name, parse_switch, words.bad_switch, words),
    };
    let language = match matches.get_one::<String>("lang") {
        Some(code) => Language::from_code(code),
        None => {
            let codes = (words.one_of)(&Language::ALL.map(Language::code).join(", "));
            read_variable(LANG_VARIABLE, Language::from_code, &codes, words)?
        }
    };
    // Both choose the front end, so the option `--plain` beats the variable of the other.
    let screen_reader = if matches.get_flag("plain") {
        matches.get_flag("screen-reader")
    } else {
        switch("screen-reader", "BRIDGE_GAME_SCREEN_READER")? == Some(true)
    };
    Ok(Options {
        seed: matches.get_one("seed").copied(),
        language,
        ascii: switch("ascii", "BRIDGE_GAME_ASCII")?,
        ignore_case: switch("ignore-case", "BRIDGE_GAME_IGNORE_CASE")?,
        plain: switch("plain", "BRIDGE_GAME_PLAIN")? == Some(true),
        screen_reader,
        no_animation: switch("no-animation", "BRIDGE_GAME_NO_ANIMATION")? == Some(true),
        no_save: matches.get_flag("no-save"),
    })
}

/// clap can read variables too, but its errors would name the option instead.
fn read_variable<T>(
    name: &str,
    parse: fn(&str) -> Option<T>,
    rule: &str,
    words: &UsageText,
) -> Result<Option<T>, String> {
    let Some(value) = variable(name) else { return Ok(None) };
    parse(&value).map(Some).ok_or_else(|| format!("{}: {rule}", (words.bad_value)(name, &value)))
}

/// Takes 1 and 0, and also words such as `yes` and `off`.
fn parse_switch(value: &str) -> Option<bool> {
    BoolishValueParser::new().parse_ref(&Command::new(NAME), None, value.as_ref()).ok()
}

fn parse_layout(layout: &str, words: &UsageText) -> Result<Bridge, String> {
    let lane = |letter| match Move::from_letter(letter) {
        Some(Move::Step(lane)) => Ok(lane),
        _ => Err((words.bad_lane)(letter)),
    };
    let lanes: Vec<Lane> = layout.chars().map(lane).collect::<Result<_, _>>()?;
    Bridge::from_lanes(&lanes).ok_or_else(|| (words.bad_lane_count)(lanes.len()))
}

/// Finds `--lang` ahead of [`parse`], which needs a language for its help and its errors.
pub fn language_asked_for(args: &[OsString]) -> Option<Language> {
    let mut args = args.iter().filter_map(|arg| arg.to_str());
    let code = match args.find_map(|arg| arg.strip_prefix("--lang")) {
        Some("") => args.next()?,
        Some(rest) => rest.strip_prefix('=')?,
        None => &variable(LANG_VARIABLE)?,
    };
    Language::from_code(code)
}

/// Built by hand rather than derived, because its words depend on the language.
pub fn command(words: &'static UsageText) -> Command {
    let option = |name, help| Arg::new(name).long(name).help(help).help_heading(words.options);
    // Without a hint, a shell offers file names.
    let with_value =
        |name, help, value| option(name, help).value_name(value).value_hint(ValueHint::Other);
    let number = |name, help| with_value(name, help, "N").allow_negative_numbers(true);
    let switch = |name, help| option(name, help).action(ArgAction::SetTrue);
    let length = |value: &str| Length::parse(value).map_err(|_| words.bad_length);
    let seed = |value: &str| value.parse::<u64>().map_err(|_| words.bad_seed);
    let layout = |value: &str| parse_layout(value, words);
    let languages = PossibleValuesParser::new(Language::ALL.map(Language::code));
    let lang = option("lang", words.lang).value_name("LANG").value_parser(languages);
    let shell = Arg::new("shell").value_name("SHELL").value_parser(value_parser!(Shell));
    let template = format!("{{about}}\n\n{} {{usage}}\n\n{{all-args}}{{after-help}}", words.usage);

    let global_options = [
        lang.hide_possible_values(true),
        switch("plain", words.plain),
        switch("screen-reader", words.screen_reader),
        switch("ignore-case", words.ignore_case),
        switch("ascii", words.ascii),
        switch("no-animation", words.no_animation),
        switch("no-save", words.no_save),
        option("help", words.help).short('h').action(ArgAction::Help),
    ];
    let subcommands = [
        Command::new("daily").about(words.daily),
        Command::new("stats").about(words.stats).arg(switch("json", words.json)),
        Command::new("replay").about(words.replay),
        Command::new("completions").about(words.completions).arg(shell.required(true)),
    ];
    Command::new(NAME)
        .bin_name(NAME)
        .version(env!("CARGO_PKG_VERSION"))
        .about(words.about)
        .after_help(words.closing)
        .help_template(&template)
        .subcommand_help_heading(words.commands)
        .disable_help_flag(true)
        .disable_help_subcommand(true)
        .disable_version_flag(true)
        .arg(number("length", words.length).value_parser(length))
        .arg(number("seed", words.seed).value_parser(seed))
        .arg(with_value("bridge", words.bridge, "LANES").value_parser(layout))
        .args(global_options.map(|option| option.global(true)))
        .arg(option("version", words.version).short('V').action(ArgAction::Version))
        .subcommands(subcommands.map(|subcommand| subcommand.help_template(&template)))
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
