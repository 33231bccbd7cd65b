//! Cells by row and column, in as few words as ranges allow.

use std::collections::{BTreeMap, BTreeSet};

use crate::game::{Cell, Size};
use crate::i18n::{tr, trn};

/// A longer list ends with how many more cells there are.
const MOST_BLOCKS: usize = 6;

/// Some rows and some columns, which stand for every cell where they cross.
type Block = [Vec<usize>; 2];

pub fn place(size: Size, cell: Cell) -> String {
    let [row, column] = size.coordinates(cell);
    // Translators: This fills in {place} in other texts.
    tr!("row {row}, column {column}", row = row, column = column)
}

/// Such as "row 3, columns 3 to 5; rows 4 and 5, column 5".
pub fn places(size: Size, cells: &[Cell]) -> String {
    let mut rest = BTreeSet::from_iter(cells.iter().map(|&cell| size.coordinates(cell)));
    let mut blocks = Vec::new();
    while blocks.len() < MOST_BLOCKS
        && let Some(block) = largest_block(&rest)
    {
        rest.retain(|[row, column]| !(block[0].contains(row) && block[1].contains(column)));
        blocks.push(block);
    }
    blocks.sort_by_key(|[rows, columns]| (rows[0], columns[0]));
    let named = blocks.iter().map(|[rows, columns]| {
        // Translators: As in "row 3, columns 3 to 5". It fills in {cells} in other texts.
        tr!(
            "{rows}, {columns}",
            rows = trn!("row {list}", "rows {list}", rows.len(), list = ranges(rows)),
            columns = trn!(
                "column {list}",
                "columns {list}",
                columns.len(),
                list = ranges(columns)
            ),
        )
    });
    let more = (!rest.is_empty()).then(|| trn!("and {n} more", "and {n} more", rest.len()));
    Vec::from_iter(named.chain(more)).join("; ")
}

/// The fullest row or column, with those parallel to it that are just the same.
fn largest_block(cells: &BTreeSet<[usize; 2]>) -> Option<Block> {
    let blocks = [1, 0].into_iter().flat_map(|axis| {
        let mut lines = BTreeMap::<usize, Vec<usize>>::new();
        for cell in cells {
            lines.entry(cell[axis]).or_default().push(cell[1 - axis]);
        }
        let mut alike = BTreeMap::<Vec<usize>, Vec<usize>>::new();
        for (line, along) in lines {
            alike.entry(along).or_default().push(line);
        }
        alike.into_iter().map(move |(along, lines)| match axis {
            0 => [lines, along],
            _ => [along, lines],
        })
    });
    blocks.max_by_key(|[rows, columns]| rows.len() * columns.len())
}

fn ranges(numbers: &[usize]) -> String {
    let runs = numbers.chunk_by(|a, b| a + 1 == *b).map(|run| match run {
        [first, _, .., last] => vec![tr!("{first} to {last}", first = first, last = last)],
        _ => run.iter().map(usize::to_string).collect(),
    });
    listed(runs.flatten().collect())
}

pub(super) fn listed(items: Vec<String>) -> String {
    match &items[..] {
        [others @ .., last] if !others.is_empty() => {
            // Translators: The end of a list of letters or figures, as in "A, B and C".
            tr!(
                "{others} and {last}",
                others = others.join(", "),
                last = last
            )
        }
        _ => items.concat(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_are_named_in_ranges() {
        let size = Size::new(10, 10).unwrap();
        for (cells, words) in [
            (&[22][..], "row 3, column 3"),
            (&[24, 22, 23], "row 3, columns 3 to 5"),
            (&[4, 14], "rows 1 and 2, column 5"),
            (&[0, 1, 2, 4, 6], "row 1, columns 1 to 3, 5 and 7"),
            (&[0, 1, 2, 10, 11, 12], "rows 1 and 2, columns 1 to 3"),
            (
                &[0, 1, 2, 12, 22],
                "row 1, columns 1 to 3; rows 2 and 3, column 3",
            ),
            (&[9, 10], "row 1, column 10; row 2, column 1"),
        ] {
            assert_eq!(places(size, cells), words);
        }
        let diagonal = places(size, &Vec::from_iter((0..100).step_by(11)));
        assert!(diagonal.ends_with("; and 4 more"), "{diagonal}");
    }
}
