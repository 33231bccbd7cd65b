//! Reasoning about what the player can see. Flags are opinions, and nothing here trusts them.
//!
//! [`Knowledge`] applies the rules for one and two numbers. What they leave is split into
//! components (`frontier`), each put in order (`order`), swept (`sweep`) and counted (`counts`),
//! and `odds` joins the counts under the total of mines. `docs/solver.md` has the method.

mod analysis;
mod budget;
mod clue;
mod counts;
mod error;
mod estimate;
mod frontier;
mod hint;
mod knowledge;
mod odds;
mod order;
mod patterns;
mod proof;
mod several;
mod sweep;
mod weights;

pub(crate) use analysis::{Analysis, analyze};
pub(crate) use budget::Budget;
pub(crate) use error::SolveError;
pub(crate) use hint::{Hint, best_open, hint, simplest_proof};
pub(crate) use knowledge::{Fact, Knowledge};
pub(crate) use odds::{prove, solve};
pub(crate) use proof::{Proof, Reason};
pub(crate) use strategy::choose;
mod endgame;
mod strategy;
mod tosses;
pub(crate) fn tune(i: usize) -> f64 {
    static T: std::sync::LazyLock<Vec<f64>> = std::sync::LazyLock::new(|| {
        let d = [
            1000.0, 0.052, 0.93, 8.0, 0.2, 1e6, 30.0, 2.0, 1e-6, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0,
        ];
        (0..d.len())
            .map(|i| std::env::var(format!("T{i}")).map_or(d[i], |v| v.parse().unwrap()))
            .collect()
    });
    T[i]
}
