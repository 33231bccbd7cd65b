//! Learn. Its overview takes the place of the window's content, and is made when first asked for.
//! An exercise uses the game's own board and panel.

mod costs;
pub(super) mod notes;
mod overview;
mod rows;

pub(super) use overview::LearnOverview;
