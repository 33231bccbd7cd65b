//! The one reader of grids that people type, or that other programs print.

use super::labels;
use super::signs::{self, Sign, Signs, symbols};
use crate::format::error::{Fault, Typo, checked_size};
use crate::game::{Board, Cell, Game, Layout, Position, Size, Tile};

pub(in crate::format) struct Grid {
    pub(in crate::format) size: Size,
    /// In reading order.
    pub(in crate::format) signs: Vec<Sign>,
}

impl Grid {
    /// Reads the numbered lines that follow line `last`. Labels, ruled lines, and remarks above
    /// and below are skipped. Without a `size`, the rows give it.
    pub(in crate::format) fn read<'a>(
        size: Option<Size>,
        mut last: usize,
        lines: impl Iterator<Item = (usize, &'a str)>,
        table: &Signs,
    ) -> Result<Self, Fault> {
        // One too many, besides the labels above and below.
        const ENOUGH_ROWS: usize = Size::MAX_SIDE + 3;
        let is_remark = |line| table.is_remark(line) && labels::column_count(line).is_none();
        let mut lines =
            (lines.filter(|&(_, line)| !is_ruled(line))).skip_while(|&(_, line)| is_remark(line));
        let mut rows = Vec::from_iter(lines.by_ref().take(ENOUGH_ROWS));
        while rows.pop_if(|&mut (_, line)| is_remark(line)).is_some() {}
        labels::strip(&mut rows, size);
        let first_length = || rows.first().map_or(0, |(_, row)| symbols(row).count());
        let size = size.map_or_else(|| checked_size(first_length(), rows.len()), Ok)?;

        let (height, mut rows) = (size.height(), rows.into_iter());
        let mut signs = Vec::with_capacity(size.area());
        for found in 0..height {
            let missing = Fault::Typo(last, Typo::MissingRow { found, height });
            let (line, row) = rows.next().ok_or(missing)?;
            read_row(row, size.width(), table, &mut signs).map_err(|it| Fault::Typo(line, it))?;
            last = line;
        }
        match rows.chain(lines).find(|&(_, line)| !is_remark(line)) {
            Some((line, _)) => Err(Fault::Typo(line, Typo::ExtraRow { height })),
            None => Ok(Self { size, signs }),
        }
    }

    pub(in crate::format) fn count(&self, is_wanted: impl Fn(Sign) -> bool) -> usize {
        self.signs.iter().filter(|&&sign| is_wanted(sign)).count()
    }

    pub(in crate::format) fn layout(&self, is_mine: impl Fn(Sign) -> bool) -> Layout {
        Layout::new(self.size, |cell| is_mine(self.signs[cell]))
    }

    /// Refuses a number, open or hidden, that contradicts the layout.
    pub(in crate::format) fn game(&self, layout: Layout) -> Result<Game, Fault> {
        let tiles = |tile: fn(Sign) -> Tile| Vec::from_iter(self.signs.iter().copied().map(tile));
        let numbers = tiles(|sign| sign.number().map_or(Tile::Covered, Tile::Open));
        super::game(layout.clone(), &numbers)?;
        super::game(layout, &tiles(Sign::tile))
    }

    /// What the player saw before any mine went off.
    pub(in crate::format) fn position(&self, mines: usize) -> Result<Position, Fault> {
        let size = self.size;
        if mines > size.area() {
            return Err(Fault::TooManyMines);
        }
        let tile = |cell: Cell| match self.signs[cell] {
            Sign::Exploded => Tile::Covered,
            sign => sign.tile(),
        };
        Ok(Position::new(Board { size, mines }, tile))
    }
}

/// A table's border, or the fence of a block of code, which may name a language.
fn is_ruled(line: &str) -> bool {
    let is_language = |name: &str| name.bytes().all(|letter| letter.is_ascii_lowercase());
    line.strip_prefix("```").is_some_and(is_language)
        || symbols(line).all(|symbol| "-+=─┼┌┐└┘├┤┬┴".contains(symbol))
}

fn read_row(row: &str, width: usize, table: &Signs, signs: &mut Vec<Sign>) -> Result<(), Typo> {
    let before = signs.len();
    for (symbol, is_hidden) in signs::cells(row) {
        let sign = table.get(symbol).ok_or(Typo::Symbol(symbol, table.usual))?;
        signs.push(if is_hidden { sign.in_spoiler() } else { sign });
    }
    match signs.len() - before {
        found if found == width => Ok(()),
        found => Err(Typo::RowLength { found, width }),
    }
}
