//! Games under Fair and Strict.

use proptest::prelude::*;

use super::world::World;
use crate::app::*;
use crate::format::{self, Content, Format};
use crate::game::{
    Board, Cell, ClickKind, Dealing, Difficulty, Game, Gesture, Guesses, SavedGame, Status, Tile,
    testing,
};
use crate::replay::Recording;
use crate::review::{self, Kind};
use crate::solver;

fn open(cell: Cell) -> Command {
    Command::Gesture(Gesture::on(cell, ClickKind::Open))
}

/// Its first opening leaves a sealed pair at cells 0 and 1, with the mine at 0, and one safe cell.
fn sealed_pair(guesses: Guesses) -> World {
    let layout = testing::layout(&["*.*...", "..*...", "......", "......", "......", "....*."]);
    let mut saved = SavedGame::new(Game::new(layout));
    saved.rules.guesses = guesses;
    let mut world = World::new();
    world.open(Content::Game(saved));
    world.run(open(18));
    world
}

fn start(guesses: Guesses, dealing: Dealing, seed: Option<u64>) -> World {
    let mut world = World::new();
    world.run(Command::Start {
        board: Board::custom(7, 6, 11).ok(),
        dealing,
        guesses: Some(guesses),
        seed,
    });
    world.run(Command::Drawn);
    world.run(open(0));
    world
}

fn status(world: &World) -> Status {
    world.saved().game.status()
}

/// A safe cell that is not proven, or a mine that is not.
fn unproven(world: &World, mined: bool) -> Option<Cell> {
    let analysis = solver::analyze(world.saved().game.position(), &false.into()).unwrap();
    let in_doubt = |&cell: &Cell| !matches!(analysis.probability[cell], Some(0.0 | 1.0));
    world.closed(mined).into_iter().find(in_doubt)
}

#[test]
fn a_forced_guess_is_spared_and_counted_in_the_result() {
    for guesses in Guesses::ALL {
        let mut world = sealed_pair(guesses);
        world.run(open(0));
        assert_eq!(status(&world) == Status::Lost, guesses == Guesses::Classic);
        if guesses != Guesses::Classic {
            world.win();
            assert!(world.ending().won);
        }
        let luck = world.ending().luck.unwrap();
        assert_eq!(luck.forced_guesses, 1);
        assert!((luck.survival - 0.5).abs() < 1e-12);
    }
}

#[test]
fn the_reason_for_a_loss_in_a_sealed_region_draws_it() {
    let mut world = sealed_pair(Guesses::Classic);
    world.run(open(0));
    assert_eq!(world.app.picture().drawing, None);
    world.run(Command::ShowReason(true));
    let picture = world.app.picture();
    assert_eq!(picture.drawing.unwrap().groups[0].cells, [0, 1]);
    assert_eq!(picture.looks[2].accent, Some(Accent::Given));
}

#[test]
fn commands_wait_for_a_ruling_in_order_while_the_clock_stands_still() {
    let mut world = sealed_pair(Guesses::Fair);
    let (before, time_ms) = (world.app.picture().position, world.app.elapsed_ms());
    world.send(open(0));
    world.send(Command::FlagMode(true));
    world.send(open(1));
    world.send(Command::Close);
    world.wait(5000);
    assert_eq!(world.app.situation(), Situation::Judging);
    assert!(world.app.is_busy() && world.app.picture().position == before);
    world.run(Command::Tick);
    world.kill();
    let SavedGame {
        game, elapsed_ms, ..
    } = world.saved();
    assert_eq!(
        [0, 1].map(|cell| game.position().tile(cell)),
        [Tile::Open(1), Tile::Flag]
    );
    assert_eq!(elapsed_ms, time_ms + 1);
}

#[test]
fn a_proven_click_is_played_at_once() {
    for guesses in Guesses::ALL {
        let mut world = start(guesses, Dealing::NoGuess(Some(Difficulty::Easy)), Some(1));
        let safe = solver::analyze(world.saved().game.position(), &false.into())
            .unwrap()
            .safe;
        world.send(open(safe[0]));
        assert!(world.tasks.is_empty() && world.saved().game.changes() == 2);
    }
}

