//! What a file holds, and what is set aside on the way in or out.

use super::kind::Format;
use crate::game::{Game, Position, SavedGame};
use crate::replay::Recording;

#[derive(Clone, Debug)]
pub enum Content {
    /// A saved game, or a board with nothing open.
    Game(SavedGame),
    Replay(Recording),
    /// What a player saw, with no layout behind it.
    Position(Position),
}

impl From<Game> for Content {
    fn from(game: Game) -> Self {
        Self::Game(SavedGame::new(game))
    }
}

impl Content {
    pub fn saved(&self) -> Option<&SavedGame> {
        match self {
            Self::Game(saved) => Some(saved),
            Self::Replay(recording) => Some(&recording.saved),
            Self::Position(_) => None,
        }
    }

    pub fn recording(&self) -> Option<&Recording> {
        match self {
            Self::Replay(recording) => Some(recording),
            _ => None,
        }
    }

    /// The player's name, as plain text.
    pub fn player(&self) -> Option<&str> {
        self.saved()?.player.as_deref()
    }

    pub fn position(&self) -> &Position {
        match self {
            Self::Game(saved) => saved.game.position(),
            Self::Replay(recording) => recording.saved.game.position(),
            Self::Position(position) => position,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Document {
    pub format: Format,
    /// Of a set, the last game.
    pub content: Content,
    /// The other games of a set, in the order of the file.
    pub earlier: Vec<Content>,
    pub notices: Vec<Notice>,
}

impl Document {
    pub(super) fn new(format: Format, content: Content) -> Self {
        Self {
            format,
            content,
            earlier: Vec::new(),
            notices: Vec::new(),
        }
    }

    /// Every game, in the order of the file.
    pub fn contents(&self) -> impl Iterator<Item = &Content> {
        self.earlier.iter().chain([&self.content])
    }
}

/// Something wrong with a file that still opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    /// The moves are malformed, or do not lead to the saved cells.
    MovesDropped,
    /// An optional key of a save is malformed.
    KeyIgnored(&'static str),
    /// The replay was recorded under rules that this game does not have.
    OtherRules,
    /// The replay's events stop before the end that its header states.
    EndsEarly,
}

#[derive(Clone, Debug)]
pub struct Written {
    pub bytes: Vec<u8>,
    pub losses: Vec<Loss>,
}

/// Something that the content has, and that a format cannot hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    Layout,
    /// Which cells are open or marked.
    Cells,
    /// The moves and the time.
    Moves,
    QuestionMarks,
    ExplodedMine,
    ClickCounts,
    /// The moves that could be redone.
    Redo,
    Start,
    NoGuess,
    Difficulty,
    Guesses,
    Player,
}
