//! A proof's lines where nothing is drawn: for the ear, a terminal or a script.
//!
//! They name cells by their places and never by their looks, and are brief, since the ear cannot
//! skim. The cells that a line settles stand in for the sentence that says so.

use super::claims::{addition, bracketed, in_words, sentence};
use super::places::{place, places};
use super::sentences;
use crate::coach::{Basis, Claim, Ghost, Line};
use crate::game::Size;
use crate::i18n::{tr, trn};

/// With each mark in square brackets.
pub(super) fn line(line: &Line, size: Size) -> String {
    let drawing = &line.drawing;
    let news = (drawing.numbers.iter()).filter(|number| line.new_marks.contains(&number.0));
    let numbers = news.map(|&(mark, cell, value)| {
        // Translators: This fills in {numbers}.
        tr!(
            "{a}, the {value} in {place}",
            a = bracketed(mark),
            value = value,
            place = place(size, cell)
        )
    });
    let numbers = Vec::from_iter(numbers).join("; ");
    let look = (!numbers.is_empty()).then(|| tr!("Look at {numbers}.", numbers = numbers));
    let ghosts = |is_meant: &dyn Fn(&Ghost) -> bool| {
        let news = drawing.ghosts.iter().filter(|it| it.is_new && is_meant(it));
        let cells = Vec::from_iter(news.map(|ghost| ghost.cell));
        (!cells.is_empty()).then(|| places(size, &cells))
    };
    let settled = |basis, is_mine| ghosts(&|it| (it.basis, it.is_mine) == (basis, is_mine));
    // A count takes every known mine, and says how many they are.
    let given = settled(Basis::Given, true).filter(|_| !line.counts_mines());
    let doubted = look.as_ref().filter(|_| !drawing.doubted.is_empty());
    let doubted = doubted.map(|_| places(size, &drawing.doubted));
    let before = [
        look,
        given.map(|cells| tr!("Known mines: {cells}.", cells = cells)),
        doubted.map(|cells| tr!("Unproven flags: {cells}.", cells = cells)),
    ];
    let after = [
        settled(Basis::Proven, true).map(|cells| tr!("Mines: {cells}.", cells = cells)),
        settled(Basis::Proven, false).map(|cells| tr!("Safe: {cells}.", cells = cells)),
        settled(Basis::Following, true).map(|cells| tr!("Then mines: {cells}.", cells = cells)),
        settled(Basis::Following, false).map(|cells| tr!("Then safe: {cells}.", cells = cells)),
    ];
    let claims = line.claims.iter().map(|claim| brief(claim, line, size));
    let parts = before.into_iter().chain(claims).chain(after).flatten();
    parts.reduce(sentences).unwrap_or_default()
}

fn brief(claim: &Claim, line: &Line, size: Size) -> Option<String> {
    let name = bracketed;
    Some(match *claim {
        Claim::Look(_)
        | Claim::CountItsMines(_)
        | Claim::CountItsCells(_)
        | Claim::OwnAreSafe
        | Claim::OwnAreMines(_)
        | Claim::GiversAreSettled { .. } => return None,
        Claim::ThisFlagIsWrong => {
            let is_shown = |it: &&Ghost| it.is_new && !it.is_mine;
            let cells = line.drawing.ghosts.iter().filter(is_shown).count();
            trn!(
                "The flag on the safe cell is wrong.",
                "A flag on a safe cell is wrong.",
                cells
            )
        }
        Claim::Guessed(cell) => tr!(
            "The numbers did not settle {place}, so it was a guess. But they proved another cell safe.",
            place = place(size, cell),
        ),
        Claim::HasAll(a, _) | Claim::WouldHaveAll(a, _) => {
            tr!("{a} has all its mines.", a = name(a))
        }
        Claim::NeedsAll(a, _) | Claim::WouldNeedAll(a, _) => {
            tr!("{a} needs all its cells.", a = name(a))
        }
        Claim::Reduced { .. } if matches!(line.claims.last(), Some(Claim::NeedsAll(..))) => {
            return None;
        }
        Claim::Reduced { number, need, .. } => {
            tr!("{a} needs {need} more.", a = name(number), need = need)
        }
        Claim::Spares { cells: 0, .. } => return None,
        Claim::Passes {
            ref cells, mines, ..
        } => tr!(
            "So {amount} in {cells}.",
            amount = in_words(mines),
            cells = places(size, cells),
        ),
        Claim::Suppose { cell, is_mine, .. } => match is_mine {
            true => tr!("Suppose a mine in {place}.", place = place(size, cell)),
            false => tr!("Suppose no mine in {place}.", place = place(size, cell)),
        },
        Claim::Refuted { .. } => tr!("That is impossible."),
        Claim::Left { left, .. } => trn!(
            "Count the mines: {n} is left to find.",
            "Count the mines: {n} are left to find.",
            left,
        ),
        Claim::Sum(ref terms) => match terms[..] {
            [(a, need)] => tr!("{a} needs {need} more.", a = name(a), need = need),
            _ => tr!(
                "Together they need {needs} = {sum}.",
                needs = addition(terms).1,
                sum = terms.iter().map(|term| term.1).sum::<usize>(),
            ),
        },
        Claim::Repeats { sum, repeats } => tr!(
            "With mines in the cells that they share, {least} would do.",
            least = sum - repeats,
        ),
        Claim::OverlapIsMined | Claim::UsedUp => tr!("That takes every mine."),
        Claim::NoneLeft => tr!("No mine is left."),
        Claim::OutsideAreMines {
            cells,
            has_groups: true,
        } => trn!(
            "That leaves {n} mine for {n} other cell.",
            "That leaves {n} mines for {n} other cells.",
            cells,
        ),
        Claim::OverlapIsSafe => tr!("A mine in a shared cell would leave one mine over."),
        _ => sentence(claim),
    })
}
