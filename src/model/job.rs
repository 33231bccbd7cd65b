//! Slow work off the main loop, whose result is dropped if the game has moved on.

use std::cell::RefCell;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use glib::prelude::*;

struct Running {
    cancelled: Arc<AtomicBool>,
    delivery: glib::JoinHandle<()>,
}

/// Runs one piece of work at a time. Starting another, or dropping the job, cancels it.
#[derive(Default)]
pub(super) struct Job(RefCell<Option<Running>>);

impl Job {
    /// Does `work` on a worker thread, then hands its result to `owner` on the main loop.
    pub(super) fn start<O: ObjectType, T: Send + 'static>(
        &self,
        owner: &O,
        work: impl FnOnce(&AtomicBool) -> T + Send + 'static,
        deliver: impl FnOnce(&O, T) + 'static,
    ) {
        self.cancel();
        let cancelled = Arc::new(AtomicBool::new(false));
        let worker = gio::spawn_blocking({
            let cancelled = cancelled.clone();
            move || work(&cancelled)
        });
        let owner = owner.downgrade();
        let delivery = glib::spawn_future_local(async move {
            if let (Ok(result), Some(owner)) = (worker.await, owner.upgrade()) {
                deliver(&owner, result);
            }
        });
        self.0.replace(Some(Running {
            cancelled,
            delivery,
        }));
    }

    pub(super) fn cancel(&self) {
        if let Some(running) = self.0.take() {
            running.cancelled.store(true, Ordering::Relaxed);
            running.delivery.abort();
        }
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        self.cancel();
    }
}
