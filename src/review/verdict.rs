//! What a move was: proven, a guess or a blunder.

use crate::game::{Cell, Guesses};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Proven,
    /// Nothing that could be opened first would have helped.
    ForcedGuess,
    /// A guess while a safe cell had more to tell.
    NeedlessGuess,
    /// A proven mine was opened.
    Blunder,
}

impl Kind {
    /// The untranslated name that commands and files use.
    pub fn id(self) -> &'static str {
        match self {
            Self::Proven => "proven",
            Self::ForcedGuess => "forced-guess",
            Self::NeedlessGuess => "needless-guess",
            Self::Blunder => "blunder",
        }
    }

    pub fn from_id(id: &str) -> Option<Self> {
        [
            Self::Proven,
            Self::ForcedGuess,
            Self::NeedlessGuess,
            Self::Blunder,
        ]
        .into_iter()
        .find(|kind| kind.id() == id)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Verdict {
    /// The move's place among those of its game.
    pub move_index: usize,
    pub time_ms: u64,
    /// The cell that was opened. For a chord it is a mine that it hit, or else its riskiest cell.
    pub cell: Cell,
    pub kind: Kind,
    /// The chance that luck alone would put a mine under the move.
    pub risk: f64,
    /// False past the solver's budget, where the kind and the risk of a guess are estimates.
    pub exact: bool,
    pub hits_mine: bool,
    /// The budget that it was judged with. The same one gives the same estimate again.
    pub(super) steps: u64,
}

impl Verdict {
    /// Whether `rule` makes the move a mine, or safe. `None` where the rule has no say.
    pub fn must_be_mine(&self, rule: Guesses) -> Option<bool> {
        match (rule, self.kind) {
            _ if !self.exact => None,
            (Guesses::Fair | Guesses::Strict, Kind::ForcedGuess) => Some(false),
            (Guesses::Strict, Kind::NeedlessGuess) => Some(true),
            _ => None,
        }
    }

    /// Whether `rule` settled the move, so that its risk was never run.
    pub fn is_settled_by(&self, rule: Guesses) -> bool {
        self.must_be_mine(rule) == Some(self.hits_mine)
    }
}
