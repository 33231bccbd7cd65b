//! Writes content in a chosen format, and lists what that format cannot hold.

use super::content::{Content, Loss, Written};
use super::error::{FormatError, MAX_BYTES};
use super::kind::Format;
use super::{evf, mbf, mine, rawvf, save};
use crate::game::{Action, Guesses, PracticeReason, Record, Tile};
use crate::replay::{self, Dialect, Recording};

pub fn write(content: &Content, format: Format) -> Result<Written, FormatError> {
    let mut losses = no_room(format).to_vec();
    let is_fair = |record: &Record| record.rules.guesses == Guesses::Fair;
    if format == Format::Evf && content.record().is_some_and(is_fair) {
        losses.push(Loss::NoGuess);
    }
    losses.retain(|&loss| has(content, loss));
    let record = content.record().ok_or(FormatError::NoLayout(format));
    let mut track = |dialect| {
        let recorded = content.recording().and_then(Recording::track);
        let export =
            replay::export(record?, recorded, dialect).ok_or(FormatError::NoMoves(format))?;
        losses.extend((!export.keeps_clicks).then_some(Loss::ClickCounts));
        Ok(export.track)
    };
    let player = content.player();
    let bytes = match format {
        Format::Toml => save::write(record?).into_bytes(),
        Format::Evf => {
            evf::write(record?, track(Dialect::Evf)?, player).ok_or(FormatError::TooLong(format))?
        }
        Format::Rawvf => rawvf::write(record?, track(Dialect::Rawvf)?, player).into_bytes(),
        Format::Mbf | Format::Abf => mbf::write(record?.game.layout()),
        Format::Mine => mine::write(content.position()).into_bytes(),
        _ => return Err(FormatError::ReadOnly(format)),
    };
    // A file that could not be read again must not replace one that can.
    if bytes.len() > MAX_BYTES {
        return Err(FormatError::TooLarge);
    }
    Ok(Written { bytes, losses })
}

/// What a format has no room for. Where the moves go, their details go without saying.
fn no_room(format: Format) -> &'static [Loss] {
    use Loss::*;
    match format {
        Format::Evf => &[QuestionMarks, Redo, Difficulty, Seed, Practice],
        Format::Rawvf => &[Redo, Difficulty, Guesses, Seed, Practice],
        Format::Mbf | Format::Abf => &[
            Cells, Moves, Start, NoGuess, Difficulty, Guesses, Seed, Player,
        ],
        Format::Mine => &[Layout, Moves, QuestionMarks, ExplodedMine, Player],
        _ => &[],
    }
}

fn has(content: &Content, loss: Loss) -> bool {
    let shows = |tile| content.position().tiles().contains(&tile);
    let record = |test: fn(&Record) -> bool| content.record().is_some_and(test);
    match loss {
        Loss::Layout => content.record().is_some(),
        Loss::Cells => !content.position().is_untouched(),
        Loss::Moves => record(|record| record.elapsed_ms > 0 || !record.game.moves().is_empty()),
        Loss::QuestionMarks => shows(Tile::Question) || record(used_question_marks),
        Loss::ExplodedMine => shows(Tile::Exploded),
        Loss::ClickCounts => record(|record| record.game.clicks().total() > 0),
        Loss::Redo => record(|record| !record.game.undone().is_empty()),
        Loss::Start => record(|record| record.start.is_some()),
        Loss::NoGuess => record(|record| record.rules.dealing.is_no_guess()),
        Loss::Difficulty => record(|record| record.rules.dealing.difficulty().is_some()),
        Loss::Guesses => record(|record| record.rules.guesses != Guesses::Classic),
        Loss::Seed => record(|record| record.seed.is_some()),
        // Whoever opens the file has loaded it, so that reason is never lost.
        Loss::Practice => record(|record| {
            (record.practice.reasons()).any(|reason| reason != PracticeReason::Loaded)
        }),
        Loss::Player => content.player().is_some(),
    }
}

fn used_question_marks(record: &Record) -> bool {
    record
        .game
        .moves()
        .iter()
        .any(|played| played.action == Action::Question)
}
