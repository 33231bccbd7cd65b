//! Grades against a plain reading of their definition, and boards dealt to a grade.

use std::collections::BTreeSet;

use super::*;
use crate::game::testing::layout;
use crate::game::{Dealing, Rules, Tile};
use crate::generate::coin_toss::has_coin_toss;
use crate::generate::graded::GradedDealer;

/// Plays by plain sets, and asks `odds` at a stall.
fn grade_by_definition(
    layout: &Layout,
    start: Cell,
    odds: impl Fn(&Position) -> Vec<Option<f64>>,
) -> Option<Difficulty> {
    let size = layout.size();
    let mut decided = BTreeSet::from([start]);
    let (mut pairs, mut stalls) = (false, 0);
    while size
        .cells()
        .any(|cell| !layout.is_mine(cell) && !decided.contains(&cell))
    {
        let is_open = |cell: &Cell| decided.contains(cell) && !layout.is_mine(*cell);
        let need = |cells: &BTreeSet<Cell>| cells.iter().filter(|&&c| layout.is_mine(c)).count();
        let rest: BTreeSet<Cell> = size.cells().filter(|c| !decided.contains(c)).collect();
        let cells_of = |cell| &size.neighbours(cell).collect() & &rest;
        let clues: Vec<BTreeSet<Cell>> = size.cells().filter(is_open).map(cells_of).collect();
        let is_single = |cells: &&BTreeSet<Cell>| [0, cells.len()].contains(&need(cells));
        let singles = clues.iter().chain([&rest]).filter(is_single);
        let mut found: Vec<Cell> = singles.flatten().copied().collect();
        if found.is_empty() {
            for (a, b) in clues.iter().flat_map(|a| clues.iter().map(move |b| (a, b))) {
                if !a.is_disjoint(b) && need(b) == need(a) + (b - a).len() {
                    found.extend(a ^ b);
                }
            }
            pairs = true;
        }
        if found.is_empty() {
            let position = Position::new(layout.board(), |cell| match decided.contains(&cell) {
                false => Tile::Covered,
                true if layout.is_mine(cell) => Tile::Exploded,
                true => Tile::Open(layout.number(cell)),
            });
            let chances = odds(&position);
            found.extend(
                rest.iter()
                    .filter(|&&cell| matches!(chances[cell], Some(0.0 | 1.0))),
            );
            stalls += 1;
        }
        found.first()?;
        decided.extend(found);
    }
    Some(match (stalls, pairs) {
        (0, false) => Difficulty::Easy,
        (0, true) => Difficulty::Medium,
        (1 | 2, _) => Difficulty::Hard,
        _ => Difficulty::Evil,
    })
}

fn graded(text: &str, wanted: Difficulty, seed: u64) -> Result<(Layout, Cell), DealError> {
    let rules = Rules {
        dealing: Dealing::NoGuess(Some(wanted)),
        ..board(text).into()
    };
    let start = random_start(rules.board.size, seed);
    Ok((deal_by(rules, start, seed, &NEVER)?, start))
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_grade_follows_the_definition(mines in 2..=6_usize, start in 0..20_usize, seed: u64) {
        let layout = deal(Board::custom(5, 4, mines).unwrap(), start, seed);
        let expected = grade_by_definition(&layout, start, |position| brute::chances(position).unwrap());
        prop_assert_eq!(grade(&layout, start, &NEVER), expected);
        prop_assert!(expected.is_none() || !has_coin_toss(&Field::of(&layout, start)));
    }
}

#[test]
fn a_pair_or_a_square_that_no_number_can_tell_is_spotted() {
    for (rows, expected) in [
        (&["*.*.", "***.", "...."][..], true),
        (&["..*", "...", ".**"], true),
        (&["*...", ".*..", "..*."], true),
        (&["*...", ".*..", "...."], false),
    ] {
        assert_eq!(
            has_coin_toss(&Field::of(&layout(rows), 0)),
            expected,
            "{rows:?}"
        );
    }
}

#[test]
fn a_board_has_exactly_the_difficulty_that_was_asked_for() {
    for wanted in Difficulty::ALL {
        let (layout, start) = graded("7x7/10", wanted, 1).unwrap();
        let odds = |position: &Position| analyze(position, &NEVER).unwrap().probability;
        assert_eq!(grade_by_definition(&layout, start, odds), Some(wanted));
        for text in ["intermediate", "30x16/150"] {
            let (layout, start) = graded(text, wanted, 2).unwrap();
            assert_fair(&layout, board(text), start);
            assert!(layout.bbbv() > 1);
            assert_eq!(grade(&layout, start, &NEVER), Some(wanted), "{text}");
        }
    }
}

#[test]
fn a_search_for_what_does_not_exist_ends_with_its_budget_or_when_cancelled() {
    let search = |cancel| {
        let dealer = GradedDealer {
            field: Field::new(board("40x40/1"), 0),
            dice: Dice::new(1, Stream::Layout),
            wanted: Difficulty::Evil,
            budget: Budget::new(Budget::QUICK, cancel),
        };
        dealer.run()
    };
    assert_eq!(search(&NEVER), Ok(None));
    static CANCELLED: AtomicBool = AtomicBool::new(true);
    assert!(search(&CANCELLED).is_err());
}
