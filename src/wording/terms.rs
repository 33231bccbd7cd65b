//! The community's figures, each with its name and what that means in plain words.

use super::numbers::{decimal, exact_time, percent};
use crate::game::Score;
use crate::i18n::tr;
use crate::replay::Figures;

#[derive(Clone, Debug, PartialEq)]
pub struct Term {
    pub name: String,
    /// None where the game cannot tell.
    pub value: Option<String>,
    pub meaning: String,
}

impl Term {
    fn new(name: String, value: Option<impl ToString>, meaning: String) -> Self {
        Self {
            name,
            value: value.map(|value| value.to_string()),
            meaning,
        }
    }

    /// The value, or a dash.
    pub fn shown(&self) -> &str {
        self.value.as_deref().unwrap_or("–")
    }
}

pub fn time(score: Score) -> Term {
    Term::new(
        tr!("Time"),
        Some(exact_time(score.elapsed_ms)),
        tr!("The time from the first click, without pauses"),
    )
}

pub fn estimated_time(figures: &Figures) -> Term {
    Term::new(
        // Translators: The estimated time of a game that was not finished.
        tr!("Est. time"),
        figures.estimated_ms().map(exact_time),
        tr!("How long the whole board would have taken at the same pace"),
    )
}

pub fn bbbv(score: Score) -> Term {
    let (solved, total) = (score.bbbv_solved, score.bbbv);
    let value = match solved == total {
        true => total.to_string(),
        false => tr!("{solved} of {total}", solved = solved, total = total),
    };
    Term::new(
        tr!("3BV"),
        Some(value),
        tr!("How much work the board is: the fewest clicks that clear it without flags"),
    )
}

pub fn speed(score: Score) -> Term {
    Term::new(
        tr!("3BV/s"),
        score.bbbv_per_second().map(|speed| decimal(speed, 2)),
        tr!("Speed: how much of that work was done each second"),
    )
}

pub fn clicks(score: Score) -> Term {
    Term::new(
        tr!("Clicks"),
        score.clicks,
        tr!("Every open, flag and chord, also those that changed nothing"),
    )
}

pub fn kinds_of_click(figures: &Figures) -> [Term; 3] {
    [
        Term::new(
            tr!("Left clicks"),
            figures.left,
            tr!("Clicks, keys and taps to open a cell"),
        ),
        Term::new(
            tr!("Right clicks"),
            figures.right,
            tr!("Clicks, keys and taps to set or remove a flag"),
        ),
        Term::new(
            tr!("Chords"),
            figures.double,
            tr!("Clicks, keys and taps to open all the neighbours of a number"),
        ),
    ]
}

pub fn efficiency(score: Score) -> Term {
    Term::new(
        tr!("Efficiency"),
        score.efficiency().map(percent),
        tr!("The work done for each click. Good chords take it above 100%."),
    )
}

pub fn economy(figures: &Figures) -> [Term; 3] {
    [
        efficiency(figures.score),
        Term::new(
            tr!("Correctness"),
            figures.correctness().map(percent),
            tr!("The share of the clicks that opened a cell or flagged a new mine"),
        ),
        Term::new(
            tr!("Throughput"),
            figures.throughput().map(percent),
            tr!("The efficiency if no click had been wasted"),
        ),
    ]
}

pub fn board(figures: &Figures) -> [Term; 3] {
    [
        Term::new(
            tr!("Openings"),
            Some(figures.openings),
            tr!("Empty areas, each of which one click uncovers"),
        ),
        Term::new(
            tr!("Islands"),
            Some(figures.islands),
            tr!("Groups of numbers that no empty area uncovers"),
        ),
        Term::new(
            tr!("ZiNi"),
            Some(figures.zini),
            tr!("About the fewest clicks that clear the board with flags and chords"),
        ),
    ]
}

/// The use of flags, and then the path and STNB if this game can have them.
pub fn style(figures: &Figures) -> impl Iterator<Item = Term> {
    let answer = |_| match figures.no_flags {
        true => tr!("No flags"),
        false => tr!("With flags"),
    };
    let no_flags = Term::new(
        tr!("Play style"),
        figures.effective.map(answer),
        tr!("Whether any mine was flagged during the game"),
    );
    let path = figures.path.map(|pixels| {
        Term::new(
            tr!("Path"),
            Some(decimal(pixels, 0)),
            tr!("How far the pointer moved, counting 16 for the width of a cell"),
        )
    });
    let stnb = figures.has_stnb().then(|| {
        Term::new(
            tr!("STNB"),
            figures.stnb().map(|stnb| decimal(stnb, 1)),
            tr!("A score for speed that compares between levels. Higher is better."),
        )
    });
    [no_flags].into_iter().chain(path).chain(stnb)
}
