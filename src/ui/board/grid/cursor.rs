//! The keyboard cursor, which is also where a screen reader's focus is.

use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::BoardGrid;
use crate::app::Command;
use crate::game::Cell;
use crate::ui::board::cell_button::CellButton;

impl BoardGrid {
    pub fn cursor_cell(&self) -> Cell {
        self.imp()
            .cursor
            .borrow()
            .as_ref()
            .map_or(0, |&(cell, _)| cell)
    }

    /// Moves the cursor, and with it the focus if the board has that.
    pub fn move_cursor(&self, cell: Cell) {
        let Some(button) = self.button(cell) else {
            return;
        };
        let old = self.imp().cursor.replace(Some((cell, button.clone())));
        if let Some((_, old)) = old.filter(|(_, old)| *old != button) {
            // An announcement may have borrowed its description.
            old.describe();
        }
        if self.imp().uses_keys.get() {
            self.queue_draw();
        }
        self.update_caption();
        if self.focus_child().is_some() {
            self.grab_focus();
        }
    }

    /// The cursor shows while the player uses the keys, whenever the board has the focus.
    pub fn show_cursor(&self, uses_keys: bool) {
        if self.imp().uses_keys.replace(uses_keys) != uses_keys {
            self.update_caption();
            self.queue_draw();
        }
    }

    /// The cursor, if the player uses it.
    pub fn shown_cursor(&self) -> Option<Cell> {
        self.imp().uses_keys.get().then(|| self.cursor_cell())
    }

    /// The focus has left the board.
    pub(in crate::ui::board) fn rest_cursor(&self) {
        self.queue_draw();
        self.button(self.cursor_cell())
            .inspect(CellButton::describe);
    }

    /// Brings a cell into view, under the cursor and into the focus.
    pub fn go_to(&self, cell: Cell) {
        self.move_cursor(cell);
        self.scroll_to(cell);
        self.grab_focus();
    }

    /// Shows the cursor on a cell, and takes the lead from the pointer.
    pub fn lead_to(&self, cell: Cell) {
        self.imp().pointer_leads.set(false);
        self.imp().uses_keys.set(true);
        self.go_to(cell);
    }

    /// For a key that moves the cursor.
    pub fn step_to(&self, to: Cell) {
        let from = self.cursor_cell();
        self.lead_to(to);
        self.send(Command::Cursor { from, to }, gtk::gdk::CURRENT_TIME);
    }

    /// Returns the cell that a key acts on, and puts the cursor there. If keys follow the pointer,
    /// that is the cell under it, until it leaves the board or a key moves the cursor.
    pub fn aim(&self) -> Cell {
        let imp = self.imp();
        let follows = self.preferences().keys_follow_pointer && imp.pointer_leads.get();
        let hover = imp.hover.get().filter(|_| follows);
        match hover.and_then(|point| self.cell_under(point)) {
            Some(cell) => {
                self.move_cursor(cell);
                self.grab_focus();
                self.show_cursor(false);
            }
            None => {
                self.go_to(self.cursor_cell());
                self.show_cursor(true);
            }
        }
        self.cursor_cell()
    }

    /// The pointer is at this point of the window's surface, or has left the board.
    pub(in crate::ui::board) fn hover(&self, point: Option<(f64, f64)>) {
        // GTK repeats the last motion after a layout.
        if self.imp().hover.replace(point) == point || point.is_none() {
            return;
        }
        self.imp().pointer_leads.set(true);
        // Or Space would press the button that was clicked last.
        let follows = self.preferences().keys_follow_pointer;
        if follows && self.focus_child().is_none() && self.model().is_playable() {
            self.grab_focus();
        }
    }

    pub(in crate::ui::board) fn hover_point(&self) -> Option<(f64, f64)> {
        self.imp().hover.get()
    }
}
