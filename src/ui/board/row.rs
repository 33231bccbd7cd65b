//! One row of square cells. Screen readers expect rows, and GTK skips those that did not change.

use std::cell::RefCell;

use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::cell_button::CellButton;

mod imp {
    use super::*;

    #[derive(Default)]
    pub(crate) struct Row {
        pub(super) buttons: RefCell<Vec<CellButton>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Row {
        const NAME: &str = "MinesweeperRow";
        type Type = super::Row;
        type ParentType = gtk::Widget;

        fn class_init(class: &mut Self::Class) {
            class.set_css_name("minerow");
            class.set_accessible_role(gtk::AccessibleRole::Row);
        }
    }

    impl ObjectImpl for Row {
        fn dispose(&self) {
            self.buttons.take().iter().for_each(WidgetExt::unparent);
        }
    }

    impl WidgetImpl for Row {
        /// Left to right in every language, as the board is a map and not a text.
        fn size_allocate(&self, _width: i32, side: i32, _baseline: i32) {
            for (column, button) in (0..).zip(self.buttons.borrow().iter()) {
                button.measure(gtk::Orientation::Horizontal, -1);
                button.size_allocate(&gtk::Allocation::new(column * side, 0, side, side), -1);
            }
        }
    }
}

glib::wrapper! {
    pub(crate) struct Row(ObjectSubclass<imp::Row>)
        @extends gtk::Widget,
        @implements gtk::Buildable, gtk::ConstraintTarget;
}

impl Row {
    /// The grid takes all pointer input, which spares GTK a search of every cell at each motion.
    pub(super) fn new() -> Self {
        glib::Object::builder()
            .property("can-target", false)
            .build()
    }

    pub(super) fn button(&self, column: usize) -> Option<CellButton> {
        self.imp().buttons.borrow().get(column).cloned()
    }

    /// Takes missing buttons from `supply`, and returns those left over.
    pub(super) fn set_length(
        &self,
        length: usize,
        mut supply: impl FnMut() -> CellButton,
    ) -> Vec<CellButton> {
        let mut buttons = self.imp().buttons.take();
        let surplus = buttons.split_off(length.min(buttons.len()));
        surplus.iter().for_each(WidgetExt::unparent);
        buttons.resize_with(length, || {
            let button = supply();
            button.set_parent(self);
            button
        });
        self.imp().buttons.replace(buttons);
        surplus
    }
}
