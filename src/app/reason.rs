//! The reason for a judged move, and the turning of any proof's lines.

use std::sync::Arc;

use super::command::Turn;
use super::effect::Effects;
use super::news::News;
use super::picture::Picture;
use super::task::{Computed, Slow};
use crate::coach::Walkthrough;
use crate::game::{Record, Status};
use crate::review::{self, Explanation};
use crate::solver::Analysis;

/// A judged move, and how far its proof has been read.
#[derive(Debug)]
pub(super) struct Reason {
    pub(super) explanation: Arc<Explanation>,
    pub(super) reading: Option<Walkthrough>,
}

impl Reason {
    pub(super) fn new(explanation: Arc<Explanation>) -> Self {
        Self {
            reading: explanation.proof.clone().map(Walkthrough::new),
            explanation,
        }
    }

    /// `None` if there is nothing to draw. Odds wait for a proof's last line.
    pub(super) fn picture(&self, with_odds: bool) -> Option<Picture> {
        let mut picture = match &self.reading {
            Some(reading) => Picture::of_reason(&self.explanation, reading.line()),
            None => Picture::of_sealed_region(&self.explanation)?,
        };
        if with_odds && self.reading.as_ref().is_none_or(Walkthrough::is_last) {
            picture.add_odds_beside_drawing(&self.explanation.analysis);
        }
        Some(picture)
    }
}

/// `before` is the analysis of the position before the last move, if there is one already.
pub(super) fn ask_verdict<T>(
    record: &Record,
    before: Option<Arc<Analysis>>,
    effects: &mut Effects,
) -> Slow<Option<T>> {
    if record.game.status() != Status::Lost {
        return Slow::Known(None);
    }
    let (identity, game) = (record.identity, record.game.clone());
    let task = effects.run(move |cancel| {
        let verdict = review::explain_loss_from(&game, before.as_deref(), cancel);
        Computed::Verdict(identity, verdict.map(Arc::new))
    });
    task.into()
}

pub(super) fn can_turn(reading: Option<&Walkthrough>, turn: Turn) -> bool {
    reading.is_some_and(|reading| match turn {
        Turn::Back => !reading.is_first(),
        Turn::Forward => !reading.is_last(),
    })
}

/// Returns whether there was another line.
pub(super) fn turn(reading: Option<&mut Walkthrough>, turn: Turn, effects: &mut Effects) -> bool {
    let Some(reading) = reading else {
        return false;
    };
    let has_moved = match turn {
        Turn::Back => reading.back(),
        Turn::Forward => reading.forward(),
    };
    if has_moved {
        tell_line(reading, effects);
    }
    has_moved
}

/// The last line also brings the cursor to the cell that is proven.
pub(super) fn tell_line(reading: &Walkthrough, effects: &mut Effects) {
    let proven = reading.is_last().then(|| reading.proof().cell);
    effects.tell(News::Turned(proven));
}
