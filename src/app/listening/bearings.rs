//! What a listener would otherwise have to remember about one board.

use std::collections::HashMap;

use super::{Direction, Need, next_unfinished, unfinished};
use crate::app::{Change, Face, Picture};
use crate::game::{Cell, Size};

const LONGEST_WAY_BACK: usize = 100;

/// Where there is something to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Work {
    /// An unfinished number whose neighbours have changed since it was visited.
    News(Cell),
    /// No number has news, and this is the next of the rest.
    Old(Cell),
    /// No number is unfinished, and this is the nearest covered cell.
    Covered(Cell),
}

#[derive(Debug, Default)]
pub struct Bearings {
    size: Option<Size>,
    /// The faces round each cell when it was last visited.
    visits: HashMap<Cell, Vec<Face>>,
    way_back: Vec<Cell>,
    pub bookmark: Option<Cell>,
    pub last_move: Option<Change>,
    /// Of the neighbour that was read last.
    pub heading: Option<Direction>,
}

impl Bearings {
    /// Those of a board of another size would lead off this one.
    pub fn on(&mut self, size: Size) -> &mut Self {
        if self.size != Some(size) {
            *self = Self {
                size: Some(size),
                ..Self::default()
            };
        }
        self
    }

    pub fn visit(&mut self, picture: &Picture, cell: Cell) {
        if picture.looks[cell].face.is_open() {
            self.visits.insert(cell, surroundings(picture, cell));
        }
    }

    pub fn nearest_work(&self, picture: &Picture, from: Cell) -> Option<Work> {
        let size = picture.position.size();
        let distance = |&cell: &Cell| size.distance_squared(from, cell);
        let has_news = |cell: &Cell| self.visits.get(cell) != Some(&surroundings(picture, *cell));
        // Of those that are equally many steps away, one that asks for a move wastes no press.
        let order = |&cell: &Cell| {
            let asks_for_no_move = matches!(Need::of(picture, cell), Some(Need::Some { .. }));
            (size.steps(from, cell), asks_for_no_move, distance(&cell))
        };
        let news = unfinished(picture).filter(has_news).min_by_key(order);
        let covered = || {
            let can_open =
                |&cell: &Cell| picture.playable && picture.position.tile(cell).can_open();
            size.cells().filter(can_open).min_by_key(distance)
        };
        (news.map(Work::News))
            .or_else(|| next_unfinished(picture, from, true).map(Work::Old))
            .or_else(|| covered().map(Work::Covered))
    }

    pub fn jump(&mut self, from: Cell, to: Cell) {
        if from != to {
            let forgotten = self.way_back.len().saturating_sub(LONGEST_WAY_BACK - 1);
            self.way_back.drain(..forgotten);
            self.way_back.push(from);
        }
    }

    /// Where the last jump began, unless the cursor is `here` again already.
    pub fn go_back(&mut self, here: Cell) -> Option<Cell> {
        std::iter::from_fn(|| self.way_back.pop()).find(|&cell| cell != here)
    }
}

fn surroundings(picture: &Picture, cell: Cell) -> Vec<Face> {
    let round = picture.position.size().neighbours(cell);
    round.map(|near| picture.looks[near].face).collect()
}
