//! What the solver adds to a game or a position: hints and odds, both from one analysis.

use std::sync::Arc;

use super::Play;
use super::on_board::OnBoard;
use crate::app::mode::Context;
use crate::app::news::News;
use crate::app::picture::interior_odds;
use crate::app::situation::Situation;
use crate::app::task::{Computed, ForPlay, Slow};
use crate::app::{ranking, reason};
use crate::coach::{self, Hint, Walkthrough};
use crate::game::{Action, Cell, Position, Tile};
use crate::solver::{self, Analysis, SolveError};

#[derive(Default)]
pub(super) struct Advice {
    analysis: Slow<Result<Arc<Analysis>, SolveError>>,
    wants_odds: bool,
    /// The odds of the position before, which stay until the new ones come, so that none blinks.
    old_odds: Option<Arc<Analysis>>,
    hint: Slow<Option<Hint>>,
    near: Cell,
    /// The presses of Hint that have had no answer yet.
    presses: u8,
    is_hint_shown: bool,
    /// The last move was that of a hint.
    was_played: bool,
    /// The safe cells of a position that hints have shown. They cannot be opened.
    passed: Vec<Cell>,
}

impl Advice {
    pub(super) fn show_odds(&mut self, shown: bool) {
        (self.wants_odds, self.old_odds) = (shown, None);
    }

    fn forget_hint(&mut self) {
        (self.hint, self.presses, self.is_hint_shown, self.was_played) = Default::default();
    }

    pub(super) fn take_analysis(&mut self, analysis: Result<Arc<Analysis>, SolveError>) {
        (self.analysis, self.old_odds) = (Slow::Known(analysis), None);
    }

    pub(super) fn take_hint(&mut self, hint: Option<Hint>) {
        self.hint = Slow::Known(hint);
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

    pub(super) fn hint(&self) -> Option<&Hint> {
        self.hint.known()?.as_ref()
    }

    pub(super) fn walkthrough(&self) -> Option<&Walkthrough> {
        match self.hint()? {
            Hint::Proof(walkthrough) => Some(walkthrough),
            Hint::Guess(_) => None,
        }
    }

    pub(super) fn walkthrough_mut(&mut self) -> Option<&mut Walkthrough> {
        match &mut self.hint {
            Slow::Known(Some(Hint::Proof(walkthrough))) => Some(walkthrough),
            _ => None,
        }
    }

    fn error(&self) -> Option<SolveError> {
        let error = self.analysis.known()?.as_ref().err();
        error.copied().filter(|_| self.is_wanted())
    }

    fn is_wanted(&self) -> bool {
        self.wants_odds || self.presses > 0 || self.is_hint_shown
    }
}

impl Play {
    pub(in crate::app) fn shows_odds(&self) -> bool {
        self.advice.wants_odds
    }

    pub(in crate::app) fn follows_hint(&self) -> bool {
        self.advice.was_played
    }

    pub(in crate::app) fn forget_hint(&mut self) {
        self.advice.forget_hint();
    }

    /// The first press shows a hint, each later one its next line, and the last plays it.
    pub(super) fn press_hint(&mut self, near: Cell, context: &mut Context) {
        if !self.notice_player() {
            return;
        }
        match self.marked_start() {
            Some(start) => context.effects.tell(News::Hinted(Some(start))),
            None => {
                self.advice.near = near;
                self.advice.presses = self.advice.presses.saturating_add(1);
            }
        }
    }

    /// Help is wanted, and the player can see a position that the solver could help with.
    pub(super) fn advice_in_sight(&self) -> Option<&Advice> {
        let is_under_way = !self.is_blank() && !self.is_over() && self.marked_start().is_none();
        (self.advice.is_wanted() && is_under_way && !self.is_hidden()).then_some(&self.advice)
    }

    pub(super) fn advice_situation(&self) -> Option<Situation> {
        let advice = self.advice_in_sight()?;
        let is_position = matches!(self.on_board, OnBoard::Position(_));
        if let Some(hint) = advice.hint().cloned() {
            return Some(Situation::Hint { hint, is_position });
        }
        let odds = advice.odds().map(|odds| Situation::Odds {
            exact: odds.exact,
            interior: interior_odds(self.position(), odds),
            is_position,
        });
        advice.error().map(Situation::Unsolvable).or(odds)
    }

