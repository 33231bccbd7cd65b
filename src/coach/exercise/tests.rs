use super::*;
use crate::game::testing::{layout, played};
use crate::game::{Action, Tile};

static NEVER: AtomicBool = AtomicBool::new(false);

#[test]
fn every_proven_move_is_right_and_every_other_is_refuted() {
    for pattern in [
        Pattern::AllSafe,
        Pattern::OneOne,
        Pattern::Reduction,
        Pattern::MineCount,
    ] {
        let exercise = Exercise::drill(pattern, Scale::Small, 1, &NEVER).unwrap();
        let position = exercise.position();
        let covered = (position.size().cells()).filter(|&cell| position.tile(cell).can_open());
        for (cell, is_flag) in covered.flat_map(|cell| [(cell, false), (cell, true)]) {
            let mut tried = exercise.clone();
            let action = if is_flag { Action::Flag } else { Action::Open };
            let is_proven = exercise.analysis.probability[cell] == Some(f64::from(is_flag));
            let Feedback::Wrong(fault) = tried.judge(&[(action, cell)]) else {
                assert!(is_proven && !tried.position().tile(cell).can_open());
                continue;
            };
            assert!(!is_proven && tried.position() == position);
            match tried.refute(fault, &NEVER).unwrap() {
                Refutation::Proof(proof) => {
                    assert_eq!((proof.cell, proof.is_mine), (cell, !is_flag))
                }
                Refutation::Counterexample(mines) => {
                    assert_eq!(mines.contains(&cell), !is_flag);
                    assert_fits(position, &mines);
                }
            }
        }
    }
}

fn assert_fits(position: &Position, mines: &[Cell]) {
    let is_mine = |cell: &Cell| mines.contains(cell) || position.tile(*cell) == Tile::Flag;
    for cell in position.size().cells() {
        let around = position.size().neighbours(cell).filter(is_mine).count();
        assert!((position.tile(cell).number()).is_none_or(|number| usize::from(number) == around));
    }
    assert!(mines.len() as i64 <= position.flags_left());
}

#[test]
fn a_lucky_guess_is_wrong_too() {
    let tiles = [Tile::Covered, Tile::Open(1), Tile::Covered];
    let game = Game::from_tiles(layout(&["*.."]), &tiles).unwrap();
    let mut exercise = Exercise::new(game, Goal::Clear, Marks::default(), None, &NEVER).unwrap();
    for (cell, is_lucky) in [(2, true), (0, false)] {
        let feedback = exercise.judge(&[(Action::Open, cell)]);
        assert!(matches!(feedback, Feedback::Wrong(f) if f.cause == Cause::Unproven { is_lucky }));
    }
    assert_eq!(exercise.judge(&[(Action::Chord, 1)]), Feedback::Idle);
}

#[test]
fn a_mistake_comes_back_without_its_wrong_flags_and_with_its_answer_hidden() {
    use Action::*;
    let moves = [(Open, 0, 0), (Flag, 0, 5), (Question, 1, 5), (Open, 1, 2)];
    let game = played(&["....*.", "..*...", "......"], &moves);
    let mine = game.size().cell(1, 2).unwrap();
    let exercise = Exercise::before_mistake(&game, 3, mine, &NEVER).unwrap();
    assert_eq!(exercise.position().rows(), ["01....", "01....", "01...."]);
    assert_eq!(exercise.solution(None, &NEVER).unwrap().cell, mine);
    assert!(Exercise::before_mistake(&game, 4, mine, &NEVER).is_none());
    assert!(Exercise::before_mistake(&game, 3, 99, &NEVER).is_none());
}

#[test]
fn only_a_move_that_settles_the_spot_answers_a_mistake() {
    use Action::*;
    // Each end of the wall has a 1-1, and the cells of the middle are not proven.
    let rows = [
        "*..*..*..*..*..*..*.",
        "....................",
        "....................",
    ];
    let before = |column| {
        let game = played(&rows, &[(Open, 2, 0), (Open, 0, column)]);
        Exercise::before_mistake(&game, 1, column, &NEVER).unwrap()
    };
    let guess = before(1);
    assert!(
        [2, 17]
            .iter()
            .all(|cell| guess.analysis.safe.contains(cell))
    );
    assert_eq!(guess.clone().judge(&[(Open, 17)]), Feedback::Beside);
    assert_eq!(guess.clone().judge(&[(Open, 2)]), Feedback::Solved(2));

    let rows = [".*........*.", "............", ".*.........."];
    let game = played(&rows, &[(Open, 2, 6), (Open, 0, 10)]);
    let blunder = Exercise::before_mistake(&game, 1, 10, &NEVER).unwrap();
    let judge = |action, cell| blunder.clone().judge(&[(action, cell)]);
    assert_eq!(judge(Flag, 10), Feedback::Solved(10));
    assert_eq!(judge(Open, 11), Feedback::Solved(11));
    assert_eq!(judge(Open, 13), Feedback::Beside);
}
