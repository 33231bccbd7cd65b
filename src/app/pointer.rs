//! Records the pointer of the game in play.

use super::activity::{Activity, Search};
use super::{App, Now};
use crate::game::{Cell, Place};

impl App {
    /// This runs on every frame of motion, so it does none of a command's other work.
    pub(super) fn follow_pointer(&mut self, place: Option<Place>, now: Now) {
        // A click that waits for a deal or a ruling keeps its place.
        let is_dealing = matches!(&self.activity, Activity::Blank(blank)
            if matches!(blank.search, Search::UnderWay { .. }));
        if is_dealing || self.hearing.is_some() {
            return;
        }
        self.pointer = place;
        if self.is_clock_running() {
            self.record_pointer(self.elapsed_ms_at(now));
        }
    }

    /// The pointer may have come to the cell of a move while the clock stood still.
    pub(super) fn record_pointer_on(&mut self, cell: Cell) {
        let size = self.activity.position().size();
        if self.pointer.and_then(|place| size.cell_under(place)) == Some(cell) {
            self.record_pointer(self.elapsed_ms());
        }
    }

    fn record_pointer(&mut self, time_ms: u64) {
        if let Some(play) = self.activity.play_mut() {
            let size = play.record.game.size();
            play.record.trail.follow(time_ms, self.pointer, size);
        }
    }
}
