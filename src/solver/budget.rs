//! A limit on work, counted in steps so that results repeat on every machine.

use std::sync::atomic::{AtomicBool, Ordering};

use super::error::SolveError;

/// A step is about a nanosecond of work, and holds at most a quarter of a byte.
#[derive(Debug)]
pub struct Budget<'a> {
    left: u64,
    cancel: &'a AtomicBool,
}

impl<'a> Budget<'a> {
    /// What one position may take when somebody waits for the answer.
    pub const FULL: u64 = 3_000_000_000;
    /// What one of many positions may take. Ordinary play stays far below it.
    pub const QUICK: u64 = 10_000_000;

    pub fn new(steps: u64, cancel: &'a AtomicBool) -> Self {
        Self {
            left: steps,
            cancel,
        }
    }

    pub fn left(&self) -> u64 {
        self.left
    }

    /// Takes `steps`, and says whether there were that many.
    pub fn spend(&mut self, steps: u64) -> Result<bool, SolveError> {
        if self.cancel.load(Ordering::Relaxed) {
            return Err(SolveError::Cancelled);
        }
        let enough = steps <= self.left;
        self.left = self.left.saturating_sub(steps);
        Ok(enough)
    }

    /// Another budget, which is cancelled together with this one.
    pub fn beside(&self, steps: u64) -> Self {
        Self::new(steps, self.cancel)
    }
}
