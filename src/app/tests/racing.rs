//! Races and challenges.

use std::cmp::Ordering;

use super::world::World;
use crate::app::history::{Reply, Request};
use crate::app::*;
use crate::format::{self, Content};
use crate::game::Action::{self, Open};
use crate::game::{ClickKind, Guesses, SavedGame, Status, testing};
use crate::replay::Recording;

const FIELD: [&str; 2] = ["..*.*.", "......"];
/// One part of the 3BV each second.
const WIN: [(Action, usize, usize); 7] = [
    (Open, 1, 0),
    (Open, 1, 2),
    (Open, 0, 3),
    (Open, 1, 3),
    (Open, 1, 4),
    (Open, 0, 5),
    (Open, 1, 5),
];

fn played(moves: &[(Action, usize, usize)]) -> SavedGame {
    SavedGame::new(testing::played(&FIELD, moves))
}

fn watching(saved: SavedGame) -> World {
    let mut world = World::new();
    world.open(Content::Replay(Recording::from_saved(saved)));
    world
}

fn racing(saved: SavedGame) -> World {
    let mut world = watching(saved);
    world.run(Command::Race);
    world.run(Command::Drawn);
    world
}

fn solved(world: &World) -> [usize; 2] {
    world.app.race().unwrap().solved
}

#[test]
fn both_start_at_the_rivals_first_cell_and_the_rival_follows_the_clock() {
    let mut world = racing(SavedGame {
        start: Some(11),
        ..played(&WIN)
    });
    world.wait(5000);
    assert_eq!(solved(&world), [0, 0]);
    world.click(2, ClickKind::Open);
    assert_eq!(
        (world.saved().game.moves()[0].cell, solved(&world)),
        (6, [1, 1])
    );
    world.wait(2500);
    world.run(Command::TogglePause);
    world.wait(60_000);
    assert_eq!(solved(&world), [1, 3]);
    assert!(!world.app.can(&Command::Race));
}

#[test]
fn a_race_outlasts_a_restart_and_a_retry_and_sets_no_record() {
    let mut world = racing(played(&WIN));
    world.click(6, ClickKind::Open);
    world.click(8, ClickKind::Open);
    world.restart();
    assert_eq!(solved(&world), [2, 1]);
    assert!(!world.sets_record());
    assert_eq!(world.ending().duel.unwrap().result(), Ordering::Greater);
    world.run(Command::Retry);
    assert_eq!(solved(&world), [0, 0]);
    world.run(Command::NewGame);
    assert_eq!(world.app.race(), None);
}

#[test]
fn a_cleared_board_beats_any_time_and_two_losses_compare_their_3bv() {
    let result = |rival: &[_], own: &[usize]| {
        let mut world = racing(played(rival));
        for &cell in own {
            world.click(cell, ClickKind::Open);
            world.wait(2000);
        }
        world.ending().duel.unwrap().result()
    };
    let (loss, win) = ([WIN[0], WIN[1], (Open, 0, 2)], [6, 8, 3, 9, 10, 5, 11]);
    assert_eq!(result(&WIN, &win), Ordering::Less);
    assert_eq!(result(&loss, &win), Ordering::Greater);
    assert_eq!(result(&WIN, &[6, 2]), Ordering::Less);
    assert_eq!(result(&loss, &[6, 9, 2]), Ordering::Equal);
    assert_eq!(result(&loss, &[6, 9, 10, 2]), Ordering::Greater);
}

#[test]
fn a_mine_that_strict_put_under_a_guess_is_not_raced() {
    let mut lost = played(&WIN[..1]);
    lost.rules.guesses = Guesses::Strict;
    lost.game.move_mines(testing::layout(&["..*...", ".....*"]));
    lost.game.play(crate::game::Move {
        time_ms: 900,
        action: Open,
        cell: 11,
    });
    let race = racing(lost).saved();
    assert_eq!(race.game.layout().rows(), FIELD);
    assert_eq!(
        (race.rules.guesses, race.rival.unwrap().status),
        (Guesses::Strict, Status::Lost)
    );
}

#[test]
fn a_challenge_has_the_name_of_whoever_played_and_starts_the_same_race() {
    let challenge = |world: &mut World| {
        world.run(Command::Configure(Box::new(Settings {
            name: "Zoë".into(),
            ..Settings::default()
        })));
        world.app.challenge().unwrap()
    };
    for player in [None, Some("Kamil".to_owned())] {
        let replay = &mut watching(SavedGame {
            player: player.clone(),
            ..played(&WIN)
        });
        assert_eq!(challenge(replay).rival.unwrap().player, player);
    }

    let mut own = watching(played(&WIN));
    own.run(Command::Race);
    for (_, row, column) in WIN {
        own.click(row * 6 + column, ClickKind::Open);
    }
    let (sent, mut world) = (challenge(&mut own), World::new());
    own.run(Command::Review);
    assert_eq!(challenge(&mut own).rival, sent.rival);
    let text = format::challenge_as_text(&sent, sent.rival.as_ref().unwrap());
    world.open(format::read_pasted(&text).unwrap());
    assert_eq!(
        (world.app.rival(), world.saved().start),
        (sent.rival, Some(6))
    );
    assert_eq!(world.app.rival().unwrap().player.as_deref(), Some("Zoë"));
    world.click(6, ClickKind::Open);
    assert!(world.app.challenge().is_none());
    assert!(!world.sets_record() && world.app.challenge().is_some());
}

#[test]
fn a_game_of_the_list_is_raced() {
    let mut world = World::new();
    world.run(Command::Statistics(StatisticsCommand::Show(
        world.app.rules(),
    )));
    world.run(Command::Statistics(StatisticsCommand::Race(1)));
    world.answer(
        |it| matches!(it, Request::Race(1, _)),
        Ok(Reply::Game(played(&WIN).into())),
    );
    assert_eq!(world.app.rival().unwrap().elapsed_ms, 6000);
}
