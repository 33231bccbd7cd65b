//! Boards of exactly one difficulty.
//!
//! Play up to any point depends only on the numbers seen by then, so the unexplored area can be
//! dealt again until it leads to a stall. Evil boards are built so, with a stall in each third of
//! the game: chance would put nearly all at its ends. Other boards come from rejection, which is
//! uniform. Where a board is too rare for either, its stalls are taken as early as they come, and
//! the rest of it is repaired.

use super::coin_toss::has_coin_toss;
use super::dice::Dice;
use super::field::Field;
use super::grade::{Playthrough, least_stalls};
use super::repair::repair;
use crate::game::{Difficulty, Layout};
use crate::solver::{Budget, SolveError};

/// Whole boards are dealt and rejected until they add up to this many cells.
const REJECTED_CELLS: usize = 500_000;
/// Where so few layouts exist that each comes up this often, rejection alone settles the matter.
const DEALS_OF_EACH_LAYOUT: usize = 20;
/// What it costs to deal a cell, and to play it.
const STEPS_PER_CELL_DEALT: u64 = 6;
const STEPS_PER_CELL_PLAYED: u64 = 60;
const STEPS_PER_TRIAL: u64 = 3000;
/// How often the unexplored area is dealt for one leg, before the legs so far are given up.
const TRIES_FOR_A_LEG: usize = 300;
/// Stalls come where the frontier is short, so a try that gets this many cells further is dropped.
const CELLS_TO_A_STALL: usize = 150;
const TRIES_TO_FINISH: usize = 12;
/// What the search for a stall in each third may take.
const SPREAD_STEPS: u64 = 300_000_000;
/// So few positions have fewer open cells that a stall among them would soon be met again.
const OPEN_AT_FIRST_STALL: usize = 30;

/// A stretch of a game. Its figure is a count of open cells.
#[derive(Clone, Copy)]
enum Leg {
    /// With no stall on the way.
    To(usize),
    StallBefore(usize),
    /// With the stalls that the difficulty still lacks.
    End,
}

pub(super) struct GradedDealer<'a> {
    pub(super) field: Field,
    pub(super) dice: Dice,
    pub(super) wanted: Difficulty,
    pub(super) budget: Budget<'a>,
}

impl GradedDealer<'_> {
    /// `None` if there is no such board, or the budget ran out.
    pub(super) fn run(mut self) -> Result<Option<Layout>, SolveError> {
        let mut rejections = REJECTED_CELLS / self.field.board.size.area();
        let thorough = self
            .field
            .layout_count()
            .saturating_mul(DEALS_OF_EACH_LAYOUT);
        let is_exhaustive = thorough <= rejections;
        rejections = rejections.min(thorough);
        if self.wanted == Difficulty::Evil && !is_exhaustive {
            let reserve = self.budget.left().saturating_sub(SPREAD_STEPS);
            while self.budget.left() > reserve {
                self.field.scatter(&mut self.dice);
                if self.spread()?.is_some() {
                    return Ok(Some(self.field.layout()));
                }
            }
        }
        let mut instant_win = None;
        while self.budget.left() > 0 && (rejections > 0 || !is_exhaustive) {
            self.field.scatter(&mut self.dice);
            let is_found = if rejections > 0 {
                rejections -= 1;
                !has_coin_toss(&self.field) && self.finishes(&Playthrough::new(&self.field))?
            } else {
                self.construct()?
            };
            if !is_found {
                continue;
            }
            let layout = self.field.layout();
            if self.wanted > Difficulty::Easy || layout.bbbv() > 1 {
                return Ok(Some(layout));
            }
            instant_win = Some(layout);
        }
        Ok(instant_win)
    }

    fn safe_cells(&self) -> usize {
        self.field.board.size.area() - self.field.board.mines
    }

    fn first_leg(&self) -> Leg {
        Leg::To(OPEN_AT_FIRST_STALL.min(self.safe_cells() / 5))
    }

    /// The whole game, if the field could be dealt so that each third of it has a stall.
    fn spread(&mut self) -> Result<Option<Playthrough>, SolveError> {
        let safe = self.safe_cells();
        let mut so_far = Playthrough::new(&self.field);
        for leg in [
            self.first_leg(),
            Leg::StallBefore(safe / 3),
            Leg::To(safe / 3 + 1),
            Leg::StallBefore(2 * safe / 3),
            Leg::To(2 * safe / 3 + 1),
            Leg::End,
        ] {
            match self.find(&so_far, leg, true)? {
                Some(further) => so_far = further,
                None => return Ok(None),
            }
        }
        Ok(Some(so_far))
    }

    fn construct(&mut self) -> Result<bool, SolveError> {
        let mut so_far = Playthrough::new(&self.field);
        if self.wanted == Difficulty::Evil {
            so_far = self
                .find(&so_far, self.first_leg(), false)?
                .unwrap_or(so_far);
        }
        while so_far.stalls < least_stalls(self.wanted) {
            match self.find(
                &so_far,
                Leg::StallBefore(so_far.opened + CELLS_TO_A_STALL),
                false,
            )? {
                Some(further) => so_far = further,
                None => return Ok(false),
            }
        }
        for _ in 0..TRIES_TO_FINISH {
            if self.finishes(&so_far)? {
                return Ok(true);
            }
            self.field.scatter_unexplored(&so_far.known, &mut self.dice);
        }
        let Self { field, dice, .. } = self;
        Ok(repair(field, dice, self.wanted, &mut self.budget)?
            && self.finishes(&Playthrough::new(&self.field))?)
    }

    /// The game after one more `leg`, with the unexplored area dealt so that it can be played.
    /// A board that will not be repaired must stay free of coin tosses.
    fn find(
        &mut self,
        from: &Playthrough,
        leg: Leg,
        is_final: bool,
    ) -> Result<Option<Playthrough>, SolveError> {
        for _ in 0..TRIES_FOR_A_LEG {
            let mut trial = from.clone();
            let is_hopeless = is_final && has_coin_toss(&self.field);
            if !is_hopeless && self.play(&mut trial, leg)? {
                return Ok(Some(trial));
            }
            if !self.pay(from, &trial)?
                || !self.field.scatter_unexplored(&from.known, &mut self.dice)
            {
                break;
            }
        }
        Ok(None)
    }

    fn play(&mut self, trial: &mut Playthrough, leg: Leg) -> Result<bool, SolveError> {
        let (field, wanted) = (&self.field, self.wanted);
        let quick = &mut self.budget.beside(Budget::QUICK);
        let is_played = match leg {
            Leg::To(opened) => !trial.advance_to(field, wanted, opened)? && trial.opened >= opened,
            Leg::StallBefore(opened) => {
                !trial.advance_to(field, wanted, opened)?
                    && trial.opened < opened
                    && trial.pass_stall(quick)?
            }
            Leg::End => trial.finish(field, wanted, quick)?,
        };
        self.budget.spend(Budget::QUICK - quick.left())?;
        Ok(is_played)
    }

    fn finishes(&mut self, from: &Playthrough) -> Result<bool, SolveError> {
        let mut trial = from.clone();
        let is_found = self.play(&mut trial, Leg::End)?;
        self.pay(from, &trial)?;
        Ok(is_found)
    }

    fn pay(&mut self, from: &Playthrough, to: &Playthrough) -> Result<bool, SolveError> {
        let dealt = self.field.board.size.area() as u64;
        let played = (from.known.unknown_count() - to.known.unknown_count()) as u64;
        self.budget
            .spend(STEPS_PER_TRIAL + dealt * STEPS_PER_CELL_DEALT + played * STEPS_PER_CELL_PLAYED)
    }
}
