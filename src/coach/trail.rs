//! Cutting a run of deductions down to those that its end rests on.

use super::rule::{Deduction, replay};
use super::sheet::Sheet;
use crate::game::Cell;

/// A longer trail is not tried without each of its deductions, which takes its length squared.
const LONGEST_TRIED: usize = 48;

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
