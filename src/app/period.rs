//! A range of dates, in the player's time zone.

use std::ops::Range;

use super::history::Entry;
use crate::game::Day;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Period {
    #[default]
    All,
    /// This many days, of which today is the last.
    Latest(u16),
    /// Both ends are included, and one may be open.
    Between(Option<Day>, Option<Day>),
}

impl Period {
    pub const TODAY: Self = Self::Latest(1);

    pub(super) fn holds_today(self, today: Day) -> bool {
        match self {
            Self::All | Self::Latest(_) => true,
            Self::Between(first, last) => first <= Some(today) && last.is_none_or(|it| today <= it),
        }
    }

    /// The games that ended in it.
    pub(super) fn of(
        self,
        entries: &[Entry],
        today: Day,
    ) -> impl DoubleEndedIterator<Item = &Entry> {
        let holds = self.test(today);
        entries.iter().filter(move |it| holds(it))
    }

    /// Tells whether a game ended in it.
    pub(super) fn test(self, today: Day) -> impl Fn(&Entry) -> bool {
        let moments = self.moments(today);
        move |game| (moments.as_ref()).is_none_or(|it| it.contains(&game.finished_at_ms))
    }

    /// Since 1970, in UTC. It is `None` where every date is in, however wrong.
    fn moments(self, today: Day) -> Option<Range<i64>> {
        let (first, last) = match self {
            Self::All => return None,
            Self::Latest(days) => (today.plus(1 - i32::from(days)), Some(today)),
            Self::Between(first, last) => (first, last),
        };
        let end = last.and_then(|day| start_ms(day.plus(1)?));
        Some(first.and_then(start_ms).unwrap_or(i64::MIN)..end.unwrap_or(i64::MAX))
    }

    /// The first and the last day of a typed year, month or day.
    pub fn days_of(text: &str) -> Option<(Day, Day)> {
        let text = text.trim();
        let day = |end: &str| format!("{text}{end}").parse::<Day>().ok();
        if let Some(first) = day("-01-01") {
            return Some((first, day("-12-31")?));
        }
        match day("-01") {
            Some(first) => Some((
                first,
                ["-31", "-30", "-29", "-28"].into_iter().find_map(day)?,
            )),
            None => day("").zip(day("")),
        }
    }
}

fn start_ms(day: Day) -> Option<i64> {
    let (year, month, day) = day.ymd();
    let midnight = glib::DateTime::from_local(year, month, day, 0, 0, 0.0).ok()?;
    Some(midnight.to_unix() * 1000)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_period_holds_whole_local_days() {
        let day = |text: &str| text.parse::<Day>().unwrap();
        let ends = |period: Period| {
            let Range { start, end } = period.moments(day("2028-03-03")).unwrap();
            [start - 1, start, end - 1, end].map(|ms| Day::local(ms).to_string())
        };
        assert_eq!(
            ends(Period::Latest(7)),
            ["2028-02-25", "2028-02-26", "2028-03-03", "2028-03-04"]
        );
        let today = Some(day("2028-03-03"));
        assert_eq!(ends(Period::TODAY), ends(Period::Between(today, today)));
        let open = Period::Between(None, Some(day("9999-12-31")));
        assert_eq!(open.moments(Day::default()), Some(i64::MIN..i64::MAX));
    }

    #[test]
    fn a_year_or_a_month_stands_for_all_its_days() {
        let days = |text| Period::days_of(text).map(|(first, last)| format!("{first} {last}"));
        assert_eq!(days(" 2019 ").unwrap(), "2019-01-01 2019-12-31");
        assert_eq!(days("2028-02").unwrap(), "2028-02-01 2028-02-29");
        assert_eq!(days("2028-02-03").unwrap(), "2028-02-03 2028-02-03");
        for wrong in ["", "19", "2027-13", "2027-02-29", "3/4/2027"] {
            assert_eq!(days(wrong), None, "{wrong}");
        }
    }
}
