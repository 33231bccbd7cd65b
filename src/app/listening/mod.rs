//! Playing by ear: what a number needs, where to go next, and the lesson that teaches both.
//!
//! All of it is arithmetic on what a sighted player sees, with flags taken as placed. So none of
//! it is help, and a game stays ranked.

mod bearings;
mod direction;
mod need;
mod runs;
#[cfg(test)]
mod tests;
mod tutor;

pub use bearings::{Bearings, Work};
pub use direction::Direction;
pub use need::{Need, next_unfinished, safe_cells_left, unfinished};
pub use runs::{Run, end_of_run, runs};
pub use tutor::{Tip, Tutor};
