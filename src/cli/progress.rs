//! A progress bar on standard error, shown only on a terminal and only once work takes a while.

use std::io::{IsTerminal, stderr};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use super::output::{Failure, Output};

const DELAY: Duration = Duration::from_millis(500);
const TICK: Duration = Duration::from_millis(100);

/// Runs `work`, which counts up to `total` on the bar.
pub(super) fn show<T>(total: u64, work: impl FnOnce(&ProgressBar) -> T) -> T {
    let bar = ProgressBar::with_draw_target(Some(total), ProgressDrawTarget::hidden());
    if !stderr().is_terminal() {
        return work(&bar);
    }
    let template = match total {
        1 => "{spinner} {elapsed_precise}",
        _ => "{spinner} {elapsed_precise} {wide_bar} {pos}/{len}",
    };
    if let Ok(style) = ProgressStyle::with_template(template) {
        bar.set_style(style);
    }
    let (working, finished) = mpsc::channel::<()>();
    let result = thread::scope(|scope| {
        let bar = &bar;
        scope.spawn(move || {
            if finished.recv_timeout(DELAY) == Err(RecvTimeoutError::Timeout) {
                bar.set_draw_target(ProgressDrawTarget::stderr());
                bar.enable_steady_tick(TICK);
            }
        });
        let _working = working;
        work(bar)
    });
    bar.finish_and_clear();
    result
}

/// Prints one result with the bar out of the way, and counts it.
pub(super) fn print(
    bar: &ProgressBar,
    output: &mut Output,
    write: impl FnOnce(&mut Output) -> Result<(), Failure>,
) -> Result<(), Failure> {
    bar.inc(1);
    if bar.is_hidden() {
        return write(output);
    }
    bar.suspend(|| write(output).and_then(|()| Ok(output.flush()?)))
}