    /// Takes the next step towards the odds and the hint that the player has asked for.
    pub(super) fn follow_advice(&mut self, context: &mut Context) {
        if self.advice_in_sight().is_none() || self.awaits_ruling() {
            return;
        }
        if let Some(round) = self.on_board.round_mut() {
            ranking::mark_helped(&mut round.saved);
        }
        let (advice, position) = (&mut self.advice, self.on_board.position());
        match &advice.analysis {
            Slow::Unasked => {
                let position = position.clone();
                advice.analysis = Slow::from(context.effects.run(move |cancel| {
                    let analysis = solver::analyze(&position, cancel);
                    Computed::Play(ForPlay::Analysis(analysis.map(Arc::new)))
                }));
            }
            Slow::Known(Ok(analysis)) if advice.presses > 0 && advice.hint.is_unasked() => {
                let (position, analysis) = (position.clone(), analysis.clone());
                let (near, passed) = (advice.near, advice.passed.clone());
                advice.hint = Slow::from(context.effects.run(move |cancel| {
                    let hint = coach::hint(&position, &analysis, near, &passed, cancel);
                    Computed::Play(ForPlay::Hint(hint.ok().flatten()))
                }));
            }
            _ => self.answer_presses(context),
        }
    }

    /// Presses made while the solver was working count too.
    fn answer_presses(&mut self, context: &mut Context) {
        let (advice, effects) = (&mut self.advice, &mut context.effects);
        let is_ready = advice.hint.known().is_some() || advice.error().is_some();
        if !is_ready || advice.presses == 0 {
            return;
        }
        let was_shown = std::mem::replace(&mut advice.is_hint_shown, true);
        let onward = std::mem::take(&mut advice.presses) - u8::from(!was_shown);
        let is_read =
            !(0..onward).all(|_| advice.walkthrough_mut().is_some_and(Walkthrough::forward));
        match advice.hint().cloned() {
            Some(hint) if is_read => self.play_hint(&hint, context),
            Some(Hint::Proof(walkthrough)) if was_shown => reason::tell_line(&walkthrough, effects),
            Some(Hint::Proof(walkthrough)) => {
                let first_number = walkthrough.line().drawing.numbers.first();
                effects.tell(News::Hinted(first_number.map(|number| number.1)));
            }
            guess => effects.tell(News::Hinted(guess.as_ref().map(Hint::cell))),
        }
    }

    fn play_hint(&mut self, hint: &Hint, context: &mut Context) {
        let (safe, mined) = match hint {
            Hint::Proof(walkthrough) => {
                let proof = walkthrough.proof();
                let mined = proof.mined().chain(proof.given.iter().copied());
                (proof.safe().collect(), mined.collect())
            }
            Hint::Guess(guess) => (vec![guess.cell], Vec::new()),
        };
        self.forget_hint();
        self.make_moves(&marks(self.position(), &safe, &mined), context);
        if let OnBoard::Position(_) = self.on_board {
            if self.advice.passed.contains(&hint.cell()) {
                self.advice.passed.clear();
            }
            self.advice.passed.extend(safe);
            self.press_hint(hint.cell(), context);
        } else {
            let opens = Vec::from_iter(safe.into_iter().map(|cell| (Action::Open, cell)));
            match hint {
                Hint::Proof(_) => self.play_moves(&opens, context),
                Hint::Guess(_) => self.make_moves(&opens, context),
            }
            self.advice.was_played = true;
        }
        self.follow_advice(context);
    }
}

/// Takes the flags off the `safe` cells, and flags the `mined` ones while flags last.
fn marks(position: &Position, safe: &[Cell], mined: &[Cell]) -> Vec<(Action, Cell)> {
    let wrong = safe
        .iter()
        .filter(|&&cell| position.tile(cell) == Tile::Flag);
    let mut moves: Vec<_> = wrong.map(|&cell| (Action::Unmark, cell)).collect();
    let flags = usize::try_from(position.flags_left() + moves.len() as i64).unwrap_or(0);
    let unflagged = mined.iter().filter(|&&cell| position.tile(cell).can_open());
    moves.extend(unflagged.take(flags).map(|&cell| (Action::Flag, cell)));
    moves
}
