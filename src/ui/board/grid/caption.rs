//! What a screen reader says and brailles at the cursor, beyond the name of the cell.
//!
//! Orca reads a cell's child in place of its name. So the cell under the cursor gets one, which
//! says what a number needs before where it is.

use std::cell::{Cell as Slot, OnceCell, RefCell};

use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::BoardGrid;
use crate::game::Cell;
use crate::i18n::tr;
use crate::ui::board::cell_button::CellButton;
use crate::ui::board::speech;
use crate::ui::compat::accessible;
use crate::wording::{for_speech, listening, proofs};

#[derive(Default)]
pub(super) struct Caption {
    /// The cell that has the child.
    host: RefCell<Option<CellButton>>,
    preface: RefCell<Option<(Cell, String)>>,
    /// It holds the focus for the cells, as Orca brailles only the name of the focus afresh.
    braille_line: OnceCell<gtk::Widget>,
    shows_braille: Slot<bool>,
}

fn blank(role: gtk::AccessibleRole) -> gtk::Widget {
    let bin = adw::Bin::builder().accessible_role(role);
    bin.can_target(false).build().upcast()
}

impl BoardGrid {
    /// Words that `cell` says first, if it is the next that the cursor comes to.
    pub fn preface(&self, cell: Cell, words: String) {
        let preface = (!words.is_empty()).then_some((cell, words));
        self.imp().caption.preface.replace(preface);
    }

    /// What has the focus while the cursor is on `cell`.
    pub fn focus_widget(&self, cell: Cell) -> Option<gtk::Widget> {
        (self.braille_line().cloned()).or_else(|| self.button(cell).map(Cast::upcast))
    }

    pub(super) fn braille_line(&self) -> Option<&gtk::Widget> {
        let caption = &self.imp().caption;
        caption
            .braille_line
            .get()
            .filter(|_| caption.shows_braille.get())
    }

    pub(super) fn show_braille(&self, is_shown: bool) {
        let caption = &self.imp().caption;
        if caption.shows_braille.replace(is_shown) == is_shown {
            return;
        }
        let (line, has_focus) = (
            // Of a label, Orca would put the end on the display.
            (caption.braille_line).get_or_init(|| blank(gtk::AccessibleRole::ListItem)),
            self.focus_child().is_some(),
        );
        if is_shown {
            line.set_focusable(true);
            line.set_parent(self);
        }
        self.update_caption();
        if has_focus {
            self.grab_focus();
        }
        if !is_shown {
            line.unparent();
        }
    }

    /// A new child lays the window out again, so a player with a mouse gets none.
    pub(super) fn update_caption(&self) {
        let (imp, cell) = (self.imp(), self.cursor_cell());
        let is_wanted = imp.uses_keys.get() || self.model().hidden();
        let host = (self.button(cell)).filter(|_| is_wanted && self.braille_line().is_none());
        if let Some(old) = imp.caption.host.replace(host.clone())
            && Some(&old) != host.as_ref()
        {
            old.set_child(gtk::Widget::NONE);
        }
        if let Some(host) = host {
            let child = host
                .child()
                .unwrap_or_else(|| blank(gtk::AccessibleRole::Label));
            accessible::set_label(&child, &self.caption_of(cell));
            if child.parent().is_none() {
                host.set_child(Some(&child));
            }
        } else if let Some(line) = self.braille_line().filter(|_| self.button(cell).is_some()) {
            let model = self.model();
            let row = (!model.hidden())
                .then(|| model.with_picture(|it| listening::braille_row(it, cell)));
            let parts = row
                .into_iter()
                .chain([self.caption_of(cell), speech::overlay(model.look(cell))]);
            accessible::set_label(line, Vec::from_iter(parts).join(" ").trim_end());
        }
    }

    fn caption_of(&self, cell: Cell) -> String {
        let model = self.model();
        if model.hidden() {
            return tr!("Hidden, {place}", place = proofs::place(model.size(), cell));
        }
        let landing = model.with_picture(|picture| listening::landing(picture, cell));
        match self.imp().caption.preface.take() {
            Some((at, words)) if at == cell => {
                for_speech(&format!("{words}\n{landing}")).replace('\n', " ")
            }
            _ => landing,
        }
    }
}
