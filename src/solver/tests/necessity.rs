//! Forced guesses, against their definition worked out over every layout.

use std::sync::atomic::AtomicBool;

use proptest::prelude::*;

use super::brute;
use crate::game::testing::{position, seeded};
use crate::game::{Cell, Position};
use crate::solver::{Budget, Necessity, analyze};

static NEVER: AtomicBool = AtomicBool::new(false);

fn necessity(position: &Position, cell: Cell) -> Necessity {
    let budget = &mut Budget::new(Budget::FULL, &NEVER);
    let analysis = analyze(position, &NEVER).unwrap();
    analysis.necessity(&[cell], budget).unwrap()
}

#[test]
fn every_guess_is_judged_as_brute_force_judges_it() {
    let seen = std::cell::RefCell::new(std::collections::HashSet::new());
    let views = prop_oneof![brute::any_view(), brute::late_view()];
    proptest!(seeded(1200), |((_, position) in views)| {
        let layouts = brute::layouts(&position, &brute::numbers(&position), true);
        let in_doubt = |cell: &Cell| layouts.iter().any(|mines| (mines ^ layouts[0]) >> cell & 1 == 1);
        for cell in position.size().cells().filter(in_doubt) {
            let expected = brute::necessity(&position, &layouts, cell);
            seen.borrow_mut().insert(std::mem::discriminant(&expected));
            prop_assert_eq!(necessity(&position, cell), expected, "{}", cell);
        }
    });
    assert_eq!(seen.borrow().len(), 4, "some kind never came up");
}

#[test]
fn a_pair_is_sealed_while_safe_cells_remain_elsewhere() {
    let position = position(5, &[".3X2....", ".3X2...."]);
    let cells = vec![0, 8];
    assert_eq!(
        necessity(&position, 0),
        Necessity::Sealed { cells, mines: 1 }
    );
    assert_eq!(necessity(&position, 5), Necessity::Needless);
}
