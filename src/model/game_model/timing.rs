//! When the clock runs.

use std::time::{Duration, Instant};

use glib::subclass::prelude::*;

use super::GameModel;
use crate::game::Status;

/// A reason for the clock to stand still. All but `Drawing` also hide the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hold {
    Player,
    Focus,
    /// A dialog or a replay is in front. These holds nest.
    Dialog,
    /// A loaded board is not on the screen yet.
    Drawing,
}

impl GameModel {
    pub(crate) fn hold(&self, hold: Hold) {
        self.set_held(hold, true);
    }

    pub(crate) fn release(&self, hold: Hold) {
        self.set_held(hold, false);
    }

    /// Ends a pause, whether the player or the focus caused it.
    pub(crate) fn resume(&self) {
        self.update(|state| (state.holds.player, state.holds.focus) = (false, false));
    }

    pub(crate) fn is_clock_running(&self) -> bool {
        self.imp().state.borrow().clock.is_running()
    }

    pub(crate) fn is_paused_by_player(&self) -> bool {
        self.imp().state.borrow().holds.player
    }

    fn set_held(&self, hold: Hold, held: bool) {
        self.update(|state| {
            let is_playing = state.status() == Some(Status::Playing);
            let holds = &mut state.holds;
            match hold {
                Hold::Player => holds.player = held && is_playing,
                Hold::Focus => holds.focus = held,
                Hold::Dialog if held => holds.dialogs += 1,
                Hold::Dialog => holds.dialogs = holds.dialogs.saturating_sub(1),
                Hold::Drawing => holds.drawing = held,
            }
        });
    }

    /// A command comes from a player who is here, whatever the focus says.
    /// Returns whether that player can see the board.
    pub(super) fn attend(&self) -> bool {
        if self.imp().state.borrow().holds.focus {
            self.release(Hold::Focus);
        }
        !self.imp().state.borrow().is_hidden()
    }

    /// Starts or stops the clock, and wakes up only when its second changes.
    pub(super) fn run_clock(&self) {
        let (imp, now) = (self.imp(), Instant::now());
        let clock = {
            let mut state = imp.state.borrow_mut();
            let is_held = state.is_hidden() || state.holds.drawing;
            let is_playing = state.status() == Some(Status::Playing);
            state.clock = state.clock.running(is_playing && !is_held, now);
            state.clock
        };
        let elapsed_ms = clock.elapsed_ms(now);
        if clock.is_running() {
            imp.tick.after(
                Duration::from_millis(1000 - elapsed_ms % 1000),
                glib::clone!(
                    #[weak(rename_to = model)]
                    self,
                    move || model.run_clock()
                ),
            );
        } else {
            imp.tick.stop();
        }
        self.board_model().show_time(elapsed_ms);
    }
}
