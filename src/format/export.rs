//! Writes content in a chosen format, and lists what that format cannot hold.

use super::content::{Content, Loss, Written};
use super::error::{FormatError, MAX_BYTES};
use super::kind::Format;
use super::mode::Mode;
use super::{evf, mbf, mine, rawvf, save};
use crate::game::{Action, Guesses, Record, Tile};
use crate::replay::{self, Dialect, Recording};

pub fn write(content: &Content, format: Format) -> Result<Written, FormatError> {
    let mut losses = no_room(format).to_vec();
    if let Some(record) = content.record() {
        losses.extend(lost_rules(record, format));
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
    let bytes = match format {
        Format::Toml => save::write(record?).into_bytes(),
        Format::Evf => {
            evf::write(record?, track(Dialect::Evf)?).ok_or(FormatError::TooLong(format))?
        }
        Format::Rawvf => rawvf::write(record?, track(Dialect::Rawvf)?).into_bytes(),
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

/// A replay has one mode, which cannot tell every mix of rules and practice.
fn lost_rules(record: &Record, format: Format) -> impl Iterator<Item = Loss> {
    let kept = match format {
        Format::Evf => Mode::of(record).rules(record.rules),
        Format::Rawvf => Mode::from_name(Mode::of(record).name()).rules(record.rules),
        _ => record.rules,
    };
    let no_guess = (!kept.dealing.is_no_guess() && record.rules.dealing.is_no_guess())
        .then_some(Loss::NoGuess);
    let guesses = (kept.guesses != record.rules.guesses).then_some(Loss::Guesses);
    no_guess.into_iter().chain(guesses)
}

/// What a format has no room for. Where the moves go, their details go without saying, and a seed
/// tells no more than its layout.
fn no_room(format: Format) -> &'static [Loss] {
    use Loss::*;
    match format {
        Format::Evf => &[QuestionMarks, Redo, Difficulty],
        Format::Rawvf => &[Redo, Difficulty],
        Format::Mbf | Format::Abf => &[Cells, Moves, Start, NoGuess, Difficulty, Guesses, Player],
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
