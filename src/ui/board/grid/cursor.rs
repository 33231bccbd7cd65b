//! The keyboard cursor, which is also where a screen reader's focus is.

use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::BoardGrid;
use crate::game::Cell;
use crate::ui::board::cell_button::CellButton;
use crate::ui::board::speech::next_unfinished_number;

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

    /// The cursor shows afterwards as it did before, wherever `work` sends the focus meanwhile.
    pub(crate) fn keeping_cursor(&self, work: impl FnOnce()) {
        let visible = self.imp().cursor_visible.get();
        work();
        self.show_cursor(visible);
    }

    /// Brings a cell into view, under the cursor and into the focus.
    pub(crate) fn go_to(&self, cell: Cell) {
        self.move_cursor(cell);
        self.scroll_to(cell);
        self.grab_focus();
    }

    /// For a key that acts on the cursor's cell, which it returns.
    pub(crate) fn reveal_cursor(&self) -> Cell {
        self.go_to(self.cursor_cell());
        self.show_cursor(true);
        self.cursor_cell()
    }

    /// Returns whether there is an unfinished number to go to.
    pub(crate) fn jump_to_number(&self, forward: bool) -> bool {
        let (model, from) = (self.model(), self.cursor_cell());
        let found = model.with_position(|position| next_unfinished_number(position, from, forward));
        let found = found.filter(|_| !model.hidden());
        found
            .inspect(|&cell| {
                self.move_cursor(cell);
                self.reveal_cursor();
            })
            .is_some()
    }
}
