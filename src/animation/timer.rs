//! The one owner of a timeout's id.

use std::cell::RefCell;
use std::time::Duration;

/// Holds at most one pending timeout, and stops it when replaced or dropped.
#[derive(Debug, Default)]
pub struct Timer(RefCell<Option<glib::Source>>);

impl Timer {
    /// Takes over a timeout that was just added. It keeps the source and not the id,
    /// because removing by id panics once the timeout has finished.
    pub fn own(&self, id: glib::SourceId) {
        self.stop();
        self.0
            .replace(glib::MainContext::default().find_source_by_id(&id));
    }

    pub fn after(&self, delay: Duration, callback: impl FnOnce() + 'static) {
        self.own(glib::timeout_add_local_once(delay, callback));
    }

    #[cfg(test)]
    pub fn is_pending(&self) -> bool {
        self.0
            .borrow()
            .as_ref()
            .is_some_and(|source| !source.is_destroyed())
    }

    pub fn stop(&self) {
        if let Some(source) = self.0.take() {
            source.destroy();
        }
    }
}

impl Drop for Timer {
    fn drop(&mut self) {
        self.stop();
    }
}
