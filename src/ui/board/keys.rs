//! The keys that move the cursor and open the cell under it.

use gtk::prelude::*;

use super::grid::BoardGrid;
use crate::game::{Cell, Size};
use crate::i18n::tr;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardKey {
    Open,
    Left,
    Right,
    Up,
    Down,
    RowStart,
    RowEnd,
    Top,
    Bottom,
}

use BoardKey::*;

impl BoardKey {
    pub const ALL: [Self; 9] = [Open, Left, Right, Up, Down, RowStart, RowEnd, Top, Bottom];

    pub fn name(self) -> &'static str {
        self.row().0
    }

    pub fn keys(self) -> &'static [&'static str] {
        self.row().1
    }

    pub fn label(self) -> String {
        match self {
            Open => tr!("Open the Cell, or a Number’s Neighbours"),
            Left => tr!("Move Left"),
            Right => tr!("Move Right"),
            Up => tr!("Move Up"),
            Down => tr!("Move Down"),
            RowStart => tr!("Start of the Row"),
            RowEnd => tr!("End of the Row"),
            Top => tr!("Top of the Column"),
            Bottom => tr!("Bottom of the Column"),
        }
    }

    /// With `far`, the ends of the row are the corners of the board.
    pub fn press(self, grid: &BoardGrid, far: bool) {
        match self.destination(grid.model().size(), grid.cursor_cell(), far) {
            Some(cell) => grid.step_to(cell),
            None => grid.activate_cell(grid.aim()),
        }
    }

    fn row(self) -> (&'static str, &'static [&'static str]) {
        match self {
            Open => ("open", &["space", "Return"]),
            Left => ("left", &["Left"]),
            Right => ("right", &["Right"]),
            Up => ("up", &["Up"]),
            Down => ("down", &["Down"]),
            RowStart => ("row-start", &["Home"]),
            RowEnd => ("row-end", &["End"]),
            Top => ("top", &["Page_Up"]),
            Bottom => ("bottom", &["Page_Down"]),
        }
    }

    fn destination(self, size: Size, from: Cell, far: bool) -> Option<Cell> {
        let (row, column) = size.row_column(from);
        let (last_row, last_column) = (size.height() - 1, size.width() - 1);
        let (row, column) = match self {
            Open => return None,
            Left => (row, column.saturating_sub(1)),
            Right => (row, last_column.min(column + 1)),
            Up => (row.saturating_sub(1), column),
            Down => (last_row.min(row + 1), column),
            RowStart => (if far { 0 } else { row }, 0),
            RowEnd => (if far { last_row } else { row }, last_column),
            Top => (0, column),
            Bottom => (last_row, column),
        };
        size.cell(row, column)
    }
}

pub(super) fn attach(grid: &BoardGrid) {
    let focus = gtk::EventControllerFocus::new();
    focus.connect_enter(glib::clone!(
        #[weak]
        grid,
        move |_| grid.queue_draw()
    ));
    focus.connect_leave(glib::clone!(
        #[weak]
        grid,
        move |_| grid.rest_cursor()
    ));
    grid.add_controller(focus);
}
