//! A stopwatch. On Linux `Instant` ignores changes of the date, and stands still in suspend.

use std::time::{Duration, Instant};

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Clock {
    banked: Duration,
    running_since: Option<Instant>,
}

impl Clock {
    pub(super) fn stopped_at(elapsed_ms: u64) -> Self {
        Self {
            banked: Duration::from_millis(elapsed_ms),
            running_since: None,
        }
    }

    pub(super) fn is_running(self) -> bool {
        self.running_since.is_some()
    }

    pub(super) fn running(self, running: bool, now: Instant) -> Self {
        Self {
            banked: self.elapsed(now),
            running_since: running.then_some(now),
        }
    }

    pub(super) fn elapsed_ms(self, now: Instant) -> u64 {
        self.elapsed(now).as_millis().try_into().unwrap_or(u64::MAX)
    }

    fn elapsed(self, now: Instant) -> Duration {
        self.banked
            + self
                .running_since
                .map_or(Duration::ZERO, |since| now - since)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_running_time_counts() {
        let start = Instant::now();
        let at = |ms| start + Duration::from_millis(ms);
        let clock = Clock::stopped_at(500)
            .running(true, at(1000))
            .running(false, at(1250));
        assert_eq!(clock.elapsed_ms(at(9000)), 750);
        assert_eq!(clock.running(true, at(9000)).elapsed_ms(at(9001)), 751);
    }
}
