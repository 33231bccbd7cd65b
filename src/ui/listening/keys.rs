//! The keys that read the board, and find the way on it.

use crate::app::listening::Direction::{self, *};
use crate::i18n::tr;
use crate::ui::actions::Group;
use crate::wording::listening as words;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EarKey {
    NextNews,
    NextNumber,
    PreviousNumber,
    GoBack,
    ClosedNeighbours,
    AllNeighbours,
    Row,
    Column,
    LastMove,
    Status,
    Note,
    SetBookmark,
    GoToBookmark,
    Skip(Direction),
    BrailleRow,
    Neighbour(Direction),
    Here,
    Step,
    Flag,
    StatusOrNewGame,
}

use EarKey::*;

const TABLE: [(EarKey, &str, &[&str]); 30] = [
    (NextNews, "next-news", &["k", "KP_Add"]),
    (NextNumber, "next-number", &["j"]),
    (PreviousNumber, "previous-number", &["<Shift>j"]),
    (GoBack, "go-back", &["BackSpace", "KP_Subtract"]),
    (ClosedNeighbours, "say-neighbours", &["n", "KP_Multiply"]),
    (AllNeighbours, "say-all-neighbours", &["<Shift>n"]),
    (Row, "say-row", &["l"]),
    (Column, "say-column", &["<Shift>l"]),
    (LastMove, "say-move", &["u"]),
    (Status, "say-status", &["s"]),
    (Note, "say-note", &["t"]),
    (SetBookmark, "set-bookmark", &["b"]),
    (GoToBookmark, "go-to-bookmark", &["<Shift>b"]),
    (Skip(Left), "skip-left", &["<Ctrl>Left"]),
    (Skip(Right), "skip-right", &["<Ctrl>Right"]),
    (Skip(Above), "skip-up", &["<Ctrl>Up"]),
    (Skip(Below), "skip-down", &["<Ctrl>Down"]),
    (BrailleRow, "braille-row", &["<Shift><Ctrl>b"]),
    (Neighbour(AboveLeft), "say-above-left", &["KP_7"]),
    (Neighbour(Above), "say-above", &["KP_8"]),
    (Neighbour(AboveRight), "say-above-right", &["KP_9"]),
    (Neighbour(Left), "say-left", &["KP_4"]),
    (Neighbour(Right), "say-right", &["KP_6"]),
    (Neighbour(BelowLeft), "say-below-left", &["KP_1"]),
    (Neighbour(Below), "say-below", &["KP_2"]),
    (Neighbour(BelowRight), "say-below-right", &["KP_3"]),
    (Here, "say-cell", &["KP_5"]),
    (Step, "step", &["KP_Decimal"]),
    (Flag, "keypad-flag", &["KP_0"]),
    (StatusOrNewGame, "keypad-status", &["KP_Divide"]),
];

impl EarKey {
    pub fn all() -> impl Iterator<Item = Self> {
        TABLE.into_iter().map(|(key, ..)| key)
    }

    pub fn name(self) -> &'static str {
        self.row().0
    }

    pub fn keys(self) -> &'static [&'static str] {
        self.row().1
    }

    pub(in crate::ui) fn group(self) -> Group {
        match self {
            NextNews | NextNumber | PreviousNumber => Group::Board,
            Neighbour(_) | Here | Step | Flag | StatusOrNewGame => Group::Keypad,
            _ => Group::Speech,
        }
    }

    pub fn repeats(self) -> bool {
        matches!(
            self,
            NextNews | NextNumber | PreviousNumber | GoBack | Skip(_) | Step
        )
    }

    pub fn label(self) -> String {
        match self {
            NextNews => tr!("Nearest Number with News"),
            NextNumber => tr!("Next Unfinished Number"),
            PreviousNumber => tr!("Previous Unfinished Number"),
            GoBack => tr!("Back from a Jump"),
            ClosedNeighbours => tr!("Read the Neighbours"),
            AllNeighbours => tr!("Read All Eight Neighbours"),
            Row => tr!("Read the Row"),
            Column => tr!("Read the Column"),
            LastMove => tr!("Read the Last Move"),
            Status => tr!("Read the Counter and Clock"),
            Note => tr!("Read the Hint or Result"),
            SetBookmark => tr!("Set the Bookmark"),
            GoToBookmark => tr!("Go to the Bookmark"),
            Skip(way) => tr!(
                "Skip Like Cells: {direction}",
                direction = words::direction(way)
            ),
            BrailleRow => tr!("Show the Row in Braille"),
            Neighbour(way) => tr!(
                "Read a Neighbour: {direction}",
                direction = words::direction(way)
            ),
            Here => tr!("Read the Cell"),
            Step => tr!("Move the Way Last Read"),
            Flag => tr!("Flag, on the Keypad"),
            StatusOrNewGame => tr!("Read the Counter, or Play Again"),
        }
    }

    fn row(self) -> (&'static str, &'static [&'static str]) {
        let row = TABLE.into_iter().find(|&(key, ..)| key == self);
        row.map(|(_, name, keys)| (name, keys)).unwrap_or_default()
    }
}
