//! How long the search for a proof may go on.

use crate::solver::Budget;

/// What looking at one number costs, in the solver's steps.
const STEPS_PER_LOOK: u64 = 200;

/// A limit on the search. Once it is used up or cancelled, only what is cheap goes on.
pub(super) struct Allowance<'a>(pub(super) Budget<'a>);

impl Allowance<'_> {
    pub(super) fn take(&mut self, looks: usize) -> bool {
        self.0.spend(looks as u64 * STEPS_PER_LOOK) == Ok(true)
    }
}
