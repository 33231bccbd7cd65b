//! Proofs in words: for the eye, which has the board's drawing, and for the ear, which has not.

pub use super::claims::bracketed;
use super::claims::sentence;
use super::sentences;
use crate::coach::{Amount, Basis, Drawing, Ghost, Group, Line, Pattern, Proof, Step, Walkthrough};
use crate::game::{Cell, Size};
use crate::i18n::{tr, trn};

/// A longer list of cells ends with how many more there are.
const MOST_NAMED: usize = 8;

pub fn pattern_name(pattern: Pattern) -> String {
    match pattern {
        Pattern::AllMines => tr!("All Mines"),
        Pattern::AllSafe => tr!("All Safe"),
        Pattern::OneOne | Pattern::OneTwo | Pattern::OneTwoOne | Pattern::OneTwoTwoOne => {
            // Translators: {numbers} is 1-1, 1-2, 1-2-1 or 1-2-2-1.
            tr!("{numbers} Pattern", numbers = pattern.id())
        }
        Pattern::Reduction => tr!("Reduction"),
        Pattern::Hole => tr!("Hole"),
        Pattern::Triangle => tr!("Triangle"),
        Pattern::Corner => tr!("Corner"),
        Pattern::Chain => tr!("Chain"),
        Pattern::MineCount => tr!("Mine Count"),
    }
}

/// With each mark in square brackets.
pub fn text(line: &Line) -> String {
    join(line.claims.iter().map(sentence))
}

/// What the drawing takes for granted. Empty if there is nothing to say.
pub fn aside(line: &Line) -> String {
    let drawing = &line.drawing;
    let doubted = Some(drawing.doubted.len())
        .filter(|&flags| flags > 0)
        .map(|flags| {
            trn!(
                "The faded flag is not proven, so it does not count.",
                "The faded flags are not proven, so they do not count.",
                flags,
            )
        });
    join(
        [supposing(drawing), given(drawing), doubted]
            .into_iter()
            .flatten(),
    )
}

/// The lines within a supposition would otherwise read as facts.
fn supposing(drawing: &Drawing) -> Option<String> {
    let supposed = (drawing.ghosts.iter()).filter(|ghost| ghost.basis == Basis::Supposed);
    Some(match Vec::from_iter(supposed)[..] {
        [] => return None,
        [ghost] if ghost.is_new => tr!("What would follow from that is drawn in dotted rings."),
        [ghost] if ghost.is_mine => tr!("Still supposing that the “?” is a mine."),
        [_] => tr!("Still supposing that the “?” is safe."),
        [.., last] if last.is_new => return None,
        _ => tr!("Still supposing that each “?” is right."),
    })
}

fn given(drawing: &Drawing) -> Option<String> {
    let is_news = |ghost: &Ghost| ghost.basis == Basis::Given && ghost.is_new;
    Some(match drawing.witnesses[..] {
        [] if !drawing.ghosts.iter().any(is_news) => return None,
        [] => tr!("Grey mines are certain: a number beside each has no other place for it."),
        [(_, value)] => trn!(
            "The grey mine is certain: the circled {n} touches only {n} covered cell.",
            "Grey mines are certain: the circled {n} touches only {n} covered cells.",
            value,
        ),
        _ => tr!("Grey mines are certain: each circled number needs all its covered cells."),
    })
}

/// The line with all that it draws, by row and column.
pub fn spoken(walkthrough: &Walkthrough) -> String {
    let mut before = walkthrough.clone();
    let before = (!walkthrough.starts_step() && before.back()).then(|| before.line());
    let (line, size) = (walkthrough.line(), walkthrough.proof().size);
    let witnesses = Vec::from_iter(line.drawing.witnesses.iter().map(|witness| witness.0));
    let witnesses = (!witnesses.is_empty()).then(|| {
        trn!(
            "The known mines follow from the number in {cells}.",
            "The known mines follow from the numbers in {cells}.",
            witnesses.len(),
            cells = places(size, &witnesses),
        )
    });
    let parts = [in_full(line, before, size)].into_iter().chain(witnesses);
    join(parts).replace(['[', ']'], "")
}

/// Every line of every step, as one text.
pub fn whole(proof: &Proof) -> String {
    join((proof.steps.iter()).flat_map(|step| written(step, proof.size)))
}

