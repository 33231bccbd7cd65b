//! The reason for a judged move, and the turning of any proof's lines.

use std::sync::Arc;

use super::command::Turn;
use super::effect::Effects;
use super::news::News;
use super::picture::Picture;
use super::task::{Computed, Slow};
use crate::coach::Walkthrough;
use crate::game::{SavedGame, Status};
use crate::review::{self, Explanation};
use crate::solver::Analysis;

/// A judged move, and how far its proof has been read.
#[derive(Debug)]
pub(super) struct Reason {
    pub(super) explanation: Arc<Explanation>,
    pub(super) walkthrough: Option<Walkthrough>,
}

impl Reason {
    pub(super) fn new(explanation: Arc<Explanation>) -> Self {
        Self {
            walkthrough: explanation.proof.clone().map(Walkthrough::new),
            explanation,
        }
    }

    /// `None` if there is nothing to draw. A proof has no use for odds.
    pub(super) fn picture(&self, with_odds: bool) -> Option<Picture> {
        let mut picture = match &self.walkthrough {
            Some(walkthrough) => Picture::of_reason(&self.explanation, walkthrough.line()),
            None => Picture::of_sealed_region(&self.explanation)?,
        };
        if with_odds && self.walkthrough.is_none() {
            picture.add_odds_beside_drawing(&self.explanation.analysis);
        }
        Some(picture)
    }
}

/// `before` is the analysis of the position before the last move, if there is one already.
pub(super) fn ask_verdict<T>(
    saved: &SavedGame,
    before: Option<Arc<Analysis>>,
    effects: &mut Effects,
) -> Slow<Option<T>> {
    if saved.game.status() != Status::Lost {
        return Slow::Known(None);
    }
    let (identity, game) = (saved.identity, saved.game.clone());
    let task = effects.run(move |cancel| {
        let verdict = review::explain_loss_from(&game, before.as_deref(), cancel);
        Computed::Verdict(identity, verdict.map(Arc::new))
    });
    task.into()
}

pub(super) fn can_turn(walkthrough: Option<&Walkthrough>, turn: Turn) -> bool {
    walkthrough.is_some_and(|walkthrough| match turn {
        Turn::Back => !walkthrough.is_first(),
        Turn::Forward => !walkthrough.is_last(),
    })
}

/// Returns whether there was another line.
pub(super) fn turn(
    walkthrough: Option<&mut Walkthrough>,
    turn: Turn,
    effects: &mut Effects,
) -> bool {
    let Some(walkthrough) = walkthrough else {
        return false;
    };
    let has_moved = match turn {
        Turn::Back => walkthrough.back(),
        Turn::Forward => walkthrough.forward(),
    };
    if has_moved {
        tell_line(walkthrough, effects);
    }
    has_moved
}

/// The last line also brings the cursor to the cell that is proven.
pub(super) fn tell_line(walkthrough: &Walkthrough, effects: &mut Effects) {
    let proven = walkthrough.is_last().then(|| walkthrough.proof().cell);
    effects.tell(News::Turned(proven));
}
