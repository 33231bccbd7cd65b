//! Fair and Strict: has a guess judged before it is played, and moves the mines to match.
//!
//! A layout that already agrees with the rule stays, and any other is drawn anew from those that
//! do. Either way, each layout that fits the numbers and the rule is as likely as the next.

use super::dice::{Dice, Stream, nth_seed};
use crate::game::{Action, Cell, Game, Guesses, Layout, Move};
use crate::review::Choice;
use crate::solver::{self, Budget, Count, Fact, Knowledge, Layouts, SolveError};

#[derive(Clone, Copy, Debug)]
pub struct Referee {
    pub guesses: Guesses,
    /// With the position, it fixes every draw.
    pub seed: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Redraw {
    /// Where the mines must be before the moves are made, if that is somewhere else.
    pub layout: Option<Layout>,
    /// A guess was past the solver's budget, and is left to luck.
    pub by_luck: bool,
    /// A guess was forced, so the rule makes it safe, wherever the mines lay.
    pub is_spared: bool,
}

impl Redraw {
    const LUCK: Self = Self {
        layout: None,
        by_luck: true,
        is_spared: false,
    };
}

impl Referee {
    /// Whether the moves plainly need no judging. It is quick enough for the main loop.
    pub fn waves_through(self, game: &Game, moves: &[(Action, Cell)]) -> bool {
        match moves {
            _ if self.guesses == Guesses::Classic => true,
            &[only] => self.contested(game, only).is_none(),
            _ => {
                let mut game = game.clone();
                moves.iter().all(|&next| {
                    let is_plain = self.contested(&game, next).is_none();
                    play(&mut game, next);
                    is_plain
                })
            }
        }
    }

    /// Open cells keep their numbers, so the layout after the last move serves for them all.
    /// Solving, judging and drawing each get all of `budget`.
    pub fn rule(
        self,
        game: &Game,
        moves: &[(Action, Cell)],
        budget: &Budget,
    ) -> Result<Redraw, SolveError> {
        let (mut game, mut all) = (game.clone(), Redraw::default());
        for &next in moves {
            let redraw = self.rule_on(&game, next, budget)?;
            all.by_luck |= redraw.by_luck;
            all.is_spared |= redraw.is_spared;
            if let Some(layout) = redraw.layout {
                game.move_mines(layout.clone());
                all.layout = Some(layout);
            }
            play(&mut game, next);
        }
        Ok(all)
    }

    /// The move, unless the rule plainly leaves it as it is.
    fn contested(self, game: &Game, next: (Action, Cell)) -> Option<Choice<'_>> {
        let choice = Choice::new(game, untimed(next))?;
        let is_proven = || {
            let mut known = Knowledge::new(game.position());
            known.deduce().is_ok() && (choice.cells.iter()).all(|&it| known.fact(it) == Fact::Safe)
        };
        let is_plain = match self.guesses {
            Guesses::Classic => true,
            _ if choice.hits_mine() => false,
            _ => choice.is_safe_start() || is_proven(),
        };
        (!is_plain).then_some(choice)
    }

    fn rule_on(
        self,
        game: &Game,
        next: (Action, Cell),
        budget: &Budget,
    ) -> Result<Redraw, SolveError> {
        let Some(choice) = self.contested(game, next) else {
            return Ok(Redraw::default());
        };
        // Such a move stands either way, and is judged only to tell the player.
        let is_lucky = self.guesses == Guesses::Fair && !choice.hits_mine();
        let most = if is_lucky { Budget::QUICK } else { u64::MAX };
        let fresh = || budget.beside(budget.left().min(most));
        let analysis = solver::analyze_within(game.position(), &mut fresh())?;
        let (verdict, _) = choice.judge(&analysis, &mut fresh())?;
        let must_be_mine = verdict.must_be_mine(self.guesses);
        let unmoved = Redraw {
            is_spared: must_be_mine == Some(false),
            ..Redraw::default()
        };
        let wishes = match (must_be_mine, verdict.hits_mine) {
            _ if !verdict.exact && !is_lucky => return Ok(Redraw::LUCK),
            (Some(true), false) => with_a_mine(&analysis.proven(), &choice.cells),
            (Some(false), true) => vec![all_safe(&analysis.proven(), &choice.cells)],
            _ => return Ok(unmoved),
        };
        let tiles = game.position().tiles();
        let opened = tiles.iter().filter(|tile| !tile.is_closed()).count();
        let mut dice = Dice::new(nth_seed(self.seed, opened as u64), Stream::Redraw);
        Ok(match one_of(wishes, &mut dice, &mut fresh())? {
            Count::Fitting(layouts) => {
                let mined = layouts.draw(&mut || dice.fraction());
                Redraw {
                    layout: Some(Layout::new(game.size(), |cell| mined[cell])),
                    ..unmoved
                }
            }
            // The move is a guess, so some layout fits either wish.
            Count::NoneFits | Count::PastBudget => Redraw::LUCK,
        })
    }
}

fn untimed((action, cell): (Action, Cell)) -> Move {
    Move {
        time_ms: 0,
        action,
        cell,
    }
}

pub(super) fn play(game: &mut Game, next: (Action, Cell)) {
    game.play(untimed(next));
}

fn all_safe(known: &Knowledge, cells: &[Cell]) -> Knowledge {
    let mut wish = known.clone();
    cells.iter().for_each(|&cell| wish.mark(cell, false));
    wish
}

/// The layouts with a mine among `cells`, divided by which cell has the first.
fn with_a_mine(known: &Knowledge, cells: &[Cell]) -> Vec<Knowledge> {
    let in_doubt = (0..cells.len()).filter(|&first| known.fact(cells[first]) == Fact::Unknown);
    let wish = |first| {
        let mut wish = all_safe(known, &cells[..first]);
        wish.mark(cells[first], true);
        wish
    };
    in_doubt.map(wish).collect()
}

/// The layouts of one wish, which is as likely as its share of them all.
fn one_of(
    mut wishes: Vec<Knowledge>,
    dice: &mut Dice,
    budget: &mut Budget,
) -> Result<Count, SolveError> {
    let mut chosen = 0;
    if wishes.len() > 1 {
        let mut ln_counts = Vec::new();
        for wish in &wishes {
            ln_counts.push(match Layouts::count(wish.clone(), budget)? {
                Count::Fitting(layouts) => layouts.ln_count(),
                Count::NoneFits => f64::NEG_INFINITY,
                Count::PastBudget => return Ok(Count::PastBudget),
            });
        }
        let most = ln_counts.iter().copied().fold(f64::MIN, f64::max);
        chosen = solver::pick(
            ln_counts.iter().map(|ln| (ln - most).exp()),
            dice.fraction(),
        );
    }
    Layouts::count(wishes.swap_remove(chosen), budget)
}
