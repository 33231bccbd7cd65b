//! The ways in which a game could be lost, or a record be unfair.

use super::world::World;
use crate::app::shelf::MOST_GAMES;
use crate::app::*;
use crate::format::Content;
use crate::game::{Board, ClickKind, Dealing, Status};
use crate::replay::Recording;

#[test]
fn a_paused_and_resumed_game_sets_a_record() {
    let mut world = World::new();
    let game = world.begin(2);
    world.restart();
    assert!(world.app.is_hidden() && world.record().identity == game);
    assert!(world.sets_record());
    assert_eq!(
        (world.machine.history.len(), world.machine.slots.len()),
        (1, 0)
    );
}

#[test]
fn on_a_full_disk_the_old_files_stay() {
    for command in [Command::NewGame, Command::Restore] {
        let mut world = World::new();
        world.machine.is_locked = true;
        let games = [world.begin(1), world.begin(2)];
        world.machine.is_full = true;
        world.run(command);
        world.restart();
        assert_eq!(games.map(|game| world.machine.copies(game).count()), [1, 1]);
    }
}

#[test]
fn a_game_killed_before_its_verdict_is_counted_at_the_next_launch() {
    let mut world = World::new();
    world.begin(0);
    world.send(world.losing_click());
    world.finish_write();
    world.kill();
    world.run(Command::Drawn);
    assert!(world.app.record().is_none());
    assert_eq!(
        (world.machine.history.len(), world.machine.slots.len()),
        (1, 0)
    );
}

#[test]
fn a_game_that_the_history_refuses_is_added_later() {
    let mut world = World::new();
    world.begin(0);
    world.machine.is_locked = true;
    world.win();
    world.machine.is_locked = false;
    world.wait(world.app.next_tick_ms().unwrap());
    world.run(Command::Tick);
    assert!(world.ending().standing.unwrap().is_record());
    assert_eq!(world.app.next_tick_ms(), None);
}

#[test]
fn idle_restarts_displace_nothing_and_slight_games_go_first() {
    for flags in [0, 2] {
        let mut world = World::new();
        let real = world.begin(12);
        world.begin(flags);
        world.news.clear();
        (0..MOST_GAMES + 1).for_each(|_| _ = world.begin(flags));
        assert_eq!(world.news.contains(&News::SetAside), flags > 0);
        assert!(
            world
                .machine
                .slots
                .values()
                .any(|kept| kept.identity == real)
        );
        assert_eq!(
            world.machine.history.len(),
            if flags > 0 { MOST_GAMES + 2 } else { 1 }
        );
    }
}

#[test]
fn restoring_again_and_again_reaches_every_game_also_after_a_restart() {
    let mut world = World::new();
    let [first, second, third] = [(); 3].map(|()| world.begin(1));
    world.restart();
    for expected in [second, first, third] {
        world.run(Command::Restore);
        assert_eq!(world.record().identity, expected);
    }
}

#[test]
fn a_game_that_a_launch_sets_aside_is_still_the_one_to_resume() {
    let mut world = World::new();
    let game = world.begin(1);
    world.run(Command::Close);
    world.kill();
    let (board, dealing) = (Some(Board::default()), Dealing::Ordinary);
    world.run(Command::Start {
        board,
        dealing,
        guesses: None,
        seed: None,
    });
    world.restart();
    assert_eq!(world.record().identity, game);
    assert!(!world.app.can(&Command::Restore));
    assert_eq!(world.machine.abandoned(), []);
}

