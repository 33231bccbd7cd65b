//! The keys that move the cursor and open the cell under it.

use glib::{Propagation, clone};
use gtk::gdk::{Key, ModifierType};
use gtk::prelude::*;

use super::grid::BoardGrid;
use crate::game::{Cell, Size};

const ACTIVATING: [Key; 5] = [
    Key::space,
    Key::KP_Space,
    Key::Return,
    Key::KP_Enter,
    Key::ISO_Enter,
];

pub(super) fn attach(grid: &BoardGrid) {
    let keys = gtk::EventControllerKey::new();
    keys.set_propagation_phase(gtk::PropagationPhase::Capture);
    keys.connect_key_pressed(clone!(
        #[weak]
        grid,
        #[upgrade_or]
        Propagation::Proceed,
        move |_, key, _, modifiers| {
            let (size, cursor) = (grid.model().size(), grid.cursor_cell());
            let far = modifiers.contains(ModifierType::CONTROL_MASK);
            if modifiers.contains(ModifierType::ALT_MASK) {
                return Propagation::Proceed;
            } else if ACTIVATING.contains(&key) {
                grid.activate_cell(cursor);
            } else if let Some(cell) = destination(size, cursor, key, far) {
                grid.move_cursor(cell);
            } else {
                return Propagation::Proceed;
            }
            grid.show_cursor(true);
            grid.scroll_to(grid.cursor_cell());
            Propagation::Stop
        }
    ));
    grid.add_controller(keys);

    let focus = gtk::EventControllerFocus::new();
    focus.connect_leave(clone!(
        #[weak]
        grid,
        move |_| grid.rest_cursor()
    ));
    grid.add_controller(focus);
}

/// Where a key takes the cursor. With `far`, Home and End go to the corners.
fn destination(size: Size, from: Cell, key: Key, far: bool) -> Option<Cell> {
    let (row, column) = size.row_column(from);
    let (last_row, last_column) = (size.height() - 1, size.width() - 1);
    let (row, column) = match key {
        Key::Left | Key::KP_Left => (row, column.saturating_sub(1)),
        Key::Right | Key::KP_Right => (row, last_column.min(column + 1)),
        Key::Up | Key::KP_Up => (row.saturating_sub(1), column),
        Key::Down | Key::KP_Down => (last_row.min(row + 1), column),
        Key::Home | Key::KP_Home => (if far { 0 } else { row }, 0),
        Key::End | Key::KP_End => (if far { last_row } else { row }, last_column),
        Key::Page_Up | Key::KP_Page_Up => (0, column),
        Key::Page_Down | Key::KP_Page_Down => (last_row, column),
        _ => return None,
    };
    size.cell(row, column)
}
