//! When a replay was played, in milliseconds since 1970. A date that cannot be read is only unknown.

use glib::{DateTime, TimeZone};

use crate::game::SavedGame;

/// 1990 to 2100. Programs write zero, or noise, for a date that they do not know.
const PLAUSIBLE_MS: std::ops::Range<i64> = 631_152_000_000..4_102_444_800_000;

/// Seconds, milliseconds or microseconds. Only one of these can give a plausible date.
pub(super) fn from_count(count: u64) -> Option<i64> {
    let count = i64::try_from(count).ok()?;
    [count.saturating_mul(1000), count, count / 1000]
        .into_iter()
        .find(|ms| PLAUSIBLE_MS.contains(ms))
}

/// Year, month, day, hour, minute and second. The player's time zone is taken to be today's.
pub(super) fn from_local([year, month, day, hour, minute, second]: [u16; 6]) -> Option<i64> {
    let [year, month, day, hour, minute] = [year, month, day, hour, minute].map(i32::from);
    milliseconds(&DateTime::from_local(year, month, day, hour, minute, second.into()).ok()?)
}

/// A count, ISO 8601, or Arbiter's `day.month.year.hour:minute:second:fraction`.
pub(super) fn from_text(text: &[u8]) -> Option<i64> {
    let text = str::from_utf8(text).ok()?.trim();
    if text.contains('\0') {
        return None;
    }
    let iso = || milliseconds(&DateTime::from_iso8601(text, Some(&TimeZone::local())).ok()?);
    match text.parse() {
        Ok(count) => from_count(count),
        Err(_) => from_arbiter(text).or_else(iso),
    }
}

fn from_arbiter(text: &str) -> Option<i64> {
    let mut numbers = text.split(['.', ':']).map(|number| number.parse().ok());
    let [day, month, year, hour, minute, second] = [(); 6].map(|()| numbers.next().flatten());
    from_local([year?, month?, day?, hour?, minute?, second?])
}

fn milliseconds(date: &DateTime) -> Option<i64> {
    let ms = date.to_unix() * 1000 + (i64::from(date.microsecond()) + 500) / 1000;
    PLAUSIBLE_MS.contains(&ms).then_some(ms)
}

/// Replay formats hold the start of a game, and a saved game holds its end.
pub(super) fn start_of(saved: &SavedGame) -> Option<i64> {
    let start_ms = (saved.life.date_ms()?).checked_sub_unsigned(saved.elapsed_ms)?;
    PLAUSIBLE_MS.contains(&start_ms).then_some(start_ms)
}

/// ISO 8601 in UTC.
pub(super) fn to_text(ms: i64) -> Option<String> {
    let date = DateTime::from_unix_utc(ms / 1000).ok()?;
    Some(format!("{}.{:03}Z", date.format("%FT%T").ok()?, ms % 1000))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_gives_the_same_moment() {
        const NOON_MS: i64 = 1_798_200_000_000;
        for text in [
            "1798200000",
            "1798200000000",
            " 1798200000000000",
            "2026-12-25T12:00:00Z",
            "2026-12-25 20:00:00+08:00",
        ] {
            assert_eq!(from_text(text.as_bytes()), Some(NOON_MS), "{text}");
        }
        for ms in [NOON_MS, NOON_MS + 1, NOON_MS + 999] {
            assert_eq!(from_text(to_text(ms).unwrap().as_bytes()), Some(ms));
        }
        let local = from_local([2018, 4, 17, 19, 45, 57]).unwrap();
        assert!((local - 1_523_994_357_000).abs() <= 14 * 3_600_000);
        assert_eq!(from_text(b"17.4.2018.19:45:57:5503"), Some(local));
        assert_eq!(from_text(b"2018-04-17T19:45:57"), Some(local));
    }

    #[test]
    fn what_is_no_date_is_unknown() {
        for text in [
            "",
            "0",
            "17.12:09:44:6697",
            "31.2.2020.1:2:3:4",
            "1.1.1970.0:0:0",
            "99999999999999999999",
            "2026-12-25T\0",
        ] {
            assert_eq!(from_text(text.as_bytes()), None, "{text}");
        }
    }
}
