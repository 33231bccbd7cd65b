//! Moves, the clock, hints and replays.

use super::world::World;
use crate::app::*;
use crate::game::{Board, ClickKind, Dealing, Gesture, Rules};
use crate::review::Kind;

const HINT: Command = Command::Hint { near: 0 };

fn rows(world: &World) -> Vec<String> {
    world.app.picture().position.rows()
}

#[test]
fn nothing_is_flagged_before_the_deal_but_a_retried_board_takes_flags() {
    let mut world = World::new();
    world.run(Command::FlagMode(true));
    world.click(0, ClickKind::Mark);
    assert!(world.app.picture().position.is_untouched());
    world.click(0, ClickKind::Open);
    assert!(rows(&world)[0].starts_with('0'));
    world.run(Command::Retry);
    assert_eq!(world.app.picture().looks[0].accent, Some(Accent::Start));
    world.click(1, ClickKind::Open);
    assert_eq!(rows(&world)[0], ".F.......");
}

#[test]
fn a_deal_is_dropped_when_the_game_has_moved_on() {
    for (command, is_dealt) in [
        (Command::Tick, true),
        (Command::NewGame, false),
        (Command::Escape, false),
    ] {
        let mut world = World::new();
        let (board, dealing) = (Board::default(), Dealing::NoGuess(None));
        world.run(Command::Choose(Rules {
            dealing,
            ..board.into()
        }));
        world.send(Command::Gesture(Gesture::on(40, ClickKind::Open)));
        world.wait(world.app.next_tick_ms().unwrap());
        assert_eq!(world.app.situation(), Situation::Dealing);
        world.run(command);
        assert_eq!(world.app.saved().is_some(), is_dealt);
    }
}

#[test]
fn the_clock_runs_only_when_nothing_holds_it() {
    let mut world = World::new();
    world.begin(0);
    for (hold, release) in [
        (Command::TogglePause, Command::TogglePause),
        (Command::FocusLeft, Command::FocusReturned),
        (Command::DialogOpened, Command::DialogClosed),
    ] {
        world.run(hold);
        let before = world.app.elapsed_ms();
        world.wait(5000);
        assert!(world.app.is_hidden() && world.app.next_tick_ms().is_none());
        world.send(release);
        world.wait(99);
        assert_eq!(world.app.elapsed_ms(), before + 100);
    }
    world.run(world.losing_click());
    assert_eq!(world.app.next_tick_ms(), None);
}

#[test]
fn odds_in_sight_make_a_game_practice_but_a_verdict_does_not() {
    let mut world = World::new();
    world.begin(0);
    world.run(Command::TogglePause);
    world.run(Command::ShowOdds(true));
    assert!(ranking::is_ranked(world.saved().practice));
    world.run(Command::Resume);
    assert!(!ranking::is_ranked(world.saved().practice));
    world.begin(0);
    assert!(!world.app.shows_odds());
    world.run(world.losing_click());
    world.run(Command::ShowOdds(true));
    assert!(world.ending().verdict.is_some() && ranking::is_ranked(world.ending().practice));
}

#[test]
fn odds_and_a_hint_share_one_solve_and_a_loss_is_judged_once() {
    let mut world = World::new();
    world.begin(0);
    world.send(Command::ShowOdds(true));
    world.run(HINT);
    assert_eq!(
        world.tasks_started, 2,
        "the analysis, and the choice of a hint from it"
    );
    world.run(world.losing_click());
    assert_eq!(
        world.tasks_started, 4,
        "the verdict, and the count of forced guesses"
    );
    assert_eq!(world.machine.history.len(), 1);
    assert!(world.ending().verdict.is_some());
}

#[test]
fn every_loss_gets_a_verdict() {
    for (mines, cells, kind) in [
        (&["*.", ".."][..], &["..", "11"][..], Kind::ForcedGuess),
        (&["*...", "...."], &[".1..", "...."], Kind::NeedlessGuess),
        (&["*...*."], &[".10..."], Kind::Blunder),
    ] {
        let mut world = World::new();
        world.load(mines, cells);
        world.click(0, ClickKind::Open);
        assert_eq!(world.ending().verdict.unwrap().verdict.kind, kind);
    }
}

