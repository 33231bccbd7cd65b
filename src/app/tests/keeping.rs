//! The ways in which a game could be lost, or a record be unfair.

use super::world::World;
use crate::app::history::{Entry, Rivals};
use crate::app::kept_games::MOST_GAMES;
use crate::app::*;
use crate::format::Content;
use crate::game::{Board, ClickKind, Dealing, Status};
use crate::replay::Recording;

#[test]
fn a_paused_and_resumed_game_sets_a_record() {
    let mut world = World::new();
    let game = world.begin(2);
    world.restart();
    assert!(world.app.is_hidden() && world.saved().identity == game);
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
    assert!(world.app.saved().is_none());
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
        assert_eq!(world.saved().identity, expected);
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
    assert_eq!(world.saved().identity, game);
    assert!(!world.app.can(&Command::Restore));
    assert_eq!(world.machine.abandoned(), []);
}

#[test]
fn a_game_that_was_given_away_is_practice_for_good() {
    let ways: [fn(&mut World); 4] = [
        |world| world.run(Command::Retry),
        |world| world.open(Content::Game(world.saved())),
        |world| world.open(Content::Position(world.saved().game.position().clone())),
        |world| world.open(Content::Replay(Recording::from_saved(world.saved()))),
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
                .saved()
                .is_none_or(|saved| saved.identity != wanted)
            {
                world.run(Command::Restore);
            }
            assert_eq!(world.sets_record(), is_record);
        }
    }
}

#[test]
fn a_read_only_folder_cannot_bring_back_a_lost_game_as_ranked() {
    let mut world = World::new();
    world.begin(1);
    world.machine.is_read_only = true;
    world.run(world.losing_click());
    world.kill();
    world.run(Command::Drawn);
    assert!(!world.sets_record());
    let counted = Vec::from_iter(world.machine.history.iter().map(|it| it.game.status()));
    assert_eq!(counted, [Status::Lost]);
}

#[test]
fn help_never_waits_for_the_disk_and_its_mark_is_stored_when_it_can_be() {
    let mut world = World::new();
    world.begin(1);
    (world.machine.is_full, world.machine.is_locked) = (true, true);
    world.run(Command::Hint { near: 0 });
    assert!(matches!(world.app.situation(), Situation::Hint { .. }));
    (world.machine.is_full, world.machine.is_locked) = (false, false);
    world.restart();
    assert!(!world.sets_record());
}

#[test]
fn closing_offers_each_game_that_could_be_written_nowhere() {
    let mut world = World::new();
    world.run(Command::Drawn);
    (world.machine.is_full, world.machine.is_locked) = (true, true);
    let [left, won] = [(); 2].map(|()| world.begin(1));
    world.win();
    assert!(world.app.unkept_game().is_none());
    for game in [won, left] {
        world.run(Command::Close);
        assert_eq!(world.app.unkept_game().unwrap().identity, game);
        world.run(Command::GiveUpUnkept);
    }
    assert!(world.app.unkept_game().is_none());
}

#[test]
fn closing_offers_no_game_that_its_file_or_the_history_has() {
    for (is_full, is_locked) in [(true, false), (false, true)] {
        let mut world = World::new();
        (world.machine.is_full, world.machine.is_locked) = (is_full, is_locked);
        world.begin(1);
        world.win();
        world.begin(1);
        world.run(Command::Close);
        assert!(!world.app.is_busy() && world.app.unkept_game().is_none());
    }
}

