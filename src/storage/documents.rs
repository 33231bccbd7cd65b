//! Saves, replays, boards and positions on disk.

use gio::prelude::*;

use super::stream::{self, StreamError};
use crate::format::{self, Content, Document, Format, FormatError, Loss};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileError {
    Stream(StreamError),
    Format(FormatError),
}

pub fn load(file: &gio::File) -> Result<Document, FileError> {
    let bytes = stream::read(file).map_err(FileError::Stream)?;
    let name = file.basename().unwrap_or_default();
    let extension = name.extension().and_then(|extension| extension.to_str());
    format::read(&bytes, extension).map_err(FileError::Format)
}

/// Returns what the format could not hold. After an error, the old file is as it was.
pub fn save(file: &gio::File, content: &Content, format: Format) -> Result<Vec<Loss>, FileError> {
    let written = format::write(content, format).map_err(FileError::Format)?;
    stream::write(file, &written.bytes).map_err(FileError::Stream)?;
    Ok(written.losses)
}
