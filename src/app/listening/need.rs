//! What a number still asks of its neighbours.

use crate::app::{Face, Picture};
use crate::game::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    Finished,
    /// It has all its flags, and neighbours to open.
    None,
    /// So many of its covered neighbours are mines, which is neither none nor all.
    Some {
        mines: usize,
        covered: usize,
    },
    All,
    TooManyFlags,
}

impl Need {
    /// Only an open cell has one, and not where an ending shows a mine beside it.
    pub fn of(picture: &Picture, cell: Cell) -> Option<Self> {
        let Face::Open(number) = picture.looks[cell].face else {
            return None;
        };
        let (mut flags, mut covered) = (0, 0);
        for near in picture.position.size().neighbours(cell) {
            match picture.looks[near].face {
                Face::Open(_) => {}
                Face::Covered | Face::Question => covered += 1,
                Face::Flag | Face::WrongFlag => flags += 1,
                _ => return None,
            }
        }
        Some(match (usize::from(number).checked_sub(flags), covered) {
            (None, _) => Self::TooManyFlags,
            (Some(0), 0) => Self::Finished,
            (Some(0), _) => Self::None,
            (Some(mines), _) if mines == covered => Self::All,
            (Some(mines), _) => Self::Some { mines, covered },
        })
    }
}

/// The numbers with a cell to open or flag, or a flag too many, in reading order.
pub fn unfinished(picture: &Picture) -> impl DoubleEndedIterator<Item = Cell> + Clone {
    let cells = picture.position.size().cells();
    cells.filter(|&cell| Need::of(picture, cell).is_some_and(|need| need != Need::Finished))
}

/// It goes round the board, and so comes back to `from` if there is no other.
pub fn next_unfinished(picture: &Picture, from: Cell, forward: bool) -> Option<Cell> {
    let mut all = unfinished(picture);
    match forward {
        true => all.clone().find(|&cell| cell > from).or_else(|| all.next()),
        false => (all.clone().rfind(|&cell| cell < from)).or_else(|| all.next_back()),
    }
}

pub fn safe_cells_left(picture: &Picture) -> usize {
    let tiles = picture.position.tiles().iter();
    let unopened = tiles.filter(|tile| tile.number().is_none()).count();
    unopened.saturating_sub(picture.position.board().mines)
}
