//! An oracle that tries every layout, and small random positions for it.

use proptest::prelude::*;

use crate::game::{Cell, Layout, Position, Size, Tile};
use crate::solver::Necessity;

/// Every layout, one bit a cell, that fits the numbers at `clues`, and the total if it `counts`.
pub fn layouts(position: &Position, clues: &[Cell], counts: bool) -> Vec<u64> {
    let size = position.size();
    let set =
        |cells: &mut dyn Iterator<Item = Cell>| cells.fold(0_u64, |set, cell| set | 1 << cell);
    let exploded = set(&mut size
        .cells()
        .filter(|&cell| position.tile(cell) == Tile::Exploded));
    let closed = set(&mut size.cells().filter(|&cell| position.tile(cell).is_closed()));
    let number = |clue| u32::from(position.tile(clue).number().unwrap());
    let mut sums: Vec<(u64, u32)> = clues
        .iter()
        .map(|&clue| (set(&mut size.neighbours(clue)), number(clue)))
        .collect();
    if counts {
        sums.insert(0, (u64::MAX, position.board().mines as u32));
    }
    let subsets = std::iter::successors(Some(closed), |&subset| {
        Some(subset.checked_sub(1)? & closed)
    });
    subsets
        .map(|subset| subset | exploded)
        .filter(|mines| {
            sums.iter()
                .all(|&(cells, sum)| (mines & cells).count_ones() == sum)
        })
        .collect()
}

pub fn numbers(position: &Position) -> Vec<Cell> {
    let cells = position.size().cells();
    cells
        .filter(|&cell| position.tile(cell).number().is_some())
        .collect()
}

/// Each closed cell's chance of a mine. `None` if no layout fits.
pub fn chances(position: &Position) -> Option<Vec<Option<f64>>> {
    let layouts = layouts(position, &numbers(position), true);
    let chance = |cell: Cell| {
        let mined = layouts
            .iter()
            .filter(|&mines| mines >> cell & 1 == 1)
            .count();
        position
            .tile(cell)
            .is_closed()
            .then_some(mined as f64 / layouts.len() as f64)
    };
    (!layouts.is_empty()).then(|| position.size().cells().map(chance).collect())
}

/// Of a guess at `cell`, step by step as it is defined. `layouts` are all that fit.
pub fn necessity(position: &Position, layouts: &[u64], cell: Cell) -> Necessity {
    let size = position.size();
    let constant = |cells: &mut dyn Iterator<Item = Cell>| {
        let set = cells.fold(0_u64, |set, cell| set | 1 << cell);
        let count = |mines: &u64| (mines & set).count_ones() as usize;
        Some(count(&layouts[0])).filter(|&first| layouts.iter().all(|mines| count(mines) == first))
    };
    let holds = |cell, mines| constant(&mut [cell].into_iter()) == Some(mines);
    let is_open = |&cell: &Cell| holds(cell, 0) && constant(&mut size.neighbours(cell)).is_some();
    let (open, covered): (Vec<Cell>, Vec<Cell>) = size
        .cells()
        .filter(|&cell| !holds(cell, 1))
        .partition(is_open);
    let touch = |a, b| size.distance_squared(a, b) <= 2;
    let are_joined = |a, b| touch(a, b) || open.iter().any(|&n| touch(a, n) && touch(b, n));
    let mut cells = vec![cell];
    let is_new = |cells: &[Cell], c| !cells.contains(&c) && cells.iter().any(|&d| are_joined(c, d));
    while let Some(&next) = covered.iter().find(|&&next| is_new(&cells, next)) {
        cells.push(next);
    }
    cells.sort_unstable();
    let has_safe = |cells: &[Cell]| cells.iter().any(|&cell| holds(cell, 0));
    let closed = Vec::from_iter(size.cells().filter(|&cell| position.tile(cell).is_closed()));
    match constant(&mut cells.iter().copied()) {
        _ if !has_safe(&closed) => Necessity::NoSafeCell,
        Some(mines) if !has_safe(&cells) => Necessity::Sealed { cells, mines },
        _ if !has_safe(&covered) => Necessity::NothingToLearn,
        _ => Necessity::Needless,
    }
}

/// A long board that is mostly open, so that its covered cells fall into several regions.
pub fn late_view() -> impl Strategy<Value = (Layout, Position)> {
    let sizes = prop::sample::select(vec![(11, 2), (13, 2), (2, 12), (9, 3), (16, 1)]);
    let cell = (prop::bool::weighted(0.25), prop::bool::weighted(0.62));
    let view = |((width, height), cells): (_, Vec<(bool, bool)>)| {
        let layout = Layout::new(Size::new(width, height).unwrap(), |cell| cells[cell].0);
        let position = Position::new(layout.board(), |cell| match cells[cell] {
            (false, true) => Tile::Open(layout.number(cell)),
            _ => Tile::Covered,
        });
        (layout, position)
    };
    (sizes, prop::collection::vec(cell, 27))
        .prop_map(view)
        .prop_filter("too many layouts", |(_, position)| {
            position.size().area() - numbers(position).len() <= 14
        })
}

/// A layout, and a view of it with scattered numbers and with flags both right and wrong.
pub fn any_view() -> impl Strategy<Value = (Layout, Position)> {
    let sizes = vec![
        (1, 9),
        (9, 1),
        (2, 7),
        (8, 2),
        (3, 6),
        (7, 3),
        (4, 4),
        (5, 4),
        (5, 5),
    ];
    let cell = (
        prop::bool::weighted(0.28),
        prop::bool::weighted(0.5),
        prop::bool::weighted(0.04),
    );
    let view = |((width, height), cells): (_, Vec<(bool, bool, bool)>)| {
        let layout = Layout::new(Size::new(width, height).unwrap(), |cell| cells[cell].0);
        let position = Position::new(layout.board(), |cell| match cells[cell] {
            (false, true, _) => Tile::Open(layout.number(cell)),
            (true, true, _) | (_, _, true) => Tile::Flag,
            _ => Tile::Covered,
        });
        (layout, position)
    };
    (prop::sample::select(sizes), prop::collection::vec(cell, 25))
        .prop_map(view)
        .prop_filter("too many layouts", |(_, position)| {
            position.size().area() - numbers(position).len() <= 16
        })
}
