//! The sentences of proofs. A number is named by its mark, in square brackets: `[A]`.

use crate::coach::{Claim, Mark};
use crate::i18n::{tr, trn};

pub fn bracketed(mark: Mark) -> String {
    format!("[{mark}]")
}

pub(super) fn sentence(claim: &Claim) -> String {
    let name = bracketed;
    match *claim {
        Claim::AFlagIsWrong => tr!("One of your flags is wrong."),
        Claim::ThisFlagIsWrong => tr!("The crossed-out flag is wrong."),

        // Translators: In these texts {a}, {b} and {c} are letters that mark numbers on the board.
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
            "{a} is a {value} and touches {n} mine already, so it needs {need} more.",
            "{a} is a {value} and touches {n} mines already, so it needs {need} more.",
            known,
            a = name(number),
            value = known + need,
            need = need,
        ),
        Claim::Needs(a, need) => trn!(
            "{a} needs {n} mine. It is somewhere in the outlined cells.",
            "{a} needs {n} mines. They are somewhere in the outlined cells.",
            need,
            a = name(a),
        ),
        Claim::RestIsOutlined(need) => trn!(
            "That mine is somewhere in the outlined cells.",
            "Those mines are somewhere in the outlined cells.",
            need,
        ),

        Claim::Encloses {
            outer,
            inner,
            mines,
        } => trn!(
            "{b} touches all the striped cells too, so the mine that {a} has there also counts for {b}.",
            "{b} touches all the striped cells too, so the {n} mines that {a} has there also count for {b}.",
            mines,
            a = name(inner),
            b = name(outer),
        ),
        Claim::MetByShared(b, need) => trn!(
            "{b} needs only that {n} mine. So its other cells are safe.",
            "{b} needs only those {n} mines. So its other cells are safe.",
            need,
            b = name(b),
        ),
        Claim::AllowsAtMost {
            number,
            other,
            mines,
            is_reduced: true,
        } => trn!(
            "So the striped cells, which {b} shares with {a}, hold at most {n} mine.",
            "So the striped cells, which {b} shares with {a}, hold at most {n} mines.",
            mines,
            a = name(other),
            b = name(number),
        ),
        Claim::AllowsAtMost {
            number,
            other,
            mines,
            ..
        } => trn!(
            "{b} needs only {n} mine. So the striped cells, which it shares with {a}, hold at most {n} mine.",
            "{b} needs only {n} mines. So the striped cells, which it shares with {a}, hold at most {n} mines.",
            mines,
            a = name(other),
            b = name(number),
        ),
        Claim::PutsAtLeast {
            number,
            other,
            need,
            own: 0,
        } => trn!(
            "{b} shares all its cells with {a}. So those striped cells hold {n} mine.",
            "{b} shares all its cells with {a}. So those striped cells hold {n} mines.",
            need,
            a = name(other),
            b = name(number),
        ),
        Claim::PutsAtLeast {
            number,
            other,
            need,
            own,
        } => trn!(
            "{b} needs {need}, and has only {n} cell without stripes. So the striped cells, which it shares with {a}, hold at least {least}.",
            "{b} needs {need}, and has only {n} cells without stripes. So the striped cells, which it shares with {a}, hold at least {least}.",
            own,
            a = name(other),
            b = name(number),
            need = need,
            least = need - own,
        ),
        Claim::FallsShort {
            number,
            need,
            shared,
        } => tr!(
            "{a} needs {need}, but gets at most {most} from the striped cells.",
            a = name(number),
            need = need,
            most = shared,
        ),
        Claim::OwnAreMines(cells) => trn!(
            "So its only other cell is a mine.",
            "So its {n} other cells are all mines.",
            cells,
        ),
        Claim::TakesShared {
            greater,
            lesser,
            mines,
        } => trn!(
            "{a} still needs {n} mine in the striped cells. That is all that {b} needs, so the other cells of {b} are safe.",
            "{a} still needs {n} mines in the striped cells. That is all that {b} needs, so the other cells of {b} are safe.",
            mines,
            a = name(greater),
            b = name(lesser),
        ),
        Claim::FallsShortOfBoth {
            centre,
            need,
            shares: [first, second],
        } => tr!(
            "{a} needs {need}, but gets at most {first} + {second} = {sum} from the two striped groups.",
            a = name(centre),
            need = need,
            first = first,
            second = second,
            sum = first + second,
        ),
        Claim::TakesBoth {
            centre,
            shares: [first, second],
        } => tr!(
            "{a} still needs {sum} from the two striped groups, and they can hold only {first} + {second}. So both groups are full.",
            a = name(centre),
            first = first,
            second = second,
            sum = first + second,
        ),
        Claim::BothHaveAll([b, c]) => tr!(
            "That gives {b} and {c} all the mines that they need. So their other cells are safe.",
            b = name(b),
            c = name(c),
        ),
        Claim::MetByBoth {
            centre,
            shares: [first, second],
            has_rest,
        } => {
            let sum = tr!(
                "The two striped groups give {a} at least {first} + {second} = {sum} mines, which is all that it needs.",
                a = name(centre),
                first = first,
                second = second,
                sum = first + second,
            );
            match has_rest {
                true => super::sentences(sum, tr!("So its other cells are safe.")),
                false => sum,
            }
        }
        Claim::CapsBoth {
            centre,
            shares: [first, second],
        } => tr!(
            "{a} has no room for more, so the groups hold exactly {first} and {second}.",
            a = name(centre),
            first = first,
            second = second,
        ),
        Claim::NeedsOwn(b, cells) => trn!(
            "That leaves {b} short of {n} mine, so its only other cell is a mine.",
            "That leaves {b} short of {n} mines, so its {n} other cells are all mines.",
            cells,
            b = name(b),
        ),

        Claim::Suppose { is_mine, is_second } => match (is_mine, is_second) {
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

        Claim::Together { counts: false } => tr!(
            "This one has no short proof. Try every way to give the marked numbers their mines."
        ),
        Claim::Together { counts: true } => tr!(
            "This one has no short proof. Try every way to place that many mines so that the marked numbers are right."
        ),
        Claim::EveryWay { is_mine: true } => tr!("Every way puts a mine in this cell."),
        Claim::EveryWay { is_mine: false } => {
            tr!("No way puts a mine in this cell, so it is safe.")
        }
    }
}

fn listed(items: &[String]) -> String {
    match items {
        [others @ .., last] if !others.is_empty() => {
            // Translators: The end of a list of letters, as in "A, B and C".
            tr!(
                "{others} and {last}",
                others = others.join(", "),
                last = last
            )
        }
        _ => items.concat(),
    }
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
    let marks = Vec::from_iter(terms.iter().map(|&(mark, _)| bracketed(mark)));
    let needs = Vec::from_iter(terms.iter().map(|(_, need)| need.to_string()));
    trn!(
        "In their outlined cells, {numbers} still need {needs} = {n} mine.",
        "In their outlined cells, {numbers} still need {needs} = {n} mines.",
        terms.iter().map(|term| term.1).sum::<usize>(),
        numbers = listed(&marks),
        needs = needs.join(" + "),
    )
}
