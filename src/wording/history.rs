//! Past games, their dates, and why the history is out of reach.

use super::{boards, figures};
use crate::game::Practice;
use crate::i18n::tr;
use crate::review::Kind;
use crate::storage::history::{Entry, HistoryError, Outcome};

/// Short enough for a toast.
pub(crate) fn error(error: &HistoryError) -> String {
    match error {
        HistoryError::Locked => tr!("Another program has locked the history"),
        HistoryError::Full => tr!("The disk that holds the history is full"),
        HistoryError::ReadOnly => tr!("The history file is read-only"),
        HistoryError::Inaccessible => tr!("The history file cannot be accessed"),
        HistoryError::Damaged => tr!("The history file is damaged"),
        HistoryError::Foreign => tr!("The history file belongs to another program"),
        HistoryError::Newer => tr!("The history needs a newer release of Minesweeper"),
        HistoryError::NoSuchGame => tr!("This game is no longer in the history"),
        HistoryError::DamagedReplay => tr!("The replay of this game is damaged"),
    }
}

/// What the player can do about an error.
pub(crate) fn remedy(error: &HistoryError) -> String {
    match error {
        HistoryError::Locked => tr!("Close that program, then try again."),
        HistoryError::Full => tr!("Free some space, then try again."),
        HistoryError::ReadOnly | HistoryError::Inaccessible => {
            tr!("Check the permissions of the file and its folder, then try again.")
        }
        _ => tr!("The file has been left as it is. Move it away to start a new history."),
    }
}

pub(crate) fn result(entry: &Entry) -> String {
    let time = figures::exact_time(entry.score.elapsed_ms);
    match entry.outcome {
        Outcome::Won => tr!("Won in {time}", time = time),
        Outcome::Lost(_) => tr!("Lost after {time}", time = time),
        Outcome::Unfinished => tr!("Left unfinished after {time}", time = time),
    }
}

/// When a game ended, and how well it went or why it was lost.
pub(crate) fn details(entry: &Entry) -> String {
    let remark = match entry.outcome {
        Outcome::Won => entry.score.bbbv_per_second().map(speed),
        Outcome::Lost(Some(Kind::ForcedGuess)) => Some(tr!("Forced guess")),
        Outcome::Lost(Some(Kind::NeedlessGuess)) => Some(tr!("Needless guess")),
        Outcome::Lost(Some(Kind::Blunder)) => Some(tr!("Blunder")),
        Outcome::Lost(Some(Kind::Proven) | None) | Outcome::Unfinished => None,
    };
    let when = moment(entry.finished_at_ms);
    match remark {
        Some(remark) => format!("{when} · {}", unbroken(&remark)),
        None => when,
    }
}

/// Joins words, so that a narrow window wraps the line before them.
fn unbroken(text: &str) -> String {
    text.replace(' ', "\u{a0}").replace('/', "/\u{2060}")
}

pub(crate) fn speed(bbbv_per_second: f64) -> String {
    tr!(
        "{number} 3BV/s",
        number = figures::decimal(bbbv_per_second, 2)
    )
}

/// Why a game set no record, or `None` for a ranked game.
pub(crate) fn practice(practice: Practice) -> Option<String> {
    let reasons = boards::practice_reasons(practice);
    (!reasons.is_empty()).then(|| tr!("Practice: {reasons}", reasons = reasons.join(", ")))
}

pub(crate) fn date(unix_ms: i64) -> String {
    local(unix_ms, "%x")
}

pub(crate) fn time_of_day(unix_ms: i64) -> String {
    local(unix_ms, "%X")
}

fn moment(unix_ms: i64) -> String {
    local(unix_ms, "%x %X")
}

/// A name for a game's file, which sorts by date and is the same in every locale.
pub(crate) fn file_stem(entry: &Entry) -> String {
    let board = entry.rules.board.to_string().replace('/', "-");
    format!("{board}-{}", local(entry.finished_at_ms, "%Y-%m-%d-%H%M%S"))
}

fn local(unix_ms: i64, pattern: &str) -> String {
    glib::DateTime::from_unix_local(unix_ms.div_euclid(1000))
        .and_then(|moment| moment.format(pattern))
        .map_or_else(|_| tr!("Unknown date"), String::from)
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_date_outside_the_calendar_is_unknown() {
        assert_eq!([i64::MIN, i64::MAX].map(super::date), ["Unknown date"; 2]);
    }
}