#[test]
fn a_game_that_was_given_away_is_practice_for_good() {
    let ways: [fn(&mut World); 4] = [
        |world| world.run(Command::Retry),
        |world| world.open(Content::Game(world.record())),
        |world| world.open(Content::Position(world.record().game.position().clone())),
        |world| world.open(Content::Replay(Recording::from_record(world.record()))),
    ];
    for give_away in ways {
        let mut world = World::new();
        let [other, game] = [(); 2].map(|()| world.begin(1));
        give_away(&mut world);
        world.run(Command::NewGame);
        world.restart();
        for (wanted, is_record) in [(game, false), (other, true)] {
            while world
                .app
                .record()
                .is_none_or(|record| record.identity != wanted)
            {
                world.run(Command::Restore);
            }
            assert_eq!(world.sets_record(), is_record);
        }
    }
}

#[test]
fn a_read_only_folder_cannot_bring_back_a_lost_or_helped_game_as_ranked() {
    for loses in [true, false] {
        let mut world = World::new();
        world.begin(1);
        world.machine.is_read_only = true;
        world.run(if loses {
            world.losing_click()
        } else {
            Command::Hint { near: 0 }
        });
        assert!(loses || matches!(world.app.situation(), Situation::Hint { .. }));
        world.kill();
        world.run(Command::Drawn);
        assert!(!world.sets_record());
        let [counted] = &world.machine.history[..] else {
            panic!("not counted once")
        };
        assert_eq!(counted.game.status() == Status::Lost, loses);
    }
}

#[test]
fn help_waits_until_the_game_is_practice_on_the_disk() {
    let mut world = World::new();
    world.begin(1);
    (world.machine.is_full, world.machine.is_locked) = (true, true);
    world.run(Command::Hint { near: 0 });
    assert_eq!(world.app.situation(), Situation::HelpWithheld);
    world.machine.is_full = false;
    world.wait(1000);
    world.run(Command::Tick);
    assert!(matches!(world.app.situation(), Situation::Hint { .. }));
}

#[test]
fn an_undone_loss_stays_live_and_counts_once() {
    let mut world = World::new();
    world.begin(0);
    for _ in 0..2 {
        world.run(world.losing_click());
        world.run(Command::Undo);
    }
    world.restart();
    world.win();
    assert!(!ranking::is_ranked(world.ending().practice));
    assert_eq!(world.machine.history.len(), 1);
}

#[test]
fn a_win_by_the_first_click_is_no_record() {
    let mut world = World::new();
    world.run(Command::Drawn);
    world.run(Command::Choose(Board::custom(4, 4, 7).unwrap().into()));
    world.click(5, ClickKind::Open);
    assert_eq!(world.ending().standing.unwrap().place, None);
}

#[test]
fn only_a_strictly_faster_win_is_a_record() {
    let mut world = World::new();
    world.begin(0);
    world.win();
    let (mut won, ms) = (world.record(), world.record().elapsed_ms);
    for (times_ms, place) in [
        (vec![], 1),
        (vec![ms + 1], 1),
        (vec![ms], 2),
        (vec![1, 2, ms + 1], 3),
    ] {
        let precedent = ranking::Precedent {
            times_ms,
            ..Default::default()
        };
        assert_eq!(ranking::standing(&mut won, &precedent).place, Some(place));
    }
}

#[test]
fn the_other_records_take_a_strictly_better_ranked_win_of_their_kind() {
    for (flags, is_helped, expected) in
        [(0, false, &[1, 3, 5][..]), (1, false, &[1]), (0, true, &[])]
    {
        let mut world = World::new();
        world.begin(flags);
        world.win();
        assert_eq!(world.ending().standing.unwrap().other_records().count(), 0);
        let mut won = world.record();
        if is_helped {
            ranking::mark_helped(&mut won);
        }
        let same = won.score();
        let slower = Some(crate::game::Score {
            elapsed_ms: same.elapsed_ms + 1,
            ..same
        });
        let precedent = ranking::Precedent {
            records: [slower, slower, slower, slower, Some(same), None],
            times_ms: vec![same.elapsed_ms],
            ..Default::default()
        };
        let records = ranking::standing(&mut won, &precedent).other_records();
        assert!(records.eq(expected.iter().map(|&index| ranking::Category::ALL[index])));
    }
}
