//! The time to beat, which is looked up off the main loop.

use glib::subclass::prelude::*;

use super::{GameModel, off_main_loop};
use crate::storage::{folders, history};

impl GameModel {
    /// A history that cannot be read has no time to beat. The statistics tell of the cause.
    pub fn look_up_best_time(&self) {
        let (model, rules) = (self.clone(), self.rules());
        glib::spawn_future_local(async move {
            let best = off_main_loop(move || history::best_time(&folders::history_file(), rules.0));
            let best_ms = best.await.ok().flatten().unwrap_or(0);
            if model.rules() == rules && model.imp().best_time_ms.replace(best_ms) != best_ms {
                model.notify_best_time_ms();
            }
        });
    }
}
