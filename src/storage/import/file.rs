//! One file, to its games for the history or the reasons against them.

use std::sync::atomic::AtomicBool;

use super::search::Candidate;
use crate::app::history::{Details, StoredSave};
use crate::app::ranking::{self, NotImported};
use crate::format::{self, Content, Format, FormatError, Notice};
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
    /// A board, a position, or a game that lacks its moves or its end.
    NoGame(NotImported),
}

impl Refusal {
    /// Folders and sets hold other things too. A file is a failure only if it should have been a replay.
    pub(super) fn is_harmless(&self, file: &Candidate, is_set: bool) -> bool {
        let extension = file.path.extension().and_then(|text| text.to_str());
        // Other programs' settings end in ".toml".
        let is_ours = |format: &Format| {
            extension.is_some_and(|text| text.eq_ignore_ascii_case(format.extension()))
        };
        (!file.is_named || is_set)
            && match self {
                Self::NoGame(_) => true,
                Self::Unreadable(_) => !Format::ALL.iter().any(is_ours),
                Self::UnreadableFolder(_) | Self::Unplayable(_) => false,
            }
    }
}

/// One result for each game in the file.
pub(super) fn read(file: &Candidate, cancel: &AtomicBool) -> Vec<Result<Arrival, Refusal>> {
    let document = match &file.unlisted {
        Some(error) => Err(Refusal::UnreadableFolder(error.clone())),
        None => documents::load(&stream::local_file(&file.path)).map_err(Refusal::Unreadable),
    };
    let document = match document {
        Ok(document) => document,
        Err(refusal) => return vec![Err(refusal)],
    };
    let mut notices = document.notices.into_iter();
    let doubt = notices.find(|notice| !matches!(notice, Notice::KeyIgnored(_)));
    let arrive = |content| {
        let saved = match content {
            Content::Game(saved) => saved,
            Content::Replay(recording) => recording.saved,
            Content::Position(_) => return Err(Refusal::NoGame(NotImported::NoMoves)),
        };
        let saved = ranking::imported(saved, file.modified_at_ms)
            .map_err(|plain| doubt.map_or(Refusal::NoGame(plain), Refusal::Unplayable))?;
        let save = format::write_save(&saved).into_bytes();
        if save.len() > format::MAX_BYTES {
            return Err(Refusal::Unreadable(FileError::Format(
                FormatError::TooLarge,
            )));
        }
        let loss = review::explain_loss(&saved.game, cancel).map(|loss| loss.verdict.kind);
        Ok(Arrival {
            entry: ranking::entry(&saved, loss, file.modified_at_ms),
            details: Details::of(&saved),
            save: StoredSave(Some(save)),
            player: saved.player,
        })
    };
    let games = document.earlier.into_iter().chain([document.content]);
    games.map(arrive).collect()
}
