//! Dealing boards, moving their mines under Fair and Strict, and letting the solver play them.

mod autoplay;
mod coin_toss;
mod daily;
mod dice;
mod field;
mod grade;
mod graded;
mod no_guess;
mod referee;
mod repair;
#[cfg(test)]
mod tests;

pub use autoplay::autoplay;
pub use daily::{daily_rules, deal_daily};
pub use dice::nth_seed;
pub use field::random_start;
pub use grade::grade;
pub use no_guess::{DealError, deal_by};
pub use referee::{Redraw, Referee};