#[test]
fn moved_mines_survive_undo_redo_resume_and_every_file_and_retry_deals_them_as_they_were() {
    let mut world = sealed_pair(Guesses::Strict);
    let dealt = world.saved().game.layout().clone();
    world.run(open(0));
    let moved = world.saved().game;
    assert!(moved.layout().is_mine(1) && *moved.dealt_layout() == dealt);
    world.run(Command::Undo);
    world.run(Command::Redo);
    world.restart();
    assert_eq!(world.saved().game.position(), moved.position());
    for format in [Format::Toml, Format::Evf, Format::Rawvf] {
        let written = format::write(&world.app.content().unwrap(), format).unwrap();
        let read = format::read(&written.bytes, None).unwrap();
        let SavedGame { game, rules, .. } = read.content.saved().unwrap();
        assert_eq!(
            (game.layout(), game.position()),
            (moved.layout(), moved.position())
        );
        assert_eq!(rules.guesses == Guesses::Strict, format == Format::Toml);
        assert!(format != Format::Toml || *game == world.saved().game);
    }
    world.run(Command::Retry);
    assert_eq!(*world.saved().game.layout(), dealt);
    assert_eq!(world.app.rules().guesses, Guesses::Strict);
}

#[test]
fn undoing_a_strict_loss_gives_the_no_guess_board_back() {
    let mut world = start(Guesses::Strict, Dealing::NoGuess(None), Some(1));
    let dealt = world.saved().game.layout().clone();
    world.run(open(unproven(&world, false).unwrap()));
    let lost = world.saved().game;
    assert_eq!(
        world.ending().verdict.unwrap().verdict.kind,
        Kind::NeedlessGuess
    );
    world.run(Command::Undo);
    assert_eq!(*world.saved().game.layout(), dealt);
    world.run(Command::Redo);
    assert_eq!(world.saved().game.layout(), lost.layout());
    assert_eq!(status(&world), Status::Lost);
}

#[test]
fn a_copy_from_before_the_mines_moved_still_gives_its_game_away() {
    let mut world = start(Guesses::Fair, Dealing::Ordinary, None);
    let mut copy = world.saved();
    while world.saved().game.layout() == copy.game.layout() {
        if status(&world).is_over() {
            world.run(Command::NewGame);
            world.run(open(0));
            copy = world.saved();
        }
        let safe = solver::analyze(world.saved().game.position(), &false.into())
            .unwrap()
            .safe;
        world.run(open(
            safe.first().copied().or(unproven(&world, true)).unwrap(),
        ));
    }
    assert!(status(&world) == Status::Playing && ranking::is_ranked(world.saved().practice));
    world.open(Content::Replay(Recording::from_saved(copy)));
    world.run(Command::Escape);
    assert!(!ranking::is_ranked(world.saved().practice));
}

proptest! {
    #![proptest_config(testing::seeded(120))]

    #[test]
    fn a_seed_and_its_clicks_give_one_lawful_game_however_late_the_rulings_come(
        (guesses, no_guess) in prop::sample::select(
            &[(Guesses::Fair, false), (Guesses::Strict, false), (Guesses::Strict, true)][..],
        ),
        seed in any::<u64>(),
        steps in prop::collection::vec((0..12_u8, 0..42_usize, prop::bool::weighted(0.3)), 10..60),
    ) {
        let dealing = Dealing::new(no_guess, None);
        let [mut prompt, mut late] = [(); 2].map(|()| start(guesses, dealing, Some(seed)));
        for (choice, cell, is_answered) in steps {
            let command = match choice {
                1 => Command::Redo,
                _ if choice == 0 || status(&prompt).is_over() => Command::Undo,
                2 | 3 => Command::Gesture(Gesture::on(cell, ClickKind::Mark)),
                _ => open(cell),
            };
            prompt.run(command.clone());
            late.send(command);
            if is_answered {
                late.finish_task();
            }
            let game = prompt.saved().game;
            let verdicts = review::review(&game, &false.into()).unwrap();
            for (index, judged) in verdicts.iter().enumerate() {
                let has_lost = game.status() == Status::Lost && index + 1 == verdicts.len();
                match judged.kind {
                    Kind::Proven | Kind::ForcedGuess => prop_assert!(!has_lost, "{judged:?} {game:?}"),
                    Kind::NeedlessGuess => prop_assert!(has_lost || guesses == Guesses::Fair),
                    Kind::Blunder => prop_assert!(has_lost),
                }
            }
        }
        late.run(Command::Tick);
        let [prompt, late] = [prompt, late].map(|world| world.saved().game);
        prop_assert_eq!((prompt.layout(), prompt.position()), (late.layout(), late.position()));
        let cells = |game: &Game| Vec::from_iter(game.moves().iter().map(|m| (m.action, m.cell)));
        prop_assert_eq!(cells(&prompt), cells(&late));
    }
}
