//! Reasoning about what the player can see. Flags are opinions, and nothing here trusts them.
//!
//! 1. [`Knowledge`] applies the rules for one and two numbers.
//! 2. `frontier` splits what they leave into independent components.
//! 3. `order` arranges each so that few numbers are half-finished at a time, and `sweep` merges
//!    equal states along it. So cost follows the width of a component, and not its length.
//! 4. `counts` counts the paths by their mines, and `odds` joins the components and the cells
//!    beyond them under the total. One pass back gives every chance.
//!
//! The problem is NP-hard, so past a [`Budget`] `estimate` takes over. `strategy` chooses guesses.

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
