//! The names that players give to kinds of reasoning.

/// Cheapest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Pattern {
    AllMines,
    AllSafe,
    OneOne,
    OneTwo,
    OneTwoOne,
    OneTwoTwoOne,
    /// One of the four before it, seen only after known mines are subtracted.
    Reduction,
    Hole,
    Triangle,
    Corner,
    Chain,
    MineCount,
}

impl Pattern {
    pub const ALL: [Self; 12] = [
        Self::AllMines,
        Self::AllSafe,
        Self::OneOne,
        Self::OneTwo,
        Self::OneTwoOne,
        Self::OneTwoTwoOne,
        Self::Reduction,
        Self::Hole,
        Self::Triangle,
        Self::Corner,
        Self::Chain,
        Self::MineCount,
    ];

    /// The untranslated name that commands and files use.
    pub fn id(self) -> &'static str {
        match self {
            Self::AllMines => "all-mines",
            Self::AllSafe => "all-safe",
            Self::OneOne => "1-1",
            Self::OneTwo => "1-2",
            Self::OneTwoOne => "1-2-1",
            Self::OneTwoTwoOne => "1-2-2-1",
            Self::Reduction => "reduction",
            Self::Hole => "hole",
            Self::Triangle => "triangle",
            Self::Corner => "corner",
            Self::Chain => "chain",
            Self::MineCount => "mine-count",
        }
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|pattern| pattern.id() == id)
    }
}
