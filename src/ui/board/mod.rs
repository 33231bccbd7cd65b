//! The board: a grid of toggle buttons bound to a [`BoardModel`](crate::model::BoardModel).
//!
//! [`BoardGrid`] holds rows of `CellButton`s, and turns the pointer and the keys into clicks.
//! The buttons show the model, and never own state.

mod art;
mod cell_button;
mod grid;
mod illustration;
mod keys;
mod palette;
mod pointer;
mod raster;
mod row;
mod speech;
mod tiles;

pub(super) use grid::{BoardGrid, Input};
pub(super) use illustration::Illustration;
pub(super) use speech::{neighbours, next_unfinished_number};

pub(super) fn attach_input(grid: &BoardGrid) {
    pointer::attach(grid);
    keys::attach(grid);
}
