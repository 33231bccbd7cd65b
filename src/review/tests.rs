use std::sync::atomic::AtomicBool;

use proptest::prelude::*;

use super::*;
use crate::game::Action::{Chord, Flag, Open};
use crate::game::testing::{any_game, played, seeded};
use crate::game::{Game, Status};
use crate::solver::tests::brute;

static NEVER: AtomicBool = AtomicBool::new(false);

fn kinds(game: &Game) -> Vec<Kind> {
    review(game, &NEVER)
        .unwrap()
        .iter()
        .map(|judged| judged.kind)
        .collect()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn judgements_match_brute_force_and_their_explanations(game in any_game(4)) {
        let judgements = review(&game, &NEVER).unwrap();
        let opens = |index: usize| matches!(game.moves()[index].action, Open | Chord) && game.changed_by(index).len() > 0;
        let expected = (0..game.moves().len()).filter(|&index| opens(index));
        prop_assert!(expected.eq(judgements.iter().map(|judged| judged.move_index)));
        for judged in judgements.iter().skip(1) {
            let explained = explain(&game, judged.move_index, &NEVER).unwrap();
            let chances = brute::chances(&explained.position).unwrap();
            let risk = chances[judged.cell].unwrap();
            prop_assert!((judged.risk - risk).abs() < 1e-12);
            prop_assert_eq!(judged.kind, Kind::of(risk, chances.contains(&Some(0.0))));
            prop_assert_eq!((explained.judgement.kind, explained.judgement.cell), (judged.kind, judged.cell));
            prop_assert_eq!(explained.proof.is_none(), judged.kind == Kind::ForcedGuess);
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
    let missed = explain(&game, 2, &NEVER).unwrap().proof.unwrap();
    assert_eq!((missed.cell, missed.is_mine), (4, false));
    let mine = explain_loss(&game, &NEVER).unwrap().proof.unwrap();
    assert_eq!((mine.cell, mine.is_mine, mine.clues), (2, true, vec![1]));
    assert_eq!(review(&game, &AtomicBool::new(true)), None);
}

#[test]
fn a_chord_is_judged_by_its_worst_cell() {
    let game = played(
        ROW,
        &[(Open, 0, 0), (Open, 0, 3), (Flag, 0, 4), (Chord, 0, 3)],
    );
    let loss = explain_loss(&game, &NEVER).unwrap().judgement;
    assert_eq!(
        (loss.move_index, loss.cell, loss.kind),
        (3, 2, Kind::Blunder)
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
    let loss = explain_loss(&loaded, &NEVER).unwrap().judgement;
    assert_eq!((loss.cell, loss.kind), (5, Kind::ForcedGuess));
    assert!((loss.risk - 2.0 / 6.0).abs() < 1e-12);
}
