//! Tells how long ago an event happened, from its time on the display server's clock.

/// An event that seems older than this shows that the server's clock was set.
const OLDEST_MS: u64 = 10_000;

/// The two clocks start at different times. The event that came soonest tells by how much.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct EventClock {
    /// Our time when that event came, and its own.
    soonest: Option<(u64, u32)>,
}

impl EventClock {
    /// The time on our clock of an event that is handled at `now_ms`.
    pub(super) fn time_of(&mut self, event_ms: u32, now_ms: u64) -> u64 {
        let reckoned = self.soonest.map(|(ours, theirs)| {
            let since = u64::from(event_ms.wrapping_sub(theirs));
            // Another machine's clock may run slower than ours.
            ours + since + since / 5000
        });
        let is_late = |&at: &u64| at < now_ms && now_ms - at <= OLDEST_MS;
        reckoned.filter(is_late).unwrap_or_else(|| {
            self.soonest = Some((now_ms, event_ms));
            now_ms
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_event_keeps_its_time_however_late_it_is_handled() {
        let mut clock = EventClock::default();
        let start = u32::MAX - 150;
        let mut time = |event: u32, now| clock.time_of(start.wrapping_add(event), now);
        assert_eq!([time(0, 1030), time(100, 1100)], [1030, 1100]);
        assert_eq!([time(200, 1700), time(260, 1701)], [1200, 1260]);
    }

    #[test]
    fn a_clock_that_is_set_either_way_is_followed() {
        let mut clock = EventClock::default();
        let mut time = |event, now| clock.time_of(event, now);
        assert_eq!([time(900_000, 0), time(20, 100)], [0, 100]);
        assert_eq!([time(500_000, 200), time(500_100, 800)], [200, 300]);
    }
}
