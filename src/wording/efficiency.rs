//! Plans, and where a game’s clicks and time went.

use super::numbers::exact_time;
use super::proofs::{pattern_name, place};
use super::terms::Term;
use crate::game::{ClickKind, Move, Size};
use crate::i18n::{tr, trn};
use crate::review::{Account, Pause, Use, Waste};

pub fn plan(clicks: usize, zini: usize) -> String {
    trn!(
        "A plan that knows the mines takes {n} click. ZiNi is {zini}.",
        "A plan that knows the mines takes {n} clicks. ZiNi is {zini}.",
        clicks,
        zini = zini
    )
}

/// One click of a plan.
pub fn click(size: Size, click: Move) -> String {
    let place = place(size, click.cell);
    match click.action.click_kind() {
        ClickKind::Open => tr!("Open {place}", place = place),
        ClickKind::Mark => tr!("Flag {place}", place = place),
        ClickKind::Chord => tr!("Chord on {place}", place = place),
    }
}

pub fn total(account: &Account) -> String {
    match account.is_won {
        true => trn!(
            "This game took {n} click.",
            "This game took {n} clicks.",
            account.total()
        ),
        false => trn!(
            "This game took {n} click, and left the board unfinished.",
            "This game took {n} clicks, and left the board unfinished.",
            account.total()
        ),
    }
}

/// The name of one such click.
pub fn waste(waste: Waste) -> String {
    match waste {
        Waste::NoEffect => tr!("No effect"),
        Waste::UnusedFlag => tr!("Unused flag"),
        Waste::PoorChord => tr!("Poor chord"),
        Waste::EarlyOpen => tr!("Opened early"),
    }
}

pub fn meaning(waste: Waste) -> String {
    match waste {
        Waste::NoEffect => tr!("A click that changed nothing"),
        Waste::UnusedFlag => tr!("Setting or removing a flag that no chord used"),
        Waste::PoorChord => tr!("A chord that opened no more than it cost, or a flag for it"),
        Waste::EarlyOpen => tr!("A number that the empty area beside it would have opened"),
    }
}

/// The parts that add up to the total. Each kind of waste can have its sign before its name.
pub fn parts(account: &Account, with_signs: bool) -> Vec<Term> {
    let part = |used, name, meaning| Term {
        name,
        value: Some(account.count(used).to_string()),
        meaning,
    };
    let of_waste = |kind| {
        let sign = match kind {
            _ if !with_signs => "",
            Waste::NoEffect => "✖\u{fe0e} ",
            Waste::UnusedFlag => "▲ ",
            Waste::PoorChord => "■ ",
            Waste::EarlyOpen => "○ ",
        };
        part(
            Use::Wasted(kind),
            format!("{sign}{}", waste(kind)),
            meaning(kind),
        )
    };
    let useful = tr!("Opens that were needed, and chords that saved clicks, with their flags");
    let mut parts = vec![part(Use::Useful, tr!("Useful"), useful)];
    parts.extend(Waste::ALL.map(of_waste));
    if account.count(Use::HitMine) > 0 {
        parts.push(part(
            Use::HitMine,
            tr!("Hit a mine"),
            tr!("The click that lost"),
        ));
    }
    parts
}

pub fn pause(length_ms: u64) -> String {
    tr!("Pause of {time}", time = exact_time(length_ms))
}

/// What was there to be found.
pub fn waiting(pause: &Pause) -> String {
    match &pause.proof {
        Some(proof) => pattern_name(proof.pattern()),
        None => tr!("No proven safe cell"),
    }
}

/// Numbered like their badges on the timeline.
pub fn pauses(pauses: &[Pause]) -> String {
    let line = |(rank, pause): (usize, &Pause)| {
        format!(
            "({rank}) {} · {}",
            exact_time(pause.length_ms),
            waiting(pause)
        )
    };
    let heading = (!pauses.is_empty()).then(|| tr!("Longest pauses:"));
    Vec::from_iter(heading.into_iter().chain((1..).zip(pauses).map(line))).join("\n")
}
