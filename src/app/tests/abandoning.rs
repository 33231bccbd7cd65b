//! When a game that is set aside counts as abandoned.

use super::world::World;
use crate::app::*;
use crate::game::{ClickKind, Dealing, Identity, Status};

fn history(world: &World) -> Vec<(Option<Identity>, Status)> {
    let games = world.machine.history.iter();
    games
        .map(|game| (game.identity, game.game.status()))
        .collect()
}

#[test]
fn a_game_is_abandoned_only_after_more_than_its_first_click() {
    let mut world = World::new();
    world.begin(0);
    let real = world.begin(1);
    world.restart();
    assert_eq!(world.machine.abandoned(), []);
    world.run(Command::NewGame);
    assert_eq!(world.machine.abandoned(), [real]);
}

#[test]
fn an_abandoned_game_that_is_restored_and_won_counts_once_and_sets_a_record() {
    let mut world = World::new();
    let game = world.begin(1);
    world.run(Command::NewGame);
    world.restart();
    world.run(Command::Restore);
    assert!(world.sets_record());
    assert_eq!(history(&world), [(game, Status::Won)]);
}

#[test]
fn a_locked_history_hears_of_it_after_a_kill_and_before_the_games_that_followed() {
    let mut world = World::new();
    world.machine.is_locked = true;
    let [left, won] = [(); 2].map(|()| world.begin(1));
    world.win();
    world.kill();
    world.machine.is_locked = false;
    world.run(Command::Drawn);
    assert_eq!(
        history(&world),
        [(left, Status::Playing), (won, Status::Won)]
    );
    assert_eq!(world.machine.abandoned(), [left]);
}

#[test]
fn a_launch_or_a_look_at_the_game_does_not_bring_a_deleted_entry_back() {
    let mut world = World::new();
    world.begin(1);
    world.run(Command::NewGame);
    world.machine.history.clear();
    world.restart();
    world.run(Command::Restore);
    world.run(Command::NewGame);
    assert_eq!(history(&world), []);
}

#[test]
fn a_file_is_abandoned_only_after_a_move_in_it() {
    let mut world = World::new();
    for moves in [0, 1] {
        world.load(&["*..*", "*..*"], &[".2..", "...."]);
        (0..moves).for_each(|_| world.click(0, ClickKind::Mark));
        world.run(Command::NewGame);
        assert_eq!(world.machine.abandoned().len(), moves);
    }
}

#[test]
fn a_game_that_a_launch_sets_aside_is_abandoned_once_another_begins() {
    let mut world = World::new();
    let game = world.begin(1);
    world.run(Command::Close);
    world.kill();
    world.run(Command::Start {
        board: None,
        dealing: Dealing::Ordinary,
        guesses: None,
        seed: None,
    });
    assert_eq!(world.machine.abandoned(), []);
    world.begin(0);
    assert_eq!(world.machine.abandoned(), [game]);
}
