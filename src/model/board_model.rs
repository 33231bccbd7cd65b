//! The model object that the grid of toggle buttons is bound to.

use std::cell::{Cell as Slot, RefCell};
use std::sync::LazyLock;

use glib::prelude::*;
use glib::subclass::{Signal, prelude::*};

use crate::app::{Face, Look, Picture};
use crate::coach::Drawing;
use crate::game::{self, Cell, Controls, Position, Pressure, Size};

#[derive(Clone, Debug, glib::Boxed)]
#[boxed_type(name = "MinesweeperCells")]
struct Cells(Vec<Cell>);

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::BoardModel)]
    pub struct BoardModel {
        #[property(get)]
        pub(super) flags_left: Slot<i64>,
        /// The whole seconds on the clock.
        #[property(get)]
        pub(super) seconds: Slot<u64>,
        /// The game is paused, so no cell shows what it is.
        #[property(get)]
        pub(super) hidden: Slot<bool>,
        pub(super) controls: Slot<Controls>,
        pub(super) picture: RefCell<Picture>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for BoardModel {
        const NAME: &str = "MinesweeperBoardModel";
        type Type = super::BoardModel;
    }

    #[glib::derived_properties]
    impl ObjectImpl for BoardModel {
        fn signals() -> &'static [Signal] {
            static SIGNALS: LazyLock<[Signal; 2]> = LazyLock::new(|| {
                [
                    Signal::builder("resized").build(),
                    Signal::builder("cells-changed")
                        .param_types([Cells::static_type()])
                        .build(),
                ]
            });
            &*SIGNALS
        }
    }
}

glib::wrapper! {
    pub struct BoardModel(ObjectSubclass<imp::BoardModel>);
}

impl Default for BoardModel {
    fn default() -> Self {
        glib::Object::new()
    }
}

impl BoardModel {
    pub fn size(&self) -> Size {
        self.imp().picture.borrow().position.size()
    }

    pub fn look(&self, cell: Cell) -> Look {
        if self.imp().hidden.get() {
            return Look {
                face: Face::Hidden,
                ..Look::default()
            };
        }
        let look = self.imp().picture.borrow().looks.get(cell).copied();
        look.unwrap_or_default()
    }

    /// A click could change the board.
    pub fn is_playable(&self) -> bool {
        self.imp().picture.borrow().playable
    }

    pub fn is_before_deal(&self) -> bool {
        self.imp().controls.get().before_deal
    }

    /// The cells that look pushed in while buttons are held over `cell`.
    pub fn pressed_cells(&self, cell: Cell, pressure: Pressure) -> Vec<Cell> {
        let picture = self.imp().picture.borrow();
        let pressure = if picture.playable && cell < picture.looks.len() {
            pressure
        } else {
            Pressure::None
        };
        game::pressed_cells(&picture.position, cell, pressure, self.imp().controls.get())
    }

    /// Where a replay's pointer is, in cells from the top left. A move of it is a change of no cells.
    pub fn pointer(&self) -> Option<(f64, f64)> {
        self.imp().picture.borrow().pointer
    }

    /// The line of a proof. Another one is a change of no cells, too.
    pub fn drawing(&self) -> Option<Drawing> {
        let drawing = self.imp().picture.borrow().drawing.clone();
        drawing.filter(|_| !self.imp().hidden.get())
    }

    pub fn with_position<R>(&self, read: impl FnOnce(&Position) -> R) -> R {
        read(&self.imp().picture.borrow().position)
    }

    /// It is not hidden in a pause.
    pub fn with_picture<R>(&self, read: impl FnOnce(&Picture) -> R) -> R {
        read(&self.imp().picture.borrow())
    }

    /// The board has another size, and every cell is new.
    pub fn connect_resized(&self, handler: impl Fn() + 'static) {
        self.connect_closure(
            "resized",
            false,
            glib::closure_local!(move |_: Self| handler()),
        );
    }

    pub fn connect_cells_changed(&self, handler: impl Fn(&[Cell]) + 'static) {
        let closure = glib::closure_local!(move |_: Self, cells: &Cells| handler(&cells.0));
        self.connect_closure("cells-changed", false, closure);
    }

    /// Swaps in a whole picture, and only then signals the cells that differ.
    pub(super) fn show(&self, picture: Picture, hidden: bool, controls: Controls) {
        let imp = self.imp();
        imp.controls.set(controls);
        let flags_left = picture.flags_left();
        let old = imp.picture.replace(picture);
        let hiding_changed = imp.hidden.replace(hidden) != hidden;
        if old.position.size() == self.size() {
            let changed = {
                let new = imp.picture.borrow();
                let differs = |&cell: &Cell| hiding_changed || old.looks[cell] != new.looks[cell];
                Cells(new.position.size().cells().filter(differs).collect())
            };
            if !changed.0.is_empty()
                || old.pointer != self.pointer()
                || old.drawing != imp.picture.borrow().drawing
            {
                self.emit_by_name::<()>("cells-changed", &[&changed]);
            }
        } else {
            self.emit_by_name::<()>("resized", &[]);
        }
        if imp.flags_left.replace(flags_left) != flags_left {
            self.notify_flags_left();
        }
        if hiding_changed {
            self.notify_hidden();
        }
    }

    pub(super) fn show_face(&self, cell: Cell, face: Face) {
        self.imp().picture.borrow_mut().looks[cell].face = face;
        self.emit_by_name::<()>("cells-changed", &[&Cells(vec![cell])]);
    }

    pub(super) fn show_time(&self, elapsed_ms: u64) {
        let seconds = elapsed_ms / 1000;
        if self.imp().seconds.replace(seconds) != seconds {
            self.notify_seconds();
        }
    }
}
