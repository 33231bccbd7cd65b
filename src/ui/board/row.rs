//! One row of square cells. Screen readers expect rows, and GTK skips those that did not change.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::cell_button::CellButton;
use super::raster;
use super::sprites::Sprites;
use crate::app::Face;

/// In pixels. Rows of larger cells would take much memory, and few of them fit on a screen.
const LARGEST_IMAGE: i32 = 128_000;

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct Row {
        pub(super) sprites: OnceCell<Rc<Sprites>>,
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
        /// The cairo renderer walks every node on every frame, even to repaint the clock.
        /// There, a row is one image.
        fn snapshot(&self, snapshot: &gtk::Snapshot) {
            let row = self.obj();
            if !raster::is_drawn_by_cairo(row.upcast_ref())
                || row.width() * row.height() > LARGEST_IMAGE
            {
                return self.parent_snapshot(snapshot);
            }
            // Even for a blank row: a cell that was never drawn does not pass on its `queue_draw`.
            let (cells, scale) = (gtk::Snapshot::new(), raster::scale(row.upcast_ref()));
            self.parent_snapshot(&cells);
            let flatten = || {
                let cells = cells.to_node()?;
                let side = (self.side() * scale).round() as i32;
                let size = (side * self.buttons.borrow().len() as i32, side);
                raster::flatten(row.upcast_ref(), size, |cr| {
                    cr.scale(scale, scale);
                    cells.draw(cr);
                })
            };
            let fills_row =
                |&face: &Face| self.buttons.borrow().iter().all(|cell| cell.is_plain(face));
            let blank = [Face::Covered, Face::Hidden].into_iter().find(fills_row);
            let image = match self.sprites.get().zip(blank) {
                Some((sprites, face)) => sprites.blank_row(face, flatten),
                None => flatten(),
            };
            image.inspect(|image| snapshot.append_node(image));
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
