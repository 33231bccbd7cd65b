//! The ending of a game: its mines, shown one by one by a [`Chain`].

use std::cell::RefCell;
use std::cmp::Reverse;
use std::collections::HashSet;
use std::rc::Rc;
use std::time::Duration;

use super::board_model::BoardModel;
use super::picture::Face;
use crate::animation::Chain;
use crate::game::{Cell, Game, Tile};
use crate::storage::settings::{RevealOrder, RevealSpeed};

/// At normal speed, the longest wait for one mine, and the longest for all of them.
const LONGEST_DELAY: Duration = Duration::from_millis(120);
const LONGEST_REVEAL: Duration = Duration::from_millis(2400);
/// Each time the mines number this many more, one more shows at a time.
const MINES_SHOWN_SINGLY: usize = 200;

#[derive(Default)]
pub(super) struct Reveal {
    chain: Chain<Cell>,
    waiting: Rc<RefCell<HashSet<Cell>>>,
}

impl Reveal {
    pub(super) fn start(&self, game: &Game, board: &BoardModel) {
        self.cancel();
        self.waiting.replace(game.layout().mines().collect());
        for mine in game.layout().mines().rev() {
            let face = Face::of_shown_mine(game, mine);
            let (board, waiting) = (board.clone(), self.waiting.clone());
            self.chain.push(mine, LONGEST_DELAY, move || {
                waiting.borrow_mut().remove(&mine);
                board.show_face(mine, face);
            });
        }
        self.chain
            .remove(|&mine| game.position().tile(mine) == Tile::Exploded);
    }

    /// Puts the mines that are still to come in order, and times them.
    pub(super) fn arrange(&self, game: &Game, order: RevealOrder, speed: RevealSpeed) {
        let last_move = game.moves().last().map(|last| last.cell);
        match last_move.filter(|_| order == RevealOrder::Outward) {
            Some(centre) => self
                .chain
                .reorder(|&mine| game.size().distance_squared(centre, mine)),
            None => self.chain.reorder(|&mine| Reverse(mine)),
        }
        self.chain
            .retime(|place| delay(place, game.layout().board().mines, speed));
    }

    pub(super) fn has_shown(&self, mine: Cell) -> bool {
        !self.waiting.borrow().contains(&mine)
    }

    pub(super) fn finish(&self) {
        self.chain.finish();
    }

    pub(super) fn cancel(&self) {
        self.chain.cancel();
        self.waiting.take();
    }
}

/// The wait before the mine at `place` in the order.
fn delay(place: usize, mines: usize, speed: RevealSpeed) -> Duration {
    let together = mines / MINES_SHOWN_SINGLY + 1;
    if !place.is_multiple_of(together) {
        return Duration::ZERO;
    }
    let normal = LONGEST_REVEAL
        .div_f64(mines.div_ceil(together).max(1) as f64)
        .min(LONGEST_DELAY);
    match speed {
        RevealSpeed::Slow => normal * 2,
        RevealSpeed::Normal => normal,
        RevealSpeed::Fast => normal / 3,
        RevealSpeed::Instant => Duration::ZERO,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn delays(mines: usize) -> Vec<Duration> {
        (0..mines)
            .map(|place| delay(place, mines, RevealSpeed::Normal))
            .collect()
    }

    #[test]
    fn no_board_takes_three_seconds() {
        for mines in [1, 10, 40, 99, 199, 200, 2000, 9991] {
            assert!(
                delays(mines).iter().sum::<Duration>() < Duration::from_secs(3),
                "{mines}"
            );
        }
    }

    #[test]
    fn only_hundreds_of_mines_share_frames() {
        assert_eq!(delays(10), [LONGEST_DELAY; 10]);
        assert!(!delays(199).contains(&Duration::ZERO));
        assert_eq!(
            delays(2000).iter().filter(|delay| !delay.is_zero()).count(),
            182
        );
    }
}
