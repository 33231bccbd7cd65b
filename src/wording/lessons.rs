//! What the lessons say.

use super::proofs::pattern_name;
use crate::coach::{Goal, Lesson, Pattern, Scale, Stage};
use crate::i18n::{tr, trn};

pub fn title(lesson: Lesson) -> String {
    match lesson {
        Lesson::Rules => tr!("The Rules"),
        Lesson::FlagsAndChords => tr!("Flags and Chords"),
        Lesson::Pattern(pattern) => pattern_name(pattern),
        Lesson::Guessing => tr!("Guessing Well"),
        Lesson::SavingClicks => tr!("Saving Clicks"),
    }
}

pub fn summary(lesson: Lesson) -> String {
    use Pattern::*;
    match lesson {
        Lesson::Rules => tr!("Open cells and read their numbers"),
        Lesson::FlagsAndChords => tr!("Mark mines, and open many cells at once"),
        Lesson::Pattern(AllMines) => tr!("A number needs all its cells"),
        Lesson::Pattern(AllSafe) => tr!("A number has all its mines"),
        Lesson::Pattern(OneOne) => tr!("Two numbers share one mine"),
        Lesson::Pattern(OneTwo) => tr!("The larger number needs one more"),
        Lesson::Pattern(OneTwoOne) => tr!("The mines face the 1s"),
        Lesson::Pattern(OneTwoTwoOne) => tr!("The mines face the 2s"),
        Lesson::Pattern(Reduction) => tr!("Subtract the mines that you know"),
        Lesson::Pattern(Hole) => tr!("Look through a gap in the wall"),
        Lesson::Pattern(Triangle) => tr!("Two numbers share three cells"),
        Lesson::Pattern(Corner) => tr!("Two pairs round a corner"),
        Lesson::Pattern(Chain) => tr!("Carry a mine from number to number"),
        Lesson::Pattern(MineCount) => tr!("Use the mines that are left"),
        Lesson::Guessing => tr!("When nothing can be proven"),
        Lesson::SavingClicks => tr!("Flag only where a chord pays"),
    }
}

pub fn instruction(stage: Stage, flag_key: Option<String>) -> String {
    match stage {
        Stage::FirstCell => tr!(
            "Mines hide under some of these cells, but never under your first. Open the marked cell: click it, or press Space."
        ),
        Stage::Numbers => tr!(
            "A number counts the mines that touch it, corners included. The highlighted 1 has its mine under the flag, so its other neighbours are safe. Open them."
        ),
        Stage::Win => tr!(
            "You win by opening every cell that has no mine. Two are left. Let the numbers tell you which."
        ),
        Stage::Flag => tr!(
            "The highlighted 1 touches only one covered cell, so that is a mine. Flag it: right-click it, hold a finger on it, or go there and press {key}.",
            key = flag_key.unwrap_or_default()
        ),
        Stage::Chord => tr!(
            "The highlighted 1 has its flag. Click the number itself, or press Space on it, to open all its other neighbours. That is a chord."
        ),
        Stage::ClearQuickly => tr!(
            "Now clear the board. Flag each mine that you can prove, and chord the numbers beside it."
        ),
        Stage::Idea(pattern) => idea(pattern),
        Stage::Guided(_) => {
            tr!("Your turn. Use what is highlighted, and open a safe cell or flag a mine.")
        }
        Stage::Use(_, Scale::Small) => {
            tr!("Now find the pattern yourself, and open a safe cell or flag a mine.")
        }
        Stage::Use(_, Scale::Full) => tr!(
            "This is a game on Intermediate, and only this pattern gets you further. Find it, and open a safe cell or flag a mine."
        ),
        Stage::ReadOdds => tr!(
            "Sometimes nothing can be proven. Each cell here shows its chance of a mine, in percent. Pick one of the safest."
        ),
        Stage::JudgeOdds => tr!(
            "Now without the figures. A 1 with three covered cells gives each a chance of 1 in 3. The mines that no number needs are spread over all the other cells. Pick one of the safest."
        ),
        Stage::CoinToss => tr!(
            "Nothing will ever tell these two cells apart. Take such a guess at once: losing it is no mistake. Pick either."
        ),
        Stage::ChordPays => tr!(
            "Every open, flag and chord is a click. One by one, the marked cells take four. Flag the marked mine and chord the highlighted 1, and they take two."
        ),
        Stage::SharedFlag => tr!(
            "A flag is paid for once, and serves every number beside it. Open the marked cells with one flag and two chords."
        ),
        Stage::NoFlag => tr!(
            "A chord pays only if it opens more than it costs. Here each would open just one cell, so leave the mine unflagged, and open the marked cells."
        ),
        Stage::FewestClicks => {
            tr!("Now choose yourself which mines are worth a flag, and open the marked cells.")
        }
        Stage::LookAgain => tr!(
            "The best guess is none. Look once more before you risk one: this board has a proven move."
        ),
    }
}

