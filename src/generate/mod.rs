//! Dealing boards, and letting the solver play them.

mod autoplay;
mod dice;
mod field;
mod no_guess;
mod repair;
#[cfg(test)]
mod tests;

pub(crate) use autoplay::autoplay;
pub(crate) use dice::nth_seed;
pub(crate) use field::random_start;
pub(crate) use no_guess::{DealError, deal_by};
