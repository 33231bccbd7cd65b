//! What an import did.

use std::path::Path;

use super::{files, history};
use crate::app::history::{Import, Tally};
use crate::app::ranking::NotImported;
use crate::i18n::{tr, trn};
use crate::storage::documents::FileError;
use crate::storage::import::{Fate, Refusal};

/// Names a file that was not imported, and says why. One that the history has needs no word.
pub fn trouble(path: &Path, fate: &Fate) -> Option<String> {
    let file = || files::display_path(path);
    let cause = |refusal: &Refusal| match refusal {
        Refusal::Unreadable(error) => files::cause(error),
        Refusal::UnreadableFolder(error) => files::cause(&FileError::Stream(error.clone())),
        Refusal::Unplayable(notice) => files::notice(notice),
        Refusal::NoGame(NotImported::NoMoves) => tr!("it holds no moves"),
        Refusal::NoGame(NotImported::Unfinished) => tr!("its game is not finished"),
    };
    Some(match fate {
        Fate::Added(_) | Fate::Known => return None,
        Fate::PassedOver(refusal) => tr!(
            "Passed over “{file}”: {cause}",
            file = file(),
            cause = cause(refusal)
        ),
        Fate::Failed(refusal) => tr!(
            "Could not import “{file}”: {cause}",
            file = file(),
            cause = cause(refusal)
        ),
    })
}

pub fn headline(tally: Tally) -> String {
    match tally.added {
        0 => tr!("No games imported"),
        added => trn!("{n} game imported", "{n} games imported", added),
    }
}

/// A sentence for each kind of file that was not added.
pub fn remarks(tally: Tally) -> Vec<String> {
    let remarks = [
        (
            tally.known,
            trn!(
                "{n} game was in the history already.",
                "{n} games were in the history already.",
                tally.known
            ),
        ),
        (
            tally.failed,
            trn!(
                "{n} file could not be imported.",
                "{n} files could not be imported.",
                tally.failed
            ),
        ),
        (
            tally.passed_over,
            trn!(
                "{n} other file was passed over.",
                "{n} other files were passed over.",
                tally.passed_over
            ),
        ),
    ];
    let told = remarks.into_iter().filter(|&(count, _)| count > 0);
    told.map(|(_, remark)| remark).collect()
}

pub fn player(name: &str) -> String {
    match name {
        // Translators: Stands for the player of the replays that name nobody.
        "" => tr!("(no name)"),
        name => name.to_owned(),
    }
}

pub fn no_files() -> String {
    tr!("No files were found.")
}

pub fn taken_back(import: Import) -> String {
    trn!(
        "Took back {n} game, imported on {date}",
        "Took back {n} games, imported on {date}",
        import.games,
        date = history::moment(import.at_ms),
    )
}
