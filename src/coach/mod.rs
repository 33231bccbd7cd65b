//! Proofs as a player would find them: a short run of steps, each with its name, told line by line.
//!
//! The solver says which cells are proven. `search` finds the cheapest `rule`s that lead to one, on
//! a `sheet` of what is known so far, and `narration` turns each into `claim`s and `drawing`s.

mod allowance;
mod breach;
mod chain;
mod chain_search;
mod claim;
mod cost;
mod count;
mod drawing;
mod drill;
mod exercise;
mod hint;
mod lesson;
mod narration;
mod pair;
mod pattern;
mod progress;
mod proof;
mod prover;
mod pursuit;
mod rating;
mod rule;
mod scan;
mod schedule;
mod search;
mod sheet;
#[cfg(test)]
mod tests;
mod trail;
mod walkthrough;

pub use claim::Claim;
pub use cost::{Cost, Costs, Usage};
pub use drawing::{Amount, Basis, Drawing, Ghost, Group, Mark};
pub use drill::{Scale, drill};
pub use exercise::{Cause, Exercise, Fault, Feedback, Goal, Marks, Refutation};
pub use hint::{Hint, best_open, hint};
pub use lesson::{Lesson, Stage};
pub use pattern::Pattern;
pub use progress::{Mastery, Progress};
pub use proof::{Line, Proof, Step};
pub use prover::{cheapest_pattern, pattern_of, proof_of};
pub use rating::Rating;
pub use schedule::Schedule;
pub use walkthrough::Walkthrough;
