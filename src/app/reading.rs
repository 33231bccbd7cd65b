//! The proof that is being read: that of a hint, of a loss, of a move in a review, or of an exercise.

use std::sync::Arc;

use super::{App, News, Watch};
use crate::coach::Walkthrough;
use crate::review::Explanation;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Back,
    Forward,
}

impl App {
    pub fn reading(&self) -> Option<&Walkthrough> {
        let of_hint = || self.advice_in_sight()?.reading();
        (self.exercise_reading().or(self.reason.as_ref())).or_else(of_hint)
    }

    fn reading_mut(&mut self) -> Option<&mut Walkthrough> {
        if self.is_learning() {
            return self.exercise_reading_mut();
        }
        self.reason.as_mut().or_else(|| self.advice.reading_mut())
    }

    pub(super) fn can_turn(&self, turn: Turn) -> bool {
        self.reading().is_some_and(|reading| match turn {
            Turn::Back => !reading.is_first(),
            Turn::Forward => !reading.is_last(),
        })
    }

    pub(super) fn turn(&mut self, turn: Turn) {
        let has_moved = self.reading_mut().is_some_and(|reading| match turn {
            Turn::Back => reading.back(),
            Turn::Forward => reading.forward(),
        });
        if has_moved {
            self.tell_line();
        }
    }

    /// The last line also brings the cursor to the cell that is proven.
    pub(super) fn tell_line(&mut self) {
        let ended = self.reading().filter(|reading| reading.is_last());
        self.tell(News::Turned(ended.map(|reading| reading.proof().cell)));
    }

    /// The verdict of a move whose reason is on show.
    pub(super) fn explanation(&self) -> Option<&Arc<Explanation>> {
        let of_loss = self.activity.play().filter(|play| play.shows_reason);
        let of_move = || {
            self.watch()
                .filter(|_| self.is_help_cleared())
                .and_then(Watch::lesson)
        };
        of_loss
            .and_then(|play| play.known_verdict())
            .or_else(of_move)
    }

    /// Starts at the first line whenever another reason comes on show.
    pub(super) fn follow_reason(&mut self) {
        let proof = self
            .explanation()
            .and_then(|explanation| explanation.proof.clone());
        let is_same = |old: &Walkthrough| {
            proof
                .as_deref()
                .is_some_and(|new| std::ptr::eq(old.proof(), new))
        };
        self.reason = (self.reason.take().filter(is_same)).or_else(|| proof.map(Walkthrough::new));
    }
}
