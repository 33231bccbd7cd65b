//! What each cell shows.

use crate::coach::{Amount, Basis, Drawing, Group, Line};
use crate::game::{Cell, Game, Position, Status, Tile};
use crate::review::{Explanation, Waste};
use crate::solver::{Analysis, Necessity, percent};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Face {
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
    /// Any cell of a paused game.
    Hidden,
}

impl Face {
    pub fn is_open(self) -> bool {
        matches!(self, Self::Open(_) | Self::Mine { .. } | Self::Exploded)
    }

    /// How a mine looks once the ending of `game` has shown it.
    pub fn of_shown_mine(game: &Game, mine: Cell) -> Self {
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
pub enum Accent {
    /// A number that a proof rests on.
    Clue,
    /// The number that a supposition breaks.
    Broken,
    /// A mine that a proof takes as given, and a flag that it does not count.
    Given,
    Doubted,
    /// What a proof supposes, or what follows from that.
    Supposed {
        is_mine: bool,
        is_premise: bool,
    },
    Safe,
    Mine,
    /// The cell of a guess, offered or made.
    Guess,
    /// Where the board was dealt from.
    Start,
    /// A click on it was not needed.
    Wasted(Waste),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Look {
    pub face: Face,
    pub accent: Option<Accent>,
    /// The chance of a mine in percent. Only a certainty is 0 or 100.
    pub odds: Option<u8>,
    /// It has nothing of its own to tell: a finished number, or odds that the whole interior shares.
    pub quiet: bool,
    /// The move that is being judged opened it.
    pub played: bool,
    /// A number with more flags round it than mines.
    pub overflagged: bool,
}

/// A position, with all that is drawn over it.
#[derive(Debug)]
pub struct Picture {
    pub position: Position,
    pub looks: Vec<Look>,
    /// A click could change the board.
    pub playable: bool,
    /// Where a replay's pointer is, in cells from the top left.
    pub pointer: Option<(f64, f64)>,
    /// The line of a proof, of which `looks` lack the marks and the groups.
    pub drawing: Option<Drawing>,
}

impl Picture {
    pub fn of_position(position: &Position) -> Self {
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
            drawing: None,
        }
    }

    /// A win has found every mine, flagged or not.
    pub fn flags_left(&self) -> i64 {
        let closed = self.position.tiles().iter().filter(|tile| tile.is_closed());
        let is_cleared = !self.playable && closed.count() == self.position.board().mines;
        let is_won = is_cleared && !self.position.tiles().contains(&Tile::Exploded);
        if is_won {
            0
        } else {
            self.position.flags_left()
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

    /// What the player saw before a move, with a line of what they could have known.
    pub(super) fn of_reason(explanation: &Explanation, line: &Line) -> Self {
        let mut picture = Self::of_position(&explanation.position);
        picture.add_line(line);
        picture.looks[explanation.verdict.cell].played = true;
        picture
    }

    /// What the player saw before a guess in a sealed region: that, and the mines which seal it.
    pub(super) fn of_sealed_region(explanation: &Explanation) -> Option<Self> {
        let Some(Necessity::Sealed { cells, mines }) = &explanation.necessity else {
            return None;
        };
        let mut picture = Self::of_position(&explanation.position);
        let size = explanation.position.size();
        for near in cells.iter().flat_map(|&cell| size.neighbours(cell)) {
            if explanation.analysis.probability[near] == Some(1.0) {
                picture.accent(near, Accent::Given);
            }
        }
        picture.drawing = Some(Drawing {
            groups: vec![Group {
                cells: cells.clone(),
                owner: None,
                mines: Some(Amount::Exactly(*mines)),
            }],
            ..Drawing::default()
        });
        picture.looks[explanation.verdict.cell].played = true;
        Some(picture)
    }

    /// The odds of the cells that the drawing leaves alone.
    pub(super) fn add_odds_beside_drawing(&mut self, analysis: &Analysis) {
        self.add_odds(analysis);
        let groups = self.drawing.iter().flat_map(|drawing| &drawing.groups);
        for &cell in groups.flat_map(|group| &group.cells) {
            self.looks[cell].odds = None;
        }
        let accented = self.looks.iter_mut().filter(|look| look.accent.is_some());
        accented.for_each(|look| look.odds = None);
    }

    /// Takes the odds away, which would crowd the drawing and give away its end.
    pub fn add_line(&mut self, line: &Line) {
        let drawing = &line.drawing;
        self.looks.iter_mut().for_each(|look| look.odds = None);
        for &(_, cell, _) in &drawing.numbers {
            let is_broken = drawing.broken == Some(cell);
            self.accent(
                cell,
                if is_broken {
                    Accent::Broken
                } else {
                    Accent::Clue
                },
            );
        }
        for &flag in &drawing.doubted {
            self.accent(flag, Accent::Doubted);
        }
        for ghost in &drawing.ghosts {
            let (is_mine, is_premise) = (ghost.is_mine, ghost.basis == Basis::Supposed);
            let look = &mut self.looks[ghost.cell];
            look.accent = Some(match ghost.basis {
                Basis::Given => Accent::Given,
                Basis::Proven if is_mine => Accent::Mine,
                Basis::Proven => Accent::Safe,
                Basis::Supposed | Basis::Following => Accent::Supposed {
                    is_mine,
                    is_premise,
                },
            });
            if (look.face, look.accent) == (Face::Flag, Some(Accent::Safe)) {
                look.face = Face::WrongFlag;
            }
        }
        self.drawing = Some(drawing.clone());
    }

    pub(super) fn add_odds(&mut self, analysis: &Analysis) {
        let is_uniform = interior_odds(&self.position, analysis).is_some();
        for (cell, (look, chance)) in (self.looks.iter_mut().zip(&analysis.probability)).enumerate()
        {
            if !look.face.is_open() {
                look.odds = chance.map(percent);
                look.quiet = is_uniform && is_interior(&self.position, cell);
            }
        }
    }

    pub(super) fn mark_overflagged(&mut self) {
        let (position, mut flags) = (&self.position, vec![0; self.looks.len()]);
        let size = position.size();
        let flagged = size.cells().filter(|&it| position.tile(it) == Tile::Flag);
        for cell in flagged.flat_map(|flag| size.neighbours(flag)) {
            flags[cell] += 1;
            let look = &mut self.looks[cell];
            look.overflagged =
                matches!(look.face, Face::Open(number @ 1..) if flags[cell] > number);
        }
    }

    /// A number is finished when all that is closed round it is flagged, and the count agrees.
    pub(super) fn dim_finished(&mut self) {
        let position = &self.position;
        for (cell, look) in self.looks.iter_mut().enumerate() {
            if let Face::Open(number @ 1..) = look.face {
                let round = || {
                    position
                        .size()
                        .neighbours(cell)
                        .map(|near| position.tile(near))
                };
                look.quiet = !round().any(Tile::can_open)
                    && round().filter(|&tile| tile == Tile::Flag).count() == usize::from(number);
            }
        }
    }
}

/// The chance in percent that all the closed cells which touch no number share.
/// There is none if they are proven, since each then shows that.
pub(super) fn interior_odds(position: &Position, analysis: &Analysis) -> Option<u8> {
    let cells = analysis.probability.iter().enumerate();
    let mut chances = cells
        .filter(|&(cell, _)| is_interior(position, cell))
        .filter_map(|(_, chance)| chance.map(percent));
    let first = chances.next().filter(|first| (1..100).contains(first))?;
    chances.all(|other| other == first).then_some(first)
}

fn is_interior(position: &Position, cell: Cell) -> bool {
    let mut round = position.size().neighbours(cell);
    position.tile(cell).is_closed() && round.all(|near| position.tile(near).number().is_none())
}

impl Default for Picture {
    fn default() -> Self {
        Self::of_position(&Position::covered(Default::default()))
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicBool;

    use super::*;
    use crate::game::testing::position;

    fn quiet_cells(picture: &Picture) -> Vec<Cell> {
        let cells = picture.position.size().cells();
        cells.filter(|&cell| picture.looks[cell].quiet).collect()
    }

    fn with_odds(mines: usize, rows: &[&str]) -> (Picture, Option<u8>) {
        let position = position(mines, rows);
        let analysis = crate::solver::analyze(&position, &AtomicBool::new(false)).unwrap();
        let mut picture = Picture::of_position(&position);
        picture.add_odds(&analysis);
        (picture, interior_odds(&position, &analysis))
    }

    #[test]
    fn the_interior_is_quiet_and_keeps_its_odds() {
        let (picture, interior) = with_odds(2, &[".1....."]);
        assert_eq!(interior, Some(25));
        assert_eq!(quiet_cells(&picture), [3, 4, 5, 6]);
        let odds: Vec<_> = picture.looks.iter().filter_map(|look| look.odds).collect();
        assert_eq!(odds, [50, 50, 25, 25, 25, 25]);
    }

    #[test]
    fn a_proven_interior_shows_on_each_cell() {
        for (mines, percent) in [(1, 0), (3, 100)] {
            let (picture, interior) = with_odds(mines, &[".1..."]);
            assert_eq!((interior, picture.looks[4].odds), (None, Some(percent)));
            assert!(quiet_cells(&picture).is_empty());
        }
    }

    #[test]
    fn a_number_with_a_cell_left_or_a_flag_too_many_is_not_finished() {
        let mut picture = Picture::of_position(&position(4, &["1F1F1.?1F"]));
        picture.dim_finished();
        assert_eq!(quiet_cells(&picture), [0]);
        picture.mark_overflagged();
        let marked = (0..9).filter(|&cell| picture.looks[cell].overflagged);
        assert_eq!(Vec::from_iter(marked), [2]);
    }
}
