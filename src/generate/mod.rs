//! Dealing boards, moving their mines under Fair and Strict, and letting the solver play them.

mod autoplay;
mod coin_toss;
mod dice;
mod field;
mod grade;
mod graded;
mod no_guess;
mod referee;
mod repair;
#[cfg(test)]
mod tests;

pub(crate) use autoplay::autoplay;
pub(crate) use dice::nth_seed;
pub(crate) use field::random_start;
pub(crate) use grade::grade;
pub(crate) use no_guess::{DealError, deal_by};
pub(crate) use referee::{Referee, Ruling};
