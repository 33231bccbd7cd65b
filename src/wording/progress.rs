//! The player's progress in words.

use super::{lessons, numbers};
use crate::coach::{Lesson, Progress, Skill};
use crate::i18n::{tr, trn};

/// A title, a line under it, and the word on the button.
pub fn next_lesson(progress: &Progress) -> (String, String, String) {
    let count = tr!(
        "{done} of {total} lessons finished",
        done = progress.finished.len(),
        total = Lesson::all().count()
    );
    match progress.next_lesson() {
        _ if progress.finished.is_empty() => (
            tr!("Learn by Playing"),
            tr!("Each lesson is a few moves on a small board"),
            tr!("Start"),
        ),
        Some(next) => (
            tr!("Next: {lesson}", lesson = lessons::title(next)),
            count,
            tr!("Continue"),
        ),
        None => (tr!("Well Done"), count, String::new()),
    }
}

pub fn mistakes(progress: &Progress) -> String {
    match (progress.mistakes_due, progress.next_mistake_in_ms) {
        (0, None) => tr!("Blunders and needless guesses from your games come back here"),
        (0, Some(ms)) => next_return(ms),
        (due, _) => trn!(
            "{n} position from your games is waiting",
            "{n} positions from your games are waiting",
            due
        ),
    }
}

fn next_return(in_ms: u64) -> String {
    let minutes = in_ms.div_ceil(60_000);
    let hours = minutes.div_ceil(60);
    if minutes < 60 {
        trn!(
            "The next comes back in {n} minute",
            "The next comes back in {n} minutes",
            minutes
        )
    } else if hours < 24 {
        trn!(
            "The next comes back in {n} hour",
            "The next comes back in {n} hours",
            hours
        )
    } else {
        trn!(
            "The next comes back in {n} day",
            "The next comes back in {n} days",
            (hours + 12) / 24
        )
    }
}

pub fn judging(progress: &Progress) -> String {
    tr!(
        "Looking through your games: {done} of {total}",
        done = progress.judged,
        total = progress.games
    )
}

pub fn scope() -> String {
    tr!(
        "From your last {games} games, and your last {drills} drills of each",
        games = Progress::RECENT_GAMES,
        drills = Progress::RECENT_DRILLS
    )
}

/// A line for the drills and one for real games, where there is something to say.
pub fn skill(skill: Skill) -> String {
    let usage = skill.in_games;
    let (missed, total) = (usage.missed, usage.chances());
    let drills = (skill.tried > 0).then(|| {
        tr!(
            "Drills: {right} of {total} right",
            right = skill.right,
            total = skill.tried
        )
    });
    let games = (total > 0).then(|| match usage.mean_ms() {
        Some(ms) => tr!(
            "Games: missed {missed} of {total}, takes {seconds} s",
            missed = missed,
            total = total,
            seconds = numbers::decimal(ms as f64 / 1000.0, 1)
        ),
        None => tr!(
            "Games: missed {missed} of {total}",
            missed = missed,
            total = total
        ),
    });
    match Vec::from_iter(drills.into_iter().chain(games)) {
        lines if lines.is_empty() => tr!("Not met yet"),
        lines => lines.join("\n"),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_wait_is_told_in_the_unit_that_suits_it() {
        let waits = [1, 300_000, 7_000_000, 86_399_000, 259_000_000].map(super::next_return);
        let ends = waits.map(|text| text.replace("The next comes back in ", ""));
        assert_eq!(
            ends,
            ["1 minute", "5 minutes", "2 hours", "1 day", "3 days"]
        );
    }
}