#[test]
fn a_game_is_unbroken_until_its_clock_is_held_or_it_is_shared_and_stays_ranked() {
    type Way = fn(&mut World);
    let ways: [(Way, bool); 8] = [
        (|world| world.run(Command::FlagMode(false)), true),
        (|world| world.run(Command::TogglePause), false),
        (|world| world.run(Command::FocusLeft), false),
        (|world| world.run(Command::Share), false),
        (|world| world.kill(), false),
        (
            |world| {
                [Command::DialogOpened, Command::DialogClosed]
                    .into_iter()
                    .for_each(|it| world.run(it))
            },
            false,
        ),
        (
            |world| {
                [Command::NewGame, Command::Restore]
                    .into_iter()
                    .for_each(|it| world.run(it))
            },
            false,
        ),
        (
            |world| {
                [Command::Learn(Learn::Overview), Command::Escape]
                    .into_iter()
                    .for_each(|it| world.run(it))
            },
            false,
        ),
    ];
    for (index, (act, is_unbroken)) in ways.into_iter().enumerate() {
        let mut world = World::new();
        world.begin(1);
        act(&mut world);
        world.run(Command::Drawn);
        assert!(world.sets_record());
        world.run(Command::Share);
        let marks = [world.saved().unbroken, world.machine.history[0].unbroken];
        assert_eq!(marks, [Some(is_unbroken); 2], "{index}");
    }
}

#[test]
fn a_flag_that_a_chord_places_breaks_the_game() {
    let mut world = World::new();
    world.begin(0);
    for safe in world.closed(false).into_iter().filter(|&cell| cell < 128) {
        world.click(safe, ClickKind::Open);
    }
    assert_eq!(world.saved().unbroken, Some(true));
    let chord_flags = true;
    world.run(Command::Configure(Box::new(Settings {
        chord_flags,
        ..Settings::default()
    })));
    (0..64).for_each(|cell| world.click(cell, ClickKind::Chord));
    assert!(world.app.picture().flags_left() < 40);
    assert_eq!(world.saved().unbroken, Some(false));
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
    let (mut won, ms) = (world.saved(), world.saved().elapsed_ms);
    for (times_ms, place) in [
        (vec![], 1),
        (vec![ms + 1], 1),
        (vec![ms], 2),
        (vec![1, 2, ms + 1], 3),
    ] {
        let rivals = rivals(&won, times_ms);
        assert_eq!(ranking::standing(&mut won, &rivals).place, Some(place));
    }
}

#[test]
fn the_other_records_take_a_strictly_better_ranked_win_of_their_kind() {
    for (flags, is_helped, expected) in [(0, false, &[3, 5][..]), (1, false, &[1]), (0, true, &[])]
    {
        let mut world = World::new();
        world.begin(flags);
        world.win();
        assert_eq!(world.ending().standing.unwrap().other_records().count(), 0);
        let mut won = world.saved();
        if is_helped {
            ranking::mark_helped(&mut won);
        }
        let mut rivals = rivals(&world.saved(), vec![won.elapsed_ms + 1]);
        rivals.wins[0].no_flags = Some(false);
        let mut clumsy = rivals.wins[0];
        clumsy.no_flags = Some(true);
        // As quick for each 3BV, but slower and with more clicks.
        let same = won.score();
        clumsy.score = crate::game::Score {
            elapsed_ms: same.elapsed_ms * 2,
            bbbv_solved: same.bbbv_solved * 2,
            clicks: same.clicks.map(|clicks| clicks * 3),
            ..same
        };
        rivals.wins.extend((flags == 0).then_some(clumsy));
        let records = ranking::standing(&mut won, &rivals).other_records();
        assert!(records.eq(expected.iter().map(|&index| ranking::Category::ALL[index])));
    }
}

#[test]
fn a_win_that_has_not_been_read_may_hold_the_records_without_flags() {
    let mut world = World::new();
    world.begin(0);
    world.win();
    for (has_unread, records) in [(true, 0), (false, 3)] {
        let rivals = Rivals {
            has_unread,
            ..rivals(&world.saved(), vec![1])
        };
        let standing = ranking::standing(&mut world.saved(), &rivals);
        assert_eq!(standing.other_records().count(), records);
    }
}

/// The same win, in other times.
fn rivals(won: &crate::game::SavedGame, times_ms: Vec<u64>) -> Rivals {
    let win = |elapsed_ms| {
        let mut win: Entry = ranking::entry(won, None, 0);
        win.score.elapsed_ms = elapsed_ms;
        win
    };
    Rivals {
        wins: times_ms.into_iter().map(win).collect(),
        ..Rivals::default()
    }
}
