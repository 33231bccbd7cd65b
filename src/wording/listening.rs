//! The board in words and in braille. What matters comes first, as the next key cuts speech off.

use super::proofs::place;
use crate::app::listening::{self, Direction, Need, Run};
use crate::app::{Change, Face, Picture};
use crate::game::{Action, Cell};
use crate::i18n::{tr, trn};

/// The rest of a large opening's numbers are only counted.
const MOST_RUNS: usize = 12;

pub fn state(face: Face) -> String {
    match face {
        Face::Covered | Face::Hidden => tr!("Covered"),
        Face::Flag => tr!("Flag"),
        Face::Question => tr!("Question mark"),
        Face::Open(0) => tr!("Empty"),
        Face::Open(number) => number.to_string(),
        Face::Mine { .. } => tr!("Mine"),
        Face::Exploded => tr!("Exploded mine"),
        Face::WrongFlag => tr!("Wrong flag"),
        Face::FoundMine { .. } => tr!("Found mine"),
    }
}

fn need(need: Need) -> String {
    match need {
        // Translators: This and the next four follow a number, and are heard hundreds of times a game.
        Need::Finished => tr!("finished"),
        Need::None => tr!("needs none"),
        Need::Some { mines, covered } => tr!(
            "needs {mines} of {covered}",
            mines = mines,
            covered = covered
        ),
        Need::All => tr!("needs all"),
        Need::TooManyFlags => tr!("too many flags"),
    }
}

pub fn state_and_need(picture: &Picture, cell: Cell) -> String {
    let face = picture.looks[cell].face;
    match Need::of(picture, cell) {
        None => state(face),
        Some(Need::Finished) if face == Face::Open(0) => state(face),
        Some(what) => format!("{}, {}", state(face), need(what)),
    }
}

/// All that a cell says when the cursor comes to it.
pub fn landing(picture: &Picture, cell: Cell) -> String {
    let parts = [state_and_need(picture, cell)]
        .into_iter()
        .chain(in_proof(picture, cell));
    list(parts.chain([place(picture.position.size(), cell)]))
}

fn in_proof(picture: &Picture, cell: Cell) -> Vec<String> {
    let Some(drawing) = &picture.drawing else {
        return Vec::new();
    };
    let numbers = drawing.numbers.iter().filter(|number| number.1 == cell);
    let groups = drawing
        .groups
        .iter()
        .filter(|group| group.cells.contains(&cell));
    (numbers.map(|number| tr!("number {letter}", letter = number.0)))
        .chain(groups.map(|group| match group.owner {
            Some(mark) => tr!("in the group of {letter}", letter = mark),
            None => tr!("in the shared group"),
        }))
        .collect()
}

pub fn direction(way: Direction) -> String {
    match way {
        Direction::AboveLeft => tr!("Above left"),
        Direction::Above => tr!("Above"),
        Direction::AboveRight => tr!("Above right"),
        Direction::Left => tr!("Left"),
        Direction::Right => tr!("direction" => "Right"),
        Direction::BelowLeft => tr!("Below left"),
        Direction::Below => tr!("Below"),
        Direction::BelowRight => tr!("Below right"),
    }
}

fn around(picture: &Picture, cell: Cell) -> impl Iterator<Item = (Direction, Face)> {
    let near = move |way: Direction| way.neighbour(picture.position.size(), cell);
    (Direction::ALL.into_iter()).filter_map(move |way| Some((way, picture.looks[near(way)?].face)))
}

pub fn all_neighbours(picture: &Picture, cell: Cell) -> String {
    let each = around(picture, cell).map(|(way, face)| heading(direction(way), state(face)));
    Vec::from_iter(each).join(" ")
}

