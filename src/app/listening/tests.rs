use super::*;
use crate::app::{Change, Face, News, Picture};
use crate::game::testing::position;
use crate::game::{self, Cell, Controls, Game, Gesture, Meaning, Move, Status};

fn picture(mines: usize, rows: &[&str]) -> Picture {
    Picture {
        playable: true,
        ..Picture::of_position(&position(mines, rows))
    }
}

#[test]
fn a_need_takes_flags_as_placed_and_question_marks_as_covered() {
    let need = |rows: &[&str]| Need::of(&picture(3, rows), 0);
    let some = |mines, covered| Some(Need::Some { mines, covered });
    assert_eq!(need(&["2.", "F?"]), some(1, 2));
    assert_eq!(need(&["2.", ".."]), some(2, 3));
    assert_eq!(need(&["3.", "F?"]), Some(Need::All));
    assert_eq!(need(&["1.", "F."]), Some(Need::None));
    assert_eq!(need(&["11", "F1"]), Some(Need::Finished));
    assert_eq!(need(&["1F", "F1"]), Some(Need::TooManyFlags));
    assert_eq!(need(&["1X", ".."]), None);
    assert_eq!(need(&["..", ".."]), None);
}

#[test]
fn the_round_skips_finished_numbers_and_wraps() {
    let row = picture(3, &[".101F101."]);
    assert_eq!(next_unfinished(&row, 1, true), Some(7));
    assert_eq!(next_unfinished(&row, 7, true), Some(1));
    assert_eq!(next_unfinished(&row, 4, false), Some(1));
    assert_eq!(next_unfinished(&row, 1, false), Some(7));
    assert_eq!(next_unfinished(&picture(1, &["1F"]), 0, true), None);
    assert_eq!(safe_cells_left(&picture(2, &["1F..X"])), 2);
}

#[test]
fn of_the_nearest_numbers_one_that_asks_for_a_move_comes_first() {
    let work = |row, from| Bearings::default().nearest_work(&picture(3, &[row]), from);
    assert_eq!(work(".1...2.", 3), Some(Work::News(5)));
    assert_eq!(work(".1...2.", 2), Some(Work::News(1)));
}

#[test]
fn a_number_has_news_until_it_is_visited_and_again_when_a_neighbour_changes() {
    let (mut bearings, row) = (Bearings::default(), picture(2, &[".1...1."]));
    assert_eq!(bearings.nearest_work(&row, 4), Some(Work::News(5)));
    bearings.visit(&row, 5);
    assert_eq!(bearings.nearest_work(&row, 5), Some(Work::News(1)));
    bearings.visit(&row, 1);
    assert_eq!(bearings.nearest_work(&row, 1), Some(Work::Old(5)));
    let flagged = picture(2, &["F1...1."]);
    assert_eq!(bearings.nearest_work(&flagged, 5), Some(Work::News(1)));
    let sealed = picture(1, &["1F.."]);
    assert_eq!(bearings.nearest_work(&sealed, 0), Some(Work::Covered(2)));
    assert_eq!(bearings.nearest_work(&picture(1, &["1F"]), 0), None);
}

#[test]
fn the_way_back_retraces_the_jumps_on_this_board_only() {
    let size = |rows| picture(1, rows).position.size();
    let mut bearings = Bearings::default();
    for (from, to) in [(0, 3), (3, 3), (3, 1), (2, 0)] {
        bearings.on(size(&["...."])).jump(from, to);
    }
    assert_eq!(bearings.go_back(2), Some(3));
    assert_eq!(bearings.on(size(&[".."])).go_back(1), None);
}

#[test]
fn a_row_falls_into_runs_that_a_skip_crosses() {
    let row = picture(3, &["...2100F"]);
    let expected = [
        Run::Alike(Face::Covered, 3),
        Run::Numbers(vec![2, 1]),
        Run::Alike(Face::Open(0), 2),
        Run::Alike(Face::Flag, 1),
    ];
    assert_eq!(runs(&row, 0, Direction::Right), expected);
    let skip = |from, way| end_of_run(&row, from, way);
    assert_eq!(
        [0, 3, 5, 7].map(|from| skip(from, Direction::Right)),
        [3, 5, 7, 7]
    );
    assert_eq!(
        [skip(2, Direction::Left), skip(2, Direction::Below)],
        [0, 2]
    );
}

#[test]
fn who_follows_the_tips_wins_the_lesson_and_hears_each_once() {
    let (mut game, mut tutor) = (Tutor::game().game, Tutor::default());
    let seen = |game: &Game| Picture::of_game(game);
    let (mut bearings, mut cursor): (_, Cell) = (Bearings::default(), 0);
    let mut tips = Vec::from_iter(tutor.advise(&News::Arrived(Some(0)), &seen(&game)));
    let mut gesture = Some(Gesture::Activate(0));
    for _ in 0..20 {
        let before = game.position().clone();
        let meaning = gesture.map(|it| game::interpret(it, &before, Controls::default()));
        if let Some(Meaning::Moves(moves)) = meaning {
            for &(action, cell) in &moves {
                game.play(Move {
                    time_ms: 0,
                    action,
                    cell,
                });
            }
            let (action, at) = moves[0];
            let cells = before.cells_unlike(game.position());
            let change = Change { action, at, cells };
            let news = match game.status() {
                Status::Won => News::Ended {
                    change,
                    is_won: true,
                },
                _ => News::Moved(change),
            };
            tips.extend(tutor.advise(&news, &seen(&game)));
        }
        let Some(Work::News(cell)) = bearings.nearest_work(&seen(&game), cursor) else {
            break;
        };
        cursor = cell;
        bearings.visit(&seen(&game), cell);
        tips.extend(tutor.advise(&News::CursorMoved(cell), &seen(&game)));
        gesture = match Need::of(&seen(&game), cell) {
            Some(Need::All) => Some(Gesture::Flag(cell)),
            Some(Need::None) => Some(Gesture::Activate(cell)),
            _ => None,
        };
    }
    tips.extend(tutor.advise(&News::Concluded, &seen(&game)));
    use Tip::*;
    tips.retain(|&tip| tip != NeedsSome);
    assert_eq!(
        tips,
        [Start, Opened, NeedsAll, Flagged, NeedsNone, GoOn, Won]
    );
}

#[test]
fn the_tip_for_a_loss_goes_with_its_undo_and_comes_again_with_the_next() {
    let (mut tutor, board) = (Tutor::default(), picture(1, &["1."]));
    let change = Change {
        action: game::Action::Open,
        at: 1,
        cells: vec![1],
    };
    for _ in 0..2 {
        tutor.advise(
            &News::Ended {
                change: change.clone(),
                is_won: false,
            },
            &board,
        );
        assert_eq!(tutor.advise(&News::Concluded, &board), Some(Tip::Lost));
        tutor.advise(&News::Undone(change.clone()), &board);
        assert_eq!(tutor.last_tip(), None);
    }
}
