use std::sync::atomic::AtomicBool;

use proptest::prelude::*;

use super::*;
use crate::game::Action::{Chord, Flag, Open};
use crate::game::testing::{any_game, played, seeded};
use crate::game::{Game, Layout, Move, Size, Status, Tile};
use crate::solver::tests::brute;
use crate::solver::{self, Budget};

static NEVER: AtomicBool = AtomicBool::new(false);

fn kinds(game: &Game) -> Vec<Kind> {
    review(game, &NEVER)
        .unwrap()
        .iter()
        .map(|judged| judged.kind)
        .collect()
}

fn kind_of(risk: f64, is_needless: bool) -> Kind {
    match (risk, is_needless) {
        (0.0, _) => Kind::Proven,
        (1.0, _) => Kind::Blunder,
        (_, true) => Kind::NeedlessGuess,
        (_, false) => Kind::ForcedGuess,
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_risk_of_several_cells_matches_brute_force((_, position) in brute::any_view(), pick: u32) {
        let is_picked = |&cell: &usize| position.tile(cell).is_closed() && pick >> cell & 1 == 1;
        let cells: Vec<_> = position.size().cells().filter(is_picked).take(4).collect();
        let layouts = brute::layouts(&position, &brute::numbers(&position), true);
        let fatal = layouts.iter().filter(|&mines| cells.iter().any(|cell| mines >> cell & 1 == 1));
        let expected = fatal.count() as f64 / layouts.len() as f64;
        let analysis = solver::analyze(&position, &NEVER).unwrap();
        let (risk, exact) = analysis.risk(&cells, &Budget::new(Budget::FULL, &NEVER)).unwrap();
        prop_assert!(exact && (risk - expected).abs() < 1e-12);
        prop_assert_eq!(kind_of(risk, false), kind_of(expected, false));
    }

    #[test]
    fn verdicts_match_brute_force_and_their_explanations(game in any_game(4)) {
        let verdicts = review(&game, &NEVER).unwrap();
        let opens = |index: usize| matches!(game.moves()[index].action, Open | Chord) && game.changed_by(index).len() > 0;
        let expected = (0..game.moves().len()).filter(|&index| opens(index));
        prop_assert!(expected.eq(verdicts.iter().map(|judged| judged.move_index)));
        for judged in verdicts.iter().skip(1) {
            let explained = explain(&game, *judged, &NEVER).unwrap();
            let layouts = brute::layouts(&explained.position, &brute::numbers(&explained.position), true);
            let next = game.moves()[judged.move_index];
            let targets = judge::targets(&explained.position, next.action, next.cell);
            let fatal = layouts.iter().filter(|&mines| targets.iter().any(|cell| mines >> cell & 1 == 1));
            let risk = fatal.count() as f64 / layouts.len() as f64;
            prop_assert!((judged.risk - risk).abs() < 1e-12);
            let in_doubt = |cell: &&usize| layouts.iter().any(|mines| mines >> **cell & 1 == 1);
            let guessed = targets.iter().find(in_doubt).filter(|_| risk < 1.0);
            let necessity = guessed.map(|&cell| brute::necessity(&explained.position, &layouts, cell));
            prop_assert_eq!(judged.kind, kind_of(risk, !necessity.as_ref().is_some_and(|n| n.is_forced())));
            prop_assert_eq!(&explained.necessity, &necessity);
            prop_assert_eq!(explained.verdict, *judged);
            if !(explained.is_chord && judged.kind == Kind::Blunder) {
                prop_assert_eq!(explained.proof.is_none(), judged.kind == Kind::ForcedGuess);
            }
        }
        prop_assert_eq!(explain_loss(&game, &NEVER).is_some(), game.status() == Status::Lost);
    }
}

const ROW: &[&str] = &["..*..*..*"];

#[test]
fn each_kind_of_move_is_told_apart() {
    let game = played(
        ROW,
        &[(Open, 0, 0), (Open, 0, 3), (Open, 0, 6), (Open, 0, 2)],
    );
    let expected = [
        Kind::Proven,
        Kind::ForcedGuess,
        Kind::NeedlessGuess,
        Kind::Blunder,
    ];
    assert_eq!(kinds(&game), expected);
    assert_eq!(
        expected.map(|kind| Kind::from_id(kind.id())),
        expected.map(Some)
    );
    let missed = explain(&game, review(&game, &NEVER).unwrap()[2], &NEVER)
        .unwrap()
        .proof
        .unwrap();
    assert_eq!((missed.cell, missed.is_mine), (4, false));
    let mine = explain_loss(&game, &NEVER).unwrap().proof.unwrap();
    assert_eq!(
        (mine.cell, mine.is_mine, &mine.steps[0].clues),
        (2, true, &vec![1])
    );
    assert_eq!(review(&game, &AtomicBool::new(true)), None);
}

#[test]
fn a_chord_on_a_proven_mine_is_a_blunder() {
    let game = played(
        ROW,
        &[(Open, 0, 0), (Open, 0, 3), (Flag, 0, 4), (Chord, 0, 3)],
    );
    let loss = explain_loss(&game, &NEVER).unwrap().verdict;
    assert_eq!(
        (loss.move_index, loss.cell, loss.kind),
        (3, 2, Kind::Blunder)
    );
}

#[test]
fn a_verdict_uses_a_given_analysis_only_if_it_is_of_the_position() {
    let game = played(ROW, &[(Open, 0, 0), (Flag, 0, 2), (Open, 0, 5)]);
    let loss = explain_loss(&game, &NEVER);
    let solved = |moves| solver::analyze(played(ROW, moves).position(), &NEVER).unwrap();
    let from = |solved, cancel| explain::explain_loss_from(&game, Some(&solved), cancel);
    // Any solving would notice the cancellation.
    let cancelled = AtomicBool::new(true);
    assert_eq!(from(solved(&[(Open, 0, 0)]), &cancelled), loss);
    assert_eq!(from(solved(&[]), &NEVER), loss);
}

#[test]
fn a_guess_in_a_sealed_pair_is_forced_while_safe_cells_remain() {
    let rows = ["....*", ".....", "...**", "...*.", "....."];
    let game = played(&rows, &[(Open, 0, 0), (Open, 0, 4)]);
    let loss = explain_loss(&game, &NEVER).unwrap();
    assert!(!loss.analysis.safe.is_empty());
    assert_eq!(
        (kinds(&game)[1], loss.verdict.kind),
        (Kind::ForcedGuess, Kind::ForcedGuess)
    );
    let (cells, mines) = (vec![4, 9], 1);
    assert_eq!(
        loss.necessity,
        Some(solver::Necessity::Sealed { cells, mines })
    );
}

#[test]
fn a_first_click_on_a_mine_was_a_guess() {
    assert_eq!(kinds(&played(ROW, &[(Open, 0, 2)])), [Kind::ForcedGuess]);
}

#[test]
fn a_loss_without_moves_still_has_a_verdict() {
    let lost = played(ROW, &[(Open, 0, 0), (Open, 0, 5)]);
    let loaded = Game::from_tiles(lost.layout().clone(), lost.position().tiles()).unwrap();
    let loss = explain_loss(&loaded, &NEVER).unwrap().verdict;
    assert_eq!((loss.cell, loss.kind), (5, Kind::ForcedGuess));
    assert!((loss.risk - 2.0 / 6.0).abs() < 1e-12);
}

#[test]
fn a_chord_risks_all_its_cells_and_names_the_mine_that_it_hit() {
    let game = played(
        &["*..", "..."],
        &[(Open, 1, 1), (Flag, 0, 2), (Chord, 1, 1)],
    );
    let loss = explain_loss(&game, &NEVER).unwrap().verdict;
    for judged in [loss, review(&game, &NEVER).unwrap()[1]] {
        assert_eq!((judged.cell, judged.kind), (0, Kind::ForcedGuess));
        assert!((judged.risk - 0.8).abs() < 1e-12);
    }
}

#[test]
fn a_chord_on_a_disproven_flag_is_a_blunder_though_no_one_mine_is_proven() {
    let moves = [(Open, 0, 0), (Open, 0, 1), (Flag, 0, 2), (Chord, 0, 1)];
    let game = played(&["....", "*..*"], &moves);
    let loss = explain_loss(&game, &NEVER).unwrap();
    assert_eq!(kinds(&game).last(), Some(&Kind::Blunder));
    assert_eq!((loss.verdict.cell, loss.verdict.risk), (4, 1.0));
    let flag = loss.proof.unwrap();
    assert_eq!((flag.cell, flag.is_mine), (2, false));
}

#[test]
fn a_review_out_of_budget_calls_its_estimates_so_and_agrees_with_each_explanation() {
    // Numbers on every other cell of every other row are the hardest to count.
    let size = Size::new(24, 14).unwrap();
    let is_number = |cell| size.coordinates(cell).iter().all(|place| place % 2 == 0);
    let layout = Layout::new(size, |cell| !is_number(cell) && cell * cell % 37 < 15);
    let tile = |cell| match is_number(cell) {
        true => Tile::Open(layout.number(cell)),
        false => Tile::Covered,
    };
    let tiles = Vec::from_iter(size.cells().map(tile));
    let mut game = Game::from_tiles(layout.clone(), &tiles).unwrap();
    let odds = solver::analyze(game.position(), &NEVER)
        .unwrap()
        .probability;
    let is_guess = |&cell: &usize| odds[cell].is_some_and(|odds| (0.3..0.7).contains(&odds));
    let guesses = || size.cells().filter(is_guess);
    let lucky = guesses().find(|&cell| !layout.is_mine(cell));
    for cell in [lucky, guesses().rfind(|&cell| layout.is_mine(cell))] {
        game.play(Move {
            time_ms: 0,
            action: Open,
            cell: cell.unwrap(),
        });
    }
    let verdicts = moves::review_within(&game, Budget::new(0, &NEVER)).unwrap();
    let [hurried, fatal] = verdicts[..] else {
        panic!("{verdicts:?}");
    };
    assert_eq!((hurried.exact, fatal.exact), (false, true));
    assert_eq!(explain(&game, hurried, &NEVER).unwrap().verdict, hurried);
    assert_eq!(explain_loss(&game, &NEVER).unwrap().verdict, fatal);
}
