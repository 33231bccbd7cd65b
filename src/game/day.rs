//! A date with no time zone, and a game's tie to that day's board.

use std::fmt;
use std::str::FromStr;

use glib::DateTime;

const SECONDS_A_DAY: i64 = 86_400;

/// In the years 1 to 9999. It counts from the first day of 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(i64);

impl Day {
    pub fn new(year: i32, month: i32, day: i32) -> Option<Self> {
        Self::of(DateTime::from_utc(year, month, day, 0, 0, 0.0))
    }

    /// The date at this moment in the player's time zone.
    pub fn local(unix_ms: i64) -> Self {
        let date = DateTime::from_unix_local(unix_ms.div_euclid(1000)).map(|at| at.ymd());
        (date
            .ok()
            .and_then(|(year, month, day)| Self::new(year, month, day)))
        .unwrap_or_default()
    }

    pub fn plus(self, days: i32) -> Option<Self> {
        Self::of(self.midnight().add_days(days))
    }

    /// The same day of another month, or its last.
    pub fn plus_months(self, months: i32) -> Option<Self> {
        Self::of(self.midnight().add_months(months))
    }

    pub fn ymd(self) -> (i32, i32, i32) {
        self.midnight().ymd()
    }

    /// Monday is 0.
    pub fn weekday(self) -> i32 {
        self.midnight().day_of_week() - 1
    }

    /// By one of `strftime`'s patterns, in the player's language.
    pub fn format(self, pattern: &str) -> String {
        (self.midnight().format(pattern)).map_or_else(|_| self.to_string(), String::from)
    }

    fn of(midnight: Result<DateTime, glib::BoolError>) -> Option<Self> {
        Some(Self(midnight.ok()?.to_unix() / SECONDS_A_DAY))
    }

    fn midnight(self) -> DateTime {
        DateTime::from_unix_utc(self.0 * SECONDS_A_DAY).expect("a day is made from a valid date")
    }
}

impl fmt::Display for Day {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (year, month, day) = self.ymd();
        write!(out, "{year:04}-{month:02}-{day:02}")
    }
}

impl FromStr for Day {
    type Err = ();

    /// Only `YYYY-MM-DD`, as a shorter form can be read in two ways.
    fn from_str(text: &str) -> Result<Self, ()> {
        let mut numbers = text.split('-').map(|number| number.parse().ok());
        let [year, month, day] = [(); 3].map(|()| numbers.next().flatten().unwrap_or(0));
        let day = Self::new(year, month, day);
        day.filter(|day| day.to_string() == text).ok_or(())
    }
}

/// What a game on a daily board counts for. Its first move settles whether it is late.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attempt {
    Unbegun,
    OnTime,
    Late,
    /// Another was the first.
    Repeat,
}

impl Attempt {
    const ALL: [Self; 4] = [Self::Unbegun, Self::OnTime, Self::Late, Self::Repeat];

    /// The untranslated name that files use.
    pub fn id(self) -> &'static str {
        ["unbegun", "on-time", "late", "repeat"][self as usize]
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|attempt| attempt.id() == id)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Daily {
    pub day: Day,
    pub attempt: Attempt,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_whole_and_real_date_is_a_day() {
        for text in ["0001-01-01", "1969-12-31", "2028-02-29", "9999-12-31"] {
            assert_eq!(text.parse::<Day>().unwrap().to_string(), text);
        }
        let wrong = "2027-02-29 2027-13-01 27-01-02 2027-1-2 0000-01-01 2027-01-02-03 20270102 ";
        for text in wrong.split(' ') {
            assert_eq!(text.parse::<Day>(), Err(()), "{text}");
        }
    }

    #[test]
    fn steps_end_where_the_calendar_does() {
        let day = |text: &str| text.parse::<Day>().unwrap();
        assert_eq!(day("2026-12-31").plus(1), Some(day("2027-01-01")));
        assert_eq!(day("2028-03-31").plus_months(-1), Some(day("2028-02-29")));
        for (end, step) in [(day("0001-01-01"), -1), (day("9999-12-31"), 1)] {
            assert_eq!((end.plus(step), end.plus_months(step)), (None, None));
        }
    }
}
