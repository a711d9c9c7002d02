//! Words clap's errors in the player's language. clap itself speaks only English.

use std::error::Error as _;

use clap::error::{ContextKind, ErrorKind};

use crate::text::UsageText;

pub fn explain(error: &clap::Error, words: &UsageText) -> String {
    let context = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let (argument, value) = (context(ContextKind::InvalidArg), context(ContextKind::InvalidValue));
    // clap names an option with its placeholder, as in `--seed <N>`.
    let option = argument.split(' ').next().unwrap_or_default();
    let bad_value = |reason: String| format!("{}: {reason}", (words.bad_value)(option, &value));
    let unknown = |word: &str, suggestion: String| match suggestion.as_str() {
        "" => (words.unknown)(word),
        _ => format!("{}. {}", (words.unknown)(word), (words.did_you_mean)(&suggestion)),
    };

    match (error.kind(), error.source()) {
        (ErrorKind::ValueValidation, Some(reason)) => bad_value(reason.to_string()),
        (ErrorKind::InvalidValue, _) if !value.is_empty() => {
            bad_value((words.one_of)(&context(ContextKind::ValidValue)))
        }
        (ErrorKind::InvalidValue | ErrorKind::MissingRequiredArgument, _) => {
            (words.missing)(option)
        }
        (ErrorKind::TooManyValues, _) => (words.bad_value)(option, &value),
        (ErrorKind::ArgumentConflict, _) => (words.repeated)(option),
        (ErrorKind::UnknownArgument, _) => unknown(&argument, context(ContextKind::SuggestedArg)),
        (ErrorKind::InvalidSubcommand, _) => unknown(
            &context(ContextKind::InvalidSubcommand),
            context(ContextKind::SuggestedSubcommand),
        ),
        _ => words.wrong_call.to_owned(),
    }
}
