//! Files that could not be read or written, and what a format loses.

use std::path::Path;

use gio::prelude::*;

use crate::format::{
    Fault, Format, FormatError, Loss, MAX_BYTES, MAX_CHALLENGE_LETTERS, MAX_GAMES, Notice, Typo,
    plain_text,
};
use crate::game::Size;
use crate::i18n::tr;
use crate::storage::documents::FileError;
use crate::storage::stream::StreamError;

/// A file's base name, as plain text. It still has to be escaped for markup.
pub fn display_name(file: &gio::File) -> String {
    display_path(&file.basename().unwrap_or_default())
}

pub fn display_path(path: &Path) -> String {
    plain_text(&path.to_string_lossy())
}

pub fn format_name(format: Format) -> String {
    let name = format.id().to_ascii_uppercase();
    match format {
        Format::Toml => tr!("Saved game"),
        Format::Avf | Format::Rmv | Format::Evf | Format::Mvf | Format::Rawvf => {
            tr!("{format} replay", format = name)
        }
        Format::Evfs => tr!("Set of EVF replays"),
        Format::Mbf | Format::Abf => tr!("{format} board", format = name),
        Format::Mine => tr!(".mine position"),
        Format::Board => tr!("{format} board", format = "Metasweeper"),
        Format::Sav => tr!("Saved game of Tatham’s Mines"),
        Format::GameId => tr!("Game ID"),
        Format::Link => tr!("Board link"),
        Format::Grid => tr!("Grid of cells"),
        Format::Challenge => tr!("Challenge"),
    }
}

pub fn load_error(name: &str, error: &FileError) -> String {
    match explain(error) {
        (Some(format), cause) => tr!(
            "Could not open “{file}” ({format}): {cause}",
            file = name,
            format = format,
            cause = cause
        ),
        (None, cause) => tr!(
            "Could not open “{file}”: {cause}",
            file = name,
            cause = cause
        ),
    }
}

/// For a file that the game keeps by itself, whose format is of no interest.
pub fn own_file_error(name: &str, error: &FileError) -> String {
    tr!(
        "Could not open “{file}”: {cause}",
        file = name,
        cause = cause(error)
    )
}

pub fn saved(name: &str) -> String {
    tr!("Saved “{file}”", file = name)
}

pub fn save_error(name: &str, error: &FileError) -> String {
    match explain(error) {
        (Some(format), cause) => tr!(
            "Could not save “{file}” ({format}): {cause}",
            file = name,
            format = format,
            cause = cause
        ),
        (None, cause) => tr!(
            "Could not save “{file}”: {cause}",
            file = name,
            cause = cause
        ),
    }
}

pub fn paste_error(error: &FormatError) -> String {
    match (error, explain_format(*error)) {
        (FormatError::Empty | FormatError::Unrecognised, _) => {
            tr!("The clipboard holds no board, position, game ID or link to one")
        }
        (_, (Some(format), cause)) => tr!(
            "Could not paste ({format}): {cause}",
            format = format,
            cause = cause
        ),
        (_, (None, cause)) => tr!("Could not paste: {cause}", cause = cause),
    }
}

pub(super) fn cause(error: &FileError) -> String {
    explain(error).1
}

/// The format, if it is known, and the cause.
fn explain(error: &FileError) -> (Option<String>, String) {
    match error {
        FileError::Stream(error) => (None, stream_cause(error)),
        FileError::Format(error) => explain_format(*error),
    }
}

fn explain_format(error: FormatError) -> (Option<String>, String) {
    let named = |format, cause| (Some(format_name(format)), cause);
    match error {
        FormatError::Empty => (None, tr!("it is empty")),
        FormatError::TooLarge => (None, too_large()),
        FormatError::Unrecognised => (None, tr!("it is not a Minesweeper game, replay or board")),
        FormatError::Unreadable(format, fault) => named(format, fault_cause(fault)),
        FormatError::ReadOnly(format) => named(format, tr!("this format can only be read")),
        FormatError::NoLayout(format) => {
            named(format, tr!("a position does not say where the mines are"))
        }
        FormatError::NoMoves(format) => {
            named(format, tr!("the game has no moves from its first click on"))
        }
        FormatError::TooLong(format) => {
            named(format, tr!("the game lasted too long for this format"))
        }
    }
}

fn too_large() -> String {
    tr!(
        "it is larger than the limit of {limit} MiB",
        limit = MAX_BYTES >> 20
    )
}

/// The end of a sentence, after a colon.
pub fn stream_cause(error: &StreamError) -> String {
    match error {
        StreamError::NotFound => tr!("no such file or folder"),
        StreamError::Denied => tr!("permission denied"),
        StreamError::ReadOnlyDisk => tr!("the disk is read-only"),
        StreamError::DiskFull => tr!("the disk is full"),
        StreamError::Folder => tr!("it is a folder"),
        StreamError::NotRegular => tr!("it is not a regular file"),
        StreamError::TooLarge => too_large(),
        StreamError::LinkLoop => tr!("its links go round in a circle"),
        StreamError::Other(cause) => plain_text(cause),
    }
}

