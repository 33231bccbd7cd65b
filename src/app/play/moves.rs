//! From a gesture to a move: dealing, playing, undo and redo.

use std::sync::atomic::AtomicBool;

use rand::Rng;

use super::Play;
use super::guess::Input;
use super::on_board::{Aftermath, Deal, OnBoard};
use crate::app::effect::Effect;
use crate::app::mode::Context;
use crate::app::news::{Change, News};
use crate::app::ranking::{self, Seed};
use crate::app::task::{Computed, ForPlay};
use crate::game::{
    self, Action, Cell, Gesture, Layout, Meaning, Move, Position, SavedGame, Status,
};
use crate::generate::{self, DealError};

impl Play {
    pub(super) fn take_gesture(&mut self, gesture: Gesture, context: &mut Context) {
        if !self.notice_player() {
            self.holds.player &= !gesture.is_main();
            return context.effects.tell(News::Paused(self.is_hidden()));
        }
        if self.is_over() {
            return;
        }
        match game::interpret(gesture, self.position(), context.controls(self.is_blank())) {
            Meaning::Moves(moves) => {
                // Only a chord makes moves on cells other than its own.
                if moves.iter().any(|&(_, cell)| Some(cell) != gesture.cell()) {
                    self.interrupt();
                }
                self.make_moves(&moves, context);
            }
            Meaning::NoFlagsLeft => context.effects.tell(News::NoFlagsLeft),
            Meaning::Stray(kind) => {
                let is_playing = self.is_playing();
                if let Some(round) = self.on_board.round_mut().filter(|_| is_playing) {
                    round.saved.game.stray_clicks.count(kind);
                }
            }
        }
    }

    /// The moves of one gesture. The last one says what kind it was.
    pub(super) fn make_moves(&mut self, moves: &[(Action, Cell)], context: &mut Context) {
        let Some(&(action, at)) = moves.last() else {
            return;
        };
        // Everyone starts a daily board or a race alike, and no slip of the finger can lose it there.
        let is_shared = |saved: &SavedGame| saved.daily.is_some() || saved.rival.is_some();
        let is_shared = (self.on_board.round()).is_some_and(|round| is_shared(&round.saved));
        if let Some(start) = self.marked_start().filter(|_| is_shared) {
            return self.submit(Input::Moves(vec![(Action::Open, start)]), context);
        }
        match &mut self.on_board {
            OnBoard::Blank(_) => self.deal(at, context),
            OnBoard::Game(_) => self.submit(Input::Moves(moves.to_vec()), context),
            OnBoard::Position(_) if action.mark().is_none() => {
                context.effects.tell(News::NothingToOpen(at));
            }
            OnBoard::Position(position) => {
                let before = position.clone();
                for &(action, cell) in moves {
                    let mark = action.mark().filter(|_| position.tile(cell).is_closed());
                    mark.inspect(|&mark| position.set(cell, mark));
                }
                self.follow_move((action, at), &before, News::Moved, context);
            }
        }
    }

    /// Moves that need no ruling, or have had it.
    pub(super) fn play_moves(&mut self, moves: &[(Action, Cell)], context: &mut Context) {
        let (Some(round), Some(&last)) = (self.on_board.round_mut(), moves.last()) else {
            return;
        };
        // It is no longer the game of the player whom its file names.
        (round.saved.player, round.saved.origin) = (context.settings.player(), None);
        let (time_ms, game) = (round.saved.elapsed_ms, &mut round.saved.game);
        let before = game.position().clone();
        for &(action, cell) in moves {
            game.play(Move {
                time_ms,
                action,
                cell,
            });
        }
        if game.status() != Status::Ready {
            self.record_pointer_on(last.1);
        }
        self.follow_move(last, &before, News::Moved, context);
    }

    pub(super) fn undo(&mut self, context: &mut Context) {
        let in_sight = self.notice_player();
        let Some(round) = self.on_board.round_mut().filter(|_| in_sight) else {
            return;
        };
        let saved = &mut round.saved;
        if saved.game.status().is_over() {
            // The ending belongs to the history, and what goes on from here is another game.
            saved.identity = Some(context.dice.random());
            round.aftermath = Aftermath::default();
            context.effects.push(Effect::StopReveal);
        }
        ranking::mark_undone(saved);
        let before = saved.game.position().clone();
        if let Some(undone) = saved.game.undo() {
            self.follow_move((undone.action, undone.cell), &before, News::Undone, context);
        }
    }

    pub(super) fn redo(&mut self, context: &mut Context) {
        if self.notice_player() {
            self.submit(Input::Redo, context);
        }
    }

    pub(super) fn play_redo(&mut self, context: &mut Context) {
        let before = self.position().clone();
        if let Some(round) = self.on_board.round_mut()
            && let Some(redone) = round.saved.game.redo(round.saved.elapsed_ms)
        {
            self.follow_move((redone.action, redone.cell), &before, News::Redone, context);
        }
    }

    fn deal(&mut self, start: Cell, context: &mut Context) {
        let OnBoard::Blank(blank) = &mut self.on_board else {
            return;
        };
        if let Deal::UnderWay { .. } = blank.deal {
            return;
        }
        if !matches!(blank.seed, Some(Seed::Chosen(_))) {
            blank.seed = Some(Seed::Random(context.dice.random()));
        }
        let (rules, seed) = (blank.rules, blank.seed.map_or(0, Seed::number));
        let deal = move |cancel: &AtomicBool| generate::deal_by(rules, start, seed, cancel);
        if !rules.dealing.is_no_guess() {
            return self.take_layout(start, deal(&AtomicBool::new(false)), context);
        }
        let search = move |cancel: &_| Computed::Play(ForPlay::Layout(start, deal(cancel)));
        blank.deal = Deal::UnderWay {
            since_ms: context.now.ms,
            _task: context.effects.run(search),
        };
    }

    pub(super) fn take_layout(
        &mut self,
        start: Cell,
        layout: Result<Layout, DealError>,
        context: &mut Context,
    ) {
        let OnBoard::Blank(blank) = &mut self.on_board else {
            return;
        };
        match (layout, blank.seed) {
            (Ok(layout), Some(seed)) => {
                self.on_board = OnBoard::game(SavedGame {
                    identity: Some(context.dice.random()),
                    ..ranking::dealt(blank.rules, layout, start, seed)
                });
                self.make_moves(&[(Action::Open, start)], context);
            }
            (Err(error), _) => {
                blank.deal = Deal::Failed(error);
                context.effects.tell(News::Concluded);
            }
            (Ok(_), None) => {}
        }
    }

    /// All that follows from a move that was made, or taken back, on the position `before`.
    fn follow_move(
        &mut self,
        (action, at): (Action, Cell),
        before: &Position,
        news: fn(Change) -> News,
        context: &mut Context,
    ) {
        let cells = before.cells_unlike(self.position());
        let change = Change { action, at, cells };
        if change.cells.is_empty() {
            return context.effects.tell(news(change));
        }
        self.forget_hint();
        let analysis = (!change.is_mark()).then(|| self.advice.take_outdated_analysis());
        if let Some(round) = self.on_board.round_mut() {
            ranking::mark_played(&mut round.saved);
            ranking::begin_attempt(&mut round.saved, context.now.today);
        }
        match self.is_over() {
            true => self.end(change, analysis.flatten(), context),
            false => context.effects.tell(news(change)),
        }
    }
}
