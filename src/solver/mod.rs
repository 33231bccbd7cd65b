//! Reasoning about what the player can see. Flags are opinions, and nothing here trusts them.
//!
//! [`Knowledge`] applies the rules for one and two numbers. What they leave is split into
//! components (`frontier`), each put in order (`order`), swept (`sweep`) and counted (`counts`),
//! and `odds` joins the counts under the total of mines. `docs/solver.md` has the method.

mod analysis;
mod budget;
mod clue;
mod counts;
mod dilemma;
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
pub mod tests;
mod toss;
mod weights;
mod witnesses;

pub use analysis::{Analysis, analyze, analyze_within, percent};
pub use budget::Budget;
pub use error::SolveError;
pub use guess::{Guess, best_guess};
pub use knowledge::{Fact, Knowledge};
pub use layouts::{Count, Layouts};
pub use necessity::Necessity;
pub use odds::{prove, solve};
pub use strategy::{Merit, choose};
pub use weights::pick;
pub use witnesses::witnesses;
