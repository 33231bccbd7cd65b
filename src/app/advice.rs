//! What the solver adds to a game or a position: hints and odds, both from one analysis.

use std::sync::Arc;

use super::activity::Activity;
use super::work::{Finding, Slow};
use super::{App, News, ranking};
use crate::game::{Action, Cell};
use crate::solver::{self, Analysis, Hint, SolveError};

/// The first press of Hint shows the clues, the second the reason and the cell. This one plays it.
const PLAYING_PRESS: u8 = 3;

#[derive(Default)]
pub(super) struct Advice {
    analysis: Slow<Result<Arc<Analysis>, SolveError>>,
    wants_odds: bool,
    /// The odds of the position before, which stay until the new ones come, so that none blinks.
    old_odds: Option<Arc<Analysis>>,
    hint: Slow<Option<Hint>>,
    near: Cell,
    presses: u8,
    /// How many of the presses the player has had an answer to.
    answered: u8,
    /// The safe cells of a studied position that hints have shown. They cannot be opened.
    passed: Vec<Cell>,
}

impl Advice {
    pub(super) fn show_odds(&mut self, shown: bool) {
        (self.wants_odds, self.old_odds) = (shown, None);
    }

    pub(super) fn forget_hint(&mut self) {
        (self.hint, self.presses, self.answered) = Default::default();
    }

    pub(super) fn take_analysis(&mut self, analysis: Result<Arc<Analysis>, SolveError>) {
        (self.analysis, self.old_odds) = (Slow::Known(analysis), None);
    }

    pub(super) fn take_hint(&mut self, hint: Result<Option<Hint>, SolveError>) {
        self.hint = Slow::Known(hint.ok().flatten());
    }

    /// The numbers on the board have changed.
    pub(super) fn take_outdated_analysis(&mut self) -> Option<Arc<Analysis>> {
        let outdated = std::mem::take(&mut self.analysis).known()?.clone().ok();
        self.old_odds.clone_from(&outdated);
        outdated
    }

    pub(super) fn odds(&self) -> Option<&Analysis> {
        let fresh = self
            .analysis
            .known()
            .and_then(|known| known.as_deref().ok());
        fresh
            .or(self.old_odds.as_deref())
            .filter(|_| self.wants_odds)
    }

    /// With whether its reason has been asked for.
    pub(super) fn hint(&self) -> Option<(&Hint, bool)> {
        Some((self.hint.known()?.as_ref()?, self.presses > 1))
    }

    pub(super) fn error(&self) -> Option<SolveError> {
        let error = self.analysis.known()?.as_ref().err();
        error.copied().filter(|_| self.is_wanted())
    }

    pub(super) fn is_wanted(&self) -> bool {
        self.wants_odds || self.presses > 0
    }
}

impl App {
    pub(crate) fn shows_odds(&self) -> bool {
        self.advice.wants_odds
    }

    pub(super) fn press_hint(&mut self, near: Cell) {
        if !self.notice_player() {
            return;
        }
        match self.marked_start() {
            Some(start) => self.tell(News::Hinted(Some(start))),
            None => {
                self.advice.near = near;
                self.advice.presses = self.advice.presses.saturating_add(1);
            }
        }
    }

    /// The player can see a position that the solver could help with.
    pub(super) fn can_advise(&self) -> bool {
        self.has_content()
            && self.is_playable()
            && !self.is_hidden()
            && self.marked_start().is_none()
    }

    /// Help waits until no file is left that could bring its game back as a ranked one.
    pub(super) fn is_help_cleared(&self) -> bool {
        !(self.activity.sight()).is_some_and(|sight| self.shelf.has_ranked_copy(sight))
    }

    /// Takes the next step towards the odds and the hint that the player has asked for.
    pub(super) fn follow_advice(&mut self) {
        if !self.advice.is_wanted() || !self.can_advise() {
            return;
        }
        if let Some(play) = self.activity.play_mut() {
            ranking::mark_helped(&mut play.record);
        }
        let (advice, position) = (&mut self.advice, self.activity.position());
        match &advice.analysis {
            Slow::Unasked => {
                let position = position.clone();
                advice.analysis = Slow::asked(&mut self.effects, move |cancel| {
                    Finding::Analysis(solver::analyze(&position, cancel).map(Arc::new))
                });
            }
            Slow::Known(Ok(analysis)) if advice.presses > 0 && advice.hint.is_unasked() => {
                let (position, analysis) = (position.clone(), analysis.clone());
                let (near, passed) = (advice.near, advice.passed.clone());
                advice.hint = Slow::asked(&mut self.effects, move |cancel| {
                    Finding::Hint(solver::playable_hint(
                        &position, &analysis, near, &passed, cancel,
                    ))
                });
            }
            _ => self.answer_presses(),
        }
    }

    /// Presses made while the solver was working count too.
    fn answer_presses(&mut self) {
        let advice = &self.advice;
        let is_ready = advice.hint.known().is_some() || advice.error().is_some();
        if !is_ready || advice.answered == advice.presses || !self.is_help_cleared() {
            return;
        }
        let (presses, next_move) = (advice.presses, advice.hint().map(|(hint, _)| move_of(hint)));
        self.advice.answered = presses;
        match next_move.filter(|_| presses > 1) {
            Some((action, cell)) if presses >= PLAYING_PRESS => self.play_hint(action, cell),
            marked => self.tell(News::Hinted(marked.map(|(_, cell)| cell))),
        }
    }

    fn play_hint(&mut self, action: Action, cell: Cell) {
        self.advice.forget_hint();
        match (&self.activity, action) {
            (Activity::Study(_), Action::Open) => {
                if self.advice.passed.contains(&cell) {
                    self.advice.passed.clear();
                }
                self.advice.passed.push(cell);
                self.press_hint(cell);
            }
            // A guess may fall on a flag.
            (_, Action::Open) if !self.activity.position().tile(cell).can_open() => {
                self.make_moves(&[(Action::Unmark, cell), (action, cell)]);
            }
            _ => self.make_moves(&[(action, cell)]),
        }
        self.follow_advice();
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
