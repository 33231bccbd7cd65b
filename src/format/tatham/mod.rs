//! Simon Tatham's Mines: its game IDs, and the saved games that are built round one.

pub(super) mod id;
pub(super) mod saved;
