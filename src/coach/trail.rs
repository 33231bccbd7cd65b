//! Cutting a run of deductions down to those that its end rests on.

use super::rule::Deduction;
use super::sheet::Sheet;
use crate::game::Cell;
use crate::solver::Budget;

/// A longer trail is not tried without each of its deductions, which takes its length squared.
const LONGEST_TRIED: usize = 48;
/// What looking at one number costs, in the solver's steps.
const STEPS_PER_LOOK: u64 = 200;

/// A limit on the search. Once it is used up or cancelled, only what is cheap goes on.
pub(super) struct Allowance<'a>(pub(super) Budget<'a>);

impl Allowance<'_> {
    pub(super) fn take(&mut self, looks: usize) -> bool {
        self.0.spend(looks as u64 * STEPS_PER_LOOK) == Ok(true)
    }
}

/// Makes each deduction again on `sheet`, and leaves out those that no longer settle anything.
pub(super) fn replay<'a>(
    sheet: &mut Sheet,
    trail: impl IntoIterator<Item = &'a Deduction>,
) -> Vec<Deduction> {
    let again = |old: &Deduction| old.rule.deduce(sheet).inspect(|new| new.enter(sheet));
    trail.into_iter().filter_map(again).collect()
}

/// The part of `trail` after which `holds` is still true. That looks only at the cells round
/// `numbers`, unless it `counts`.
pub(super) fn shorten(
    start: &Sheet,
    trail: &[Deduction],
    (mut numbers, mut counts): (Vec<Cell>, bool),
    holds: impl Fn(&Sheet) -> bool,
) -> Vec<Deduction> {
    let mut kept = Vec::new();
    for deduction in trail.iter().rev() {
        let is_seen = |cell| (start.known.neighbours(cell)).any(|near| numbers.contains(&near));
        if counts || deduction.cells().any(is_seen) {
            numbers.extend(deduction.rule.numbers());
            counts |= deduction.rule.counts();
            kept.push(deduction.clone());
        }
    }
    kept.reverse();
    if kept.len() > LONGEST_TRIED {
        return kept;
    }
    for spared in (0..kept.len()).rev() {
        let mut sheet = start.clone();
        let others = kept
            .iter()
            .enumerate()
            .filter(|&(index, _)| index != spared);
        let fewer = replay(&mut sheet, others.map(|(_, deduction)| deduction));
        if holds(&sheet) {
            kept = fewer;
        }
    }
    kept
}

pub(super) fn effort(trail: &[Deduction]) -> usize {
    trail.iter().map(|deduction| deduction.rule.effort()).sum()
}
