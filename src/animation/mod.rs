//! Timers on the main loop. Nothing here knows the game.

mod chain;
#[cfg(test)]
pub(crate) mod testing;
mod timer;

pub(crate) use chain::Chain;
pub(crate) use timer::Timer;
