use std::cell::RefCell;
use std::rc::Rc;

use super::*;
use crate::animation::testing::{on_main_loop, run_until};
use crate::game::testing::played;
use crate::game::{Action, Click, ClickKind};
use crate::model::Face;
use crate::storage::settings::{RevealOrder, RevealSpeed};

const ROW: [&str; 1] = ["*.*.*.*.*.*."];

fn playing() -> GameModel {
    let model = GameModel::default();
    model.set_settings(Settings {
        reveal_speed: RevealSpeed::Fast,
        ..Settings::default()
    });
    model.load(Record::new(played(&ROW, &[(Action::Open, 0, 1)])));
    model
}

fn open(model: &GameModel, cell: Cell) {
    model.click(Click {
        kind: ClickKind::Open,
        cell: Some(cell),
    });
}

/// The mines in the order in which they appear from now on.
fn watch_mines(model: &GameModel) -> Rc<RefCell<Vec<Cell>>> {
    let (shown, board) = (Rc::<RefCell<Vec<Cell>>>::default(), model.board_model());
    let (list, weak) = (shown.clone(), board.downgrade());
    board.connect_cells_changed(move |cells| {
        let board = weak.upgrade().unwrap();
        let is_new_mine = |cell: &Cell| {
            matches!(board.look(*cell).face, Face::Mine { .. }) && !list.borrow().contains(cell)
        };
        let mines: Vec<_> = cells.iter().copied().filter(is_new_mine).collect();
        list.borrow_mut().extend(mines);
    });
    shown
}

#[test]
fn the_order_of_the_reveal_can_change_while_it_runs() {
    on_main_loop(|| {
        let model = playing();
        let shown = watch_mines(&model);
        open(&model, 2);
        run_until(|| shown.borrow().len() == 2);
        model.set_settings(Settings {
            reveal_order: RevealOrder::Outward,
            ..Settings::default()
        });
        run_until(|| shown.borrow().len() == 5);
        assert_eq!(*shown.borrow(), [10, 8, 4, 0, 6]);
    });
}

#[test]
fn a_deal_is_dropped_when_the_game_has_moved_on() {
    on_main_loop(|| {
        let (dropped, kept) = (GameModel::default(), GameModel::default());
        for model in [&dropped, &kept] {
            model.new_game(Deal {
                no_guess: true,
                seed: Some(1),
                ..Deal::default()
            });
            open(model, 40);
        }
        dropped.new_game(Deal::default());
        run_until(|| kept.status().is_some());
        assert_eq!(dropped.status(), None);
    });
}

#[test]
fn the_clock_runs_only_when_nothing_holds_it() {
    on_main_loop(|| {
        let model = playing();
        for hold in [Hold::Player, Hold::Focus, Hold::Drawing, Hold::Dialog] {
            model.hold(hold);
            model.hold(Hold::Dialog);
            model.release(Hold::Dialog);
            assert!(
                !model.is_clock_running() && !model.imp().tick.is_pending(),
                "{hold:?}"
            );
            assert_eq!(model.board_model().hidden(), hold != Hold::Drawing);
            model.release(hold);
            assert!(model.is_clock_running());
        }
        open(&model, 0);
        assert!(!model.is_clock_running());
    });
}

#[test]
fn odds_in_sight_mark_a_game_as_helped_but_a_verdict_does_not() {
    on_main_loop(|| {
        let (helped, lost) = (playing(), playing());
        helped.hold(Hold::Player);
        helped.show_odds(true);
        run_until(|| helped.imp().state.borrow().odds.is_some());
        assert!(helped.record().unwrap().practice.is_ranked());
        helped.resume();
        assert!(helped.record().unwrap().practice.helped);
        helped.new_game(Deal::default());
        assert!(!helped.shows_odds());
        open(&lost, 0);
        lost.show_odds(true);
        run_until(|| matches!(lost.situation(), Situation::Over(end) if end.verdict.is_some()));
        assert!(lost.record().unwrap().practice.is_ranked());
    });
}
