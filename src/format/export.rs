//! Writes content in a chosen format, and lists what that format cannot hold.

use super::content::{Content, Loss, Written};
use super::error::{FormatError, MAX_BYTES};
use super::kind::Format;
use super::mode::Mode;
use super::{evf, mbf, mine, rawvf, save};
use crate::game::{Action, Guesses, SavedGame, Tile};
use crate::replay::{self, Dialect, Recording};

pub fn write(content: &Content, format: Format) -> Result<Written, FormatError> {
    let mut losses = no_room(format).to_vec();
    if let Some(saved) = content.saved() {
        losses.extend(lost_rules(saved, format));
    }
    losses.retain(|&loss| has(content, loss));
    let saved = content.saved().ok_or(FormatError::NoLayout(format));
    let mut track = |dialect| {
        let recorded = content.recording().and_then(Recording::track);
        let export =
            replay::export(saved?, recorded, dialect).ok_or(FormatError::NoMoves(format))?;
        losses.extend((!export.keeps_clicks).then_some(Loss::ClickCounts));
        Ok(export.track)
    };
    let bytes = match format {
        Format::Toml => save::write(saved?).into_bytes(),
        Format::Evf => {
            evf::write(saved?, track(Dialect::Evf)?).ok_or(FormatError::TooLong(format))?
        }
        Format::Rawvf => rawvf::write(saved?, track(Dialect::Rawvf)?).into_bytes(),
        Format::Mbf | Format::Abf => mbf::write(saved?.game.layout()),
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
fn lost_rules(saved: &SavedGame, format: Format) -> impl Iterator<Item = Loss> {
    let kept = match format {
        Format::Evf => Mode::of(saved).rules(saved.rules),
        Format::Rawvf => Mode::from_name(Mode::of(saved).name()).rules(saved.rules),
        _ => saved.rules,
    };
    let no_guess =
        (!kept.dealing.is_no_guess() && saved.rules.dealing.is_no_guess()).then_some(Loss::NoGuess);
    let guesses = (kept.guesses != saved.rules.guesses).then_some(Loss::Guesses);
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
    let saved = |test: fn(&SavedGame) -> bool| content.saved().is_some_and(test);
    match loss {
        Loss::Layout => content.saved().is_some(),
        Loss::Cells => !content.position().is_untouched(),
        Loss::Moves => saved(|saved| saved.elapsed_ms > 0 || !saved.game.moves().is_empty()),
        Loss::QuestionMarks => shows(Tile::Question) || saved(used_question_marks),
        Loss::ExplodedMine => shows(Tile::Exploded),
        Loss::ClickCounts => saved(|saved| saved.game.clicks().total() > 0),
        Loss::Redo => saved(|saved| !saved.game.undone().is_empty()),
        Loss::Start => saved(|saved| saved.start.is_some()),
        Loss::NoGuess => saved(|saved| saved.rules.dealing.is_no_guess()),
        Loss::Difficulty => saved(|saved| saved.rules.dealing.difficulty().is_some()),
        Loss::Guesses => saved(|saved| saved.rules.guesses != Guesses::Classic),
        Loss::Player => content.player().is_some(),
    }
}

fn used_question_marks(saved: &SavedGame) -> bool {
    saved
        .game
        .moves()
        .iter()
        .any(|played| played.action == Action::Question)
}
