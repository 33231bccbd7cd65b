//! Finds the format of a file or a pasted text, and reads it.

use super::content::{Content, Document, Notice};
use super::error::{Fault, FormatError, MAX_BYTES};
use super::import::Import;
use super::kind::Format;
use super::text::decode_text;
use super::{
    avf, bare_grid, board, challenge, evf, evfs, link, mbf, mine, mvf, rawvf, rmv, save, tatham,
};
use crate::game::{Game, SavedGame};

/// The content decides the format. The extension only settles a doubt, and names the
/// format of a file too damaged to tell.
pub fn read(bytes: &[u8], extension: Option<&str>) -> Result<Document, FormatError> {
    check_length(bytes)?;
    let named = extension.and_then(Format::from_extension);
    if let Some(document) = named.and_then(|format| read_binary_replay(format, bytes)) {
        return Ok(document);
    }
    let text = decode_text(bytes);
    if text.trim().is_empty() {
        return Err(FormatError::Empty);
    }
    let mut formats = Format::ALL.to_vec();
    formats.retain(|&format| recognise(format, bytes, &text));
    let shared = formats.is_empty().then(|| read_shared(&text)).flatten();
    if let Some(Ok(document)) = shared {
        return Ok(document);
    }
    formats.sort_by_key(|&format| Some(format) != named);
    formats.extend(named.filter(|format| !formats.contains(format)));
    let mut first_error = None;
    for format in formats {
        match read_as(format, bytes, &text) {
            Ok(document) => return Ok(document),
            Err(Fault::Foreign) => {}
            Err(fault) => {
                first_error = first_error.or(Some(FormatError::Unreadable(format, fault)))
            }
        }
    }
    let error = first_error.or(shared.and_then(Result::err));
    read_challenge(&text).unwrap_or(Err(error.unwrap_or(FormatError::Unrecognised)))
}

fn read_challenge(text: &str) -> Option<Result<Document, FormatError>> {
    Some(match challenge::read(text)? {
        Ok(race) => Ok(Document::new(Format::Challenge, Content::Game(race))),
        Err(fault) => Err(FormatError::Unreadable(Format::Challenge, fault)),
    })
}

/// Searching a replay for the text formats takes longer than playing it, so its name goes first.
fn read_binary_replay(format: Format, bytes: &[u8]) -> Option<Document> {
    let is_binary = matches!(
        format,
        Format::Avf | Format::Rmv | Format::Evf | Format::Evfs | Format::Mvf
    );
    (is_binary && recognise(format, bytes, "")).then(|| read_as(format, bytes, "").ok())?
}

/// What has no extension of its own: a bare grid, or a link or a game ID, which may stand among
/// other words or be wrapped over several lines.
fn read_shared(text: &str) -> Option<Result<Document, FormatError>> {
    const MOST_WORDS: usize = 1000;
    let read_word = |word: &str| {
        let game_id = || Some((Format::GameId, tatham::id::read(word)?.map(Content::Game)));
        let link = link::read(word).map(|content| (Format::Link, content));
        link.or_else(game_id)
    };
    let words = || text.split_whitespace().take(MOST_WORDS);
    let whole = words().filter_map(read_word).find(|found| found.1.is_ok());
    let grid = || (Format::Grid, bare_grid::read(text).map(Content::from));
    let (format, content) = whole
        .or_else(|| read_word(&words().collect::<String>()))
        .or_else(|| bare_grid::recognise(text).then(grid))?;
    let document = content.map(|content| Document::new(format, content));
    Some(document.map_err(|fault| FormatError::Unreadable(format, fault)))
}

pub fn read_save(bytes: &[u8]) -> Result<(SavedGame, Vec<Notice>), FormatError> {
    check_length(bytes)?;
    save::read(&decode_text(bytes)).map_err(|fault| FormatError::Unreadable(Format::Toml, fault))
}

/// Takes a challenge, a Tatham game ID, a link, a grid, MBF in hexadecimal, or the text of a file.
pub fn read_pasted(text: &str) -> Result<Content, FormatError> {
    check_length(text.as_bytes())?;
    let text = text.trim_start_matches('\u{FEFF}');
    if text.trim().is_empty() {
        return Err(FormatError::Empty);
    }
    // First, as the words round it could pass for anything.
    if let Some(document) = read_challenge(text) {
        return document.map(|document| document.content);
    }
    // Only these, because a text of just the right length would pass for a binary MBF.
    let mut formats = [
        Format::Board,
        Format::Sav,
        Format::Mine,
        Format::Rawvf,
        Format::Toml,
    ]
    .into_iter();
    if let Some(format) = formats.find(|&format| recognise(format, text.as_bytes(), text)) {
        return read(text.as_bytes(), Some(format.extension())).map(|document| document.content);
    }
    match (mbf::read_hex(text), read_shared(text)) {
        (Some(Ok(layout)), _) => Ok(Game::new(layout).into()),
        (_, Some(document)) => document.map(|document| document.content),
        (Some(Err(fault)), None) => Err(FormatError::Unreadable(Format::Mbf, fault)),
        (None, None) => Err(FormatError::Unrecognised),
    }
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
        Format::Avf => avf::recognise(bytes),
        Format::Rmv => rmv::recognise(bytes),
        Format::Evf => evf::recognise(bytes),
        Format::Evfs => evfs::recognise(bytes),
        Format::Mvf => mvf::recognise(bytes),
        Format::Rawvf => rawvf::recognise(text),
        Format::Board => board::recognise(text),
        Format::Sav => tatham::saved::recognise(text),
        Format::GameId | Format::Link | Format::Grid | Format::Challenge => false,
    }
}

fn read_as(format: Format, bytes: &[u8], text: &str) -> Result<Document, Fault> {
    let single = |content| Document::new(format, content);
    match format {
        Format::Toml => save::read(text).map(|(saved, notices)| Document {
            notices,
            ..single(Content::Game(saved))
        }),
        Format::Mbf | Format::Abf => Ok(single(Game::new(mbf::read(bytes)?).into())),
        Format::Mine => mine::read(text).map(single),
        Format::Avf => replays(format, [avf::read(bytes)?]),
        Format::Rmv => replays(format, [rmv::read(bytes)?]),
        Format::Evf => replays(format, [evf::read(bytes)?]),
        Format::Evfs => replays(format, evfs::read(bytes)?),
        Format::Mvf => replays(format, [mvf::read(bytes)?]),
        Format::Rawvf => replays(format, [rawvf::read(bytes)?]),
        Format::Board => board::read(text).map(single),
        Format::Sav => Ok(single(Content::Game(tatham::saved::read(text)?))),
        Format::GameId | Format::Link | Format::Grid | Format::Challenge => Err(Fault::Foreign),
    }
}

fn replays(format: Format, games: impl IntoIterator<Item = Import>) -> Result<Document, Fault> {
    let (mut earlier, mut notices) = (Vec::new(), Vec::new());
    for (recording, notice) in games.into_iter().map(Import::play) {
        earlier.push(Content::Replay(recording));
        notices.extend(notice.filter(|notice| !notices.contains(notice)));
    }
    Ok(Document {
        format,
        content: earlier.pop().ok_or(Fault::Truncated)?,
        earlier,
        notices,
    })
}
