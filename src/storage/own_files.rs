//! The files that the game keeps without being asked: settings and unfinished games.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::documents::FileError;
use super::stream::{self, StreamError};
use crate::format::FormatError;

/// A file that exists, but could not be used.
#[derive(Debug)]
pub struct Unreadable {
    pub path: PathBuf,
    pub error: FileError,
    /// Where it is now. If it could not be moved, it must not be written over.
    pub kept_as: Option<PathBuf>,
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
        path: path.to_owned(),
        error,
        kept_as: stream::keep_aside(path).ok(),
    })
}

pub(super) fn write(path: &Path, text: &str) -> Result<(), StreamError> {
    if let Some(folder) = path.parent() {
        // If this fails, the write names the cause.
        let _ = std::fs::create_dir_all(folder);
    }
    stream::write(&stream::local_file(path), text.as_bytes())
}

pub(super) fn remove(path: &Path) -> Result<(), StreamError> {
    match std::fs::remove_file(path) {
        Err(error) if !matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Err(error.into())
        }
        _ => Ok(()),
    }
}
