//! What a finished game says about its player: the patterns that were used, and the mistakes.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering};

use super::explain::Explanation;
use super::moves::review;
use super::verdict::{Kind, Verdict};
use crate::coach::{Pattern, Usage, cheapest_pattern, pattern_of};
use crate::game::{Action, Cell, Game, Position};
use crate::solver;

/// A move that took longer was not thought about all that time.
const LONGEST_THOUGHT_MS: u64 = 60_000;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Performance {
    pub usage: BTreeMap<Pattern, Usage>,
    pub mistakes: Vec<Mistake>,
}

/// A blunder or a needless guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// The same for the same numbers, so a game that went on after an undo repeats no mistake.
    pub position: i64,
    pub move_index: usize,
    pub cell: Cell,
    pub is_blunder: bool,
}

impl Mistake {
    fn new(position: &Position, verdict: Verdict) -> Self {
        Self {
            position: digest(position),
            move_index: verdict.move_index,
            cell: verdict.cell,
            is_blunder: verdict.kind == Kind::Blunder,
        }
    }

    /// `None` for a move that no proof would have prevented.
    pub fn of(
        Explanation {
            verdict,
            position,
            proof,
            ..
        }: &Explanation,
    ) -> Option<Self> {
        let is_mistake = matches!(verdict.kind, Kind::Blunder | Kind::NeedlessGuess);
        (is_mistake && proof.is_some()).then(|| Self::new(position, *verdict))
    }
}

/// `None` if cancelled.
pub fn performance(game: &Game, cancel: &AtomicBool) -> Option<Performance> {
    let mut verdicts = review(game, cancel)?.into_iter().peekable();
    let mut position = game.starting_position();
    let mut again = Game::from_tiles(game.layout().clone(), position.tiles()).ok()?;
    let mut performance = Performance::default();
    // The first move follows nothing that could be timed.
    let mut last_change_ms = None;
    let mut is_blind = position.is_untouched();
    for (index, &played) in game.moves().iter().enumerate() {
        if again.play(played) == 0 {
            continue;
        }
        let verdict = verdicts.next_if(|verdict| verdict.move_index == index);
        // Clicks away from all numbers, from the first move on, are made to find an opening.
        let mut around = game.size().neighbours(played.cell);
        is_blind &= played.action == Action::Open && around.all(|it| position.tile(it).is_closed());
        // Whoever flags has done the thinking there, and the opening after it is easy.
        let is_true_flag = played.action == Action::Flag && game.layout().is_mine(played.cell);
        let found = match verdict {
            Some(verdict) if verdict.kind == Kind::Proven => Some(verdict.cell),
            Some(_) if is_blind => None,
            Some(verdict) => {
                performance.add_if_mistaken(&position, verdict, cancel);
                None
            }
            None => is_true_flag.then_some(played.cell),
        };
        if let Some((cell, since_ms)) = found.zip(last_change_ms.replace(played.time_ms))
            && let Some(pattern) = pattern_of(&position, cell, cancel)
        {
            let usage = performance.usage.entry(pattern).or_default();
            usage.found += 1;
            usage.time_ms += (played.time_ms.saturating_sub(since_ms)).min(LONGEST_THOUGHT_MS);
        }
        for cell in game.changed_by(index) {
            position.set(cell, again.position().tile(cell));
        }
    }
    (!cancel.load(Ordering::Relaxed)).then_some(performance)
}

impl Performance {
    fn add_if_mistaken(&mut self, position: &Position, verdict: Verdict, cancel: &AtomicBool) {
        let missed = match verdict.kind {
            Kind::Blunder => pattern_of(position, verdict.cell, cancel),
            Kind::NeedlessGuess => solver::analyze(position, cancel)
                .ok()
                .and_then(|analysis| cheapest_pattern(position, &analysis, &analysis.safe, cancel)),
            Kind::Proven | Kind::ForcedGuess => None,
        };
        if let Some(pattern) = missed {
            self.usage.entry(pattern).or_default().lost += u64::from(verdict.hits_mine);
            self.mistakes.push(Mistake::new(position, verdict));
        }
    }
}

/// FNV-1a over the board and its numbers. It is stored, so it must never change.
fn digest(position: &Position) -> i64 {
    let board = position.board();
    let numbers = position
        .tiles()
        .iter()
        .map(|tile| tile.number().map_or(9, usize::from));
    let values = [board.size.width(), board.mines].into_iter().chain(numbers);
    let mix = |hash: u64, value| (hash ^ value as u64).wrapping_mul(0x100_0000_01b3);
    values.fold(0xcbf2_9ce4_8422_2325, mix).cast_signed()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::played;
    use Action::*;

    const ROWS: [&str; 3] = ["....*.", "..*...", "......"];

    fn of(moves: &[(Action, usize, usize)]) -> Performance {
        performance(&played(&ROWS, moves), &AtomicBool::new(false)).unwrap()
    }

    #[test]
    fn a_proven_open_or_flag_counts_for_its_pattern_with_its_time() {
        let played = of(&[
            (Open, 0, 0),
            (Chord, 0, 0),
            (Open, 0, 2),
            (Open, 2, 2),
            (Flag, 1, 2),
        ]);
        let usage = |found, time_ms| Usage {
            found,
            time_ms,
            lost: 0,
        };
        assert_eq!(played.usage[&Pattern::OneOne], usage(1, 2000));
        assert_eq!(played.usage[&Pattern::AllSafe], usage(1, 1000));
        assert_eq!(played.usage[&Pattern::AllMines], usage(1, 1000));
        assert_eq!(played.mistakes, []);
    }

    #[test]
    fn clicks_that_look_for_an_opening_are_no_mistakes() {
        assert_eq!(of(&[(Open, 0, 0), (Open, 1, 5), (Open, 0, 3)]).mistakes, []);
    }

    #[test]
    fn a_needless_guess_and_a_blunder_are_mistakes_and_only_a_loss_costs_a_game() {
        let played = of(&[(Open, 0, 0), (Flag, 0, 5), (Open, 1, 5), (Open, 1, 2)]);
        let kinds = played.mistakes.iter().map(|m| (m.move_index, m.is_blunder));
        assert_eq!(Vec::from_iter(kinds), [(2, false), (3, true)]);
        assert_eq!(played.usage[&Pattern::OneOne].lost, 1);
        let flagged = of(&[(Open, 0, 0), (Flag, 2, 5), (Open, 1, 5)]);
        assert_eq!(flagged.mistakes[0].position, played.mistakes[0].position);
        assert_ne!(played.mistakes[1].position, played.mistakes[0].position);
    }
}
