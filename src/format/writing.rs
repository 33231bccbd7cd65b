//! Writes content in a chosen format, and lists what that format cannot hold.

use super::content::{Content, Loss, Written};
use super::error::{FormatError, MAX_BYTES};
use super::kind::Format;
use super::{mbf, mine, save};
use crate::game::{Record, Tile};

pub(crate) fn write(content: &Content, format: Format) -> Result<Written, FormatError> {
    let record = || content.record().ok_or(FormatError::NoLayout(format));
    let bytes = match format {
        Format::Toml => save::write(record()?).into_bytes(),
        Format::Mbf | Format::Abf => mbf::write(record()?.game.layout()),
        Format::Mine => mine::write(content.position()).into_bytes(),
        _ => return Err(FormatError::ReadOnly(format)),
    };
    if bytes.len() > MAX_BYTES {
        return Err(FormatError::TooLarge);
    }
    let losses = at_stake(format)
        .iter()
        .copied()
        .filter(|&loss| has(content, loss))
        .collect();
    Ok(Written { bytes, losses })
}

/// What a format has no room for.
fn at_stake(format: Format) -> &'static [Loss] {
    use Loss::*;
    match format {
        Format::Toml => &[Pointer, Player],
        Format::Evf => &[QuestionMarks, Redo, Seed, Practice],
        Format::Rawvf => &[Redo, Seed, Practice],
        Format::Mbf | Format::Abf => &[Cells, Moves, Start, NoGuess, Seed, Player],
        Format::Mine => &[Layout, Moves, QuestionMarks, ExplodedMine, Player],
        Format::Avf | Format::Rmv | Format::Mvf => &[],
    }
}

fn has(content: &Content, loss: Loss) -> bool {
    let shows = |tile| content.position().tiles().contains(&tile);
    let in_record = |test: fn(&Record) -> bool| content.record().is_some_and(test);
    let recording = match content {
        Content::Replay(recording) => Some(recording),
        _ => None,
    };
    match loss {
        Loss::Layout => content.record().is_some(),
        Loss::Cells => !content.position().is_untouched(),
        Loss::Moves => in_record(|record| record.elapsed_ms > 0 || !record.game.moves().is_empty()),
        Loss::QuestionMarks => {
            shows(Tile::Question)
                || in_record(|record| {
                    record
                        .game
                        .moves()
                        .iter()
                        .any(|played| played.action == crate::game::Action::Question)
                })
        }
        Loss::ExplodedMine => shows(Tile::Exploded),
        Loss::ClickCounts => false,
        Loss::Redo => in_record(|record| !record.game.undone().is_empty()),
        Loss::Start => in_record(|record| record.start.is_some()),
        Loss::NoGuess => in_record(|record| record.no_guess),
        Loss::Seed => in_record(|record| record.seed.is_some()),
        Loss::Practice => in_record(|record| !record.practice.is_ranked()),
        Loss::Pointer => recording.is_some_and(|recording| recording.track().is_some()),
        Loss::Player => recording.is_some_and(|recording| recording.player.is_some()),
    }
}
