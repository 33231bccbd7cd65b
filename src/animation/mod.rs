//! Timers on the main loop. Nothing here knows the game.

mod chain;
#[cfg(test)]
pub mod testing;
mod timer;

pub use chain::Chain;
pub use timer::Timer;
