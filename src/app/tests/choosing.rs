//! Which rules a new game gets, and which are remembered.

use super::world::World;
use crate::app::*;
use crate::game::{Board, ClickKind, Dealing, Difficulty, Guesses, Rules};
use crate::generate;

const HARD: Dealing = Dealing::NoGuess(Some(Difficulty::Hard));

fn start(world: &mut World, dealing: Dealing, seed: Option<u64>) -> Dealing {
    world.run(Command::Start {
        board: None,
        dealing,
        guesses: None,
        seed,
    });
    world.app.rules().dealing
}

#[test]
fn a_difficulty_is_dealt_kept_with_its_game_and_remembered_while_it_is_off() {
    let mut world = World::new();
    start(&mut world, HARD, None);
    world.click(40, ClickKind::Open);
    world.restart();
    let saved = world.saved();
    let grade = generate::grade(saved.game.layout(), 40, &false.into());
    assert_eq!((saved.rules.dealing, grade), (HARD, HARD.difficulty()));

    start(&mut world, HARD, None);
    world.run(Command::Choose(Board::default().into()));
    assert_eq!(world.app.settings().rules().dealing, Dealing::Ordinary);
    assert_eq!(world.app.settings().difficulty, HARD.difficulty());
}

#[test]
fn a_launch_takes_the_remembered_dealing_unless_it_names_one_or_a_seed() {
    let mut world = World::new();
    start(&mut world, HARD, None);
    assert_eq!(
        start(&mut world, Dealing::Ordinary, Some(1)),
        Dealing::Ordinary
    );
    assert_eq!(start(&mut world, Dealing::Ordinary, None), HARD);
    let any = Dealing::NoGuess(None);
    assert_eq!(start(&mut world, any, None), any);
}

#[test]
fn fair_with_no_guessing_is_no_guessing_from_a_launch_the_settings_or_a_save() {
    let mut world = World::new();
    let plain = Rules {
        dealing: HARD,
        ..Rules::default()
    };
    for seed in [None, Some(1)] {
        world.run(Command::Start {
            board: None,
            dealing: HARD,
            guesses: Some(Guesses::Fair),
            seed,
        });
        assert_eq!(
            (world.app.rules(), world.app.settings().rules()),
            (plain, plain)
        );
    }
    let save = "version = 1\nwidth = 2\nheight = 1\nmines = 1\nelapsed_ms = 0\n\
        layout = ['*.']\ncells = ['..']\nno_guess = true\nguesses = 'fair'";
    let content = crate::format::read_pasted(save).unwrap();
    let rules = content.saved().unwrap().rules;
    assert_eq!(
        (rules.dealing.is_no_guess(), rules.guesses),
        (true, Guesses::Classic)
    );
}

#[test]
fn a_board_that_only_a_file_can_hold_is_never_dealt() {
    let mut world = World::new();
    world.load(&["*."], &[".."]);
    world.run(Command::Choose(Rules {
        dealing: HARD,
        ..world.app.rules()
    }));
    let rules = world.app.rules();
    assert_eq!((rules.board, rules.dealing), (Board::default(), HARD));
}