/// A step's lines for a terminal or a script, where nothing is drawn.
pub fn written(step: &Step, size: Size) -> Vec<String> {
    let befores = [None].into_iter().chain(step.lines.iter().map(Some));
    let lines = step.lines.iter().zip(befores);
    lines
        .map(|(line, before)| in_full(line, before, size))
        .collect()
}

fn in_full(line: &Line, before: Option<&Line>, size: Size) -> String {
    let (drawing, before) = (&line.drawing, before.map(|before| &before.drawing));
    let is_new = |number: &&_| before.is_none_or(|before| !before.numbers.contains(number));
    let numbers = drawing
        .numbers
        .iter()
        .filter(is_new)
        .map(|&(mark, cell, value)| {
            tr!(
                "{a} is the {value} in {place}.",
                a = bracketed(mark),
                value = value,
                place = place(size, cell)
            )
        });
    join(
        numbers
            .chain([text(line)])
            .chain(legend(drawing, before, size)),
    )
}

/// Names the cells that `drawing` shows and the one `before` it did not.
fn legend(drawing: &Drawing, before: Option<&Drawing>, size: Size) -> Vec<String> {
    let was_drawn = |group: &&Group| {
        let is_same = |old: &Group| (&old.cells, old.owner) == (&group.cells, group.owner);
        before.is_some_and(|before| before.groups.iter().any(is_same))
    };
    let is_settled = |cell: &Cell| drawing.ghosts.iter().any(|ghost| ghost.cell == *cell);
    let groups = drawing.groups.iter().filter(|group| !was_drawn(group));
    let groups = groups.filter(|group| !group.cells.iter().all(is_settled));
    let mut parts: Vec<String> = groups
        .take(MOST_NAMED)
        .map(|group| match (group.owner, places(size, &group.cells)) {
            (Some(mark), cells) => tr!(
                "Outlined for {a}: {cells}.",
                a = bracketed(mark),
                cells = cells
            ),
            (None, cells) => tr!("Striped: {cells}.", cells = cells),
        })
        .collect();
    let news: Vec<&Ghost> = drawing.ghosts.iter().filter(|ghost| ghost.is_new).collect();
    for alike in news.chunk_by(|a, b| (a.basis, a.is_mine) == (b.basis, b.is_mine)) {
        let cells = places(
            size,
            &alike.iter().map(|ghost| ghost.cell).collect::<Vec<_>>(),
        );
        parts.push(match (alike[0].basis, alike[0].is_mine) {
            (Basis::Given, _) => tr!("Known mines: {cells}.", cells = cells),
            (Basis::Proven, true) => tr!("Mines: {cells}.", cells = cells),
            (Basis::Proven, false) => tr!("Safe: {cells}.", cells = cells),
            (_, true) => tr!("Supposed mines: {cells}.", cells = cells),
            (_, false) => tr!("Supposed safe: {cells}.", cells = cells),
        });
    }
    if !drawing.doubted.is_empty() && before.is_none_or(|before| before.doubted != drawing.doubted)
    {
        parts.push(tr!(
            "Flags that are not proven: {cells}.",
            cells = places(size, &drawing.doubted)
        ));
    }
    parts
}

pub fn place(size: Size, cell: Cell) -> String {
    let [row, column] = size.coordinates(cell);
    // Translators: This fills in {place} in other texts.
    tr!("row {row}, column {column}", row = row, column = column)
}

pub fn places(size: Size, cells: &[Cell]) -> String {
    let named = cells.iter().take(MOST_NAMED).map(|&cell| place(size, cell));
    let rest = Some(cells.len().saturating_sub(MOST_NAMED)).filter(|&rest| rest > 0);
    let rest = rest.map(|rest| trn!("and {n} more", "and {n} more", rest));
    named.chain(rest).collect::<Vec<_>>().join("; ")
}

/// The label of a group on the board.
pub fn amount(amount: Amount) -> String {
    match amount {
        Amount::Exactly(mines) => mines.to_string(),
        Amount::AtMost(mines) => format!("≤{mines}"),
        Amount::AtLeast(mines) => format!("≥{mines}"),
    }
}

fn join(parts: impl Iterator<Item = String>) -> String {
    parts.reduce(sentences).unwrap_or_default()
}
