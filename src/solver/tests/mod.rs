//! The solver against brute force, and the cases that players report.

pub mod brute;
mod necessity;
mod odds;
mod play;

use std::sync::atomic::AtomicBool;

static NEVER: AtomicBool = AtomicBool::new(false);
