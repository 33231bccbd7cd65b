//! Boards, their limits, and why a game is practice.

use crate::game::{Board, BoardError, Dealing, Level, Practice, PracticeReason, Rules, Size};
use crate::i18n::{tr, trn};

pub(crate) fn level(level: Level) -> String {
    match level {
        Level::Beginner => tr!("Beginner"),
        Level::Intermediate => tr!("Intermediate"),
        Level::Expert => tr!("Expert"),
    }
}

pub(crate) fn dimensions(board: Board) -> String {
    trn!(
        "{width} × {height}, {n} mine",
        "{width} × {height}, {n} mines",
        board.mines,
        width = board.size.width(),
        height = board.size.height(),
    )
}

/// The level's name, or else the dimensions.
pub(crate) fn name(board: Board) -> String {
    board.level().map_or_else(|| dimensions(board), level)
}

pub(crate) fn rules(Rules { board, dealing }: Rules) -> String {
    match dealing {
        Dealing::Ordinary => name(board),
        Dealing::NoGuess => tr!("{board}, no guessing", board = name(board)),
    }
}

pub(crate) fn error(error: BoardError) -> String {
    match error {
        BoardError::Unreadable => {
            tr!("A board is beginner, intermediate, expert, or WxH/MINES such as 20x12/45")
        }
        BoardError::Side => tr!(
            "A new board has {least} to {most} cells a side",
            least = Board::MIN_SIDE,
            most = Size::MAX_SIDE,
        ),
        BoardError::Mines { most } => {
            tr!("A board of this size holds 1 to {most} mines", most = most)
        }
    }
}

/// Why a game sets no record. Empty for a ranked game.
pub(crate) fn practice_reasons(practice: Practice) -> Vec<String> {
    let name = |reason| match reason {
        // Translators: One of a list of reasons why a game is practice: the player used a hint or the odds.
        PracticeReason::Helped => tr!("helped"),
        // Translators: One of a list of reasons why a game is practice: the player took a move back.
        PracticeReason::Undone => tr!("undone"),
        // Translators: One of a list of reasons why a game is practice: the player had seen this board before.
        PracticeReason::Retried => tr!("retried"),
        // Translators: One of a list of reasons why a game is practice: the board was dealt from a chosen seed.
        PracticeReason::Seeded => tr!("seeded"),
        // Translators: One of a list of reasons why a game is practice: the game came from a file.
        PracticeReason::Loaded => tr!("loaded from a file"),
        // Translators: One of a list of reasons why a game is practice: its file gives one that this release does not know.
        PracticeReason::Other => tr!("marked as practice"),
    };
    practice.reasons().map(name).collect()
}

pub(crate) fn practice(practice: Practice) -> String {
    let reasons = practice_reasons(practice).join(", ");
    tr!(
        "Practice game ({reasons}), so it sets no record.",
        reasons = reasons
    )
}

/// What is on the board. A replay has a `player`, which is empty where none is known.
pub(crate) fn title(of: Rules, player: Option<String>) -> String {
    match player {
        None => rules(of),
        Some(player) if player.is_empty() => tr!("Replay, {board}", board = name(of.board)),
        Some(player) => tr!("{player}, {board}", player = player, board = name(of.board)),
    }
}