/// The covered ones first.
pub fn closed_neighbours(picture: &Picture, cell: Cell) -> String {
    let closed = around(picture, cell).filter(|(_, face)| !matches!(face, Face::Open(_)));
    let mut closed = Vec::from_iter(closed);
    closed.sort_by_key(|&(_, face)| (face != Face::Covered, state(face)));
    let kinds = closed.chunk_by(|one, other| state(one.1) == state(other.1));
    let each = kinds.map(|kind| {
        heading(
            state(kind[0].1),
            list(kind.iter().map(|it| direction(it.0))),
        )
    });
    (each.reduce(super::sentences)).unwrap_or_else(|| tr!("No covered neighbour"))
}

/// A row or a column, from its `first` cell.
pub fn line(picture: &Picture, first: Cell, way: Direction) -> String {
    list(
        listening::runs(picture, first, way)
            .into_iter()
            .map(|run| match run {
                Run::Numbers(numbers) => digits(numbers),
                Run::Alike(face, 1) => state(face),
                Run::Alike(Face::Covered, count) => trn!("{n} covered", "{n} covered", count),
                Run::Alike(Face::Open(_), count) => trn!("{n} empty", "{n} empty", count),
                Run::Alike(Face::Flag, count) => trn!("{n} flag", "{n} flags", count),
                Run::Alike(face, count) => trn!(
                    "{state} {n} time",
                    "{state} {n} times",
                    count,
                    state = state(face)
                ),
            }),
    )
}

/// What a move did to so many cells.
pub fn deed(action: Action, cells: usize) -> String {
    match action {
        Action::Open | Action::Chord => trn!("Opened {n} cell", "Opened {n} cells", cells),
        Action::Flag => trn!("Flagged {n}", "Flagged {n}", cells),
        Action::Question => tr!("Placed a question mark"),
        Action::Unmark => tr!("Removed a mark"),
    }
}

/// Why a move changed nothing.
pub fn refusal(picture: &Picture, change: &Change) -> String {
    let reason =
        Need::of(picture, change.at).map_or_else(|| state(picture.looks[change.at].face), need);
    match change.is_mark() {
        true => tr!("Nothing flagged: {reason}", reason = reason),
        false => tr!("Nothing opened: {reason}", reason = reason),
    }
}

/// How far it reached, and the numbers that it brought.
pub fn last_move(picture: &Picture, change: Option<&Change>) -> String {
    let Some(Change { action, cells, .. }) = change else {
        return tr!("No move to read");
    };
    let size = picture.position.size();
    let span = |axis: usize| {
        let places = cells.iter().map(|&cell| size.coordinates(cell)[axis]);
        (places.clone().min().unwrap_or(1), places.max().unwrap_or(1))
    };
    let rows = match span(0) {
        (first, last) if first == last => tr!("row {row}", row = first),
        (first, last) => tr!("rows {first} to {last}", first = first, last = last),
    };
    let columns = match span(1) {
        (first, last) if first == last => tr!("column {column}", column = first),
        (first, last) => tr!("columns {first} to {last}", first = first, last = last),
    };
    let numbers = Vec::from_iter(
        cells
            .iter()
            .filter_map(|&cell| match picture.looks[cell].face {
                Face::Open(number @ 1..) => Some((cell, number)),
                _ => None,
            }),
    );
    let mut runs =
        numbers.chunk_by(|one, next| Direction::Right.neighbour(size, one.0) == Some(next.0));
    let mut lines = vec![list(
        [deed(*action, cells.len()), rows, columns].into_iter(),
    )];
    lines.extend(runs.by_ref().take(MOST_RUNS).map(|run| match run {
        [(_, number)] if cells.len() == 1 => number.to_string(),
        [(cell, number)] => tr!(
            "{number} in {place}",
            number = number,
            place = place(size, *cell)
        ),
        _ => tr!(
            "{numbers} from {place}",
            numbers = digits(run.iter().map(|it| it.1)),
            place = place(size, run[0].0)
        ),
    }));
    let rest = Some(runs.map(<[_]>::len).sum::<usize>()).filter(|&rest| rest > 0);
    lines.extend(rest.map(|rest| trn!("and {n} more", "and {n} more", rest)));
    lines.join("\n")
}

