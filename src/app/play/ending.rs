//! The end of a game: its verdict, its luck, and its place among the records.

use std::sync::Arc;

use super::Play;
use super::on_board::Round;
use crate::app::effect::Effect;
use crate::app::history::Rivals;
use crate::app::mode::{Context, Phase};
use crate::app::news::{Change, News};
use crate::app::race::Duel;
use crate::app::ranking;
use crate::app::reason::{Reason, ask_verdict};
use crate::app::situation::Ending;
use crate::app::task::{Computed, ForPlay, Slow};
use crate::game::{Game, Guesses, Identity, SavedGame, Status};
use crate::replay::Figures;
use crate::review::{self, Explanation, Luck, Mistake};
use crate::solver::Analysis;

/// A player needs this long to see that the game is over.
const REACTION_MS: u64 = 500;
/// A run of chords goes on while its gaps are shorter than this, but only so long after the end.
const RUN_GAP_MS: u64 = 300;
const LONGEST_RUN_MS: u64 = 1500;

impl Round {
    pub(super) fn ending(&self) -> Ending {
        let (saved, aftermath) = (&self.saved, &self.aftermath);
        Ending {
            won: saved.game.status() == Status::Won,
            figures: Figures::of(saved),
            practice: saved.practice,
            has_moves: saved.game.can_undo(),
            standing: aftermath.standing,
            luck: (aftermath.luck.known().copied())
                .filter(|luck| luck.forced_guesses > 0 || saved.rules.guesses != Guesses::Classic),
            verdict: self.verdict().map(|reason| reason.explanation.clone()),
            shows_reason: aftermath.shows_reason,
            can_try_again: self.fatal_mistake().is_some(),
            duel: Duel::of(saved),
        }
    }

    fn fatal_mistake(&self) -> Option<Mistake> {
        Mistake::of(&self.verdict()?.explanation).filter(|_| self.saved.game.can_undo())
    }

    fn verdict(&self) -> Option<&Reason> {
        self.aftermath.verdict.known()?.as_ref()
    }
}

impl Play {
    /// Starts a new game, unless the chord was meant for the one that has ended.
    pub(super) fn play_again(&mut self, held_ms: u64, context: &mut Context) {
        let (is_over, now_ms) = (self.is_over(), context.now.ms);
        let Some(round) = self.on_board.round_mut().filter(|_| is_over) else {
            return;
        };
        match &mut round.aftermath.last_clicks_ms {
            Some((ended, until)) if now_ms.saturating_sub(held_ms) < *until => {
                *until = (now_ms + RUN_GAP_MS).clamp(*until, *ended + LONGEST_RUN_MS);
            }
            _ => self.new_game(context.settings.rules(), None, context),
        }
    }

    /// `before` is the analysis of the position before the last move, if there is one already.
    pub(super) fn end(
        &mut self,
        change: Change,
        before: Option<Arc<Analysis>>,
        context: &mut Context,
    ) {
        let Some(round) = self.on_board.round_mut() else {
            return;
        };
        round.aftermath.last_clicks_ms = Some((context.now.ms, context.now.ms + REACTION_MS));
        let is_won = round.saved.game.status() == Status::Won;
        match ranking::end(&mut round.saved, context.now.unix_ms) {
            Some(ended) => context.kept.finish(ended, before, &mut context.effects),
            None => self.judge_loss(before, context),
        }
        context.effects.push(Effect::StartReveal);
        context.effects.tell(News::Ended { change, is_won });
        if is_won {
            context.effects.tell(News::Concluded);
        }
    }

    /// For a loss that the history does not get. The kept games have the others judged.
    pub(super) fn judge_loss(&mut self, before: Option<Arc<Analysis>>, context: &mut Context) {
        if let Some(round) = self.on_board.round_mut() {
            round.aftermath.verdict = ask_verdict(&round.saved, before, &mut context.effects);
        }
    }

    pub(in crate::app) fn take_verdict(
        &mut self,
        of: Option<Identity>,
        verdict: Option<Arc<Explanation>>,
        context: &mut Context,
    ) {
        if let Some(round) = (self.on_board.round_mut()).filter(|round| round.saved.identity == of)
        {
            round.aftermath.verdict = Slow::Known(verdict.map(Reason::new));
            self.conclude(context);
        }
    }

    /// A loss has its verdict first, so that two hard positions are never solved at once.
    pub(super) fn ask_for_luck(&mut self, context: &mut Context) {
        let is_due = |round: &&mut Round| match round.saved.game.status() {
            Status::Won => true,
            Status::Lost => round.aftermath.verdict.known().is_some(),
            Status::Ready | Status::Playing => false,
        };
        if let Some(round) = self.on_board.round_mut().filter(is_due)
            && round.aftermath.luck.is_unasked()
            && round.saved.game.can_undo()
            && context.phase != Phase::Closing
        {
            let game = round.saved.game.clone();
            round.aftermath.luck = Slow::from(context.effects.run(move |cancel| {
                let moves = review::review(&game, cancel).unwrap_or_default();
                Computed::Play(ForPlay::Luck(Luck::of(&moves)))
            }));
        }
    }

    pub(super) fn take_luck(&mut self, luck: Luck, context: &mut Context) {
        if let Some(round) = self.on_board.round_mut() {
            round.aftermath.luck = Slow::Known(luck);
            let ending = round.ending();
            if ending.won && ending.luck.is_some() {
                self.conclude(context);
            }
        }
    }

    pub(super) fn take_rivals(
        &mut self,
        added: &SavedGame,
        rivals: &Rivals,
        context: &mut Context,
    ) {
        if added.game.status().is_over()
            && let Some(round) = self.on_board.round_mut()
            && round.saved.identity == added.identity
        {
            let standing = ranking::standing(&mut round.saved, rivals);
            round.aftermath.standing = Some(standing);
            if standing.is_record() {
                self.conclude(context);
            }
        }
    }

    /// The lost game, if a mistake lost it.
    pub(in crate::app) fn fatal_mistake(&self) -> Option<(&Game, Mistake)> {
        let round = self.on_board.round().filter(|_| self.is_over())?;
        Some((&round.saved.game, round.fatal_mistake()?))
    }

    pub(in crate::app) fn shows_reason(&self) -> bool {
        (self.on_board.round()).is_some_and(|round| round.aftermath.shows_reason)
    }

    /// The verdict, while the player has it unfolded.
    pub(super) fn reason(&self) -> Option<&Reason> {
        self.on_board
            .round()?
            .verdict()
            .filter(|_| self.shows_reason())
    }

    /// Its proof starts at the first line each time.
    pub(super) fn show_reason(&mut self, shown: bool, context: &mut Context) {
        if let Some(round) = self.on_board.round_mut() {
            round.aftermath.shows_reason = shown;
            if let Some(Some(reason)) = round.aftermath.verdict.known_mut() {
                *reason = Reason::new(reason.explanation.clone());
            }
            context.effects.push(Effect::StopReveal);
            self.conclude(context);
        }
    }

    fn conclude(&self, context: &mut Context) {
        if !self.holds.overlay {
            context.effects.tell(News::Concluded);
        }
    }
}
