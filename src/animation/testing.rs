//! The main loop, for tests that need one.

use std::sync::{Mutex, PoisonError};

/// Runs `test` as the only owner of the default main context, which all test threads share.
pub fn on_main_loop(test: impl FnOnce()) {
    static TURN: Mutex<()> = Mutex::new(());
    let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
    let context = glib::MainContext::default();
    let _owner = context.acquire().unwrap();
    test();
    // What the test left on the loop must be dropped by this thread.
    while context.iteration(false) {}
}

pub fn run_until(condition: impl Fn() -> bool) {
    let give_up = super::Timer::default();
    give_up.after(std::time::Duration::from_secs(60), || ());
    while !condition() {
        assert!(give_up.is_pending(), "the condition never came true");
        glib::MainContext::default().iteration(true);
    }
}
