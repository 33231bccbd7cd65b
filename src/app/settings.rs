//! The preferences, and the rules last chosen. The names are the keys of the settings file.

use serde::{Deserialize, Serialize};

use crate::game::{Board, Dealing, Rules};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum RevealOrder {
    #[default]
    BottomUp,
    Outward,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum RevealSpeed {
    Slow,
    #[default]
    Normal,
    Fast,
    Instant,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum BoardStyle {
    #[default]
    Modern,
    Classic,
}

/// A missing key takes its default and an unknown one is ignored, so keys can be added freely.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    pub(crate) board: Board,
    /// What the Custom Board dialog starts from.
    pub(crate) custom_board: Board,
    pub(crate) no_guess: bool,
    pub(crate) question_marks: bool,
    pub(crate) pause_when_unfocused: bool,
    pub(crate) reveal_order: RevealOrder,
    pub(crate) reveal_speed: RevealSpeed,
    pub(crate) board_style: BoardStyle,
    pub(crate) dim_finished: bool,
    /// The player has been shown where to learn the game.
    pub(crate) welcomed: bool,
    /// The size that the player gave the window, or 0 to fit the board.
    pub(crate) window_width: u16,
    pub(crate) window_height: u16,
    pub(crate) maximized: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            board: Board::default(),
            custom_board: Board::custom(20, 14, 50).unwrap_or_default(),
            no_guess: false,
            question_marks: false,
            pause_when_unfocused: true,
            reveal_order: RevealOrder::default(),
            reveal_speed: RevealSpeed::default(),
            board_style: BoardStyle::default(),
            dim_finished: false,
            welcomed: false,
            window_width: 0,
            window_height: 0,
            maximized: false,
        }
    }
}

impl Settings {
    /// The rules of the next new game.
    pub(crate) fn rules(&self) -> Rules {
        Rules {
            board: self.board,
            dealing: Dealing::from_switch(self.no_guess),
        }
    }

    pub(super) fn with_rules(&self, Rules { board, dealing }: Rules) -> Self {
        Self {
            board,
            custom_board: board.level().map_or(board, |_| self.custom_board),
            no_guess: dealing.is_no_guess(),
            ..self.clone()
        }
    }
}
