//! What the solver adds to a live game: hints, odds and the verdict on a loss.

use glib::subclass::prelude::*;

use super::{Event, GameModel};
use crate::game::{Action, Cell, Status};
use crate::review;
use crate::solver::{self, Hint};

/// The press of Hint that plays the move.
const PLAYING_PRESS: u8 = 3;

impl GameModel {
    /// The first press shows the clues, the second the reason and the cell, and the third plays it.
    pub(crate) fn hint(&self, near: Cell) {
        if !self.attend() {
            return;
        }
        let mut state = self.imp().state.borrow_mut();
        if !state.can_advise() {
            let start = state.marked_start();
            drop(state);
            return self.announce(Event::Hinted(start));
        }
        state.hint.presses = state.hint.presses.saturating_add(1);
        if state.hint.presses > 1 {
            drop(state);
            return self.show_hint();
        }
        let (position, passed) = (state.position().clone(), state.passed.clone());
        self.imp().hinting.start(
            self,
            move |cancel| {
                let analysis = solver::analyze(&position, cancel)?;
                solver::playable_hint(&position, &analysis, near, &passed, cancel)
            },
            |model, answer| {
                let mut state = model.imp().state.borrow_mut();
                state.hint.answer = answer.transpose();
                state.mark_if_helped();
                drop(state);
                model.show_hint();
            },
        );
    }

    pub(crate) fn shows_odds(&self) -> bool {
        self.imp().state.borrow().odds_wanted
    }

    pub(crate) fn show_odds(&self, shown: bool) {
        self.imp().state.borrow_mut().odds_wanted = shown;
        self.analyse();
        self.refresh();
    }

    /// Starts on the odds or the verdict for the present position.
    pub(super) fn analyse(&self) {
        let job = &self.imp().analysing;
        let mut state = self.imp().state.borrow_mut();
        if state.odds_wanted && state.can_advise() {
            // The old odds stay until the new ones come, so that the overlay does not blink.
            let position = state.position().clone();
            return job.start(
                self,
                move |cancel| solver::analyze(&position, cancel),
                |model, odds| model.update(|state| state.odds = Some(odds)),
            );
        }
        state.odds = None;
        job.cancel();
        if let Some(lost) = state
            .record()
            .filter(|record| record.game.status() == Status::Lost)
        {
            let game = lost.game.clone();
            job.start(
                self,
                move |cancel| review::explain_loss(&game, cancel),
                |model, verdict| {
                    model.update(|state| state.verdict = verdict);
                    model.announce(Event::Concluded);
                },
            );
        }
    }

    fn play_hint(&self, action: Action, cell: Cell) {
        if action == Action::Open && self.is_studying() {
            self.update(|state| match state.passed.contains(&cell) {
                true => state.passed = vec![cell],
                false => state.passed.push(cell),
            });
            return self.hint(cell);
        }
        // A guess falls on a flag when nothing else is left.
        if action == Action::Open && !self.imp().state.borrow().position().tile(cell).can_open() {
            self.act(Action::Unmark, cell);
        }
        self.act(action, cell);
    }

    /// Presses made while the solver was working count too.
    fn show_hint(&self) {
        let mut state = self.imp().state.borrow_mut();
        let Some(answer) = &state.hint.answer else {
            return;
        };
        let (presses, next_move) = (state.hint.presses, answer.as_ref().ok().map(move_of));
        let to_play = next_move.filter(|_| presses >= PLAYING_PRESS && !state.is_hidden());
        if to_play.is_some() {
            state.hint = Default::default();
        }
        drop(state);
        self.refresh();
        match (to_play, next_move.filter(|_| presses > 1)) {
            (Some((action, cell)), _) => self.play_hint(action, cell),
            (None, marked) => self.announce(Event::Hinted(marked.map(|(_, cell)| cell))),
        }
    }
}

fn move_of(hint: &Hint) -> (Action, Cell) {
    let action = match hint {
        Hint::Proven(proof) if proof.is_mine => Action::Flag,
        Hint::WrongFlag(_) => Action::Unmark,
        Hint::Proven(_) | Hint::Guess { .. } => Action::Open,
    };
    (action, hint.cell())
}
