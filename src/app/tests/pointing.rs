//! The pointer of a game played here, and the figures that may show during one.

use super::world::World;
use crate::app::*;
use crate::format::{self, Content, Format};
use crate::game::{Board, Cell, ClickKind, Gesture, Guesses, Rules, SavedGame, Status};
use crate::replay::Figures;

fn start(guesses: Guesses) -> World {
    let mut world = World::new();
    world.run(Command::Drawn);
    world.run(Command::Choose(Rules {
        guesses,
        ..Board::custom(16, 16, 40).unwrap().into()
    }));
    world.send(Command::Point(Some((9.0, 9.0))));
    click(&mut world, 0, ClickKind::Open);
    world
}

fn click(world: &mut World, cell: Cell, kind: ClickKind) {
    let place = ((cell % 16) as f64 + 0.25, (cell / 16) as f64 + 0.75);
    world.send(Command::Point(Some(place)));
    world.click(cell, kind);
}

fn path(world: &World) -> Option<f64> {
    Figures::of(&world.saved()).path
}

fn assert_exports_alike(saved: &SavedGame) {
    for format in [Format::Toml, Format::Evf, Format::Rawvf] {
        let written = format::write(&Content::Game(saved.clone()), format).unwrap();
        let again = format::read(&written.bytes, None).unwrap().content;
        let figures = Figures::of(again.saved().unwrap());
        assert_eq!(figures, Figures::of(saved), "{format:?}");
    }
}

#[test]
fn the_pointer_is_followed_only_while_the_clock_runs() {
    let mut world = start(Guesses::Classic);
    assert_eq!(path(&world), Some(0.0));
    world.send(Command::Point(Some((3.25, 4.75))));
    world.run(Command::TogglePause);
    world.send(Command::Point(Some((15.0, 15.0))));
    world.restart();
    assert_eq!(path(&world), Some(80.0));
    world.run(Command::Resume);
    world.send(Command::Point(None));
    world.send(Command::Point(Some((3.25, 5.75))));
    world.win();
    world.send(Command::Point(Some((15.0, 15.0))));
    world.wait(1000);
    assert_eq!(path(&world), Some(96.0));
}

#[test]
fn a_path_has_its_true_length_at_any_angle_and_in_steps_of_any_size() {
    for degrees in (0..90).step_by(9) {
        for steps in [10, 100, 1000] {
            let mut world = start(Guesses::Classic);
            let (down, across) = f64::from(degrees).to_radians().sin_cos();
            for step in 1..=steps {
                let cells = 10.0 * f64::from(step) / f64::from(steps);
                let place = (0.25 + cells * across, 0.75 + cells * down);
                world.send(Command::Point(Some(place)));
            }
            world.win();
            let path = path(&world).unwrap();
            assert!(
                (path - 160.0).abs() < 5.0,
                "{path} at {degrees}° in {steps} steps"
            );
        }
    }
}

#[test]
fn a_game_exports_with_its_figures_after_undo_and_under_every_rule() {
    for guesses in [Guesses::Classic, Guesses::Fair] {
        let mut world = start(guesses);
        let mine = world.closed(true)[0];
        click(&mut world, mine, ClickKind::Mark);
        world.run(Command::Undo);
        world.run(Command::Gesture(Gesture::on(256, ClickKind::Open)));
        while let Some(&safe) = world.closed(false).last() {
            world.send(Command::Point(None));
            world.wait(70);
            click(&mut world, safe, ClickKind::Open);
        }
        assert_eq!(world.saved().game.status(), Status::Won);
        assert!(path(&world) > Some(500.0));
        assert_exports_alike(&world.saved());
    }
}

#[test]
fn a_review_shows_the_pointer_and_play_goes_on_with_its_past() {
    let mut world = start(Guesses::Classic);
    world.wait(1000);
    world.send(Command::Point(Some((3.25, 4.75))));
    world.wait(1000);
    world.send(Command::Point(Some((9.0, 9.0))));
    world.win();
    world.run(Command::Review);
    world.run(Command::Transport(Transport::Seek { time_ms: 1500 }));
    assert_eq!(world.app.picture().pointer, Some((3.25, 4.75)));
    world.run(Command::PlayFromHere);
    assert_eq!(world.saved().trail.samples().len(), 2);
    world.run(Command::Retry);
    assert!(world.saved().trail.is_empty());
}

#[test]
fn a_game_by_keys_has_no_pointer() {
    let mut world = World::new();
    world.begin(2);
    assert!(!format::write_save(&world.saved()).contains("pointer"));
    assert_eq!(path(&world), None);
}

#[test]
fn live_figures_are_for_those_who_ask() {
    let mut world = start(Guesses::Classic);
    assert_eq!(world.app.live_figures(), None);
    world.run(Command::Configure(Box::new(Settings {
        live_figures: true,
        ..world.app.settings().clone()
    })));
    click(&mut world, 0, ClickKind::Chord);
    let live = world.app.live_figures().unwrap();
    assert_eq!((live.clicks, live.resting_ms), (Some(2), None));
    world.run(Command::TogglePause);
    let resting_ms = world.app.live_figures().unwrap().resting_ms;
    assert_eq!(resting_ms, Some(world.saved().elapsed_ms));
}

#[test]
fn a_move_has_the_time_of_its_event_though_a_tick_came_first() {
    let mut world = World::new();
    world.begin(0);
    let mine = world.closed(true)[0];
    let flag = || Command::Gesture(Gesture::on(mine, ClickKind::Mark));
    let last_ms = |world: &World| world.saved().game.moves().last().unwrap().time_ms;
    world.wait(2000);
    let now_ms = world.saved().elapsed_ms;
    world.send_late(flag(), 500);
    assert_eq!(last_ms(&world), now_ms - 500);
    world.send_late(flag(), 900);
    assert_eq!(last_ms(&world), now_ms - 500, "moves keep their order");
    world.wait(0);
    assert_eq!(world.saved().elapsed_ms, now_ms + 1);
    world.send_late(world.losing_click(), 301);
    world.wait(1000);
    assert_eq!(world.saved().elapsed_ms, now_ms - 300);
}

#[test]
fn a_chord_on_a_finished_board_restarts_unless_it_was_among_the_last_clicks() {
    // Each chord comes after a wait, and was held for some of it. Which is the first to restart?
    let restarts_at = |chords: &[(u64, u64)]| {
        let mut world = World::new();
        world.begin(0);
        world.run(Command::PlayAgain { held_ms: 0 });
        world.run(world.losing_click());
        chords.iter().position(|&(wait_ms, held_ms)| {
            world.wait(wait_ms);
            world.run(Command::PlayAgain { held_ms });
            world.app.saved().is_none()
        })
    };
    assert_eq!(restarts_at(&[(600, 60)]), Some(0));
    assert_eq!(restarts_at(&[(100, 60), (600, 60)]), Some(1));
    assert_eq!(restarts_at(&[(3000, 3100), (100, 60)]), Some(1));
    assert_eq!(restarts_at(&[(250, 60); 9]), Some(6));
}