pub fn work_left(picture: &Picture) -> String {
    let (safe, numbers) = (
        listening::safe_cells_left(picture),
        listening::unfinished(picture).count(),
    );
    let safe = trn!("{n} safe cell left", "{n} safe cells left", safe);
    let numbers = trn!("{n} unfinished number", "{n} unfinished numbers", numbers);
    format!("{safe}. {numbers}")
}

pub fn braille_switch(is_on: bool) -> String {
    match is_on {
        true => tr!("Braille row on"),
        false => tr!("Braille row off"),
    }
}

/// The row of `cursor`, which has dots 7 and 8. No braille table changes these patterns, where it
/// would put a number sign before digits, and so shift the columns.
pub fn braille_row(picture: &Picture, cursor: Cell) -> String {
    const NUMBERS: [char; 9] = ['⠄', '⠁', '⠃', '⠉', '⠙', '⠑', '⠋', '⠛', '⠓'];
    let size = picture.position.size();
    let sign = |cell: Cell| {
        let sign = match picture.looks[cell].face {
            Face::Open(number) => NUMBERS[usize::from(number)],
            Face::Covered | Face::Hidden => '⠿',
            Face::Flag => '⠭',
            Face::Question => '⠹',
            Face::WrongFlag => '⠺',
            Face::Mine { .. } | Face::Exploded | Face::FoundMine { .. } => '⠍',
        };
        let underline = if cell == cursor { 0xc0 } else { 0 };
        char::from_u32(u32::from(sign) | underline).unwrap_or(sign)
    };
    let first = cursor - size.row_column(cursor).1;
    (first..first + size.width()).map(sign).collect()
}

fn heading(name: String, what: String) -> String {
    // Translators: As in "Above: Covered." and "Covered: Above, Left."
    tr!("{name}: {what}.", name = name, what = what)
}

fn list(parts: impl Iterator<Item = String>) -> String {
    Vec::from_iter(parts).join(", ")
}

fn digits(numbers: impl IntoIterator<Item = u8>) -> String {
    Vec::from_iter(numbers.into_iter().map(|number| number.to_string())).join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::position;

    fn field() -> Picture {
        Picture::of_position(&position(3, &["0001.", "1101.", "F111?", "....."]))
    }

    #[test]
    fn a_cell_says_its_need_before_its_place() {
        assert_eq!(landing(&field(), 3), "1, needs 1 of 2, row 1, column 4");
        assert_eq!(landing(&field(), 5), "1, finished, row 2, column 1");
        assert_eq!(landing(&field(), 0), "Empty, row 1, column 1");
    }

    #[test]
    fn neighbours_and_lines_are_grouped() {
        let expected = "Covered: Below left, Below, Below right. Flag: Left.";
        assert_eq!(closed_neighbours(&field(), 11), expected);
        assert_eq!(closed_neighbours(&field(), 0), "No covered neighbour");
        assert_eq!(line(&field(), 0, Direction::Right), "3 empty, 1, Covered");
        assert_eq!(line(&field(), 3, Direction::Below), "1 1 1, Covered");
        assert_eq!(braille_row(&field(), 11), "⠭⣁⠁⠁⠹");
    }

    #[test]
    fn a_move_has_an_extent_and_no_run_goes_round_the_edge() {
        let picture = Picture::of_position(&position(3, &["012", "13."]));
        let (action, cells) = (Action::Open, vec![0, 1, 2, 3]);
        assert_eq!(
            last_move(
                &picture,
                Some(&Change {
                    action,
                    at: 0,
                    cells
                })
            ),
            "Opened 4 cells, rows 1 to 2, columns 1 to 3\n1 2 from row 1, column 2\n1 in row 2, column 1"
        );
    }
}
