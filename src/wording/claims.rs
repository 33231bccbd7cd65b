//! The sentences of proofs, beside their drawing. A number is named by its mark, in square brackets: `[A]`.

use super::places::listed;
use crate::coach::{Amount, Claim, Mark};
use crate::i18n::{tr, trn};

pub fn bracketed(mark: Mark) -> String {
    format!("[{mark}]")
}

pub(super) fn sentence(claim: &Claim) -> String {
    let name = bracketed;
    match *claim {
        Claim::AFlagIsWrong => tr!("One of your flags is wrong."),
        Claim::ThisFlagIsWrong => tr!("The crossed-out flag is wrong."),

        Claim::Guessed(_) => tr!(
            "The numbers did not settle the framed cell, so it was a guess. But they proved another cell safe."
        ),
        // Translators: In these texts {a}, {b} and {numbers} are letters that mark numbers on the board.
        Claim::Look(ref marks) => tr!("Look at {numbers} together.", numbers = all_of(marks)),
        Claim::CountItsMines(a) => tr!(
            "Look at {a}. How many mines does it touch already?",
            a = name(a)
        ),
        Claim::CountItsCells(a) => tr!(
            "Look at {a}. How many covered cells does it touch?",
            a = name(a)
        ),
        Claim::HasAll(a, 0) => tr!(
            "{a} is empty: it touches no mine. So all the cells around it are safe.",
            a = name(a)
        ),
        Claim::HasAll(a, value) => trn!(
            "{a} is a {n}, and already touches {n} mine. So its other cells are safe.",
            "{a} is a {n}, and already touches {n} mines. So its other cells are safe.",
            value,
            a = name(a),
        ),
        Claim::NeedsAll(a, need) => trn!(
            "{a} has only {n} cell left for {n} mine. So that cell is a mine.",
            "{a} has only {n} cells left for {n} mines. So they are all mines.",
            need,
            a = name(a),
        ),
        Claim::Reduced {
            number,
            known,
            need,
        } => trn!(
            "{a} touches {n} mine already, so it needs {need} more.",
            "{a} touches {n} mines already, so it needs {need} more.",
            known,
            a = name(number),
            need = need,
        ),
        Claim::Needs(a, need) => trn!(
            "{a} needs {n} mine.",
            "{a} needs {n} mines.",
            need,
            a = name(a)
        ),

        Claim::Gets(amount, ref shares) => gets(amount, shares),
        Claim::Spares {
            cells,
            taker,
            has_givers,
        } => match (cells, has_givers) {
            (0, false) => tr!("All its cells touch {b}.", b = name(taker)),
            (0, true) => tr!("All its other cells touch {b}.", b = name(taker)),
            (_, false) => trn!(
                "Only {n} of its cells does not touch {b}.",
                "Only {n} of its cells do not touch {b}.",
                cells,
                b = name(taker),
            ),
            (_, true) => trn!(
                "Only {n} of its other cells does not touch {b}.",
                "Only {n} of its other cells do not touch {b}.",
                cells,
                b = name(taker),
            ),
        },
        Claim::Passes {
            mines,
            ref terms,
            taker,
            ..
        } => tr!(
            "So the cells that it shares with {b} hold {amount}.",
            b = name(taker),
            amount = bounded(mines, |left| difference(terms, left)),
        ),
        Claim::OwnAreSafe => tr!("So its other cells are safe."),
        Claim::OwnAreMines(cells) => trn!(
            "So its only other cell is a mine.",
            "So its {n} other cells are all mines.",
            cells,
        ),
        Claim::TakesAll {
            number,
            mines,
            ref givers,
        } => trn!(
            "{a} still needs {mines}. That takes every mine that {numbers} has left.",
            "{a} still needs {mines}. That takes every mine that {numbers} have left.",
            givers.len(),
            a = name(number),
            mines = mines,
            numbers = all_of(givers),
        ),
        Claim::TakesNoMore(a) => tr!("{a} has no room for more in the shared cells.", a = name(a)),
        Claim::GiversAreSettled {
            ref givers,
            are_mines,
        } => match are_mines {
            true => tr!(
                "So the other cells of {numbers} are mines.",
                numbers = all_of(givers)
            ),
            false => tr!(
                "So the other cells of {numbers} are safe.",
                numbers = all_of(givers)
            ),
        },

        Claim::Suppose {
            is_mine, is_second, ..
        } => match (is_mine, is_second) {
            (true, false) => tr!("Suppose that the cell with the “?” were a mine."),
            (false, false) => tr!("Suppose that the cell with the “?” were safe."),
            (true, true) => tr!("Suppose also that the cell with the second “?” were a mine."),
            (false, true) => tr!("Suppose also that the cell with the second “?” were safe."),
        },
        Claim::WouldHaveAll(a, value) => trn!(
            "Then {a} would have its {n} mine, so its other cells would be safe.",
            "Then {a} would have its {n} mines, so its other cells would be safe.",
            value,
            a = name(a),
        ),
        Claim::WouldNeedAll(a, need) => trn!(
            "Then {a} would still need {n} mine, and have only {n} cell left. That cell would be a mine.",
            "Then {a} would still need {n} mines, and have only {n} cells left. They would all be mines.",
            need,
            a = name(a),
        ),
        Claim::TooMany {
            number,
            value,
            mines,
        } => trn!(
            "But {a} is a {value}, and would touch {n} mine. That is too many.",
            "But {a} is a {value}, and would touch {n} mines. That is too many.",
            mines,
            a = name(number),
            value = value,
        ),
        Claim::TooFew {
            number,
            value,
            mines: 0,
        } => tr!(
            "But {a} is a {value}, and would have no cell left for a mine.",
            a = name(number),
            value = value,
        ),
        Claim::TooFew {
            number,
            value,
            mines,
        } => trn!(
            "But {a} is a {value}, and could touch only {n} mine. That is too few.",
            "But {a} is a {value}, and could touch only {n} mines. That is too few.",
            mines,
            a = name(number),
            value = value,
        ),
        Claim::Starved { number, need, most } => tr!(
            "But {a} needs {need}, and all its cells together could hold only {most}. That is too few.",
            a = name(number),
            need = need,
            most = most,
        ),
        Claim::Refuted { is_mine, is_second } => match (is_mine, is_second) {
            (true, false) => tr!("That is impossible, so the cell cannot be safe. It is a mine."),
            (false, false) => tr!("That is impossible, so the cell cannot be a mine. It is safe."),
            (true, true) => tr!("That is impossible, so the second cell would have to be a mine."),
            (false, true) => tr!("That is impossible, so the second cell would have to be safe."),
        },

        Claim::Left { total, left } => trn!(
            "Count the mines. The board has {total}, with {known} found, so {n} is left.",
            "Count the mines. The board has {total}, with {known} found, so {n} are left.",
            left,
            total = total,
            known = total.saturating_sub(left),
        ),
        Claim::WouldBeLeft(left) => trn!(
            "Then {n} mine would be left to find.",
            "Then {n} mines would be left to find.",
            left,
        ),
        Claim::Overspent { used, left } => trn!(
            "But that takes {n} mine, and the board has only {left} left.",
            "But that takes {n} mines, and the board has only {left} left.",
            used,
            left = left,
        ),
        Claim::Sum(ref terms) => sum(terms),
        Claim::Repeats { sum, repeats } => tr!(
            "A mine in a striped cell counts for more than one number. So the groups could do with as few as {sum} − {repeats} = {least}.",
            sum = sum,
            repeats = repeats,
            least = sum - repeats,
        ),
        Claim::OverlapIsMined => {
            tr!("That is just how many mines are left. So every striped cell must be a mine.")
        }
        Claim::NoneLeft => tr!("No mine is left, so every other covered cell is safe."),
        Claim::UsedUp => {
            tr!(
                "The outlined cells use up every mine that is left. So every covered cell outside the outlines is safe."
            )
        }
        Claim::OutsideAreMines {
            cells,
            has_groups: true,
        } => trn!(
            "That leaves {n} mine, and only {n} cell is outside the outlines. So it is a mine.",
            "That leaves {n} mines, and only {n} cells are outside the outlines. So they are all mines.",
            cells,
        ),
        Claim::OutsideAreMines {
            cells,
            has_groups: false,
        } => trn!(
            "Only {n} cell is left, so it is a mine.",
            "Only {n} cells are left, so they are all mines.",
            cells,
        ),
        Claim::OverlapIsSafe => tr!(
            "A mine in a striped cell would count for two numbers, and then one mine would have nowhere to go. So every striped cell is safe."
        ),
        Claim::SumTooLarge { sum, left } => trn!(
            "But that takes {n} mine, and the board has only {left} left.",
            "But that takes {n} mines, and the board has only {left} left.",
            sum,
            left = left,
        ),
        Claim::NoRoom {
            sum: 0, outside: 0, ..
        } => tr!("But no cell would be left to hold a mine."),
        Claim::NoRoom { sum, outside, left } => trn!(
            "But the cells that are left could hold only {n} mine, not {left}.",
            "But the cells that are left could hold only {n} mines, not {left}.",
            sum + outside,
            left = left,
        ),

        Claim::Together { counts: false } => {
            tr!("This one has no short proof. Try every way to give these numbers their mines.")
        }
        Claim::Together { counts: true } => tr!(
            "This one has no short proof. Try every way to place that many mines so that these numbers are right."
        ),
        Claim::EveryWay { is_mine: true } => tr!("Every way puts a mine in this cell."),
        Claim::EveryWay { is_mine: false } => {
            tr!("No way puts a mine in this cell, so it is safe.")
        }
    }
}

