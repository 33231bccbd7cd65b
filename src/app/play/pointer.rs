//! Records the pointer of the game in play.

use super::Play;
use super::on_board::{OnBoard, Round};
use crate::game::{Cell, Place};

impl Play {
    /// This runs at every motion, `passed_ms` after the last command, so it does no more.
    pub(in crate::app) fn follow_pointer(&mut self, place: Option<Place>, passed_ms: u64) {
        // A click that waits for a deal or a ruling keeps its place.
        let is_dealing =
            matches!(&self.on_board, OnBoard::Blank(blank) if blank.slow_at().is_some());
        if is_dealing || self.awaits_ruling() {
            return;
        }
        self.pointer = place;
        let is_a_step =
            |round: &mut Round| (round.saved.trail).is_a_step_to(place, round.saved.game.size());
        if self.is_clock_running() && self.on_board.round_mut().is_some_and(is_a_step) {
            self.record_pointer(passed_ms);
        }
    }

    /// The pointer may have come to a move's cell by a short step, or while the clock stood still.
    pub(super) fn record_pointer_on(&mut self, cell: Cell) {
        let size = self.position().size();
        if self.pointer.and_then(|place| size.cell_under(place)) == Some(cell) {
            self.record_pointer(0);
        }
    }

    fn record_pointer(&mut self, passed_ms: u64) {
        if let Some(round) = self.on_board.round_mut() {
            let (size, time_ms) = (round.saved.game.size(), round.saved.elapsed_ms);
            (round.saved.trail).follow(time_ms.saturating_add(passed_ms), self.pointer, size);
        }
    }
}
