//! Judging moves by what the player could see when they made them.

mod explain;
mod findings;
mod judge;
mod luck;
mod patterns;
#[cfg(test)]
mod tests;

pub(crate) use explain::{Explanation, explain, explain_loss, explain_loss_from};
pub(crate) use findings::{Findings, Mistake, findings};
pub(crate) use judge::{Judgement, Kind, review};
pub(crate) use luck::Luck;
pub(crate) use patterns::patterns;
