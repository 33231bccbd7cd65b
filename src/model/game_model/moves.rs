//! From a click to a move: dealing, playing, ending, undo and redo.

use std::time::{Duration, Instant};

use glib::subclass::prelude::*;

use super::state::{Deal, Dealing, Stage};
use super::{Event, GameModel};
use crate::game::{Action, Cell, Click, ClickKind, Game, Layout, Move, Record, Status, Tile};
use crate::generate;
use crate::model::clock::Clock;
use crate::storage::history::Standing;
use crate::storage::settings::RevealSpeed;

/// A deal that takes longer than this is worth a word.
const SLOW_DEAL: Duration = Duration::from_millis(200);

impl GameModel {
    /// Opening a cell that is open already chords it.
    pub(crate) fn click(&self, Click { kind, cell }: Click) {
        if !self.attend() {
            return;
        }
        let mut state = self.imp().state.borrow_mut();
        let tile = cell.and_then(|cell| state.position().tiles().get(cell).copied());
        let (Some(cell), Some(tile)) = (cell, tile) else {
            let live = state
                .record_mut()
                .filter(|record| record.game.status() == Status::Playing);
            if let Some(record) = live {
                record.game.stray_clicks.count(kind);
            }
            return;
        };
        drop(state);
        let action = match kind {
            ClickKind::Open if !tile.is_closed() => Action::Chord,
            _ => kind.action(tile, self.imp().settings.get().question_marks),
        };
        self.act(action, cell);
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.imp()
            .state
            .borrow()
            .record()
            .is_some_and(|record| record.game.can_undo())
    }

    pub(crate) fn can_redo(&self) -> bool {
        self.imp()
            .state
            .borrow()
            .record()
            .is_some_and(|record| !record.game.undone().is_empty())
    }

    pub(crate) fn undo(&self) {
        if !self.can_undo() || !self.attend() {
            return;
        }
        self.imp().reveal.cancel();
        let undone = self.change_game(|record, _| {
            record.practice.undone = true;
            // A game that ended once is never counted again, even if it was loaded as ended.
            record.counted |= record.game.status().is_over();
            record.game.undo()
        });
        if let Some(undone) = undone.flatten() {
            self.settle(undone.action, Event::Undone(undone.cell));
        }
    }

    pub(crate) fn redo(&self) {
        if !self.attend() || self.status().is_some_and(Status::is_over) {
            return;
        }
        let redone = self.change_game(|record, time_ms| record.game.redo(time_ms));
        if let Some(redone) = redone.flatten() {
            self.settle(redone.action, Event::Redone(redone.cell));
        }
    }

    /// Takes the history's word on `game`, unless the player has moved on.
    pub(crate) fn set_standing(&self, game: &Game, standing: Standing) {
        if self
            .imp()
            .state
            .borrow()
            .record()
            .is_some_and(|record| record.game == *game)
        {
            self.update(|state| state.standing = Some(standing));
            if standing.new_record {
                self.announce(Event::Concluded);
            }
        }
    }

    pub(super) fn act(&self, action: Action, cell: Cell) {
        let state = self.imp().state.borrow();
        let is_mark = action.click_kind() == ClickKind::Mark;
        let adds_flag = action == Action::Flag && state.position().tile(cell).can_open();
        let lacks_flag = adds_flag && state.position().flags_left() <= 0;
        let (status, is_study) = (state.status(), matches!(state.stage, Stage::Study(_)));
        drop(state);
        match status {
            Some(Status::Won | Status::Lost) => {}
            None | Some(Status::Ready) if adds_flag && !is_study => {}
            _ if lacks_flag => self.announce(Event::NoFlagsLeft),
            None if is_study && is_mark => self.mark_in_study(action, cell),
            None if is_study => self.announce(Event::NothingToOpen),
            None if action == Action::Open => self.deal(cell),
            None => {}
            Some(_) => self.play(action, cell),
        }
    }

