//! A guess that is being judged, under Fair or Strict.
//!
//! Until the ruling comes, the clock stands still and the player's commands wait, in order. So the
//! game goes exactly as if the solver had taken no time.

use super::Play;
use crate::app::mode::{Context, Mode};
use crate::app::news::News;
use crate::app::task::{Computed, ForPlay, Running};
use crate::game::{Action, Cell};
use crate::generate::{Redraw, Referee};
use crate::solver::Budget;

/// A ruling that takes longer than this is worth a word.
const SLOW_RULING_MS: u64 = 300;

pub(super) enum Input {
    Moves(Vec<(Action, Cell)>),
    Redo,
}

pub(super) struct PendingGuess {
    input: Input,
    pub(super) slow_at_ms: u64,
    _task: Running,
}

impl Play {
    pub(in crate::app) fn awaits_ruling(&self) -> bool {
        self.guess.is_some()
    }

    /// Plays the input on the game, at once if it needs no ruling.
    pub(super) fn submit(&mut self, input: Input, context: &mut Context) {
        let Some(saved) = self.saved() else {
            return;
        };
        let game = &saved.game;
        let referee = Referee {
            guesses: saved.rules.guesses,
            seed: saved.seed.unwrap_or_default(),
        };
        let moves = match &input {
            Input::Moves(moves) => moves.clone(),
            Input::Redo => {
                Vec::from_iter(game.undone().last().map(|next| (next.action, next.cell)))
            }
        };
        if referee.waves_through(game, &moves) {
            return self.play_input(input, context);
        }
        let game = game.clone();
        self.guess = Some(PendingGuess {
            input,
            slow_at_ms: context.now.ms + SLOW_RULING_MS,
            _task: context.effects.run(move |cancel| {
                let ruling = referee.rule(&game, &moves, &Budget::new(Budget::FULL, cancel));
                // A game's own layout fits its numbers, so only a cancelled ruling can fail.
                Computed::Play(ForPlay::Ruling(ruling.unwrap_or_default()))
            }),
        });
    }

    pub(super) fn take_ruling(&mut self, ruling: Redraw, context: &mut Context) {
        let (Some(guess), Some(round)) = (self.guess.take(), self.on_board.round_mut()) else {
            return;
        };
        if let Some(layout) = ruling.layout {
            round.saved.game.move_mines(layout);
        }
        self.play_input(guess.input, context);
        if ruling.by_luck {
            context.effects.tell(News::LuckDecided);
        } else if ruling.is_spared && !self.is_over() {
            context.effects.tell(News::Spared);
        }
    }

    fn play_input(&mut self, input: Input, context: &mut Context) {
        match input {
            Input::Moves(moves) => self.play_moves(&moves, context),
            Input::Redo => self.play_redo(context),
        }
    }
}
