//! Trouble with the files that the game keeps by itself.

use std::path::Path;

use super::{files, history};
use crate::app::history::HistoryError;
use crate::format::plain_text;
use crate::i18n::tr;
use crate::storage::own_files::Unreadable;
use crate::storage::settings::Ignored;
use crate::storage::stream::StreamError;

pub fn ignored(ignored: &Ignored) -> String {
    match ignored {
        Ignored::Line(line) => tr!(
            "Line {line} of the settings could not be read, so it is ignored.",
            line = line
        ),
        Ignored::Value { key } => tr!(
            "The setting “{key}” has an unknown value, so its default is used.",
            key = plain_text(key)
        ),
        Ignored::Heading(heading) => tr!(
            "Some settings under “[{heading}]” are unknown or given twice, so they are ignored.",
            heading = plain_text(heading)
        ),
    }
}

pub fn unreadable_settings(unreadable: &Unreadable) -> String {
    let lead = tr!("The settings could not be read, so the defaults are used.");
    whereabouts(&lead, unreadable)
}

pub fn unreadable_game(unreadable: &Unreadable) -> String {
    whereabouts(&tr!("The unfinished game could not be read."), unreadable)
}

/// Says what is wrong with a file, and where it is now.
fn whereabouts(
    lead: &str,
    Unreadable {
        path,
        error,
        kept_as,
    }: &Unreadable,
) -> String {
    let name = |path: &Path| files::display_path(path.file_name().unwrap_or_default().as_ref());
    let kept = tr!(
        "The file is kept as “{file}”.",
        file = name(kept_as.as_ref().unwrap_or(path))
    );
    format!(
        "{lead}\n{}\n{kept}",
        files::own_file_error(&name(path), error)
    )
}

pub fn settings_not_kept(error: &StreamError) -> String {
    tr!(
        "Could not keep the settings: {cause}",
        cause = files::stream_cause(error)
    )
}

pub fn game_not_kept(error: &StreamError) -> String {
    tr!(
        "Could not keep the game for next time: {cause}",
        cause = files::stream_cause(error)
    )
}

pub fn not_added(error: &HistoryError) -> String {
    tr!(
        "{cause}. The game will be added to the statistics later.",
        cause = history::error(error)
    )
}
