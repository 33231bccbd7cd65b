//! Hints that the player can act on, so that asking again always gets somewhere.

use std::sync::atomic::AtomicBool;

use super::analysis::Analysis;
use super::error::SolveError;
use super::hint::{Hint, best_open, hint_from, simplest_proof};
use crate::game::{Cell, Position};

/// Like [`hint_from`], but it offers no mine when no flag is left, and a `passed` cell only
/// when there is no other.
pub(crate) fn playable_hint(
    position: &Position,
    analysis: &Analysis,
    near: Cell,
    passed: &[Cell],
    cancel: &AtomicBool,
) -> Result<Option<Hint>, SolveError> {
    let has_flags = position.flags_left() > 0;
    match hint_from(position, analysis, Some(near), cancel)? {
        Some(Hint::Proven(proof))
            if passed.contains(&proof.cell) || proof.is_mine && !has_flags => {}
        playable => return Ok(playable),
    }
    let proven = analysis
        .safe
        .iter()
        .chain(analysis.mined.iter().filter(|_| has_flags));
    let is_new = |cell: &Cell| position.tile(*cell).can_open() && !passed.contains(cell);
    let cells: Vec<Cell> = proven.copied().filter(is_new).collect();
    match simplest_proof(position, analysis, &cells, Some(near), cancel)? {
        Some(proof) => Ok(Some(Hint::Proven(proof))),
        None => best_open(position, analysis, cancel),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::position;

    fn hinted(mines: usize, row: &str, passed: &[Cell]) -> Hint {
        let (position, never) = (position(mines, &[row]), AtomicBool::new(false));
        let analysis = crate::solver::analyze(&position, &never).unwrap();
        playable_hint(&position, &analysis, 0, passed, &never)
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
