//! The files that the game keeps without being asked: settings and unfinished games.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::documents::FileError;
use super::stream::{self, StreamError};
use crate::format::{self, FormatError};
use crate::game::Record;

/// A file that exists, but could not be used.
#[derive(Debug)]
pub(crate) struct Unreadable {
    pub(crate) error: FileError,
    /// Where it is now. If it could not be moved, it must not be written over.
    pub(crate) kept_as: Option<PathBuf>,
}

/// Gives `None` if there is no such file. One that `parse` refuses is kept aside, never deleted.
pub(super) fn read<T>(
    path: &Path,
    parse: impl FnOnce(&[u8]) -> Result<T, FormatError>,
) -> Result<Option<T>, Unreadable> {
    let value = match stream::read(&stream::local_file(path)) {
        Ok(bytes) => parse(&bytes).map_err(FileError::Format),
        Err(error) if error.is_not_found() || path.symlink_metadata().is_err() => return Ok(None),
        Err(error) => Err(FileError::Stream(error)),
    };
    value.map(Some).map_err(|error| Unreadable {
        error,
        kept_as: stream::keep_aside(path).ok(),
    })
}

/// An unfinished game is an ordinary save. Unlike one that the player loads, it stays ranked.
pub(crate) fn read_game(path: &Path) -> Result<Option<Record>, Unreadable> {
    read(path, |bytes| {
        format::read_save(bytes).map(|(record, _)| record)
    })
}

/// What is to become of a file.
pub(crate) enum Change {
    Text(String),
    /// Put into words only when it is written, off the main loop.
    Game(Box<Record>),
    Remove,
}

impl Change {
    pub(crate) fn make(self, path: &Path) -> Result<(), StreamError> {
        match self {
            Self::Text(text) => write(path, &text),
            Self::Game(record) => write(path, &format::write_save(&record)),
            Self::Remove => remove(path),
        }
    }
}

fn write(path: &Path, text: &str) -> Result<(), StreamError> {
    if let Some(folder) = path.parent() {
        // If this fails, the write names the cause.
        let _ = std::fs::create_dir_all(folder);
    }
    stream::write(&stream::local_file(path), text.as_bytes())
}

fn remove(path: &Path) -> Result<(), StreamError> {
    match std::fs::remove_file(path) {
        Err(error) if !matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Err(error.into())
        }
        _ => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn an_unreadable_game_is_kept_aside_each_time() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("resume.minesweeper");
        let kept = ["first", "second"].map(|text| {
            fs::write(&path, text).unwrap();
            read_game(&path).unwrap_err().kept_as.unwrap()
        });
        assert_eq!(
            kept.map(|path| fs::read_to_string(path).unwrap()),
            ["first", "second"]
        );
        assert!(read_game(&path).unwrap().is_none());
    }
}
