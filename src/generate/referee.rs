//! Fair and Strict: judges a guess before it is played, and moves the mines to match.
//!
//! A layout that already agrees with the ruling stays, and any other is drawn anew from those that
//! do. Either way, each layout that fits the numbers and the ruling is as likely as the next.

use super::dice::{Dice, Stream, nth_seed};
use crate::game::{Action, Cell, Game, Guesses, Layout, Move, Status};
use crate::solver::{self, Budget, Count, Fact, Knowledge, Layouts, Necessity, SolveError};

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
}

impl Redraw {
    const LUCK: Self = Self {
        layout: None,
        by_luck: true,
    };
}

impl Referee {
    /// Whether the moves plainly need no ruling. It is quick enough for the main loop.
    pub fn waves_through(self, game: &Game, moves: &[(Action, Cell)]) -> bool {
        match moves {
            _ if self.guesses == Guesses::Classic => true,
            &[only] => self.is_plain(game, &targets(game, only)),
            _ => {
                let mut game = game.clone();
                moves.iter().all(|&next| {
                    let is_plain = self.is_plain(&game, &targets(&game, next));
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
            let ruling = self.rule_on(&game, &targets(&game, next), budget)?;
            all.by_luck |= ruling.by_luck;
            if let Some(layout) = ruling.layout {
                game.move_mines(layout.clone());
                all.layout = Some(layout);
            }
            play(&mut game, next);
        }
        Ok(all)
    }

    fn is_plain(self, game: &Game, targets: &[Cell]) -> bool {
        let is_proven = || {
            let mut known = Knowledge::new(game.position());
            known.deduce().is_ok() && targets.iter().all(|&cell| known.fact(cell) == Fact::Safe)
        };
        match self.guesses {
            Guesses::Classic => true,
            _ if hits_mine(game, targets) => false,
            Guesses::Fair => true,
            Guesses::Strict => targets.is_empty() || game.status() == Status::Ready || is_proven(),
        }
    }

    fn rule_on(self, game: &Game, targets: &[Cell], budget: &Budget) -> Result<Redraw, SolveError> {
        if self.is_plain(game, targets) {
            return Ok(Redraw::default());
        }
        let fresh = || budget.beside(budget.left());
        let mut known = Knowledge::new(game.position());
        let odds = solver::solve(&mut known, &mut fresh())?;
        let chances = odds.by_cell(&known);
        odds.teach(&mut known);
        let facts = || targets.iter().map(|&cell| known.fact(cell));
        if facts().all(|fact| fact == Fact::Safe) || facts().any(|fact| fact == Fact::Mine) {
            return Ok(Redraw::default());
        }
        if !odds.is_exact() {
            return Ok(Redraw::LUCK);
        }
        let is_fatal = hits_mine(game, targets);
        let wishes = match solver::necessity(&known, Some(&chances), targets, &mut fresh())? {
            Necessity::Unknown => return Ok(Redraw::LUCK),
            Necessity::Needless if !is_fatal => with_a_mine(&known, targets),
            forced if forced.is_forced() && is_fatal => vec![all_safe(&known, targets)],
            _ => return Ok(Redraw::default()),
        };
        let tiles = game.position().tiles();
        let opened = tiles.iter().filter(|tile| !tile.is_closed()).count();
        let mut dice = Dice::new(nth_seed(self.seed, opened as u64), Stream::Redraw);
        Ok(match one_of(wishes, &mut dice, &mut fresh())? {
            Count::Fitting(layouts) => {
                let mined = layouts.draw(&mut || dice.fraction());
                Redraw {
                    layout: Some(Layout::new(game.size(), |cell| mined[cell])),
                    by_luck: false,
                }
            }
            // A chord that must fail, though on no one cell, loses as a proven mine does.
            Count::NoneFits => Redraw::default(),
            Count::PastBudget => Redraw::LUCK,
        })
    }
}

/// The cells that a move opens by the player's choice.
fn targets(game: &Game, (action, cell): (Action, Cell)) -> Vec<Cell> {
    match action {
        _ if game.status().is_over() || cell >= game.size().area() => Vec::new(),
        Action::Open if game.position().tile(cell).can_open() => vec![cell],
        Action::Chord => game.position().chord_targets(cell),
        _ => Vec::new(),
    }
}

fn hits_mine(game: &Game, targets: &[Cell]) -> bool {
    targets.iter().any(|&cell| game.layout().is_mine(cell))
}

pub(super) fn play(game: &mut Game, (action, cell): (Action, Cell)) {
    game.play(Move {
        time_ms: 0,
        action,
        cell,
    });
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
