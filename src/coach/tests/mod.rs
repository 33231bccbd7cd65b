//! Proofs against brute force, the names of patterns, and the hints of whole games.

mod benchmark;
mod evil;
mod games;
mod hints;
mod patterns;
mod soundness;

use std::sync::atomic::AtomicBool;

static NEVER: AtomicBool = AtomicBool::new(false);
