//! The referee against brute force: which guesses are spared or punished, and on which layouts.

use std::collections::HashMap;

use super::*;
use crate::game::testing::layout;
use crate::game::{Guesses, Tile};
use crate::generate::referee::play;

fn bits(layout: &Layout) -> u64 {
    layout.mines().fold(0, |set, cell| set | 1 << cell)
}

fn game(mines: &[&str], cells: &[&str]) -> Game {
    let tiles = Vec::from_iter(cells.concat().chars().filter_map(Tile::from_symbol));
    Game::from_tiles(layout(mines), &tiles).unwrap()
}

fn redraw(game: &Game, guesses: Guesses, seed: u64, next: (Action, Cell)) -> Redraw {
    let referee = Referee { guesses, seed };
    let redraw = referee.rule(game, &[next], &Budget::new(Budget::FULL, &NEVER));
    let redraw = redraw.unwrap();
    assert!(redraw == Redraw::default() || !referee.waves_through(game, &[next]));
    redraw
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_click_and_chord_ends_as_its_rule_says_on_a_layout_that_fits(
        (layout, position) in prop_oneof![brute::any_view(), brute::late_view()],
        seed: u64,
    ) {
        let game = Game::from_tiles(layout, position.tiles()).unwrap();
        prop_assume!(game.status() == Status::Playing);
        let layouts = brute::layouts(&position, &brute::numbers(&position), true);
        for cell in position.size().cells() {
            let (action, targets) = match position.tile(cell) {
                Tile::Covered => (Action::Open, vec![cell]),
                _ => (Action::Chord, position.chord_targets(cell)),
            };
            let hits = |mines: u64| targets.iter().any(|cell| mines >> cell & 1 == 1);
            let in_doubt = |cell: &&Cell| layouts.iter().any(|mines| mines >> **cell & 1 == 1);
            let is_forced = (targets.iter().find(in_doubt))
                .filter(|_| !layouts.iter().all(|&mines| hits(mines)))
                .map(|&cell| brute::necessity(&position, &layouts, cell).is_forced());
            let by_luck = hits(bits(game.layout()));
            for guesses in Guesses::ALL {
                let loses = match (guesses, is_forced) {
                    (Guesses::Fair | Guesses::Strict, Some(true)) => false,
                    (Guesses::Strict, Some(false)) => true,
                    _ => by_luck,
                };
                let ruled = redraw(&game, guesses, seed, (action, cell));
                prop_assert_eq!((ruled.layout.is_some(), ruled.by_luck), (loses != by_luck, false));
                prop_assert_eq!(ruled.is_spared, guesses != Guesses::Classic && is_forced == Some(true));
                let mines = bits(ruled.layout.as_ref().unwrap_or(game.layout()));
                prop_assert!(layouts.contains(&mines) && hits(mines) == loses);
            }
        }
    }
}

/// Every layout that fits the rule comes up, and as often as the others.
fn assert_uniform(game: &Game, guesses: Guesses, next: (Action, Cell), loses: bool) {
    const EACH: usize = 20;
    let position = game.position();
    let ends_so = |mines: &u64| {
        let layout = Layout::new(game.size(), |cell| mines >> cell & 1 == 1);
        let mut game = Game::from_tiles(layout, position.tiles()).unwrap();
        play(&mut game, next);
        (game.status() == Status::Lost) == loses
    };
    let fitting = brute::layouts(position, &brute::numbers(position), true).into_iter();
    let mut counts: HashMap<u64, f64> = fitting.filter(ends_so).map(|mines| (mines, 0.0)).collect();
    assert!(counts.len() >= 10, "{}", counts.len());
    for seed in 0..(counts.len() * EACH) as u64 {
        let drawn = redraw(game, guesses, seed, next).layout.unwrap();
        *counts.get_mut(&bits(&drawn)).unwrap() += 1.0;
    }
    let deviation = |count: &f64| (count - EACH as f64).powi(2) / EACH as f64;
    let (chi_squared, freedom) = (
        counts.values().map(deviation).sum::<f64>(),
        counts.len() as f64 - 1.0,
    );
    assert!(
        chi_squared < freedom + 4.0 * (2.0 * freedom).sqrt(),
        "{chi_squared} for {freedom}"
    );
}

#[test]
fn a_new_layout_is_drawn_uniformly() {
    // Two components that hold one mine or two each, and cells beyond them.
    let row = game(&["..*....*..*.*.."], &[".1.1..1.1......"]);
    assert_uniform(&row, Guesses::Fair, (Action::Open, 10), false);
    // Groups of several sizes.
    let wide = game(
        &["*....*", "..*...", "....*."],
        &["......", ".2.2..", "......"],
    );
    assert_uniform(&wide, Guesses::Fair, (Action::Open, 0), false);
    // A chord, whose cells differ in their chance of a mine.
    let chord = game(
        &["*......", "...*.*.", "....*.."],
        &["F.....1", ".1....1", "..1..2."],
    );
    assert_uniform(&chord, Guesses::Strict, (Action::Chord, 8), true);
}

#[test]
fn the_moves_of_one_gesture_are_judged_in_turn() {
    let mut game = game(&["*.*.*.", "......"], &["F.....", "1....."]);
    let referee = Referee {
        guesses: Guesses::Fair,
        seed: 1,
    };
    let moves = [(Action::Unmark, 0), (Action::Open, 0)];
    assert!(!referee.waves_through(&game, &moves));
    let redraw = referee.rule(&game, &moves, &Budget::new(Budget::FULL, &NEVER));
    game.move_mines(redraw.unwrap().layout.unwrap());
    moves.into_iter().for_each(|next| play(&mut game, next));
    assert!(game.position().tile(0).number().is_some());
}

#[test]
fn past_the_budget_luck_decides_but_a_proven_mine_still_loses() {
    let game = game(&["*.*...*."], &[".2.1.1.."]);
    let rule = |cell| {
        let referee = Referee {
            guesses: Guesses::Fair,
            seed: 1,
        };
        referee
            .rule(&game, &[(Action::Open, cell)], &Budget::new(0, &NEVER))
            .unwrap()
    };
    assert_eq!(rule(0), Redraw::default());
    let game = self::game(&["*.*.", "...."], &["....", ".2.."]);
    let referee = Referee {
        guesses: Guesses::Fair,
        seed: 1,
    };
    let redraw = referee
        .rule(&game, &[(Action::Open, 0)], &Budget::new(0, &NEVER))
        .unwrap();
    assert_eq!((redraw.layout, redraw.by_luck), (None, true));
}

#[test]
fn the_solver_wins_every_fair_and_strict_game() {
    for (text, games) in [("beginner", 60), ("8x8/25", 30), ("expert", 8)] {
        for seed in 0..games {
            for guesses in [Guesses::Fair, Guesses::Strict] {
                assert_eq!(
                    autoplay(board(text), guesses, seed),
                    Ok(true),
                    "{text} {seed}"
                );
            }
        }
    }
}
