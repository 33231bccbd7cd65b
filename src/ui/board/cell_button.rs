//! One cell: a toggle button that is active while the model says that the cell is open.

use std::cell::{Cell as Slot, OnceCell};
use std::rc::Rc;

use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::speech;
use super::sprites::{Appearance, Sprite, Sprites};
use crate::app::Look;
use crate::game::{Cell, Size};
use crate::ui::compat::accessible;

/// The grid's action for a cell that a screen reader activates. Its parameter is the cell.
pub(super) const ACTIVATE_CELL: &str = "board.activate-cell";

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct CellButton {
        pub(super) sprites: OnceCell<Rc<Sprites>>,
        /// The board's size and this button's cell on it, once it has been shown.
        pub(super) place: Slot<Option<(Size, Cell)>>,
        pub(super) appearance: Slot<Appearance>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for CellButton {
        const NAME: &str = "MinesweeperCellButton";
        type Type = super::CellButton;
        type ParentType = gtk::ToggleButton;

        fn class_init(class: &mut Self::Class) {
            // Under its own name, no theme's button style or transition applies to it.
            class.set_css_name("minecell");
            class.set_accessible_role(gtk::AccessibleRole::GridCell);
        }
    }

    impl ObjectImpl for CellButton {}

    impl WidgetImpl for CellButton {
        fn snapshot(&self, snapshot: &gtk::Snapshot) {
            if let Some(sprites) = self.sprites.get() {
                let sprite = Sprite::Cell(self.appearance.get());
                sprites.append(snapshot, self.obj().upcast_ref(), sprite);
            }
        }
    }

    impl ButtonImpl for CellButton {
        /// A plain button would wait a quarter of a second, and drop activations meanwhile.
        fn activate(&self) {
            self.obj().emit_clicked();
        }

        /// It does not chain up, so the button never toggles itself.
        fn clicked(&self) {
            if let Some((_, cell)) = self.place.get() {
                let _ = self
                    .obj()
                    .activate_action(ACTIVATE_CELL, Some(&(cell as u32).into()));
            }
        }
    }

    impl ToggleButtonImpl for CellButton {}
}

glib::wrapper! {
    pub struct CellButton(ObjectSubclass<imp::CellButton>)
        @extends gtk::ToggleButton, gtk::Button, gtk::Widget,
        @implements gtk::Actionable, gtk::Buildable, gtk::ConstraintTarget;
}

impl CellButton {
    pub(super) fn new(sprites: &Rc<Sprites>) -> Self {
        let button: Self = glib::Object::new();
        button.imp().sprites.get_or_init(|| sprites.clone());
        button
    }

    /// Shows what the model says of `cell`. The accessible name follows the picture.
    pub(super) fn show(&self, size: Size, cell: Cell, look: Look) {
        let old = self.imp().appearance.get().look;
        let moved = self.imp().place.replace(Some((size, cell))) != Some((size, cell));
        self.restyle(|appearance| appearance.look = look);
        if moved || old.face != look.face {
            accessible::set_label(self, &speech::cell_name(size, cell, look.face));
            self.set_active(look.face.is_open());
        }
        if (old.accent, old.odds) != (look.accent, look.odds) {
            self.describe();
        }
    }

    /// Gives a screen reader what is drawn over the cell.
    pub(super) fn describe(&self) {
        accessible::set_description(self, &speech::overlay(self.imp().appearance.get().look));
    }

    pub(super) fn appearance(&self) -> Appearance {
        self.imp().appearance.get()
    }

    pub(super) fn restyle(&self, change: impl FnOnce(&mut Appearance)) {
        let mut appearance = self.imp().appearance.get();
        change(&mut appearance);
        if self.imp().appearance.replace(appearance) != appearance {
            self.queue_draw();
        }
    }
}
