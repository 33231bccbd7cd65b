//! Everything that the window shows of one board, worked out off the main loop.

use std::path::Path;
use std::time::Duration;

use super::series::{Measure, Series};
use crate::animation::Timer;
use crate::game::Rules;
use crate::model::off_main_loop;
use crate::storage::folders;
use crate::storage::history::{self, HistoryError, Listing, Summary};

const TICK: Duration = Duration::from_millis(250);

pub(super) struct Report {
    pub(super) listing: Listing,
    pub(super) summary: Summary,
    pub(super) times: Series,
    pub(super) speeds: Series,
}

impl Report {
    pub(super) async fn load(wanted: Option<Rules>) -> Result<Self, HistoryError> {
        with_history(move |path| {
            let listing = history::list(path, wanted)?;
            Ok(Self {
                summary: Summary::of(&listing.entries),
                times: Series::new(Measure::Time, &listing.entries),
                speeds: Series::new(Measure::Speed, &listing.entries),
                listing,
            })
        })
        .await
    }
}

/// Runs `work` on a worker thread, and gives it the path of the database.
pub(super) async fn with_history<T: Send + 'static>(
    work: impl FnOnce(&Path) -> T + Send + 'static,
) -> T {
    off_main_loop(|| work(&folders::history_file())).await
}

/// As [`with_history`], and calls `on_tick` on the main loop for as long as the work lasts.
pub(super) async fn with_history_ticking<T: Send + 'static>(
    work: impl FnOnce(&Path) -> T + Send + 'static,
    on_tick: impl Fn() + 'static,
) -> T {
    let ticks = Timer::default();
    ticks.own(glib::timeout_add_local(TICK, move || {
        on_tick();
        glib::ControlFlow::Continue
    }));
    with_history(work).await
}
