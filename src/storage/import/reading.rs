//! One file, to a game for the history or a reason against it.

use std::sync::atomic::AtomicBool;

use super::search::Found;
use crate::format::{self, Content, Format, FormatError, Notice};
use crate::game::Record;
use crate::review;
use crate::storage::documents::{self, FileError};
use crate::storage::history::Arrival;
use crate::storage::stream::{self, StreamError};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    Unreadable(FileError),
    UnreadableFolder(StreamError),
    /// It opens, but its moves do not give the game that was played.
    Unplayable(Notice),
    /// A board, a position, or a save without its moves.
    NoMoves,
    Unfinished,
}

impl Refusal {
    /// Folders hold other things too. A file is a failure only if it should have been a replay.
    pub(super) fn is_harmless(&self, file: &Found) -> bool {
        let extension = file.path.extension().and_then(|text| text.to_str());
        // Other programs' settings end in ".toml".
        let is_ours = |format: &Format| {
            extension.is_some_and(|text| text.eq_ignore_ascii_case(format.extension()))
        };
        !file.is_named
            && match self {
                Self::NoMoves | Self::Unfinished => true,
                Self::Unreadable(_) => !Format::ALL.iter().any(is_ours),
                Self::UnreadableFolder(_) | Self::Unplayable(_) => false,
            }
    }
}

pub(super) fn read(file: &Found, cancel: &AtomicBool) -> Result<Arrival, Refusal> {
    if let Some(error) = &file.unlisted {
        return Err(Refusal::UnreadableFolder(error.clone()));
    }
    let document = documents::load(&stream::local_file(&file.path)).map_err(Refusal::Unreadable)?;
    let record = match document.content {
        Content::Game(record) => record,
        Content::Replay(recording) => recording.record,
        Content::Position(_) => return Err(Refusal::NoMoves),
    };
    let (has_moves, has_ended) = (record.game.can_undo(), record.game.status().is_over());
    if !has_moves || !has_ended {
        let mut notices = document.notices.into_iter();
        let doubt = notices.find(|notice| !matches!(notice, Notice::KeyIgnored(_)));
        let plain = if has_moves {
            Refusal::Unfinished
        } else {
            Refusal::NoMoves
        };
        return Err(doubt.map_or(plain, Refusal::Unplayable));
    }
    let record = Record {
        counted: true,
        identity: None,
        finished_at_ms: record.finished_at_ms.or(Some(file.modified_at_ms)),
        ..record
    };
    let save = format::write_save(&record).into_bytes();
    if save.len() > format::MAX_BYTES {
        return Err(Refusal::Unreadable(FileError::Format(
            FormatError::TooLarge,
        )));
    }
    let loss = review::explain_loss(&record.game, cancel).map(|loss| loss.verdict.kind);
    Ok(Arrival::new(&record, loss, save))
}
