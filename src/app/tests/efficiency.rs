//! A review's clicks, pauses and plan.

use super::world::World;
use crate::app::*;
use crate::format::Content;
use crate::game::Action::{Chord, Flag, Open};
use crate::game::{SavedGame, Status, testing};
use crate::replay::Recording;
use crate::review::Waste;

const EFFICIENCY: Command = Command::Transport(Transport::ToggleEfficiency);
const PLAN: Command = Command::Transport(Transport::TogglePlan);

fn replay() -> Content {
    let moves = [
        (Open, 0, 0),
        (Chord, 0, 0),
        (Chord, 0, 0),
        (Open, 0, 2),
        (Flag, 1, 2),
        (Open, 1, 5),
    ];
    let game = testing::played(&["....*.", "..*...", "......"], &moves);
    Content::Replay(Recording::from_saved(SavedGame::new(game)))
}

fn reviewing() -> World {
    let mut world = World::new();
    world.open(replay());
    world
}

fn moment(world: &World) -> Moment {
    match world.app.situation() {
        Situation::Replay(moment) => moment,
        other => panic!("{other:?}"),
    }
}

#[test]
fn the_account_opens_at_the_end_with_each_waste_on_the_board() {
    let mut world = reviewing();
    world.run(EFFICIENCY);
    let looks = world.app.picture().looks;
    let accents = (0..)
        .zip(&looks)
        .filter_map(|(cell, look)| Some((cell, look.accent?)));
    let wastes = [
        (0, Waste::NoEffect),
        (8, Waste::UnusedFlag),
        (11, Waste::EarlyOpen),
    ];
    assert_eq!(
        Vec::from_iter(accents),
        wastes.map(|(cell, it)| (cell, Accent::Wasted(it)))
    );
    assert!(matches!(world.news.last(), Some(News::Reviewed)));
    world.run(EFFICIENCY);
    assert!(
        world
            .app
            .picture()
            .looks
            .iter()
            .all(|look| look.accent.is_none())
    );
    let landmarks = world.app.watch().unwrap().landmarks();
    assert!(matches!(
        landmarks[..],
        [Landmark {
            move_index: 5,
            sign: Sign::Judged(_),
            ..
        }]
    ));
}

#[test]
fn every_mark_can_be_reached_from_both_sides_and_a_pause_has_its_proof() {
    let mut world = reviewing();
    world.run(EFFICIENCY);
    let mut go = |forward| {
        world.run(Command::Transport(Transport::Mark { forward }));
        (
            moment(&world).marked_move().unwrap().0,
            world.app.walkthrough().is_some(),
        )
    };
    let stops = [
        (5, true),
        (4, true),
        (3, true),
        (2, false),
        (1, false),
        (1, false),
    ];
    assert_eq!([false; 6].map(&mut go), stops);
    assert_eq!([true; 2].map(&mut go), [(2, false), (3, true)]);
    world.run(Command::Turn(Turn::Forward));
    world.run(Command::Transport(Transport::Faster(1)));
    assert!(!world.app.walkthrough().unwrap().is_first());
    world.run(Command::TogglePause);
    assert!(world.app.walkthrough().is_none());
}

#[test]
fn the_plan_plays_to_a_win_and_is_never_saved_for_the_game() {
    let mut world = reviewing();
    let game = world.saved();
    world.run(EFFICIENCY);
    let account = moment(&world);
    world.run(PLAN);
    world.wait(60_000);
    assert_eq!(moment(&world).status, Status::Won);
    let clicks = Some(moment(&world).moves);
    assert!(matches!(&account.topic, Topic::Efficiency(it) if it.plan_clicks == clicks));
    assert_eq!(world.app.content().unwrap().saved(), Some(&game));
    world.run(EFFICIENCY);
    assert_eq!(moment(&world), account);
    world.run(PLAN);
    world.run(Command::Escape);
    assert_eq!(moment(&world), account);
}

#[test]
fn leaving_cancels_the_search_and_a_late_review_is_not_lost() {
    let mut world = World::new();
    world.send(Command::Open(replay().into()));
    let review = std::mem::take(&mut world.tasks);
    world.send(EFFICIENCY);
    assert!(!world.app.can(&PLAN));
    world.send(EFFICIENCY);
    assert!(
        world
            .tasks
            .pop_back()
            .unwrap()
            .run()
            .unless_cancelled()
            .is_none()
    );
    world.run(EFFICIENCY);
    world.run(PLAN);
    world.tasks = review;
    world.run(Command::Tick);
    assert!(world.app.watch().unwrap().landmarks().is_empty());
    world.run(PLAN);
    assert_eq!(moment(&world).marks.unwrap().len(), 1);
}