/// A puzzle on saving clicks.
pub fn fewest_clicks(clicks: usize) -> String {
    trn!(
        "Clear the marked cells in {n} click.",
        "Clear the marked cells in {n} clicks. Every open, flag and chord counts.",
        clicks
    )
}

/// Its solution, which the board points out.
pub fn shown_way() -> String {
    tr!(
        "Flag what is marked as a mine, and chord what is highlighted. Open any marked cell that is left."
    )
}

/// For a move that is not what was asked for.
pub fn reminder(goal: Goal) -> String {
    match goal {
        Goal::Chord => tr!("Click the highlighted number itself"),
        Goal::Settle => tr!("That is proven too, but it does not settle this spot"),
        Goal::Safest => tr!("Pick a cell to open"),
        Goal::AnyProven | Goal::Marked | Goal::Clear | Goal::Clicks(_) => {
            tr!("Open the marked cell")
        }
    }
}

fn idea(pattern: Pattern) -> String {
    match pattern {
        Pattern::AllMines => {
            tr!("The highlighted 2 touches just two covered cells, so both are mines. Flag them.")
        }
        Pattern::AllSafe => tr!(
            "The highlighted 1 already touches a flagged mine, so its other neighbours are safe. Open them."
        ),
        Pattern::OneOne => tr!(
            "The 1 at the edge has its mine in one of the two striped cells. The next 1 touches both, so that is its mine too, and its third cell is safe. Open it."
        ),
        Pattern::OneTwo => tr!(
            "The 1 allows only one mine in the striped cells, so the 2 needs its third cell too: flag that. The striped mine is all that the 1 needs, so its third cell is safe: open that."
        ),
        Pattern::OneTwoOne => tr!(
            "Along a wall, 1-2-1 is a 1-2 from each side. The mines face the 1s, and the other three cells are safe. Flag the mines, and open the safe cells."
        ),
        Pattern::OneTwoTwoOne => tr!(
            "Along a wall, 1-2-2-1 is a 1-2 from each end. The mines face the 2s, and the other four cells are safe. Flag the mines, and open the safe cells."
        ),
        Pattern::Reduction => tr!(
            "Take the known mines off each number. The flag touches all of 2-3-2, which leaves 1-2-1. Flag the mines, and open the safe cells."
        ),
        Pattern::Hole => tr!(
            "The lower 1 has its mine in a striped cell, on one side of the gap. The 1 in the gap touches both, so the three cells behind it are safe. Open them."
        ),
        Pattern::Triangle => tr!(
            "The lower 1 has its mine in one of the three striped cells. The upper 1 touches all three, so its other cells are safe. Open them."
        ),
        Pattern::Corner => tr!(
            "Each highlighted 1 allows only one mine in its striped pair. So the 3 has its third in the corner: flag that. The far cell of each 1 is then safe: open those."
        ),
        Pattern::Chain => tr!(
            "The lower 1 allows only one mine in the cells that it shares with the 2. So the 2 has its other mine beside the upper 1. That is all that this 1 needs, so the marked cell is safe. Open it."
        ),
        Pattern::MineCount => tr!(
            "The counter says that two mines are left, and each highlighted 1 needs one in its striped cells. None remains for the cells between. Open them."
        ),
    }
}
