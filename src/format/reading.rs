//! Finds the format of a file or a pasted text, and reads it.

use super::content::{Content, Document, Notice};
use super::error::{Fault, FormatError, MAX_BYTES};
use super::kind::Format;
use super::text::decode_text;
use super::{link, mbf, mine, save, tatham};
use crate::game::{Game, Layout, Record};

/// The content decides the format. The extension only settles a doubt, and names the
/// format of a file too damaged to tell.
pub(crate) fn read(bytes: &[u8], extension: Option<&str>) -> Result<Document, FormatError> {
    check_length(bytes)?;
    let text = decode_text(bytes);
    if text.trim().is_empty() {
        return Err(FormatError::Empty);
    }
    let named = extension.and_then(Format::from_extension);
    let mut likely: Vec<Format> = Format::ALL
        .into_iter()
        .filter(|&format| recognise(format, bytes, &text))
        .collect();
    likely.sort_by_key(|&format| Some(format) != named);
    let only_named = named.filter(|format| !likely.contains(format));

    let mut first_error = None;
    for format in likely.into_iter().chain(only_named) {
        match read_as(format, bytes, &text) {
            Ok((content, notices)) => {
                return Ok(Document {
                    format,
                    content,
                    notices,
                });
            }
            // With none of a save's keys, it is a foreign file rather than a damaged save.
            Err(fault)
                if only_named == Some(Format::Toml)
                    && format == Format::Toml
                    && !matches!(fault, Fault::Newer { .. }) => {}
            Err(fault) => {
                first_error = first_error.or(Some(FormatError::Unreadable(format, fault)))
            }
        }
    }
    Err(first_error.unwrap_or(FormatError::Unrecognised))
}

pub(crate) fn read_save(bytes: &[u8]) -> Result<(Record, Vec<Notice>), FormatError> {
    check_length(bytes)?;
    save::read(&decode_text(bytes)).map_err(|fault| FormatError::Unreadable(Format::Toml, fault))
}

/// Takes a Tatham game ID, a board link, MBF in hexadecimal, or the text of a file.
pub(crate) fn read_pasted(text: &str) -> Result<Content, FormatError> {
    check_length(text.as_bytes())?;
    let text = text.trim_start_matches('\u{FEFF}');
    match read(text.as_bytes(), None) {
        Err(FormatError::Unrecognised) => {}
        result => return result.map(|document| document.content),
    }
    // Mail and chat programs wrap long lines.
    let joined: String = text.split_whitespace().collect();
    if let Some(layout) = link::read(&joined) {
        return layout.map(board).map_err(FormatError::Link);
    }
    if let Some(record) = tatham::read(&joined) {
        return record.map(Content::Game).map_err(FormatError::GameId);
    }
    let layout = mbf::read_hex(text).ok_or(FormatError::Unrecognised)?;
    layout
        .map(board)
        .map_err(|fault| FormatError::Unreadable(Format::Mbf, fault))
}

fn check_length(bytes: &[u8]) -> Result<(), FormatError> {
    match bytes.len() {
        0 => Err(FormatError::Empty),
        1..=MAX_BYTES => Ok(()),
        _ => Err(FormatError::TooLarge),
    }
}

fn recognise(format: Format, bytes: &[u8], text: &str) -> bool {
    match format {
        Format::Toml => save::recognise(text),
        Format::Mbf | Format::Abf => mbf::recognise(bytes),
        Format::Mine => mine::recognise(text),
        _ => false,
    }
}

fn read_as(format: Format, bytes: &[u8], text: &str) -> Result<(Content, Vec<Notice>), Fault> {
    match format {
        Format::Toml => save::read(text).map(|(record, notices)| (Content::Game(record), notices)),
        Format::Mbf | Format::Abf => Ok((board(mbf::read(bytes)?), Vec::new())),
        Format::Mine => Ok((Content::Position(mine::read(text)?), Vec::new())),
        _ => Err(Fault::Header),
    }
}

fn board(layout: Layout) -> Content {
    Content::Game(Record::new(Game::new(layout)))
}
