//! The board: a grid of toggle buttons bound to a [`BoardModel`](crate::model::BoardModel).
//!
//! [`BoardGrid`] holds rows of `CellButton`s, and turns pointer, fingers and keys into commands.
//! The buttons show the model, and never own state.

mod art;
mod cell_button;
mod grid;
mod illustration;
mod keys;
mod painter;
mod palette;
mod pointer;
mod proof;
mod raster;
mod row;
mod speech;
mod sprites;
mod styles;
mod touch;

pub(super) use art::draw_waste;
pub(super) use grid::{BoardGrid, LARGEST_SIDE};
pub(super) use illustration::Illustration;
pub(super) use keys::BoardKey;
pub(super) use pointer::BACK_BUTTON;
pub(super) use proof::badge_colours;
