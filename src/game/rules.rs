//! Everything that a player chooses before a game. Games are compared only under equal rules.

use super::Board;

/// The hardest reasoning that a board needs. A *stall* is a point where the rules for one and
/// two numbers give nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Difficulty {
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
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Evil];

    /// The untranslated name that commands and files use.
    pub fn id(self) -> &'static str {
        ["easy", "medium", "hard", "evil"][self as usize]
    }

    pub fn from_id(id: &str) -> Option<Self> {
        let is_named = |difficulty: &Self| difficulty.id().eq_ignore_ascii_case(id);
        Self::ALL.into_iter().find(is_named)
    }

    /// The name of a choice, which may be to take any difficulty.
    pub fn choice_id(choice: Option<Self>) -> &'static str {
        choice.map_or("any", Self::id)
    }

    pub fn choice_from_id(id: &str) -> Option<Option<Self>> {
        let is_any = id.eq_ignore_ascii_case(Self::choice_id(None));
        Self::from_id(id).map(Some).or(is_any.then_some(None))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Dealing {
    #[default]
    Ordinary,
    /// Logic alone clears the board from its first cell, at this difficulty or at any.
    NoGuess(Option<Difficulty>),
}

impl Dealing {
    /// From the flags or keys of these names. A difficulty implies no guessing.
    pub fn new(no_guess: bool, difficulty: Option<Difficulty>) -> Self {
        if no_guess || difficulty.is_some() {
            Self::NoGuess(difficulty)
        } else {
            Self::Ordinary
        }
    }

    pub fn is_no_guess(self) -> bool {
        self != Self::Ordinary
    }

    pub fn difficulty(self) -> Option<Difficulty> {
        match self {
            Self::Ordinary => None,
            Self::NoGuess(difficulty) => difficulty,
        }
    }
}

/// What decides a guess. It is *forced* if nothing that could be opened first would help.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Guesses {
    /// Luck.
    #[default]
    Classic,
    /// A forced guess is safe.
    Fair,
    /// A forced guess is safe, and a needless one is a mine.
    Strict,
}

impl Guesses {
    pub const ALL: [Self; 3] = [Self::Classic, Self::Fair, Self::Strict];

    /// The untranslated name that commands and files use.
    pub fn id(self) -> &'static str {
        ["classic", "fair", "strict"][self as usize]
    }

    pub fn from_id(id: &str) -> Option<Self> {
        let is_named = |guesses: &Self| guesses.id().eq_ignore_ascii_case(id);
        Self::ALL.into_iter().find(is_named)
    }
}

impl serde::Serialize for Guesses {
    fn serialize<S: serde::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_str(self.id())
    }
}

impl<'de> serde::Deserialize<'de> for Guesses {
    fn deserialize<D: serde::Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let guesses = Self::from_id(&String::deserialize(input)?);
        guesses.ok_or_else(|| serde::de::Error::custom("not a rule for guesses"))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rules {
    pub board: Board,
    pub dealing: Dealing,
    pub guesses: Guesses,
}

/// The one choice that the player makes between ways to deal and to judge guesses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    Classic,
    Fair,
    NoGuessing,
}

impl Rule {
    pub const ALL: [Self; 3] = [Self::Classic, Self::Fair, Self::NoGuessing];

    pub fn id(self) -> &'static str {
        ["classic", "fair", "no-guessing"][self as usize]
    }
}

impl Rules {
    /// A no-guess board forces no guess, so Fair changes nothing there and is left out.
    pub fn merged(self) -> Self {
        match (self.dealing, self.guesses) {
            (Dealing::NoGuess(_), Guesses::Fair) => Self {
                guesses: Guesses::Classic,
                ..self
            },
            _ => self,
        }
    }

    pub fn rule(self) -> Rule {
        match (self.dealing, self.guesses) {
            (Dealing::NoGuess(_), _) => Rule::NoGuessing,
            (_, Guesses::Classic) => Rule::Classic,
            _ => Rule::Fair,
        }
    }

    pub fn is_strict(self) -> bool {
        self.guesses == Guesses::Strict
    }

    /// Only No Guessing takes the difficulty, and Classic is never strict.
    pub fn under(self, rule: Rule, difficulty: Option<Difficulty>, is_strict: bool) -> Self {
        let guesses = if is_strict {
            Guesses::Strict
        } else {
            Guesses::Fair
        };
        let (dealing, guesses) = match rule {
            Rule::Classic => (Dealing::Ordinary, Guesses::Classic),
            Rule::Fair => (Dealing::Ordinary, guesses),
            Rule::NoGuessing => (Dealing::NoGuess(difficulty), guesses),
        };
        Self {
            dealing,
            guesses,
            ..self
        }
        .merged()
    }
}

impl From<Board> for Rules {
    fn from(board: Board) -> Self {
        Self {
            board,
            ..Self::default()
        }
    }
}
