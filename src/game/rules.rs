//! Everything that a player chooses before a game. Games are compared only under equal rules.

use super::Board;

/// The hardest reasoning that a board needs. A *stall* is a point where the rules for one and
/// two numbers give nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Difficulty {
    /// One number at a time.
    Easy,
    /// Two numbers, and no stall.
    Medium,
    /// One or two stalls.
    Hard,
    /// Three stalls or more.
    Evil,
}

impl Difficulty {
    pub(crate) const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Evil];

    /// The untranslated name that commands and files use.
    pub(crate) fn id(self) -> &'static str {
        ["easy", "medium", "hard", "evil"][self as usize]
    }

    pub(crate) fn from_id(id: &str) -> Option<Self> {
        let is_named = |difficulty: &Self| difficulty.id().eq_ignore_ascii_case(id);
        Self::ALL.into_iter().find(is_named)
    }

    /// The name of a choice, which may be to take any difficulty.
    pub(crate) fn choice_id(choice: Option<Self>) -> &'static str {
        choice.map_or("any", Self::id)
    }

    pub(crate) fn choice_from_id(id: &str) -> Option<Option<Self>> {
        let is_any = id.eq_ignore_ascii_case(Self::choice_id(None));
        Self::from_id(id).map(Some).or(is_any.then_some(None))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Dealing {
    #[default]
    Ordinary,
    /// Logic alone clears the board from its first cell, at this difficulty or at any.
    NoGuess(Option<Difficulty>),
}

impl Dealing {
    /// From the flags or keys of these names. A difficulty implies no guessing.
    pub(crate) fn new(no_guess: bool, difficulty: Option<Difficulty>) -> Self {
        if no_guess || difficulty.is_some() {
            Self::NoGuess(difficulty)
        } else {
            Self::Ordinary
        }
    }

    pub(crate) fn is_no_guess(self) -> bool {
        self != Self::Ordinary
    }

    pub(crate) fn difficulty(self) -> Option<Difficulty> {
        match self {
            Self::Ordinary => None,
            Self::NoGuess(difficulty) => difficulty,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Rules {
    pub(crate) board: Board,
    pub(crate) dealing: Dealing,
}

impl From<Board> for Rules {
    fn from(board: Board) -> Self {
        Self {
            board,
            ..Self::default()
        }
    }
}
