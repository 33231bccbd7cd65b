//! When a mistake comes back.

const MINUTE_MS: i64 = 60_000;
const DAY_MS: i64 = 24 * 60 * MINUTE_MS;
/// Long enough to forget the cell, and short enough for the same sitting.
const AFTER_MISS_MS: i64 = 5 * MINUTE_MS;
/// The wait after the first, second, ... solution in a row. The last one repeats.
const DAYS_AFTER_SOLVING: [i64; 5] = [1, 3, 10, 30, 90];

/// A mistake that was never tried is due at once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Schedule {
    /// How many times in a row it was solved.
    pub streak: u32,
    /// Since 1970, in UTC.
    pub due_at_ms: i64,
}

impl Schedule {
    pub fn after(self, is_solved: bool, now_ms: i64) -> Self {
        let step = (self.streak as usize).min(DAYS_AFTER_SOLVING.len() - 1);
        let (streak, wait_ms) = match is_solved {
            true => (
                self.streak.saturating_add(1),
                DAYS_AFTER_SOLVING[step] * DAY_MS,
            ),
            false => (0, AFTER_MISS_MS),
        };
        Self {
            streak,
            due_at_ms: now_ms.saturating_add(wait_ms),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_solution_waits_longer_and_a_miss_starts_again() {
        let mut schedule = Schedule::default();
        let waits = [true, true, true, true, true, true, false, true].map(|is_solved| {
            schedule = schedule.after(is_solved, 0);
            schedule.due_at_ms
        });
        assert_eq!(waits.map(|ms| ms / DAY_MS), [1, 3, 10, 30, 90, 90, 0, 1]);
        assert_eq!(waits[6], AFTER_MISS_MS);
    }
}
