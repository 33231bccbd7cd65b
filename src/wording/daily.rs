//! The daily board: its days, their results, and the lines to share.

use std::cmp::Ordering;

use super::{boards, numbers};
use crate::app::ranking::DayResult;
use crate::app::{Calendar, DayState};
use crate::game::{Day, PracticeReason};
use crate::generate::daily_rules;
use crate::i18n::{tr, trn};

pub fn date(day: Day) -> String {
    // Translators: A pattern for strftime: the weekday, the month and its day, as in “Monday, May 3”.
    day.format(&tr!("%A, %B %-d"))
}

pub fn month(day: Day) -> String {
    // Translators: A pattern for strftime, over a calendar: the month and the year.
    day.format(&tr!("%OB %Y"))
}

pub fn title(day: Day) -> String {
    // Translators: A pattern for strftime, under the name of a daily board: the month and its day.
    day.format(&tr!("Daily · %b %-d"))
}

pub fn board(day: Day) -> String {
    let rules = daily_rules(day);
    let difficulty = boards::difficulty(rules.dealing.difficulty());
    format!("{} · {difficulty}", boards::name(rules.board))
}

pub fn streak(days: usize) -> String {
    trn!("{n}-day streak", "{n}-day streak", days)
}

/// The streak, if it is one and this day is part of it.
pub fn streak_with(calendar: &Calendar, day: Day) -> Option<String> {
    let days = calendar.streak();
    (days.len() > 1 && days.contains(&day)).then(|| streak(days.len()))
}

pub fn state(calendar: &Calendar, day: Day) -> String {
    match calendar.state(day) {
        DayState::Ended(ended) => result(ended),
        DayState::Unfinished => tr!("Unfinished"),
        DayState::Unplayed => tr!("Not played"),
    }
}

pub fn result(result: DayResult) -> String {
    let time = numbers::exact_time(result.elapsed_ms);
    let share = numbers::percent(f64::from(result.cleared) / 100.0);
    let ending = match result.is_won() {
        true => tr!("Won in {time}", time = time),
        false => tr!(
            "Lost after {time}, {share} cleared",
            share = share,
            time = time
        ),
    };
    Vec::from_iter([ending].into_iter().chain(remarks(result))).join(" · ")
}

pub fn remarks(result: DayResult) -> impl Iterator<Item = String> {
    let aids = result.practice.reasons().filter_map(|reason| match reason {
        // Translators: A remark on a daily board's result: the player used a hint or the odds.
        PracticeReason::Helped => Some(tr!("with help")),
        // Translators: A remark on a daily board's result: the player took a move back.
        PracticeReason::Undone => Some(tr!("with undo")),
        PracticeReason::Retried => Some(tr!("retried")),
        _ => None,
    });
    // Translators: A remark on a daily board's result: it was begun after its day.
    aids.chain(result.is_late.then(|| tr!("late")))
}

pub fn copied() -> String {
    tr!("Result copied. It gives nothing away.")
}

/// For a chat.
pub fn shared(calendar: &Calendar, day: Day) -> Option<String> {
    let lines = lines(day, calendar.result(day)?).into_iter();
    Some(Vec::from_iter(lines.chain(streak_with(calendar, day))).join("\n"))
}

/// The squares show how far the player got, and nothing of the board.
fn lines(day: Day, ended: DayResult) -> [String; 4] {
    let squares = (0..10).map(|tenth: u8| match tenth.cmp(&(ended.cleared / 10)) {
        Ordering::Less => '🟦',
        Ordering::Equal => '💥',
        Ordering::Greater => '⬜',
    });
    let title = tr!("Minesweeper, daily board of {date}", date = day);
    [title, board(day), squares.collect(), result(ended)]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::PracticeReason::{Daily, Helped, Undone};

    #[test]
    fn a_shared_result_tells_how_it_went() {
        let loss = DayResult {
            cleared: 89,
            elapsed_ms: 83_250,
            practice: [Daily, Helped, Undone].into_iter().collect(),
            is_late: true,
        };
        assert_eq!(
            lines(Day::new(2027, 1, 3).unwrap(), loss).join("\n"),
            "Minesweeper, daily board of 2027-01-03\nExpert · Hard\n🟦🟦🟦🟦🟦🟦🟦🟦💥⬜\n\
             Lost after 1:23.250, 89% cleared · with help · with undo · late"
        );
    }
}
