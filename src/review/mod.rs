//! Judging moves by what the player could see when they made them.

mod explain;
mod judge;
mod luck;
mod patterns;
mod performance;
#[cfg(test)]
mod tests;

pub use explain::{Explanation, explain, explain_loss, explain_loss_from};
pub use judge::{Kind, Verdict, review};
pub use luck::Luck;
pub use patterns::patterns;
pub use performance::{Mistake, Performance, performance};
