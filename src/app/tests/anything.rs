//! Random commands, failed writes, and kills at any point.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;

use super::world::World;
use crate::app::ranking::has_progress;
use crate::app::*;
use crate::format::Content;
use crate::game::{
    Board, ClickKind, Game, Gesture, Guesses, Identity, Layout, PracticeReason, Rules, SavedGame,
    Status, testing,
};
use crate::replay::Recording;

/// What the player has seen and done, which no restart takes back.
#[derive(Default)]
struct Memory {
    /// The games with real progress, each with the most time that the disk has held of it.
    stored: BTreeMap<Option<Identity>, u64>,
    /// The layouts on which help was shown before their game had ended.
    helped: Vec<Layout>,
    /// The game that the position or replay on the board was taken from.
    source: Option<SavedGame>,
    /// The layouts whose ranked game the player has seen end.
    finished: Vec<Layout>,
    /// The latest state of each game that this run has played, with whether it has ended.
    played: BTreeMap<Option<Identity>, (Game, bool)>,
    /// Those of them that this run has moved in, and so must count when they are left.
    moved: BTreeSet<Option<Identity>>,
}

fn step(world: &mut World, memory: &mut Memory, choice: u8, pick: usize) {
    let click = |cells: Vec<usize>, kind| {
        Command::Gesture(Gesture::on(
            cells.get(pick % cells.len().max(1)).map_or(0, |&c| c),
            kind,
        ))
    };
    let live = world
        .app
        .watch()
        .is_none()
        .then(|| world.app.saved().cloned())
        .flatten();
    let command = match (choice, live) {
        (0..12, _) => click(world.closed(false), ClickKind::Open),
        (12..16, _) => click(world.closed(true), ClickKind::Mark),
        (16, _) => click(world.closed(true), ClickKind::Open),
        (17..19, _) => Command::Choose(Rules {
            guesses: Guesses::ALL[pick % 3],
            ..Board::custom(6, 6, 7).unwrap().into()
        }),
        (19..22, _) => Command::Restore,
        (22, _) => [
            Command::Retry,
            [Command::PlayFromHere, Command::Race][pick / 4 % 2].clone(),
            Command::Review,
            Command::Learn(Learn::TryAgain),
        ][pick % 4]
            .clone(),
        (23, _) => [Command::Undo, Command::Redo][pick % 2].clone(),
        (24, _) => [
            Command::Hint { near: 0 },
            Command::ShowOdds(true),
            Command::Turn(Turn::Back),
        ][pick % 3]
            .clone(),
        (25, _) => [
            Command::TogglePause,
            Command::Escape,
            Command::Learn(Learn::Overview),
            Command::Escape,
        ][pick % 4]
            .clone(),
        (26, Some(saved)) if !world.app.play.awaits_ruling() => {
            memory.source = Some(saved.clone());
            Command::Open(Box::new(match pick % 3 {
                0 => Content::Position(saved.game.position().clone()),
                1 => Content::Replay(Recording::from_saved(saved)),
                _ => Content::Game(saved),
            }))
        }
        (27..30, _) => {
            let machine = &mut world.machine;
            let faults = [
                &mut machine.is_full,
                &mut machine.is_read_only,
                &mut machine.is_locked,
            ];
            *faults.into_iter().nth(pick % 3).unwrap() = pick % 5 < 2;
            return;
        }
        (30, _) => {
            if pick.is_multiple_of(2) {
                world.write_unseen();
            }
            world.kill();
            Command::Drawn
        }
        (31, _) => return world.restart(),
        (32..36, _) => return world.wait(pick as u64 % 6000),
        (36..42, _) => return finish_task(world, memory),
        (42..58, _) => {
            world.finish_write();
            return;
        }
        _ => [Command::Drawn, Command::Resume][pick % 2].clone(),
    };
    world.send(command);
}

/// The commands that waited for a ruling go one by one, so that no state escapes the checks.
fn finish_task(world: &mut World, memory: &mut Memory) {
    let waiting = std::mem::take(&mut world.app.deferred);
    world.finish_task();
    for command in waiting {
        check(world, memory);
        world.send(command);
    }
}

/// Help never waits for the disk, so a run can end before its mark is there.
fn forget_help_that_was_never_stored(world: &World, memory: &mut Memory) {
    for copy in world
        .machine
        .slots
        .values()
        .filter(|it| ranking::is_ranked(it.practice))
    {
        memory.helped.retain(|it| it != copy.game.dealt_layout());
    }
}