fn all_of(marks: &[Mark]) -> String {
    listed(marks.iter().copied().map(bracketed).collect())
}

/// The numbers, and their terms with plus signs between them.
pub(super) fn addition(terms: &[(Mark, usize)]) -> (String, String) {
    let (marks, terms): (Vec<Mark>, Vec<String>) =
        (terms.iter().map(|(mark, term)| (*mark, term.to_string()))).unzip();
    (all_of(&marks), terms.join(" + "))
}

pub(super) fn in_words(amount: Amount) -> String {
    bounded(amount, |mines| mines.to_string())
}

fn bounded(amount: Amount, figure: impl Fn(usize) -> String) -> String {
    match amount {
        // Translators: These three fill in {amount}. {mines} is a figure or a sum.
        Amount::Exactly(mines) => tr!("exactly {mines}", mines = figure(mines)),
        Amount::AtMost(mines) => tr!("at most {mines}", mines = figure(mines)),
        Amount::AtLeast(mines) => tr!("at least {mines}", mines = figure(mines)),
    }
}

fn difference(terms: &[usize], left: usize) -> String {
    match Vec::from_iter(terms.iter().map(usize::to_string))[..] {
        [_] => left.to_string(),
        ref terms => format!("{} = {left}", terms.join(" − ")),
    }
}

fn gets(amount: Amount, shares: &[(Mark, usize)]) -> String {
    let (numbers, terms) = addition(shares);
    let figure = |sum| match shares.len() {
        1 => terms.clone(),
        _ => format!("{terms} = {sum}"),
    };
    tr!(
        "Cells shared with {numbers} give it {amount}.",
        numbers = numbers,
        amount = bounded(amount, figure),
    )
}

fn sum(terms: &[(Mark, usize)]) -> String {
    if let [(mark, need)] = *terms {
        return trn!(
            "{a} still needs {n} mine, in its outlined cells.",
            "{a} still needs {n} mines, in its outlined cells.",
            need,
            a = bracketed(mark),
        );
    }
    let (numbers, needs) = addition(terms);
    trn!(
        "In their outlined cells, {numbers} still need {needs} = {n} mine.",
        "In their outlined cells, {numbers} still need {needs} = {n} mines.",
        terms.iter().map(|term| term.1).sum::<usize>(),
        numbers = numbers,
        needs = needs,
    )
}