#[test]
fn play_from_here_is_practice_and_is_not_counted() {
    let mut world = World::new();
    world.begin(1);
    world.run(world.losing_click());
    world.run(Command::Review);
    world.run(Command::Transport(Transport::Step(isize::MIN)));
    world.run(Command::Transport(Transport::Step(1)));
    world.run(Command::PlayFromHere);
    assert_eq!(world.saved().game.moves().len(), 1);
    world.win();
    assert!(!ranking::is_ranked(world.ending().practice));
    assert_eq!(world.machine.history.len(), 1);
}

#[test]
fn review_opens_before_the_move_that_lost_and_plays_a_win() {
    let mut world = World::new();
    world.begin(1);
    let before = rows(&world);
    world.run(world.losing_click());
    world.run(Command::Review);
    assert_eq!(rows(&world), before);
    assert!(
        matches!(world.app.situation(), Situation::Replay(moment) if moment.explanation.is_some())
    );
    assert_eq!(world.app.picture().pointer, None);

    world.begin(1);
    world.win();
    world.run(Command::Review);
    assert!(world.app.watch().unwrap().is_playing());
}

#[test]
fn the_first_launch_welcomes_once() {
    let mut world = World::new();
    world.run(Command::NewGame);
    assert_eq!(world.app.situation(), Situation::Welcome);
    world.click(0, ClickKind::Open);
    world.run(Command::NewGame);
    assert_eq!(world.app.situation(), Situation::Blank(Dealing::Ordinary));
    let mut idle = World::new();
    idle.run(Command::Close);
    assert!(idle.app.settings().welcomed);
}

#[test]
fn a_win_leaves_no_flag_to_place_and_a_loss_leaves_them_all() {
    let mut world = World::new();
    world.begin(3);
    assert_eq!(world.app.picture().flags_left(), 37);
    world.win();
    assert_eq!(world.app.picture().flags_left(), 0);
    world.load(&["*.", ".."], &[".1", "1."]);
    world.click(0, ClickKind::Open);
    assert_eq!(world.app.picture().flags_left(), 1);
}

#[test]
fn the_reason_for_a_loss_is_drawn_only_when_it_is_asked_for() {
    let mut world = World::new();
    world.load(&["*..", "..*"], &[".2.", "12."]);
    assert!(!world.app.can(&Command::ShowReason(true)));
    world.click(0, ClickKind::Open);
    let drawn = |world: &World| format!("{:?}", world.app.picture());
    let plain = drawn(&world);
    world.run(Command::ShowReason(true));
    assert_ne!(drawn(&world), plain);
    world.run(Command::Undo);
    world.click(0, ClickKind::Open);
    assert_eq!(drawn(&world), plain);
}

#[test]
fn news_names_the_cells_that_a_move_changed() {
    let mut world = World::new();
    world.load(&["*...*."], &[".1...."]);
    world.news.clear();
    world.click(0, ClickKind::Mark);
    world.click(1, ClickKind::Chord);
    world.run(Command::Undo);
    world.click(4, ClickKind::Open);
    let told = world.news.iter().filter_map(|news| match news {
        News::Moved(it) => Some(("moved", it.at, it.cells.clone())),
        News::Undone(it) => Some(("undone", it.at, it.cells.clone())),
        News::Ended {
            change,
            is_won: false,
        } => Some(("lost", change.at, change.cells.clone())),
        _ => None,
    });
    let expected = [
        ("moved", 0, vec![0]),
        ("moved", 1, vec![2, 3]),
        ("undone", 1, vec![2, 3]),
        ("lost", 4, vec![4]),
    ];
    assert_eq!(Vec::from_iter(told), expected);
}
