//! The player's progress in words.

use super::{boards, lessons, numbers, proofs};
use crate::app::{Course, PuzzleRound};
use crate::coach::{Cost, Costs, Lesson, Mastery, Progress};
use crate::i18n::{tr, trn};

/// What the page leads with: a title, the lines under it, and a button with what it begins.
pub struct Lead {
    pub title: String,
    pub text: String,
    pub verb: String,
    pub course: Course,
}

pub fn next_step(progress: &Progress) -> Lead {
    let (title, text, verb, course) = match (progress.next_lesson(), progress.next_to_master()) {
        (Some(first), _) if progress.finished.is_empty() => (
            tr!("Learn by Playing"),
            tr!("Each lesson is a few moves on a small board"),
            tr!("Start"),
            Course::Lesson(first),
        ),
        (Some(next), _) => (
            tr!("Next: {lesson}", lesson = lessons::title(next)),
            tr!(
                "{done} of {total} lessons finished",
                done = progress.finished.len(),
                total = Lesson::all().count()
            ),
            tr!("Continue"),
            Course::Lesson(next),
        ),
        (None, Some(next)) => (
            tr!("Next: {lesson}", lesson = proofs::pattern_name(next)),
            tr!("Get nine of ten right to master it"),
            tr!("Drill"),
            Course::Drills(next),
        ),
        (None, None) => (
            tr!("Well Done"),
            tr!("You have mastered every pattern"),
            tr!("Solve"),
            Course::Puzzles,
        ),
    };
    Lead {
        title,
        text,
        verb,
        course,
    }
}

pub fn result(round: &PuzzleRound, progress: &Progress) -> Lead {
    let time = tr!("Time {time}", time = numbers::clock(round.time_ms));
    let missed = Vec::from_iter(round.missed().into_iter().map(proofs::pattern_name));
    let missed =
        (!missed.is_empty()).then(|| tr!("Missed: {patterns}", patterns = missed.join(", ")));
    let rating = round.points().map(|points| match round.is_first {
        true => tr!("Your first rating: {rating}", rating = points[1]),
        false => rating_change(points),
    });
    let lead = Lead {
        title: tr!(
            "{solved} of {total} Solved",
            solved = round.solved(),
            total = round.answers.len()
        ),
        text: lines([rating, Some(time), missed]),
        verb: tr!("Again"),
        course: round.course,
    };
    match round.course {
        Course::Drills(pattern) if progress.mastery(Lesson::Pattern(pattern)).is_full() => {
            let (name, next) = (proofs::pattern_name(pattern), next_step(progress));
            Lead {
                title: tr!("Mastered: {pattern}", pattern = name),
                text: lines([lead.title, lead.text, next.title].map(Some)),
                ..next
            }
        }
        _ => lead,
    }
}

pub fn rating_change([before, after]: [i32; 2]) -> String {
    let change = format!("{:+}", after - before).replace('-', "−");
    tr!(
        "Rating {rating} ({change})",
        rating = after,
        change = change
    )
}

/// A title, and the lines under it.
pub fn puzzles(progress: &Progress) -> (String, String) {
    let title = match progress.rating() {
        Some(rating) => tr!("Rating {rating}", rating = rating.points()),
        None => tr!("Find Your Rating"),
    };
    let text = match progress.mistakes_due.min(PuzzleRound::MOST_MISTAKES) {
        0 => tr!("Ten mixed puzzles at your level"),
        due => trn!(
            "Ten mixed puzzles, with {n} mistake from your games",
            "Ten mixed puzzles, with {n} mistakes from your games",
            due
        ),
    };
    (title, text)
}

/// What the plot shows. One round makes no plot.
pub fn ratings(progress: &Progress) -> Option<String> {
    let [(_, first), .., (_, last)] = progress.ratings[..] else {
        return None;
    };
    Some(trn!(
        "Over {n} round, your rating went from {first} to {last}.",
        "Over {n} rounds, your rating went from {first} to {last}.",
        progress.ratings.len(),
        first = first.points(),
        last = last.points()
    ))
}

/// Empty until there is something to say.
pub fn mastery(mastery: Mastery) -> String {
    let Mastery { tried, right, .. } = mastery;
    match (mastery.is_learnt, tried) {
        _ if mastery.is_full() => tr!("Mastered"),
        (false, 0) => String::new(),
        (true, 0) => tr!("Learnt"),
        (false, _) => tr!("{right} of {total} right", right = right, total = tried),
        (true, _) => tr!(
            "Learnt, {right} of {total} right",
            right = right,
            total = tried
        ),
    }
}

pub fn scope(costs: &Costs) -> String {
    trn!(
        "{board}, from your last {n} game",
        "{board}, from your last {n} games",
        costs.games,
        board = boards::rules(costs.rules)
    )
}

/// A title, and the lines under it.
pub fn cost(cost: Cost) -> (String, String) {
    let seconds =
        (cost.seconds).map(|it| tr!("{seconds} s a game", seconds = numbers::decimal(it, 1)));
    let losses = (cost.losses).map(|it| {
        tr!(
            "Overlooking it lost {share} of your games",
            share = numbers::percent(it)
        )
    });
    (proofs::pattern_name(cost.pattern), lines([seconds, losses]))
}

/// The same where no pattern is named.
pub fn no_cost(has_enough_games: bool) -> (String, String) {
    match has_enough_games {
        true => (
            tr!("Nothing Stands Out"),
            tr!("No pattern clearly costs you time or games"),
        ),
        false => (
            tr!("Too Few Games to Tell"),
            trn!(
                "Finish {n} game on one kind of board without hints",
                "Finish {n} games on one kind of board without hints",
                Costs::FEWEST_GAMES
            ),
        ),
    }
}

pub fn judging(progress: &Progress) -> String {
    tr!(
        "Looking through your games: {done} of {total}",
        done = progress.judged,
        total = progress.games
    )
}

pub fn lines(lines: impl IntoIterator<Item = Option<String>>) -> String {
    Vec::from_iter(lines.into_iter().flatten()).join("\n")
}
