//! What each cell shows.

use crate::game::{Cell, Game, Position, Status, Tile};
use crate::review::Explanation;
use crate::solver::{Analysis, Hint, Proof};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Face {
    #[default]
    Covered,
    Flag,
    Question,
    Open(u8),
    /// Shown after a loss.
    Mine {
        flagged: bool,
    },
    Exploded,
    WrongFlag,
    /// Shown after a win. It stays closed.
    FoundMine {
        flagged: bool,
    },
}

impl Face {
    pub(crate) fn is_open(self) -> bool {
        matches!(self, Self::Open(_) | Self::Mine { .. } | Self::Exploded)
    }

    /// How a mine looks once the ending of `game` has shown it.
    pub(crate) fn of_shown_mine(game: &Game, mine: Cell) -> Self {
        let tile = game.position().tile(mine);
        let flagged = tile == Tile::Flag;
        match game.status() {
            Status::Won => Self::FoundMine { flagged },
            _ if tile == Tile::Exploded => Self::Exploded,
            _ => Self::Mine { flagged },
        }
    }
}

impl From<Tile> for Face {
    fn from(tile: Tile) -> Self {
        match tile {
            Tile::Covered => Self::Covered,
            Tile::Flag => Self::Flag,
            Tile::Question => Self::Question,
            Tile::Open(number) => Self::Open(number),
            Tile::Exploded => Self::Exploded,
        }
    }
}

/// Why a cell is pointed out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Accent {
    /// A number that a proof rests on.
    Clue,
    /// A number that only proves a mine which the clues take as found.
    Support,
    Safe,
    Mine,
    /// The cell of a guess, offered or made.
    Guess,
    /// Where the board was dealt from.
    Start,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Look {
    pub(crate) face: Face,
    pub(crate) accent: Option<Accent>,
    /// The chance of a mine in percent. Only a certainty is 0 or 100.
    pub(crate) odds: Option<u8>,
}

/// A position, with all that is drawn over it.
#[derive(Debug)]
pub(crate) struct Picture {
    pub(crate) position: Position,
    pub(crate) looks: Vec<Look>,
    /// A click could change the board.
    pub(crate) playable: bool,
    /// Where a replay's pointer is, in cells from the top left.
    pub(crate) pointer: Option<(f64, f64)>,
}

impl Picture {
    pub(super) fn of_position(position: &Position) -> Self {
        let look = |&tile: &Tile| Look {
            face: tile.into(),
            ..Look::default()
        };
        let looks = position.tiles().iter().map(look).collect();
        Self {
            looks,
            position: position.clone(),
            playable: false,
            pointer: None,
        }
    }

    /// A finished game also shows its mines and its wrong flags.
    pub(super) fn of_game(game: &Game) -> Self {
        let mut picture = Self::of_position(game.position());
        if game.status().is_over() {
            for (cell, look) in picture.looks.iter_mut().enumerate() {
                match game.layout().is_mine(cell) {
                    true => look.face = Face::of_shown_mine(game, cell),
                    false if look.face == Face::Flag => look.face = Face::WrongFlag,
                    false => {}
                }
            }
        }
        picture
    }

    pub(super) fn accent(&mut self, cell: Cell, accent: Accent) {
        self.looks[cell].accent = Some(accent);
    }

    /// Until a hint is explained, only its clues show.
    pub(super) fn add_hint(&mut self, hint: &Hint, explained: bool) {
        match hint.proof() {
            Some(proof) if explained => self.add_proof(proof),
            Some(proof) => self.add_clues(proof),
            None if explained => self.accent(hint.cell(), Accent::Guess),
            None => {}
        }
    }

    fn add_clues(&mut self, proof: &Proof) {
        for (index, &clue) in proof.clues.iter().enumerate() {
            self.accent(
                clue,
                if index < proof.leading {
                    Accent::Clue
                } else {
                    Accent::Support
                },
            );
        }
    }

    pub(super) fn add_proof(&mut self, proof: &Proof) {
        self.add_clues(proof);
        self.accent(
            proof.cell,
            if proof.is_mine {
                Accent::Mine
            } else {
                Accent::Safe
            },
        );
    }

    pub(super) fn add_explanation(&mut self, explanation: &Explanation) {
        self.accent(explanation.judgement.cell, Accent::Guess);
        if let Some(proof) = &explanation.proof {
            self.add_proof(proof);
        }
    }

    pub(super) fn add_odds(&mut self, analysis: &Analysis) {
        let cells = self.looks.iter_mut().zip(&analysis.probability);
        for (look, probability) in cells.filter(|(look, _)| !look.face.is_open()) {
            look.odds = probability.map(|chance| {
                let is_certain = chance <= 0.0 || chance >= 1.0;
                let percent = (chance * 100.0).round() as u8;
                if is_certain {
                    percent
                } else {
                    percent.clamp(1, 99)
                }
            });
        }
    }
}

impl Default for Picture {
    fn default() -> Self {
        Self::of_position(&Position::covered(Default::default()))
    }
}
