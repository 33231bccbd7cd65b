use proptest::prelude::*;

use super::Action::{Chord, Flag, Open, Question, Unmark};
use super::testing::{any_game, any_layout, layout, played, position, seeded};
use super::*;

const FIELD: [&str; 4] = ["....*", ".....", "*....", "...*."];

#[test]
fn an_empty_cell_opens_its_neighbours_in_turn() {
    let game = played(&FIELD, &[(Open, 0, 0)]);
    assert_eq!(game.position().rows(), ["0001.", "1101.", ".111.", "....."]);
    assert_eq!(game.status(), Status::Playing);
}

#[test]
fn the_largest_board_floods_in_one_move() {
    let mut game = Game::new(Layout::new(Size::new(100, 100).unwrap(), |cell| {
        cell == 9999
    }));
    assert_eq!(
        game.play(Move {
            time_ms: 0,
            action: Open,
            cell: 0
        }),
        9999
    );
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn a_flag_stops_a_flood_and_a_chord_carries_it_on() {
    let mut moves = vec![(Flag, 0, 2), (Open, 0, 2), (Open, 0, 0)];
    assert_eq!(played(&[".....*."], &moves).position().rows(), ["00F...."]);
    moves.extend([(Unmark, 0, 2), (Chord, 0, 1)]);
    assert_eq!(played(&[".....*."], &moves).position().rows(), ["00001.."]);
}

#[test]
fn a_question_mark_guards_nothing() {
    let game = played(&["...*."], &[(Question, 0, 1), (Open, 0, 0)]);
    assert_eq!(game.position().rows(), ["001.."]);
}

#[test]
fn a_chord_needs_exactly_its_number_of_flags() {
    let rows = ["*..", "...", "..."];
    let too_few = played(&rows, &[(Open, 1, 1), (Chord, 1, 1)]);
    assert_eq!(too_few.position().rows(), ["...", ".1.", "..."]);
    let too_many = played(
        &rows,
        &[(Open, 1, 1), (Flag, 0, 0), (Flag, 0, 1), (Chord, 1, 1)],
    );
    assert_eq!(too_many.position().rows(), ["FF.", ".1.", "..."]);
    let right = played(&rows, &[(Open, 1, 1), (Flag, 0, 0), (Chord, 1, 1)]);
    assert_eq!(right.status(), Status::Won);
}

#[test]
fn a_chord_that_opens_a_mine_loses_whatever_else_it_opens() {
    let size = Size::new(3, 3).unwrap();
    for mine in size.neighbours(4) {
        for flag in size.neighbours(4).filter(|&flag| flag != mine) {
            let mut game = Game::new(Layout::new(size, |cell| cell == mine));
            for (action, cell) in [(Open, 4), (Flag, flag), (Chord, 4)] {
                game.play(Move {
                    time_ms: 0,
                    action,
                    cell,
                });
            }
            assert_eq!(game.status(), Status::Lost);
            assert_eq!(
                game.position()
                    .tiles()
                    .iter()
                    .filter(|tile| tile.is_closed())
                    .count(),
                1
            );
        }
    }
}

#[test]
fn every_safe_cell_and_a_mine_is_a_loss() {
    let game = Game::from_tiles(layout(&[".*."]), position(1, &["1X1"]).tiles()).unwrap();
    assert_eq!(game.status(), Status::Lost);
}

#[test]
fn tiles_must_agree_with_the_layout() {
    for (row, cell) in [("2..", 0), (".1.", 1), ("..X", 2)] {
        let game = Game::from_tiles(layout(&[".*."]), position(1, &[row]).tiles());
        assert_eq!(game, Err(Mismatch(cell)));
    }
}

#[test]
fn nothing_happens_after_the_end() {
    let game = played(&FIELD, &[(Open, 0, 4), (Open, 0, 0), (Flag, 3, 3)]);
    assert_eq!(game.position().rows(), ["....X", ".....", ".....", "....."]);
    assert_eq!(game.moves().len(), 1);
}

#[test]
fn undo_skips_clicks_that_did_nothing_and_a_new_move_ends_redo() {
    let mut game = played(
        &FIELD,
        &[(Open, 0, 0), (Flag, 0, 4), (Open, 0, 4), (Open, 0, 0)],
    );
    assert_eq!(game.undo().map(|undone| undone.action), Some(Flag));
    assert_eq!(
        game.play(Move {
            time_ms: 0,
            action: Open,
            cell: 0
        }),
        0
    );
    assert_eq!(game.undone().len(), 1);
    game.play(Move {
        time_ms: 0,
        action: Open,
        cell: 9,
    });
    assert_eq!(game.redo(0), None);
}

#[test]
fn the_score_counts_every_click() {
    let moves = [(Open, 0, 0), (Flag, 0, 4), (Chord, 0, 3), (Open, 0, 4)];
    let score = SavedGame {
        elapsed_ms: 4000,
        ..SavedGame::new(played(&FIELD, &moves))
    }
    .score();
    assert_eq!((score.bbbv, score.bbbv_solved), (7, 2));
    let clicks = Clicks {
        left: 2,
        right: 1,
        double: 1,
    };
    assert_eq!(played(&FIELD, &moves).all_clicks(), Some(clicks));
    assert_eq!(
        (score.bbbv_per_second(), score.efficiency()),
        (Some(0.5), Some(0.5))
    );
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn open_cells_count_the_mines_that_touch_them(game in any_game(9)) {
        let size = game.size();
        for cell in size.cells() {
            let mines = game.layout().mines();
            let touching = mines.filter(|&mine| size.distance_squared(cell, mine) <= 2).count();
            match game.position().tile(cell) {
                Tile::Open(number) => prop_assert_eq!(usize::from(number), touching),
                Tile::Exploded => prop_assert!(game.layout().is_mine(cell)),
                _ => {}
            }
        }
    }

    #[test]
    fn undoing_and_redoing_everything_changes_nothing(game in any_game(9)) {
        let mut again = game.clone();
        while again.undo().is_some() {}
        prop_assert!(again.position().is_untouched());
        prop_assert_eq!(again.status(), Status::Ready);
        while again.redo(0).is_some() {}
        prop_assert_eq!(again.position(), game.position());
        prop_assert_eq!(again.status(), game.status());
    }

    #[test]
    fn bbbv_is_the_number_of_clicks_that_perfect_play_takes(layout in any_layout(12)) {
        let mut safe: Vec<Cell> = layout.size().cells().filter(|&c| !layout.is_mine(c)).collect();
        safe.sort_by_key(|&cell| layout.number(cell));
        let mut game = Game::new(layout.clone());
        let useful = |&cell: &Cell| game.play(Move { time_ms: 0, action: Open, cell }) > 0;
        prop_assert_eq!(safe.into_iter().filter(useful).count(), layout.bbbv());
        prop_assert_eq!(layout.bbbv_solved(game.position()), layout.bbbv());
    }
}
