//! Playing by ear: what its keys do. `app::listening` works it out, and `wording` says it.

mod keys;
mod teaching;

use std::cell::RefCell;

use gtk::prelude::*;

use super::actions::WindowAction;
use super::sidebar::{gauges, notes};
use super::window::Window;
use crate::app::keys::Stroke;
use crate::app::listening::{self, Bearings, Direction, Tutor, Work};
use crate::app::{Command, LearnNews, News, Picture, Situation};
use crate::game::{Cell, Gesture};
use crate::i18n::tr;
use crate::model::GameModel;
use crate::wording::{boards, listening as words};
pub(super) use keys::EarKey;
pub(super) use teaching::{KeyNames, begin_lesson};

#[derive(Default)]
pub(super) struct Listening {
    bearings: RefCell<Bearings>,
    tutor: RefCell<Option<Tutor>>,
}

enum Answer {
    Say(String),
    /// The words, which may be none, come before those of the cell.
    Jump(Cell, String),
    GoTo(Cell),
    Play(Gesture),
}

/// Returns whether the key is used up.
pub(super) fn press(window: &Window, key: EarKey, stroke: Stroke) -> bool {
    use EarKey::*;
    let (model, grid) = (window.model(), window.grid());
    // The keypad's plus, minus and full stop steer a replay.
    let steers = matches!(key, NextNews | GoBack | Step) && stroke.twin().is_some();
    if !grid.is_mapped() || steers && model.watching() {
        return false;
    }
    let (from, is_over) = (
        grid.cursor_cell(),
        matches!(model.situation().0, Situation::Over(_)),
    );
    let answer = match key {
        StatusOrNewGame if is_over => return window.trigger(WindowAction::NewGame),
        Flag => return window.trigger(WindowAction::Flag),
        Status | StatusOrNewGame => Answer::Say(status(window)),
        Note => Answer::Say(note(window)),
        BrailleRow => {
            model.edit_settings(|settings| settings.braille_row ^= true);
            Answer::Say(words::braille_switch(model.settings().0.braille_row))
        }
        _ if model.paused() => Answer::Say(tr!("Paused")),
        _ => with_bearings(window, |bearings, picture| {
            answer(key, stroke, from, bearings, picture)
        }),
    };
    match answer {
        Answer::Say(text) => window.voice().say(&text),
        Answer::Jump(to, preface) if to == from => {
            grid.lead_to(to);
            let here = with_bearings(window, |bearings, picture| {
                bearings.visit(picture, to);
                words::landing(picture, to)
            });
            window
                .voice()
                .say(format!("{preface}\n{here}").trim_start());
        }
        Answer::Jump(to, preface) => {
            grid.preface(to, preface);
            grid.step_to(to);
            note_jump(window, from);
        }
        Answer::GoTo(to) => grid.step_to(to),
        Answer::Play(gesture) => model.send(Command::Gesture(gesture)),
    }
    true
}

fn answer(
    key: EarKey,
    stroke: Stroke,
    from: Cell,
    bearings: &mut Bearings,
    picture: &Picture,
) -> Answer {
    use {Answer::*, EarKey::*};
    let size = picture.position.size();
    let jump = |to| Jump(to, String::new());
    let none_unfinished = || tr!("No unfinished number");
    match key {
        NextNews => match bearings.nearest_work(picture, from) {
            Some(Work::News(cell)) => jump(cell),
            Some(Work::Old(cell)) => Jump(cell, tr!("Nothing new")),
            Some(Work::Covered(cell)) => Jump(cell, none_unfinished()),
            None => Say(none_unfinished()),
        },
        NextNumber | PreviousNumber => listening::next_unfinished(picture, from, key == NextNumber)
            .map_or_else(|| Say(none_unfinished()), jump),
        GoBack => {
            (bearings.go_back(from)).map_or_else(|| Say(tr!("No jump to go back from")), GoTo)
        }
        ClosedNeighbours => Say(words::closed_neighbours(picture, from)),
        AllNeighbours => Say(words::all_neighbours(picture, from)),
        Row => Say(words::line(
            picture,
            from - size.row_column(from).1,
            Direction::Right,
        )),
        Column => Say(words::line(
            picture,
            size.row_column(from).1,
            Direction::Below,
        )),
        LastMove => Say(words::last_move(picture, bearings.last_move.as_ref())),
        SetBookmark => {
            bearings.bookmark = Some(from);
            Say(tr!("Bookmark set"))
        }
        GoToBookmark => (bearings.bookmark).map_or_else(|| Say(tr!("No bookmark")), jump),
        Skip(way) => match listening::end_of_run(picture, from, way) {
            to if to == from => GoTo(to),
            to => jump(to),
        },
        Neighbour(way) => {
            bearings.heading = Some(way);
            match way.neighbour(size, from) {
                None => GoTo(from),
                Some(near) if stroke.ctrl => Play(Gesture::Activate(near)),
                Some(near) if stroke.alt => Play(Gesture::Flag(near)),
                Some(near) => Say(words::state_and_need(picture, near)),
            }
        }
        Step => match bearings.heading {
            Some(way) => GoTo(way.neighbour(size, from).unwrap_or(from)),
            None => Say(tr!("Read a neighbour first, with 1 to 9")),
        },
        Here | Status | Note | BrailleRow | Flag | StatusOrNewGame => jump(from),
    }
}

