//! Judging moves by what the player could see when they made them.

mod explain;
mod judge;
mod luck;
mod moves;
mod patterns;
mod performance;
#[cfg(test)]
mod tests;
mod verdict;

pub use explain::{Explanation, explain, explain_loss, explain_loss_from};
pub use judge::Choice;
pub use luck::Luck;
pub use moves::review;
pub use patterns::patterns;
pub use performance::{Mistake, Performance, performance};
pub use verdict::{Kind, Verdict};
