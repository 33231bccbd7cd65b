//! Each pattern, in the drawings by which players know it.

use super::NEVER;
use crate::coach::allowance::Allowance;
use crate::coach::chain_search::chains;
use crate::coach::rule::{Deduction, Rule};
use crate::coach::sheet::Sheet;
use crate::coach::{Mark, Pattern, scan};
use crate::game::{Board, Cell, Position, Size, Tile};
use crate::solver::{Budget, Knowledge};

/// `/` ends a row. `#` stays undecided, `S` is safe, `M` is a mine, `F` a known one, and `.` is out of play.
const DRAWINGS: [(&str, Pattern); 18] = [
    ("MM/2.", Pattern::AllMines),
    ("FS/1.", Pattern::AllSafe),
    ("##S/11.", Pattern::OneOne),
    ("##M/12.", Pattern::OneTwo),
    ("S##M/.12.", Pattern::OneTwo),
    ("##M/13M", Pattern::OneTwo),
    ("SMSMS/.121.", Pattern::OneTwoOne),
    ("SSMMSS/.1221.", Pattern::OneTwoTwoOne),
    ("SMSMS/.232./..F..", Pattern::Reduction),
    ("##S/12F", Pattern::Reduction),
    ("SSS/#1#/.1.", Pattern::Hole),
    ("SSS/.1./#1#", Pattern::Hole),
    ("SSS/.1S/.##/.1.", Pattern::Hole),
    ("SSS/#1#/#1.", Pattern::Triangle),
    ("SSS/#1#/#2./M..", Pattern::Triangle),
    ("S##M/.13#/..1#/...S", Pattern::Corner),
    ("M##S/.22#/..2#/...M", Pattern::Corner),
    ("M##./.22#/..2#/...M", Pattern::Corner),
];

fn turned(rows: &[Vec<u8>]) -> Vec<Vec<u8>> {
    let column = |index: usize| rows.iter().rev().map(|row| row[index]).collect();
    (0..rows[0].len()).map(column).collect()
}

fn assert_named(rows: &[Vec<u8>], pattern: Pattern) {
    let (size, symbols) = (Size::new(rows[0].len(), rows.len()).unwrap(), rows.concat());
    let cells = |symbol| -> Vec<Cell> {
        size.cells()
            .filter(|&cell| symbols[cell] == symbol)
            .collect()
    };
    let position = Position::new(
        Board {
            size,
            mines: size.area(),
        },
        |cell| match symbols[cell] {
            digit @ b'0'..=b'8' => Tile::Open(digit - b'0'),
            _ => Tile::Covered,
        },
    );
    let mut known = Knowledge::new(&position);
    cells(b'.')
        .into_iter()
        .for_each(|cell| known.mark(cell, false));
    cells(b'F')
        .into_iter()
        .for_each(|cell| known.mark(cell, true));
    let sheet = Sheet {
        position: &position,
        known,
    };
    let numbers: Vec<Cell> = size.cells().collect();
    let singles = numbers
        .iter()
        .filter_map(|&at| Rule::One(at).deduce(&sheet));
    let mut allowance = Allowance(Budget::new(Budget::QUICK, &NEVER));
    let mut found = singles.chain(scan::pairs(&sheet, &numbers)).chain(
        chains(&sheet, |_| true, &mut allowance)
            .into_iter()
            .filter(|it| it.pattern == Pattern::Corner),
    );
    let summary = |found: Deduction| (found.pattern, found.safe, found.mined);
    assert_eq!(
        found.next().map(summary),
        Some((pattern, cells(b'S'), cells(b'M'))),
        "{:?}",
        size.draw(|cell| symbols[cell].into())
    );
}

#[test]
fn each_drawing_has_its_name_in_all_eight_symmetries() {
    for (drawing, pattern) in DRAWINGS {
        let mut rows: Vec<Vec<u8>> = drawing.split('/').map(Vec::from).collect();
        for _ in 0..2 {
            for _ in 0..4 {
                assert_named(&rows, pattern);
                rows = turned(&rows);
            }
            rows.reverse();
        }
    }
}

#[test]
fn ids_name_their_patterns_and_marks_never_repeat() {
    assert_eq!(
        Pattern::ALL.map(|pattern| Pattern::from_id(pattern.id())),
        Pattern::ALL.map(Some)
    );
    assert!(Pattern::ALL.is_sorted());
    assert_eq!(
        [0, 25, 26, 53].map(|index| Mark(index).to_string()),
        ["A", "Z", "AA", "BB"]
    );
}
