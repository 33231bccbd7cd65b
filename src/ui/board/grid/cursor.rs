//! The keyboard cursor, which is also where a screen reader's focus is.

use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::BoardGrid;
use crate::game::Cell;
use crate::ui::board::cell_button::CellButton;

impl BoardGrid {
    pub(crate) fn cursor_cell(&self) -> Cell {
        self.imp()
            .cursor
            .borrow()
            .as_ref()
            .map_or(0, |&(cell, _)| cell)
    }

    /// Moves the cursor, and with it the focus if the board has that.
    pub(crate) fn move_cursor(&self, cell: Cell) {
        let Some(button) = self.button(cell) else {
            return;
        };
        if let Some((_, old)) = self.imp().cursor.replace(Some((cell, button.clone()))) {
            old.restyle(|appearance| appearance.cursor = false);
            if old != button {
                // An announcement may have borrowed its description.
                old.describe();
            }
        }
        self.show_cursor(self.imp().cursor_visible.get());
        if self.focus_child().is_some() {
            button.grab_focus();
        }
    }

    /// The cursor shows while the player uses the keys.
    pub(crate) fn show_cursor(&self, visible: bool) {
        self.imp().cursor_visible.set(visible);
        if let Some((_, button)) = &*self.imp().cursor.borrow() {
            button.restyle(|appearance| appearance.cursor = visible);
        }
    }

    /// The focus has left the board.
    pub(in crate::ui::board) fn rest_cursor(&self) {
        self.show_cursor(false);
        self.button(self.cursor_cell())
            .inspect(CellButton::describe);
    }

    /// Gives the focus to the cell that has it. GTK 4.8 tells a screen reader nothing
    /// when a window becomes active, and this makes it tell.
    pub(crate) fn repeat_focus(&self) {
        if let (Some(_), Some(window)) = (self.focus_child(), self.root()) {
            let visible = self.imp().cursor_visible.get();
            window.set_focus(gtk::Widget::NONE);
            self.grab_focus();
            self.show_cursor(visible);
        }
    }
}
