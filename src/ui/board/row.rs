//! One row of square cells. Screen readers expect rows, and GTK skips those that did not change.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use gtk::prelude::*;
use gtk::subclass::prelude::*;
use gtk::{graphene, gsk};

use super::cell_button::CellButton;
use super::raster;
use super::sprites::Sprites;
use crate::ui::compat::restyling;

/// In pixels. Rows of larger cells would take much memory, and few of them fit on a screen.
const LARGEST_IMAGE: i32 = 128_000;
/// More of them would make a move cheaper to paint, and every frame dearer.
const STRIPS: usize = 4;

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct Row {
        pub(super) sprites: OnceCell<Rc<Sprites>>,
        pub(super) buttons: RefCell<Vec<CellButton>>,
        strips: RefCell<Vec<Option<Rc<gsk::RenderNode>>>>,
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
        /// The cairo renderer walks every node on every frame, even to repaint the clock.
        /// There, a row is a few images.
        fn snapshot(&self, snapshot: &gtk::Snapshot) {
            let row = self.obj();
            let is_flat = raster::is_drawn_by_cairo(row.upcast_ref())
                && row.width() * row.height() <= LARGEST_IMAGE;
            let Some(sprites) = self.sprites.get().filter(|_| is_flat) else {
                return self.parent_snapshot(snapshot);
            };
            // A cell that was never drawn does not pass on its `queue_draw`.
            self.parent_snapshot(&gtk::Snapshot::new());
            let cells = Vec::from_iter(self.buttons.borrow().iter().map(CellButton::appearance));
            let length = cells.len().div_ceil(STRIPS).max(1);
            let strip = |cells| sprites.strip(row.upcast_ref(), cells);
            self.strips
                .replace(cells.chunks(length).map(strip).collect());
            let step = graphene::Point::new((length as f64 * self.side()) as f32, 0.0);
            for strip in self.strips.borrow().iter() {
                strip.as_deref().inspect(|node| snapshot.append_node(node));
                snapshot.translate(&step);
            }
        }

        /// Left to right in every language, as the board is a map and not a text.
        fn size_allocate(&self, _width: i32, _height: i32, _baseline: i32) {
            let side = self.side();
            for (column, button) in (0..).zip(self.buttons.borrow().iter()) {
                raster::place(button, (f64::from(column) * side, 0.0), (side, side));
            }
        }
    }

    impl Row {
        fn side(&self) -> f64 {
            self.sprites.get().map_or(1.0, |sprites| sprites.side())
        }
    }
}

glib::wrapper! {
    pub struct Row(ObjectSubclass<imp::Row>)
        @extends gtk::Widget,
        @implements gtk::Buildable, gtk::ConstraintTarget;
}

impl Row {
    /// The grid takes all pointer input, which spares GTK a search of every cell at each motion.
    pub(super) fn new(sprites: &Rc<Sprites>) -> Self {
        let row: Self = glib::Object::builder()
            .property("can-target", false)
            .build();
        row.imp().sprites.get_or_init(|| sprites.clone());
        restyling::leave_out(&row);
        row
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