    fn deal(&self, start: Cell) {
        let deal = match self.imp().state.borrow().stage {
            Stage::Blank {
                dealing: Dealing::UnderWay { .. },
                ..
            } => return,
            Stage::Blank { deal, .. } => deal,
            _ => return,
        };
        let seed = deal.seed.unwrap_or_else(rand::random);
        if !deal.no_guess {
            return self.begin(deal, seed, generate::deal(deal.board, start, seed), start);
        }
        self.set_dealing(Dealing::UnderWay { is_slow: false });
        self.imp().slow_deal.after(
            SLOW_DEAL,
            glib::clone!(
                #[weak(rename_to = model)]
                self,
                move || model.set_dealing(Dealing::UnderWay { is_slow: true })
            ),
        );
        self.imp().dealing.start(
            self,
            move |cancel| generate::deal_no_guess(deal.board, start, seed, cancel),
            move |model, dealt| {
                model.imp().slow_deal.stop();
                match dealt {
                    Ok(layout) => model.begin(deal, seed, layout, start),
                    Err(error) => {
                        model.set_dealing(Dealing::Failed(error));
                        model.announce(Event::Concluded);
                    }
                }
            },
        );
    }

    pub(super) fn cancel_deal(&self) {
        self.imp().dealing.cancel();
        self.imp().slow_deal.stop();
        self.set_dealing(Dealing::NotAsked);
    }

    fn set_dealing(&self, progress: Dealing) {
        self.update(|state| {
            if let Stage::Blank { dealing, .. } = &mut state.stage {
                *dealing = progress;
            }
        });
    }

    fn begin(&self, deal: Deal, seed: u64, layout: Layout, start: Cell) {
        let mut record = Record::new(Game::new(layout));
        (record.no_guess, record.seed, record.start) = (deal.no_guess, Some(seed), Some(start));
        record.practice.seeded = deal.seed.is_some();
        self.imp().state.borrow_mut().stage = Stage::Game(Box::new(record));
        self.play(Action::Open, start);
    }

    fn play(&self, action: Action, cell: Cell) {
        let play = |record: &mut Record, time_ms| {
            record.game.play(Move {
                time_ms,
                action,
                cell,
            })
        };
        match (self.change_game(play).unwrap_or(0), action.click_kind()) {
            (0, ClickKind::Mark) => {}
            (0, _) => self.announce(Event::Opened(0)),
            (_, ClickKind::Mark) => self.settle(action, Event::Marked),
            (opened, _) => self.settle(action, Event::Opened(opened)),
        }
    }

    fn mark_in_study(&self, action: Action, cell: Cell) {
        if let Stage::Study(position) = &mut self.imp().state.borrow_mut().stage {
            let mark = match action {
                _ if !position.tile(cell).is_closed() => return,
                Action::Flag => Tile::Flag,
                Action::Question => Tile::Question,
                _ => Tile::Covered,
            };
            position.set(cell, mark);
        }
        self.settle(action, Event::Marked);
    }

    /// Changes the game at the clock's present time, which it also gives to the record.
    fn change_game<R>(&self, change: impl FnOnce(&mut Record, u64) -> R) -> Option<R> {
        let mut state = self.imp().state.borrow_mut();
        let time_ms = state.clock.elapsed_ms(Instant::now());
        let record = state.record_mut()?;
        record.elapsed_ms = time_ms;
        Some(change(record, time_ms))
    }

    /// All that follows from a change to the board.
    fn settle(&self, action: Action, event: Event) {
        let imp = self.imp();
        imp.hinting.cancel();
        let mut state = imp.state.borrow_mut();
        (state.hint, state.verdict, state.standing) = Default::default();
        drop(state);
        if action.click_kind() != ClickKind::Mark {
            self.analyse();
        }
        if self.status().is_some_and(Status::is_over) {
            return self.end();
        }
        self.refresh();
        self.announce(event);
    }

    fn end(&self) {
        let imp = self.imp();
        let mut state = imp.state.borrow_mut();
        let Some(record) = state.record_mut() else {
            return;
        };
        let completed = (!record.counted).then(|| record.clone());
        record.counted = true;
        imp.reveal.start(&record.game, &self.board_model());
        state.clock = Clock::stopped_at(record.elapsed_ms);
        drop(state);
        self.arrange_reveal();
        self.refresh();
        if imp.settings.get().reveal_speed == RevealSpeed::Instant {
            self.finish_reveal();
        }
        self.announce(Event::Finished);
        if self.status() == Some(Status::Won) {
            self.announce(Event::Concluded);
        }
        if let Some(record) = completed {
            self.announce(Event::Completed(Box::new(record)));
        }
    }
}
