//! A guess that is being judged, under Fair or Strict.
//!
//! Until the ruling comes, the clock stands still and the player's commands wait, in order. So the
//! game goes exactly as if the solver had taken no time.

use super::work::{Finding, Request};
use super::{App, Command, News};
use crate::game::{Action, Cell};
use crate::generate::{Redraw, Referee};
use crate::solver::Budget;

/// A ruling that takes longer than this is worth a word.
const SLOW_RULING_MS: u64 = 300;

pub(super) enum Input {
    Moves(Vec<(Action, Cell)>),
    Redo,
}

pub(super) struct Hearing {
    input: Input,
    pub(super) slow_at_ms: u64,
    _request: Request,
}

impl App {
    /// Plays the input on the game, at once if it needs no ruling.
    pub(super) fn submit(&mut self, input: Input) {
        let Some(play) = self.activity.play() else {
            return;
        };
        let (game, seed) = (&play.record.game, play.record.seed);
        let referee = Referee {
            guesses: play.record.rules.guesses,
            seed: seed.unwrap_or_default(),
        };
        let moves = match &input {
            Input::Moves(moves) => moves.clone(),
            Input::Redo => {
                Vec::from_iter(game.undone().last().map(|next| (next.action, next.cell)))
            }
        };
        if referee.waves_through(game, &moves) {
            return self.play_input(input);
        }
        let game = game.clone();
        self.hearing = Some(Hearing {
            input,
            slow_at_ms: self.now.ms + SLOW_RULING_MS,
            _request: Request::new(&mut self.effects, move |cancel| {
                let ruling = referee.rule(&game, &moves, &Budget::new(Budget::FULL, cancel));
                // A game's own layout fits its numbers, so only a cancelled ruling can fail.
                Finding::Ruling(ruling.unwrap_or_default())
            }),
        });
    }

    pub(super) fn take_ruling(&mut self, ruling: Redraw) {
        let (Some(hearing), Some(play)) = (self.hearing.take(), self.activity.play_mut()) else {
            return;
        };
        if let Some(layout) = ruling.layout {
            play.record.game.move_mines(layout);
        }
        self.play_input(hearing.input);
        if ruling.by_luck {
            self.tell(News::LuckDecided);
        }
    }

    pub(super) fn is_ruling_slow(&self) -> bool {
        (self.hearing.as_ref()).is_some_and(|hearing| hearing.slow_at_ms <= self.now.ms)
    }

    /// Whether the command has to wait for the ruling.
    pub(super) fn defers(&self, command: &Command) -> bool {
        use Command::{Answer, Configure, Tick, Written};
        self.hearing.is_some() && !matches!(command, Answer(_) | Configure(_) | Tick | Written(_))
    }

    fn play_input(&mut self, input: Input) {
        match input {
            Input::Moves(moves) => self.play_moves(&moves),
            Input::Redo => self.play_redo(),
        }
    }
}
