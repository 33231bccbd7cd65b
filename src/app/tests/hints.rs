//! Reading and playing hints, and reading the reason for a loss.

use super::world::World;
use crate::app::*;
use crate::coach::Hint;
use crate::game::{ClickKind, Status};

const HINT: Command = Command::Hint { near: 0 };

fn loaded(mines: &[&str], cells: &[&str]) -> World {
    let mut world = World::new();
    world.load(mines, cells);
    world
}

fn rows(world: &World) -> Vec<String> {
    world.app.picture().position.rows()
}

fn place(world: &World) -> Option<(usize, usize)> {
    world
        .app
        .walkthrough()
        .map(|walkthrough| walkthrough.place())
}

#[test]
fn the_press_after_the_last_line_plays_a_hint_also_if_the_solver_was_slower() {
    for (mines, cells, after) in [
        (".*..*.", "1.1...", "1F11.."),
        (".*..*.", "1F1F..", "1F11.."),
        (".*..*.", "1.1.FF", "1.11FF"),
    ] {
        let mut world = loaded(&[mines], &[cells]);
        world.send(HINT);
        world.send(HINT);
        world.run(HINT);
        assert_eq!(rows(&world), [after]);
        assert!(world.app.follows_hint() && world.app.walkthrough().is_none());
    }
}

#[test]
fn a_hint_is_read_back_and_forth_and_plays_every_cell_that_it_proved() {
    let mut world = loaded(&["......*", "*.....*"], &["11.....", "......."]);
    world.run(HINT);
    assert!(!world.app.can(&Command::Turn(Turn::Back)));
    world.run(HINT);
    assert_eq!(place(&world), Some((2, 3)));
    world.run(Command::Turn(Turn::Back));
    assert_eq!(place(&world), Some((1, 3)));
    (0..5).for_each(|_| world.run(Command::Turn(Turn::Forward)));
    assert_eq!(
        (place(&world), &rows(&world)[0][..]),
        (Some((3, 3)), "11.....")
    );
    world.run(HINT);
    assert_eq!(rows(&world), ["110002.", ".10002."]);
}

#[test]
fn a_disproven_flag_looks_wrong_and_odds_make_way() {
    let mut world = loaded(&[".*..*."], &["1F1F.."]);
    world.run(Command::ShowOdds(true));
    (0..2).for_each(|_| world.run(HINT));
    let looks = world.app.picture().looks;
    assert_eq!(looks[3].face, Face::WrongFlag);
    assert!(looks.iter().all(|look| look.odds.is_none()));
}

#[test]
fn a_guess_is_said_at_the_first_press_and_played_at_the_second_even_under_a_flag() {
    let mut world = loaded(&["*.", ".."], &["FF", "11"]);
    world.run(HINT);
    assert!(matches!(
        world.app.situation(),
        Situation::Hint {
            hint: Hint::Guess(_),
            ..
        }
    ));
    assert_eq!(world.saved().game.status(), Status::Playing);
    world.run(HINT);
    assert!(world.saved().game.status().is_over());
}

#[test]
fn the_reason_for_a_loss_is_read_on_the_board_as_it_was_and_is_no_help() {
    let mut world = World::new();
    world.load(&["*...*."], &[".10..."]);
    world.click(0, ClickKind::Open);
    let practice = world.ending().practice;
    assert!(!world.app.can(&HINT));
    world.run(Command::ShowReason(true));
    assert_eq!(
        (place(&world), &rows(&world)[0][..]),
        (Some((1, 2)), ".10...")
    );
    world.run(HINT);
    let look = world.app.picture().looks[0];
    assert!(look.played && look.accent == Some(Accent::Mine) && !world.app.can(&HINT));
    world.run(Command::Escape);
    assert_eq!((place(&world), &rows(&world)[0][..]), (None, "X10..."));
    assert_eq!(world.ending().practice, practice);
}
