//! The verdicts of a whole game.

use std::sync::atomic::AtomicBool;

use super::judge::Choice;
use super::verdict::Verdict;
use crate::game::Game;
use crate::solver::{self, Budget, Fact, Knowledge};

/// What a whole game may take. After that, each hard position gets only a quick look.
const GAME_STEPS: u64 = Budget::FULL * 2;

/// One verdict for each move that opened something. `None` if cancelled.
pub fn review(game: &Game, cancel: &AtomicBool) -> Option<Vec<Verdict>> {
    review_within(game, Budget::new(GAME_STEPS, cancel))
}

pub(super) fn review_within(game: &Game, mut total: Budget) -> Option<Vec<Verdict>> {
    let start = game.starting_position();
    let mut again = Game::from_tiles(game.layout().clone(), start.tiles()).ok()?;
    // What is proven stays known, so most moves need no solving.
    let mut known = Knowledge::new(&start);
    let mut verdicts = Vec::new();
    for (index, &next) in game.moves().iter().enumerate() {
        total.spend(0).and_then(|_| known.deduce()).ok()?;
        if let Some(choice) = Choice::new(&again, next) {
            // A loss is also judged on its own, with the full budget, and must come out the same.
            let steps = match choice.hits_mine() {
                true => Budget::FULL,
                false => (total.left() / 2).clamp(Budget::QUICK, Budget::FULL),
            };
            if (choice.cells.iter()).all(|&cell| known.fact(cell) == Fact::Safe) {
                verdicts.push(choice.proven(steps));
            } else {
                let (mut solving, mut judging) = (total.beside(steps), total.beside(steps));
                let analysis = solver::analyze_within(again.position(), &mut solving).ok()?;
                verdicts.push(choice.judge(&analysis, &mut judging).ok()?.0);
                analysis.teach(&mut known);
                (total.spend(2 * steps - solving.left() - judging.left())).ok()?;
            }
        }
        again.play(next);
        for opened in again.changed_by(index) {
            if let Some(number) = again.position().tile(opened).number() {
                known.open(opened, number);
            }
        }
    }
    Some(verdicts)
}