pub(super) fn status(window: &Window) -> String {
    let model = window.model();
    let left = model.board_model().with_picture(words::work_left);
    let pause = model.paused().then(|| tr!("Paused"));
    Vec::from_iter(pause.into_iter().chain([gauges::spoken(model), left])).join(". ")
}

/// What is on the board at a launch, unless its arrival tells.
pub(super) fn greeting(model: &GameModel) -> Option<String> {
    let (board, keys) = (
        boards::rules(model.rules().0),
        KeyNames::of(&model.settings().0),
    );
    match model.situation().0 {
        Situation::Welcome => Some(keys.welcome()),
        Situation::Blank(_) => Some(tr!("New game: {board}", board = board)),
        _ if model.paused() => Some(tr!(
            "Paused. Your unfinished game is back: {board}. {gauges}. Press {key} to resume.",
            board = board,
            gauges = gauges::spoken(model),
            key = keys.open(),
        )),
        _ => None,
    }
}

/// What there is to hear again.
fn note(window: &Window) -> String {
    let model = window.model();
    let keys = KeyNames::of(&model.settings().0);
    let note = match model.situation().0 {
        Situation::Welcome => keys.welcome(),
        _ if model.paused() => tr!("Paused. Press {key} to resume.", key = keys.open()),
        _ => notes::of(model).spoken(),
    };
    let parts = [note].into_iter().chain(teaching::last_tip(window));
    let said = Vec::from_iter(parts.filter(|part| !part.is_empty())).join("\n");
    if said.is_empty() {
        tr!("No hint or result")
    } else {
        said
    }
}

/// The cursor has come a long way, `from` there.
pub(super) fn note_jump(window: &Window, from: Cell) {
    let to = window.grid().cursor_cell();
    with_bearings(window, |bearings, _| bearings.jump(from, to));
}

pub(super) fn follow(window: &Window, news: &News) {
    let (cursor, is_paused) = (window.grid().cursor_cell(), window.model().paused());
    with_bearings(window, |bearings, picture| match news {
        News::NewGame(_) | News::Arrived(_) | News::Watching | News::Learn(LearnNews::Asked(_)) => {
            *bearings = Bearings::default();
        }
        News::CursorMoved(cell) if !is_paused => bearings.visit(picture, *cell),
        News::Moved(change) | News::Redone(change) | News::Ended { change, .. }
            if !change.cells.is_empty() =>
        {
            // The cell under the cursor says what it has become.
            if change.cells.contains(&cursor) {
                bearings.visit(picture, cursor);
            }
            bearings.last_move = Some(change.clone());
        }
        News::Undone(_) => bearings.last_move = None,
        _ => {}
    });
    teaching::follow(window, news);
}

fn with_bearings<R>(window: &Window, work: impl FnOnce(&mut Bearings, &Picture) -> R) -> R {
    window.model().board_model().with_picture(|picture| {
        let mut bearings = window.listening().bearings.borrow_mut();
        work(bearings.on(picture.position.size()), picture)
    })
}
