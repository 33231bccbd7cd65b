//! What is offered to the player.

use super::NEVER;
use super::games::solved_hint;
use crate::coach::{Basis, Claim, Hint, Pattern, Walkthrough, drill, hint};
use crate::game::Cell;
use crate::game::testing::position;
use crate::solver::{self, Guess};

fn walkthrough(mines: usize, rows: &[&str], near: Cell) -> Walkthrough {
    match solved_hint(&position(mines, rows), near) {
        Hint::Proof(walkthrough) => walkthrough,
        other => panic!("{other:?}"),
    }
}

fn guess(mines: usize, rows: &[&str]) -> Guess {
    match solved_hint(&position(mines, rows), 0) {
        Hint::Guess(guess) => guess,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_flagged_or_plain_mine_needs_no_step_and_no_clue() {
    for (row, ghosts) in [("1F1....", vec![]), ("1.1....", vec![(1, Basis::Given)])] {
        let walkthrough = walkthrough(2, &[row], 0);
        assert_eq!(walkthrough.proof().steps.len(), 1);
        assert_eq!(
            (&walkthrough.step().clues, &walkthrough.step().safe),
            (&vec![2], &vec![3])
        );
        let drawn = walkthrough.line().drawing.ghosts.iter();
        assert_eq!(
            drawn.map(|it| (it.cell, it.basis)).collect::<Vec<_>>(),
            ghosts
        );
    }
}

#[test]
fn the_number_that_shows_an_unflagged_mine_is_circled_once() {
    let mut plain = walkthrough(2, &["1.1...."], 0);
    assert_eq!(plain.line().drawing.witnesses, [(0, 1)]);
    plain.forward();
    assert_eq!(plain.line().drawing.witnesses, []);
    assert_eq!(walkthrough(2, &["1F1...."], 0).line().drawing.witnesses, []);
}

#[test]
fn stripes_mean_the_cells_that_the_line_speaks_of() {
    let patterns = [Pattern::OneTwoOne, Pattern::OneTwoTwoOne, Pattern::Corner];
    for (seed, pattern) in (0..30).zip(patterns.into_iter().cycle()) {
        let Hint::Proof(walkthrough) = solved_hint(
            drill(pattern, crate::coach::Scale::Small, seed).position(),
            0,
        ) else {
            panic!("a drill has a safe cell");
        };
        for line in walkthrough
            .proof()
            .steps
            .iter()
            .flat_map(|step| &step.lines)
        {
            let (groups, ghosts) = (&line.drawing.groups, &line.drawing.ghosts);
            let striped = Vec::from_iter(groups.iter().filter(|group| group.owner.is_none()));
            let mut cells = striped.iter().flat_map(|group| &group.cells);
            assert!(cells.all(|&cell| ghosts.iter().all(|ghost| ghost.cell != cell)));
            if let Some(Claim::Passes { .. }) = line.claims.last() {
                assert_eq!(striped.len(), 1, "{line:?}");
            }
        }
    }
}

#[test]
fn of_equal_proofs_the_nearest_is_offered() {
    let cells = [0, 10].map(|near| walkthrough(3, &["1.1.....1.1"], near).proof().cell);
    assert_eq!(cells, [3, 7]);
}

#[test]
fn a_wrong_flag_comes_before_a_nearer_cell() {
    let mut walkthrough = walkthrough(3, &["1.1....F1.1"], 0);
    assert_eq!(walkthrough.proof().cell, 7);
    assert_eq!(walkthrough.line().claims[0], Claim::AFlagIsWrong);
    assert_eq!(walkthrough.line().drawing.doubted, [7]);
    walkthrough.forward();
    assert!(walkthrough.line().claims.contains(&Claim::ThisFlagIsWrong));
}

#[test]
fn mines_that_lead_to_no_safe_cell_do_not_put_off_a_guess() {
    assert_eq!(guess(3, &["1.......1"]).risk, 0.2);
}

#[test]
fn a_flagged_cell_competes_as_a_guess_but_loses_a_tie() {
    let flagged = guess(2, &[".1.FFF"]);
    assert!(flagged.is_flagged && (flagged.risk - 1.0 / 3.0).abs() < 1e-12);
    assert_eq!(guess(1, &["F1."]).cell, 2);
}

#[test]
fn a_passed_cell_makes_way_for_the_next() {
    let position = position(3, &["1.1.....1.1"]);
    let analysis = solver::analyze(&position, &NEVER).unwrap();
    let cell = |passed| {
        hint(&position, &analysis, 0, passed, &NEVER)
            .unwrap()
            .unwrap()
            .cell()
    };
    assert_eq!([cell(&[]), cell(&[3]), cell(&[3, 7])], [3, 7, 3]);
}

#[test]
fn a_count_draws_its_groups_and_adds_them_up() {
    let mut walkthrough = walkthrough(2, &[".1...1."], 0);
    assert_eq!(
        (walkthrough.step().pattern, &walkthrough.step().safe),
        (Pattern::MineCount, &vec![3])
    );
    assert_eq!(
        walkthrough.line().claims,
        [Claim::Left { total: 2, left: 2 }]
    );
    walkthrough.forward();
    let groups = walkthrough.line().drawing.groups.iter();
    assert_eq!(
        groups.map(|it| &it.cells[..]).collect::<Vec<_>>(),
        [[0, 2], [4, 6]]
    );
    assert!(matches!(&walkthrough.line().claims[..], [Claim::Sum(terms)] if terms.len() == 2));
}

#[test]
fn a_count_allows_for_a_mine_that_two_groups_share() {
    let walkthrough = walkthrough(3, &[".2....", "......", "...2.."], 0);
    let step = walkthrough.step();
    assert_eq!((step.pattern, step.clues.len()), (Pattern::MineCount, 2));
    assert_eq!(
        step.lines[2].claims,
        [Claim::Repeats { sum: 4, repeats: 1 }]
    );
}

#[test]
fn a_reading_goes_through_every_line_and_back() {
    let mut walkthrough = walkthrough(3, &["11....", "......"], 0);
    let (first, mut places) = (walkthrough.clone(), vec![walkthrough.place()]);
    while walkthrough.forward() {
        places.push(walkthrough.place());
    }
    assert_eq!(places, [(1, 3), (2, 3), (3, 3)]);
    while walkthrough.back() {}
    assert_eq!(walkthrough, first);
}
