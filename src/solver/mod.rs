//! Reasoning about what the player can see. Flags are opinions, and nothing here trusts them.
//!
//! [`Knowledge`] applies the rules for one and two numbers. What they leave is split into
//! components (`frontier`), each put in order (`order`), swept (`sweep`) and counted (`counts`),
//! and `odds` joins the counts under the total of mines. `docs/solver.md` has the method.

mod analysis;
mod budget;
mod clue;
mod counts;
mod endgame;
mod error;
mod estimate;
mod frontier;
mod guess;
mod joint;
mod knowledge;
mod layouts;
mod necessity;
mod odds;
mod order;
mod outlook;
mod strategy;
mod sweep;
#[cfg(test)]
pub(crate) mod tests;
mod toss;
mod weights;
mod witnesses;

pub(crate) use analysis::{Analysis, analyze};
pub(crate) use budget::Budget;
pub(crate) use error::SolveError;
pub(crate) use guess::{Guess, best_guess};
pub(crate) use joint::any_mine;
pub(crate) use knowledge::{Fact, Knowledge};
pub(crate) use layouts::{Count, Layouts};
pub(crate) use necessity::{Necessity, necessity};
pub(crate) use odds::{prove, solve};
pub(crate) use strategy::{Merit, choose};
pub(crate) use weights::pick;
pub(crate) use witnesses::witnesses;