fn note_played(world: &World, memory: &mut Memory) {
    if let Some(saved) = world.app.saved().filter(|_| world.app.watch().is_none()) {
        let is_over = saved.game.status().is_over();
        let was_ours = memory.played.contains_key(&saved.identity);
        if !saved.life.is_counted() && has_progress(saved) || is_over && was_ours {
            let state = (saved.game.clone(), is_over);
            let before = memory.played.insert(saved.identity, state);
            if before.is_some_and(|(game, _)| game.position() != saved.game.position())
                && !saved
                    .practice
                    .reasons()
                    .any(|it| it == PracticeReason::Loaded)
                && world.app.context.phase != Phase::Launching
            {
                memory.moved.insert(saved.identity);
            }
        }
    }
}

fn check(world: &World, memory: &mut Memory) {
    note_played(world, memory);
    let (machine, picture) = (&world.machine, world.app.picture());
    for copy in machine
        .slots
        .values()
        .filter(|copy| has_progress(copy) && !copy.life.is_counted())
    {
        let most = memory.stored.entry(copy.identity).or_default();
        *most = copy.elapsed_ms.max(*most);
    }
    for (&identity, &most_ms) in &memory.stored {
        let holds_it =
            |copy: &SavedGame| copy.elapsed_ms >= most_ms || copy.game.status().is_over();
        assert!(
            machine.copies(identity).any(holds_it),
            "a stored game was lost: {most_ms} {:?} {:?}",
            machine
                .copies(identity)
                .map(|c| (c.elapsed_ms, c.game.moves().len(), c.practice))
                .collect::<Vec<_>>(),
            world.news
        );
    }
    let is_ranked_ending =
        |copy: &&SavedGame| copy.game.status().is_over() && ranking::is_ranked(copy.practice);
    let mut counted = Vec::new();
    for layout in machine
        .history
        .iter()
        .filter(is_ranked_ending)
        .map(|copy| copy.game.dealt_layout())
    {
        assert!(!memory.helped.contains(layout), "a helped game is ranked");
        assert!(!counted.contains(&layout), "a game is counted twice");
        counted.push(layout);
    }
    for copy in &machine.history {
        let is_copy = |other: &&SavedGame| other.identity == copy.identity;
        assert_eq!(machine.history.iter().filter(is_copy).count(), 1);
    }
    if let Some(live) = world.app.saved().filter(|_| world.app.watch().is_none()) {
        assert!(!live.life.is_abandoned(), "a game in play is marked");
    }
    let ended = (world.app.saved().into_iter().chain(&machine.history)).filter(is_ranked_ending);
    memory
        .finished
        .extend(ended.map(|saved| saved.game.dealt_layout().clone()));

    let shows_help = matches!(world.app.situation(), Situation::Hint { .. })
        || picture.looks.iter().any(|look| look.odds.is_some());
    if let Some(subject) = world
        .app
        .saved()
        .or(memory.source.as_ref())
        .filter(|_| shows_help)
    {
        let layout = subject.game.dealt_layout();
        let had_ended = memory.finished.contains(layout);
        let says_something = picture
            .position
            .tiles()
            .iter()
            .any(|tile| tile.number() > Some(0));
        if !had_ended && says_something {
            memory.helped.push(layout.clone());
        }
    }
}

proptest! {
    #![proptest_config(testing::seeded(600))]

    #[test]
    fn no_game_is_lost_counted_twice_or_ranked_after_help(
        steps in prop::collection::vec((0..62_u8, 0..60_000_usize), 50..400),
    ) {
        let (mut world, mut memory) = (World::new(), Memory::default());
        for (choice, pick) in steps {
            step(&mut world, &mut memory, choice, pick);
            if let 30 | 31 = choice {
                memory.played.clear();
                memory.moved.clear();
                forget_help_that_was_never_stored(&world, &mut memory);
            }
            check(&world, &mut memory);
        }
        while world.app.play.awaits_ruling() {
            finish_task(&mut world, &mut memory);
            check(&world, &mut memory);
        }
        let played = std::mem::take(&mut memory.played);
        let on_board = world.app.context.kept.current().map(|saved| saved.identity);
        // Once the disk works again, all that was played in this run is on it.
        let machine = &mut world.machine;
        (machine.is_full, machine.is_read_only, machine.is_locked) = (false, false, false);
        world.restart();
        forget_help_that_was_never_stored(&world, &mut memory);
        check(&world, &mut memory);
        for (identity, (game, is_over)) in played {
            let mut copies = world.machine.copies(identity);
            prop_assert!(copies.any(|copy| copy.game == game || copy.game.status().is_over()));
            let mut history = world.machine.history.iter();
            prop_assert!(!is_over || history.any(|c| c.identity == identity && c.game.status() != Status::Playing));
            let is_left = !is_over && on_board != Some(identity) && memory.moved.contains(&identity);
            let has_ended = world.machine.copies(identity).any(|copy| copy.game.status().is_over());
            prop_assert!(!is_left || has_ended || world.machine.abandoned().contains(&identity));
        }
    }
}
