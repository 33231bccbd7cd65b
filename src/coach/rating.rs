//! The player's Glicko-2 rating, that of a puzzle, and which puzzle suits whom.

use rand::Rng;
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use super::{Pattern, Proof, Scale};

const FIRST_RATING: f64 = 1000.0;
/// A player solves three in four of the puzzles that are this far below them.
const EASE: f64 = 191.0;
/// How far from that a puzzle is sought, so that a round mixes its patterns.
const SPREAD: f64 = 250.0;
/// No crowd has tried the puzzles, so their ratings are not taken as exact.
const PUZZLE_DEVIATION: f64 = 60.0;
/// What each line of a proof adds, up to a limit, and each doubling of the cells to search.
const PER_LINE: f64 = 20.0;
const MOST_LINES: usize = 10;
const PER_DOUBLING: f64 = 100.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating(Glicko2Rating);

impl Default for Rating {
    fn default() -> Self {
        Self(Glicko2Rating {
            rating: FIRST_RATING,
            ..Glicko2Rating::new()
        })
    }
}

impl Rating {
    /// `None` for values that no play leads to, on which Glicko-2 need not converge.
    pub fn from_parts((rating, deviation, volatility): (f64, f64, f64)) -> Option<Self> {
        let is_sound = (-2000.0..5000.0).contains(&rating)
            && (1.0..1000.0).contains(&deviation)
            && (0.001..1.0).contains(&volatility);
        is_sound.then_some(Self(Glicko2Rating {
            rating,
            deviation,
            volatility,
        }))
    }

    pub fn parts(self) -> (f64, f64, f64) {
        (self.0.rating, self.0.deviation, self.0.volatility)
    }

    /// As it is shown.
    pub fn points(self) -> i32 {
        self.0.rating.round() as i32
    }

    pub fn after(self, puzzle: f64, is_solved: bool) -> Self {
        let puzzle = Glicko2Rating {
            rating: puzzle,
            deviation: PUZZLE_DEVIATION,
            ..Glicko2Rating::new()
        };
        let outcome = match is_solved {
            true => Outcomes::WIN,
            false => Outcomes::LOSS,
        };
        Self(glicko2(&self.0, &puzzle, &outcome, &Glicko2Config::new()).0)
    }

    /// The kind of puzzle to ask next. It has none of the `recent` patterns.
    pub fn pick(self, recent: &[Pattern], dice: &mut impl Rng) -> (Pattern, Scale) {
        let aim = self.0.rating - EASE + dice.random_range(-SPREAD..SPREAD);
        let fresh = Pattern::ALL.into_iter().filter(|it| !recent.contains(it));
        let kinds = fresh.flat_map(|pattern| [(pattern, Scale::Small), (pattern, Scale::Full)]);
        let nearest =
            kinds.min_by_key(|&(pattern, scale)| (usual(pattern, scale) - aim).abs() as u64);
        nearest.unwrap_or((Pattern::OneOne, Scale::Small))
    }
}

/// `edge` covered cells touch a number, and `moves` cells are proven.
pub(super) fn of_puzzle(proof: &Proof, edge: usize, moves: usize) -> f64 {
    let lines: usize = proof.steps.iter().map(|step| step.lines.len()).sum();
    let search = (edge as f64 / moves as f64).max(1.0).log2();
    base(proof.pattern()) + PER_LINE * lines.min(MOST_LINES) as f64 + PER_DOUBLING * search
}

fn base(pattern: Pattern) -> f64 {
    match pattern {
        Pattern::AllMines => 350.0,
        Pattern::AllSafe => 450.0,
        Pattern::OneOne => 650.0,
        Pattern::OneTwoOne => 750.0,
        Pattern::OneTwo => 850.0,
        Pattern::OneTwoTwoOne => 900.0,
        Pattern::Hole => 1000.0,
        Pattern::Reduction => 1100.0,
        Pattern::Triangle => 1250.0,
        Pattern::Corner => 1400.0,
        Pattern::MineCount => 1600.0,
        Pattern::Chain => 1650.0,
    }
}

/// Roughly what [`of_puzzle`] gives for this kind.
fn usual(pattern: Pattern, scale: Scale) -> f64 {
    match scale {
        Scale::Small => base(pattern) + 230.0,
        Scale::Full => base(pattern) + 330.0,
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};
    use std::sync::atomic::AtomicBool;

    use rand::SeedableRng;
    use rand_chacha::ChaCha8Rng;

    use super::*;
    use crate::coach::Exercise;

    /// Players of fixed strength solve real puzzles with the chance that the two ratings give.
    #[test]
    fn a_steady_players_rating_settles_and_they_then_solve_three_in_four() {
        let (never, mut made) = (AtomicBool::new(false), BTreeMap::new());
        let mut dice = ChaCha8Rng::seed_from_u64(1);
        for strength in [1000.0, 1300.0, 1600.0, 1900.0] {
            let (mut rating, mut recent) = (Rating::default(), [Pattern::Chain; 2]);
            let mut answer = || {
                let (pattern, scale) = rating.pick(&recent, &mut dice);
                let seed = dice.random_range(0..2);
                let puzzle: f64 = *made.entry((pattern, scale, seed)).or_insert_with(|| {
                    let drill = Exercise::drill(pattern, scale, seed, &never).unwrap();
                    drill.rated(&never).unwrap().rating().unwrap()
                });
                let chance = 1.0 / (1.0 + 10_f64.powf((puzzle - strength) / 400.0));
                let is_solved = dice.random_bool(chance);
                (rating, recent) = (rating.after(puzzle, is_solved), [recent[1], pattern]);
                (f64::from(rating.points()), is_solved, pattern)
            };
            // The first five rounds find the level.
            let answers = Vec::from_iter((0..1050).map(|_| answer())).split_off(50);
            let error = answers
                .iter()
                .map(|it| (it.0 - strength).abs())
                .sum::<f64>()
                / 1000.0;
            let solved = answers.iter().filter(|it| it.1).count();
            println!("strength {strength}: off by {error:.0}, solves {solved} of 1000");
            assert!(error < 70.0 && (answers[0].0 - strength).abs() < 200.0);
            assert!((690..=810).contains(&solved));
            for round in answers.chunks(10) {
                assert!(BTreeSet::from_iter(round.iter().map(|it| it.2)).len() >= 3);
            }
        }
        println!("{made:.0?}"); // TEMP
    }
}
