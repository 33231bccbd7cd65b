//! Judging moves by what the player could see when they made them.

mod explain;
mod findings;
mod judge;
mod luck;
mod patterns;
#[cfg(test)]
mod tests;

pub use explain::{Explanation, explain, explain_loss, explain_loss_from};
pub use findings::{Findings, Mistake, findings};
pub use judge::{Judgement, Kind, review};
pub use luck::Luck;
pub use patterns::patterns;
