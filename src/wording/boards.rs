//! Boards, their limits, and why a game is practice.

use crate::game::{
    Board, BoardError, Dealing, Difficulty, Guesses, Level, Practice, PracticeReason, Rule, Rules,
    Size,
};
use crate::i18n::{tr, trn};

pub fn level(level: Level) -> String {
    match level {
        Level::Beginner => tr!("Beginner"),
        Level::Intermediate => tr!("Intermediate"),
        Level::Expert => tr!("Expert"),
    }
}

pub fn dimensions(board: Board) -> String {
    trn!(
        "{width} × {height}, {n} mine",
        "{width} × {height}, {n} mines",
        board.mines,
        width = board.size.width(),
        height = board.size.height(),
    )
}

/// The level's name, or else the dimensions.
pub fn name(board: Board) -> String {
    board.level().map_or_else(|| dimensions(board), level)
}

pub fn rules(rules: Rules) -> String {
    let board = dealt(rules.board, rules.dealing);
    match rules.guesses {
        Guesses::Classic => board,
        // Translators: The rule under which a forced guess is always safe.
        Guesses::Fair => tr!("{board}, fair", board = board),
        // Translators: The rule under which a needless guess always loses.
        Guesses::Strict => tr!("{board}, strict", board = board),
    }
}

pub fn rule(rule: Rule) -> String {
    match rule {
        Rule::Classic => tr!("Classic"),
        Rule::Fair => tr!("Fair"),
        Rule::NoGuessing => tr!("No Guessing"),
    }
}

pub fn rule_meaning(rule: Rule) -> String {
    match rule {
        Rule::Classic => tr!("Some boards need a lucky guess"),
        Rule::Fair => tr!("A guess that you cannot avoid is safe"),
        Rule::NoGuessing => difficulty_meaning(None),
    }
}

/// To stand under the board's name. Classic goes without saying.
pub fn rule_in_short(rules: Rules) -> Option<String> {
    let parts = [
        Some(rule(rules.rule())),
        (rules.dealing.difficulty()).map(|chosen| difficulty(Some(chosen))),
        rules.is_strict().then(|| tr!("Strict")),
    ];
    (rules.rule() != Rule::Classic).then(|| Vec::from_iter(parts.into_iter().flatten()).join(" · "))
}

pub fn promise(rules: Rules) -> String {
    let promise = match rules.rule() {
        Rule::Classic => tr!("Some boards need a lucky guess."),
        Rule::Fair => tr!("A guess that you cannot avoid is safe."),
        Rule::NoGuessing => tr!("Logic alone will clear this board."),
    };
    match rules.is_strict() {
        true => super::sentences(promise, tr!("A needless guess is always a mine.")),
        false => promise,
    }
}

fn dealt(board: Board, dealing: Dealing) -> String {
    match dealing {
        Dealing::Ordinary => name(board),
        Dealing::NoGuess(None) => tr!("{board}, no guessing", board = name(board)),
        Dealing::NoGuess(chosen) => tr!(
            "{board}, no guessing ({difficulty})",
            board = name(board),
            difficulty = difficulty(chosen),
        ),
    }
}

pub fn difficulty(choice: Option<Difficulty>) -> String {
    match choice {
        // Translators: A choice of difficulty for boards that need no guess.
        None => tr!("Any"),
        Some(Difficulty::Easy) => tr!("Easy"),
        Some(Difficulty::Medium) => tr!("Medium"),
        Some(Difficulty::Hard) => tr!("Hard"),
        // Translators: The difficulty above Hard.
        Some(Difficulty::Evil) => tr!("Evil"),
    }
}

pub fn difficulty_meaning(choice: Option<Difficulty>) -> String {
    match choice {
        None => tr!("Logic alone clears the board"),
        Some(Difficulty::Easy) => tr!("One number at a time is enough"),
        Some(Difficulty::Medium) => tr!("Needs patterns of two numbers"),
        Some(Difficulty::Hard) => tr!("Needs a harder proof once or twice"),
        Some(Difficulty::Evil) => tr!("Needs three or more harder proofs"),
    }
}

pub fn error(error: BoardError) -> String {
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
pub fn practice_reasons(practice: Practice) -> Vec<String> {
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
        // Translators: One of a list of reasons why a game is practice: everyone gets this board.
        PracticeReason::Daily => tr!("daily board"),
    };
    practice.reasons().map(name).collect()
}

pub fn practice(practice: Practice) -> String {
    let reasons = practice_reasons(practice).join(", ");
    tr!(
        "Practice game ({reasons}), so it sets no record.",
        reasons = reasons
    )
}

/// What is on the board. A replay has a `player`, which is empty where none is known.
pub fn title(of: Rules, player: Option<String>) -> String {
    match player {
        None => rules(of),
        Some(player) if player.is_empty() => tr!("Replay, {board}", board = rules(of)),
        Some(player) => tr!("{player}, {board}", player = player, board = rules(of)),
    }
}
