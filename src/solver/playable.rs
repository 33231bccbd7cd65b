//! Hints that the player can act on, so that asking again always gets somewhere.

use std::sync::atomic::AtomicBool;

use super::analysis::analyze;
use super::error::SolveError;
use super::hint::{Hint, best_open, hint, simplest_proof};
use crate::game::{Cell, Position};

/// Like [`hint`], but it offers no mine when no flag is left, and a `passed` cell only
/// when there is no other.
pub(crate) fn playable_hint(
    position: &Position,
    near: Cell,
    passed: &[Cell],
    cancel: &AtomicBool,
) -> Result<Option<Hint>, SolveError> {
    let has_flags = position.flags_left() > 0;
    match hint(position, Some(near), cancel)? {
        Some(Hint::Proven(proof))
            if passed.contains(&proof.cell) || proof.is_mine && !has_flags => {}
        playable => return Ok(playable),
    }
    let analysis = analyze(position, cancel)?;
    let proven = analysis
        .safe
        .iter()
        .chain(analysis.mined.iter().filter(|_| has_flags));
    let is_new = |cell: &Cell| position.tile(*cell).can_open() && !passed.contains(cell);
    let cells: Vec<Cell> = proven.copied().filter(is_new).collect();
    match simplest_proof(position, &analysis, &cells, Some(near), cancel)? {
        Some(proof) => Ok(Some(Hint::Proven(proof))),
        None => best_open(position, &analysis, cancel),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::position;

    fn hinted(mines: usize, row: &str, passed: &[Cell]) -> Hint {
        playable_hint(&position(mines, &[row]), 0, passed, &AtomicBool::new(false))
            .unwrap()
            .unwrap()
    }

    #[test]
    fn without_a_flag_no_mine_is_offered() {
        assert!(matches!(hinted(3, ".10....FF.", &[]), Hint::Proven(proof) if proof.cell == 3));
        assert!(matches!(hinted(3, ".101...FF.", &[]), Hint::Proven(proof) if proof.is_mine));
        assert!(matches!(hinted(3, ".101...FFF", &[]), Hint::Guess { .. }));
    }

    #[test]
    fn a_passed_cell_makes_way_for_the_next() {
        let first = hinted(1, ".0..", &[]).cell();
        assert_ne!(hinted(1, ".0..", &[first]).cell(), first);
    }
}
