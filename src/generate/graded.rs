//! Boards of exactly one difficulty.
//!
//! Rejection is uniform, so it comes first. Where the difficulty is too rare for that, the stalls
//! are collected one by one: play up to a stall depends only on the numbers seen by then, so the
//! unexplored area can be dealt again until it leads to the next. Where even the rest of the
//! board will not come out by chance, it is repaired.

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
/// How often the unexplored area is dealt for one stall, before the stalls so far are given up.
const TRIES_FOR_A_STALL: usize = 300;
/// Stalls come where the frontier is short, so a try that gets this many cells further is dropped.
const CELLS_TO_A_STALL: usize = 150;
const TRIES_TO_FINISH: usize = 12;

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

    fn construct(&mut self) -> Result<bool, SolveError> {
        let mut so_far = Playthrough::new(&self.field);
        while so_far.stalls < least_stalls(self.wanted) {
            match self.find_stall(&so_far)? {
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

    /// The trial after its next stall, with the field dealt so that it has one.
    fn find_stall(&mut self, from: &Playthrough) -> Result<Option<Playthrough>, SolveError> {
        let too_far = from.known.unknown_count().saturating_sub(CELLS_TO_A_STALL);
        for _ in 0..TRIES_FOR_A_STALL {
            let mut trial = from.clone();
            let has_stalled = !trial.advance_to(&self.field, self.wanted, too_far)?
                && trial.known.unknown_count() >= too_far;
            if has_stalled && trial.pass_stall(&mut self.budget)? {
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

    fn finishes(&mut self, from: &Playthrough) -> Result<bool, SolveError> {
        let mut trial = from.clone();
        let quick = &mut self.budget.beside(Budget::QUICK);
        let is_found = trial.finish(&self.field, self.wanted, quick)?;
        self.budget.spend(Budget::QUICK - quick.left())?;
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
