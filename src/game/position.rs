//! What the player can see.

use super::{Board, Cell, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Covered,
    Flag,
    Question,
    /// A safe cell, with the number of mines that touch it.
    Open(u8),
    /// A mine that the player opened.
    Exploded,
}

impl Tile {
    pub fn number(self) -> Option<u8> {
        match self {
            Self::Open(number) => Some(number),
            _ => None,
        }
    }

    /// Not opened yet, whether marked or not.
    pub fn is_closed(self) -> bool {
        matches!(self, Self::Covered | Self::Flag | Self::Question)
    }

    /// Closed, and not guarded by a flag.
    pub fn can_open(self) -> bool {
        matches!(self, Self::Covered | Self::Question)
    }

    /// The character in a save's `cells`.
    pub fn symbol(self) -> char {
        match self {
            Self::Covered => '.',
            Self::Flag => 'F',
            Self::Question => '?',
            Self::Open(number) => char::from(b'0' + number),
            Self::Exploded => 'X',
        }
    }

    pub fn from_symbol(symbol: char) -> Option<Self> {
        match symbol {
            '.' => Some(Self::Covered),
            'F' | 'f' => Some(Self::Flag),
            '?' => Some(Self::Question),
            '0'..='8' => Some(Self::Open(symbol as u8 - b'0')),
            'X' | 'x' => Some(Self::Exploded),
            _ => None,
        }
    }
}

/// The tiles and the total of mines. One that came from a file may fit no layout at all.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    board: Board,
    tiles: Vec<Tile>,
}

impl Position {
    /// Asks `tile` about every cell once, in reading order.
    pub fn new(board: Board, tile: impl FnMut(Cell) -> Tile) -> Self {
        Self {
            board,
            tiles: board.size.cells().map(tile).collect(),
        }
    }

    pub fn covered(board: Board) -> Self {
        Self::new(board, |_| Tile::Covered)
    }

    pub fn board(&self) -> Board {
        self.board
    }

    pub fn size(&self) -> Size {
        self.board.size
    }

    pub fn tile(&self, cell: Cell) -> Tile {
        self.tiles[cell]
    }

    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    /// The cells that differ in another position of the same size.
    pub fn cells_unlike(&self, other: &Self) -> Vec<Cell> {
        let cells = self.size().cells();
        cells
            .filter(|&it| self.tile(it) != other.tile(it))
            .collect()
    }

    pub fn set(&mut self, cell: Cell, tile: Tile) {
        self.tiles[cell] = tile;
    }

    /// Nothing is open or marked.
    pub fn is_untouched(&self) -> bool {
        self.tiles.iter().all(|&tile| tile == Tile::Covered)
    }

    /// Negative where a file holds more flags than mines.
    pub fn flags_left(&self) -> i64 {
        let flags = self
            .tiles
            .iter()
            .filter(|&&tile| tile == Tile::Flag)
            .count();
        self.board.mines as i64 - flags as i64
    }

    /// The cells that a chord on `cell` opens directly: none, unless its flags match its number.
    pub fn chord_targets(&self, cell: Cell) -> Vec<Cell> {
        let around = self.size().neighbours(cell);
        let flags = around
            .clone()
            .filter(|&near| self.tiles[near] == Tile::Flag)
            .count();
        if self.tiles[cell].number().map(usize::from) != Some(flags) {
            return Vec::new();
        }
        around.filter(|&near| self.tiles[near].can_open()).collect()
    }

    /// Rows of [`Tile::symbol`].
    pub fn rows(&self) -> Vec<String> {
        self.size().draw(|cell| self.tiles[cell].symbol())
    }
}
