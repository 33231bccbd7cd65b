//! Judging moves by what the player could see when they made them.

mod account;
mod explain;
mod judge;
mod luck;
mod moves;
mod patterns;
mod pauses;
mod performance;
#[cfg(test)]
mod tests;
mod verdict;

pub use account::{Account, Use, Waste};
pub use explain::{Explanation, explain, explain_loss, explain_loss_from};
pub use judge::Choice;
pub use luck::Luck;
pub use moves::review;
pub use patterns::patterns;
pub use pauses::{Pause, longest_pauses};
pub use performance::{Mistake, Performance, performance};
pub use verdict::{Kind, Verdict};
