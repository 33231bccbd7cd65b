//! Usage errors that clap gets wrong, because the first word may be a file or a subcommand.

use std::env;
use std::path::Path;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Command, Error};

/// Gives `error` its real cause, where that is a mistyped subcommand or a second file.
pub(super) fn clarify(error: Error, whole: &Command) -> Error {
    if !error.use_stderr() {
        return error;
    }
    mistyped_subcommand(whole)
        .or_else(|| second_file(&error, whole))
        .unwrap_or(error)
}

/// Parses again with no room for a file, so that clap suggests the nearest subcommand.
fn mistyped_subcommand(whole: &Command) -> Option<Error> {
    let word = env::args_os().nth(1)?.into_string().ok()?;
    if word.contains(['.', '/']) || Path::new(&word).exists() {
        return None;
    }
    let subcommands = Command::new("minesweeper").subcommands(whole.get_subcommands().cloned());
    let error = subcommands.try_get_matches().err()?;
    (error.kind() == ErrorKind::InvalidSubcommand).then_some(error)
}

fn second_file(error: &Error, whole: &Command) -> Option<Error> {
    let word = error.get(ContextKind::InvalidSubcommand)?.to_string();
    if error.kind() != ErrorKind::ArgumentConflict || whole.find_subcommand(&word).is_some() {
        return None;
    }
    let mut unexpected = Error::new(ErrorKind::UnknownArgument).with_cmd(whole);
    unexpected.insert(ContextKind::InvalidArg, ContextValue::String(word));
    unexpected.insert(ContextKind::Usage, error.get(ContextKind::Usage)?.clone());
    Some(unexpected)
}
