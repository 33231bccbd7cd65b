//! Past games, their dates, and why the history is out of reach.

use super::{boards, import, numbers};
use crate::app::StatisticsNews;
use crate::app::history::{Entry, HistoryError, Outcome};
use crate::app::ranking::Category;
use crate::app::statistics::JobKind;
use crate::game::{Figure, Practice};
use crate::i18n::{tr, trn};
use crate::review::Kind;

/// Short enough for a message.
pub fn error(error: &HistoryError) -> String {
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
pub fn remedy(error: &HistoryError) -> String {
    match error {
        HistoryError::Locked => tr!("Close that program, then try again."),
        HistoryError::Full => tr!("Free some space, then try again."),
        HistoryError::ReadOnly | HistoryError::Inaccessible => {
            tr!("Check the permissions of the file and its folder, then try again.")
        }
        _ => tr!("The file has been left as it is. Move it away to start a new history."),
    }
}

pub fn news(news: &StatisticsNews) -> String {
    use StatisticsNews::*;
    match news {
        Deleted => tr!("Game deleted"),
        PutBack(Ok(())) => tr!("Game restored"),
        PutBack(Err(cause)) | Failed(cause) | TookBack(Err(cause)) => error(cause),
        Busy => tr!("An import or export is still under way"),
        Wrote(Ok(words) | Err(words)) => words.clone(),
        Imported(report) => {
            (report.error.as_ref()).map_or_else(|| import::headline(report.tally), error)
        }
        TookBack(Ok(taken)) => import::taken_back(*taken),
    }
}

pub fn job(kind: JobKind) -> String {
    match kind {
        JobKind::Export => tr!("Exporting the History"),
        JobKind::Import => tr!("Importing"),
        JobKind::TakeBack => tr!("Taking Back"),
    }
}

pub fn result(entry: &Entry) -> String {
    let time = numbers::exact_time(entry.score.elapsed_ms);
    match entry.outcome {
        Outcome::Won if entry.score.elapsed_ms == 0 => tr!("Won by the first click"),
        Outcome::Won => tr!("Won in {time}", time = time),
        Outcome::Lost(_) => tr!("Lost after {time}", time = time),
        Outcome::Abandoned => tr!("Abandoned after {time}", time = time),
        Outcome::Unfinished => tr!("Left unfinished after {time}", time = time),
    }
}

/// When a game ended, why it was lost, those of the figures that it has, and how it was won.
pub fn details(entry: &Entry, figures: &[Figure]) -> String {
    let cause = match entry.outcome {
        Outcome::Lost(Some(Kind::ForcedGuess)) => Some(tr!("Forced guess")),
        Outcome::Lost(Some(Kind::NeedlessGuess)) => Some(tr!("Needless guess")),
        Outcome::Lost(Some(Kind::Blunder)) => Some(tr!("Blunder")),
        _ => None,
    };
    let values = (figures.iter()).filter_map(|&one| Some(named_value(one, entry.figure(one)?)));
    let mark = entry
        .unbroken
        .filter(|_| entry.is_ranked_win())
        .map(unbroken_mark);
    let remarks = cause.into_iter().chain(values).chain(mark);
    remarks.fold(moment(entry.finished_at_ms), with_remark)
}

/// The details with every figure but the one that is told already.
pub fn all_details(entry: &Entry, told: Figure) -> String {
    let others = Vec::from_iter(Figure::ALL.into_iter().filter(|&other| other != told));
    let no_flags = entry.no_flags == Some(true) && entry.tells_figures();
    let remark = no_flags.then(|| tr!("No flags"));
    remark
        .into_iter()
        .fold(details(entry, &others), with_remark)
}

fn unbroken_mark(is_unbroken: bool) -> String {
    match is_unbroken {
        // Translators: A game played in one sitting, with no pause, saving or automatic flag.
        true => tr!("Unbroken"),
        // Translators: A game that was paused, saved, or had a flag placed automatically.
        false => tr!("Interrupted"),
    }
}

fn with_remark(text: String, remark: String) -> String {
    format!("{text}\u{a0}· {}", joined(&remark))
}

pub fn figure(figure: Figure) -> String {
    match figure {
        Figure::Time => tr!("Time"),
        Figure::Speed => tr!("3BV/s"),
        Figure::Efficiency => tr!("Efficiency"),
        Figure::Bbbv => tr!("3BV"),
    }
}

pub fn category(category: Category) -> String {
    match category.no_flags {
        false => figure(category.figure),
        // Translators: A kind of record, such as the time, among the games played without flags.
        true => tr!("{figure}, no flags", figure = figure(category.figure)),
    }
}

/// `None` if there are none.
pub fn new_records(records: impl Iterator<Item = Category>) -> Option<String> {
    let names = Vec::from_iter(records.map(category));
    // Translators: The records are named as in “3BV/s · Time, no flags”.
    let text = trn!(
        "New record: {records}",
        "New records: {records}",
        names.len(),
        records = names.join(" · ")
    );
    (!names.is_empty()).then_some(text)
}

/// For a place where the figure's name stands beside it.
pub fn value(figure: Figure, value: f64) -> String {
    match figure {
        Figure::Time => numbers::exact_time((value * 1000.0).round() as u64),
        Figure::Efficiency => numbers::percent(value / 100.0),
        Figure::Speed | Figure::Bbbv => numbers::decimal(value, figure.places()),
    }
}

pub fn named_value(figure: Figure, number: f64) -> String {
    let text = value(figure, number);
    match figure {
        Figure::Time => text,
        Figure::Speed => tr!("{number} 3BV/s", number = text),
        Figure::Efficiency => tr!("{percentage} efficiency", percentage = text),
        Figure::Bbbv => tr!("3BV {number}", number = text),
    }
}

/// Joins a figure to its name, so that a narrow window wraps the line before them.
fn joined(text: &str) -> String {
    match text.contains(|letter: char| letter.is_ascii_digit()) {
        true => text.replace(' ', "\u{a0}").replace('/', "/\u{2060}"),
        false => text.to_owned(),
    }
}

/// Why a game set no record, or `None` for a ranked game.
pub fn practice(practice: Practice) -> Option<String> {
    let reasons = boards::practice_reasons(practice);
    (!reasons.is_empty()).then(|| tr!("Practice: {reasons}", reasons = reasons.join(", ")))
}

pub fn date(unix_ms: i64) -> String {
    local(unix_ms, "%x")
}

pub fn time_of_day(unix_ms: i64) -> String {
    local(unix_ms, "%X")
}

pub fn moment(unix_ms: i64) -> String {
    local(unix_ms, "%x %X")
}

/// A name for a game's file, which sorts by date and is the same in every locale.
pub fn file_stem(entry: &Entry) -> String {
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
