//! Times and numbers for people, in their locale. Files and JSON never come through here.

use crate::i18n::tr;

/// `M:SS`, as the clock shows it.
pub fn clock(ms: u64) -> String {
    format!("{}:{:02}", ms / 60_000, ms / 1000 % 60)
}

/// What follows [`clock`] where it shows hundredths.
pub fn hundredths(ms: u64) -> String {
    format!("{}{:02}", crate::i18n::decimal_point(), ms % 1000 / 10)
}

/// A time to the millisecond.
pub fn exact_time(ms: u64) -> String {
    if ms < 60_000 {
        tr!("{seconds} s", seconds = decimal(ms as f64 / 1000.0, 3))
    } else {
        format!(
            "{}{}{:03}",
            clock(ms),
            crate::i18n::decimal_point(),
            ms % 1000
        )
    }
}

pub fn decimal(value: f64, places: usize) -> String {
    format!("{value:.places$}").replace('.', &crate::i18n::decimal_point())
}

/// A share as a whole percentage.
pub fn percent(share: f64) -> String {
    tr!("{number}%", number = decimal((share * 100.0).round(), 0))
}

/// The share of the cells that are mines, with the decimals that keep it off 0% and 100%.
pub fn density(share: f64) -> String {
    let places = match share.min(1.0 - share) {
        ..0.001 => 2,
        0.001..0.01 => 1,
        _ => 0,
    };
    tr!("{number}%", number = decimal(share * 100.0, places))
}

/// A cell's or a move's chance of a mine, as the board shows it.
pub fn chance(probability: f64) -> String {
    tr!("{number}%", number = crate::solver::percent(probability))
}

/// Calls a chance an estimate, unless it is `exact`.
pub fn roughly(chance: String, exact: bool) -> String {
    match exact {
        true => chance,
        // Translators: Stands for a percentage in sentences such as “with a risk of {risk}”.
        false => tr!("roughly {chance}", chance = chance),
    }
}

/// A share of games, with the decimal that keeps a few from reading as none, or most as all.
pub fn rate(share: f64) -> String {
    if share <= 0.0 || share >= 1.0 || (0.095..0.99).contains(&share) {
        return percent(share);
    }
    tr!(
        "{number}%",
        number = decimal((share * 100.0).clamp(0.1, 99.9), 1)
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_read_as_minutes_and_seconds() {
        assert_eq!(clock(3_725_999), "62:05");
        assert_eq!(hundredths(3_725_099), ".09");
        assert_eq!(exact_time(12_480), "12.480 s");
        assert_eq!(exact_time(61_007), "1:01.007");
    }

    #[test]
    fn a_doubt_is_never_rounded_away() {
        let shares = [0.0, 0.0001, 0.034, 0.5, 0.9999, 1.0];
        assert_eq!(
            shares.map(rate),
            ["0%", "0.1%", "3.4%", "50%", "99.9%", "100%"]
        );
        assert_eq!(shares.map(chance), ["0%", "1%", "3%", "50%", "99%", "100%"]);
    }

    #[test]
    fn a_half_rounds_up_whatever_its_last_bits() {
        let eighths = [0.125_f64.next_down(), 0.125, 0.125_f64.next_up(), 0.625];
        assert_eq!(eighths.map(chance), ["13%", "13%", "13%", "63%"]);
    }
}
