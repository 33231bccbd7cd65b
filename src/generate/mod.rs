//! Dealing boards, and letting the solver play them.

mod dice;
mod field;
mod no_guess;
mod repair;

pub(crate) use field::deal;
pub(crate) use no_guess::{DealError, deal_no_guess};
