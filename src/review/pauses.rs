//! Where the time of a game went.

use std::cmp::Reverse;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use super::judge::targets;
use crate::coach::{self, Proof};
use crate::game::{Action, Game, Move, Position};
use crate::replay::Player;
use crate::solver::{self, SolveError};

const MOST_PAUSES: usize = 3;

/// A time in which the board did not change.
#[derive(Clone, Debug, PartialEq)]
pub struct Pause {
    /// The move that ended it.
    pub move_index: usize,
    pub length_ms: u64,
    /// Of that move, or if it had none, of the easiest safe cell. There may have been no such cell.
    pub proof: Option<Arc<Proof>>,
}

/// The longest first. `None` if cancelled.
pub fn longest_pauses(game: &Game, cancel: &AtomicBool) -> Option<Vec<Pause>> {
    let moves = game.moves();
    let changes = (0..moves.len()).filter(|&index| game.changed_by(index).len() > 0);
    // The first change follows nothing that could be timed.
    let mut since_ms = None;
    let mut gaps = Vec::from_iter(changes.filter_map(|index| {
        let time_ms = moves[index].time_ms;
        let length_ms = time_ms.saturating_sub(since_ms.replace(time_ms)?);
        (length_ms > 0).then_some((Reverse(length_ms), index))
    }));
    gaps.sort_unstable();
    let mut player = Player::new(game);
    let pause = |(Reverse(length_ms), move_index): (Reverse<u64>, usize)| {
        player.seek(move_index);
        let proof = waiting(player.game().position(), moves[move_index], cancel).ok()?;
        Some(Pause {
            move_index,
            length_ms,
            proof: proof.map(Arc::new),
        })
    };
    gaps.into_iter().take(MOST_PAUSES).map(pause).collect()
}

fn waiting(
    position: &Position,
    next: Move,
    cancel: &AtomicBool,
) -> Result<Option<Proof>, SolveError> {
    let analysis = solver::analyze(position, cancel)?;
    let (mut cells, chance) = match next.action {
        Action::Flag => (vec![next.cell], 1.0),
        action => (targets(position, action, next.cell), 0.0),
    };
    let is_proven = cells
        .iter()
        .all(|&cell| analysis.probability[cell] == Some(chance));
    // A chord waits for its dearest cell.
    let pattern = |cell: &_| coach::cheapest_pattern(position, &analysis, &[*cell], cancel);
    cells = match cells.into_iter().filter(|_| is_proven).max_by_key(pattern) {
        Some(dearest) => vec![dearest],
        None => analysis.safe.clone(),
    };
    coach::proof_of(position, &analysis, &cells, Some(next.cell), cancel)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::Pattern;
    use crate::game::testing::played;
    use Action::*;

    fn pauses(mut game: Game, times_ms: &[u64]) -> Vec<(usize, u64, Option<Pattern>)> {
        game.retime(times_ms.iter().copied());
        let pauses = longest_pauses(&game, &AtomicBool::new(false)).unwrap();
        let facts = |it: Pause| (it.move_index, it.length_ms, it.proof.map(|it| it.pattern()));
        pauses.into_iter().map(facts).collect()
    }

    #[test]
    fn a_pause_has_the_pattern_of_the_move_that_ended_it_and_outlasts_an_idle_click() {
        let moves = [
            (Open, 0, 0),
            (Chord, 0, 0),
            (Open, 0, 2),
            (Open, 2, 2),
            (Flag, 1, 2),
            (Open, 0, 3),
        ];
        let game = played(&["....*.", "..*...", "......"], &moves);
        assert_eq!(
            pauses(game, &[0, 3000, 4000, 4500, 5500, 5600]),
            [
                (2, 4000, Some(Pattern::OneOne)),
                (4, 1000, Some(Pattern::AllMines)),
                (3, 500, Some(Pattern::AllSafe)),
            ]
        );
    }

    #[test]
    fn a_guess_has_the_pattern_that_it_passed_over_if_any() {
        let needless = played(
            &["....*.", "..*...", "......"],
            &[(Open, 0, 0), (Open, 1, 5)],
        );
        assert_eq!(
            pauses(needless, &[0, 700]),
            [(1, 700, Some(Pattern::OneOne))]
        );
        let forced = played(&["..", ".*"], &[(Flag, 1, 1), (Open, 0, 0), (Open, 0, 1)]);
        assert_eq!(pauses(forced, &[0, 0, 900]), [(2, 900, None)]);
    }
}
