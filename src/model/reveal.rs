//! The ending of a game: its mines, shown one by one by a [`Chain`].

use std::cell::RefCell;
use std::cmp::Reverse;
use std::collections::HashSet;
use std::rc::Rc;
use std::time::Duration;

use crate::animation::Chain;
use crate::app::{Face, Picture, RevealOrder, RevealSpeed, Settings};
use crate::game::{Cell, Game, Tile};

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
    pub(super) fn start(&self, game: &Game, show: impl Fn(Cell, Face) + Clone + 'static) {
        self.cancel();
        self.waiting.replace(game.layout().mines().collect());
        for mine in game.layout().mines().rev() {
            let face = Face::of_shown_mine(game, mine);
            let (show, waiting) = (show.clone(), self.waiting.clone());
            self.chain.push(mine, LONGEST_DELAY, move || {
                waiting.borrow_mut().remove(&mine);
                show(mine, face);
            });
        }
        self.chain
            .remove(|&mine| game.position().tile(mine) == Tile::Exploded);
    }

    /// Puts the mines that are still to come in order, and times them.
    pub(super) fn arrange(&self, game: &Game, settings: &Settings) {
        let (order, speed) = (settings.reveal_order, settings.reveal_speed);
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

    /// Covers the mines whose turn has not come.
    pub(super) fn hide_waiting(&self, picture: &mut Picture) {
        for &mine in self.waiting.borrow().iter() {
            picture.looks[mine].face = picture.position.tile(mine).into();
        }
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
    use crate::animation::testing::{on_main_loop, run_until};
    use crate::game::{Action, testing::played};

    fn delays(mines: usize) -> Vec<Duration> {
        (0..mines)
            .map(|place| delay(place, mines, RevealSpeed::Normal))
            .collect()
    }

    #[test]
    fn the_order_can_change_while_it_runs() {
        on_main_loop(|| {
            let game = played(&["*.*.*.*.*.*."], &[(Action::Open, 0, 2)]);
            let reveal = Reveal::default();
            let shown = Rc::<RefCell<Vec<Cell>>>::default();
            let list = shown.clone();
            reveal.start(&game, move |mine, _| list.borrow_mut().push(mine));
            run_until(|| shown.borrow().len() == 2);
            let reveal_order = RevealOrder::Outward;
            reveal.arrange(
                &game,
                &Settings {
                    reveal_order,
                    ..Settings::default()
                },
            );
            run_until(|| shown.borrow().len() == 5);
            assert_eq!(*shown.borrow(), [10, 8, 4, 0, 6]);
        });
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