fn fault_cause(fault: Fault) -> String {
    match fault {
        Fault::Foreign => tr!("it is not in this format"),
        Fault::Truncated => tr!("it is cut short"),
        Fault::Surplus => tr!("it goes on after its end"),
        Fault::Header => tr!("its header is damaged"),
        Fault::Newer { version } => tr!(
            "version {version} needs a newer release of Minesweeper",
            version = version
        ),
        Fault::BoardSize => tr!(
            "a board must have 1 to {most} cells a side",
            most = Size::MAX_SIDE
        ),
        Fault::CellSize => tr!("its cells have no size"),
        Fault::OffBoard => tr!("it names a cell that is off the board"),
        Fault::MineTwice => tr!("it lists a mine twice"),
        Fault::MineCount { stated, found } => tr!(
            "the number of mines is given as {stated}, but the layout has {found}",
            stated = stated,
            found = found
        ),
        Fault::TooManyMines => tr!("it has more mines than cells"),
        Fault::TooManyValues => tr!("it has far too many keys and values"),
        Fault::TooManyGames => tr!(
            "it holds more than the limit of {limit} games of Expert’s size",
            limit = MAX_GAMES
        ),
        Fault::TooManyLetters => tr!(
            "it is damaged, or longer than the limit of {limit} letters",
            limit = MAX_CHALLENGE_LETTERS
        ),
        Fault::Altered => tr!("some of its letters are missing or changed; copy all of it again"),
        Fault::UnknownEvent(code) => tr!("it has an unknown event, code {code}", code = code),
        Fault::Digit => tr!("it has a wrong character among its digits"),
        Fault::Line(line) => tr!("line {line} is damaged", line = line),
        Fault::Typo(line, typo) => tr!(
            "line {line}: {cause}",
            line = line,
            cause = typo_cause(typo)
        ),
        Fault::Missing(key) => tr!("“{key}” is missing", key = key),
        Fault::Value(key) => tr!("“{key}” has an invalid value", key = key),
        Fault::RowCount { grid, height } => tr!(
            "the rows of “{key}” do not match the height of {height}",
            key = grid,
            height = height
        ),
        Fault::RowLength { grid, row, width } => tr!(
            "row {row} of “{key}” does not match the width of {width}",
            row = row,
            key = grid,
            width = width
        ),
        Fault::Symbol { grid, row, column } => tr!(
            "“{key}” has a wrong character in row {row}, column {column}",
            key = grid,
            row = row,
            column = column
        ),
        Fault::Mismatch { row, column } => tr!(
            "the cell in row {row}, column {column} contradicts the layout",
            row = row,
            column = column
        ),
        Fault::SeedOnly => tr!("it holds only a random seed, not a board"),
        Fault::OtherPuzzle => tr!("it holds a puzzle other than Mines"),
    }
}

fn typo_cause(typo: Typo) -> String {
    match typo {
        Typo::NoHeader => {
            tr!(
                "a position needs its total of mines; start with the width, height and mines, like 30x16x99"
            )
        }
        Typo::Symbol(symbol, allowed) => tr!(
            "“{symbol}” is not a cell; use one of {allowed}",
            symbol = symbol.escape_debug(),
            allowed = allowed
        ),
        Typo::RowLength { found, width } => tr!(
            "the length of the row is {found}, but the width is {width}",
            found = found,
            width = width
        ),
        Typo::ExtraRow { height } => tr!(
            "this is a row too many for the height of {height}",
            height = height
        ),
        Typo::MissingRow { found, height } => tr!(
            "the board ends after row {found}, but the height is {height}",
            found = found,
            height = height
        ),
        Typo::Value(key) => fault_cause(Fault::Value(key)),
        Typo::Repeated(key) => tr!("“{key}” already has another value", key = key),
    }
}

pub fn notice(notice: &Notice) -> String {
    match notice {
        Notice::MovesDropped => {
            tr!("The saved moves do not lead to this position, so they were dropped")
        }
        Notice::KeyIgnored(key) => tr!("“{key}” has an invalid value, and was ignored", key = key),
        Notice::OtherRules => {
            tr!("This game was played under other rules, so its replay may differ")
        }
        Notice::EndsEarly => {
            tr!("This replay stops before the end of its game, so it may be damaged")
        }
    }
}

/// What was left out of a written file, if anything was.
pub fn losses(format: Format, losses: &[Loss]) -> Option<String> {
    let parts: Vec<String> = losses.iter().copied().map(loss).collect();
    (!parts.is_empty()).then(|| {
        tr!(
            "{format} cannot hold: {parts}",
            format = format_name(format),
            parts = parts.join(", ")
        )
    })
}

fn loss(loss: Loss) -> String {
    match loss {
        Loss::Layout => tr!("where the mines are"),
        Loss::Cells => tr!("open cells and flags"),
        Loss::Moves => tr!("moves and time"),
        Loss::QuestionMarks => tr!("question marks"),
        Loss::ExplodedMine => tr!("the exploded mine"),
        Loss::ClickCounts => tr!("the exact click counts"),
        Loss::Redo => tr!("undone moves"),
        Loss::Start => tr!("the starting cell"),
        Loss::NoGuess => tr!("the no-guess mark"),
        Loss::Difficulty => tr!("the difficulty"),
        Loss::Guesses => tr!("the rule for guesses"),
        Loss::Player => tr!("the player’s name"),
    }
}
