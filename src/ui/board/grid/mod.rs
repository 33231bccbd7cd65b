//! The grid of toggle buttons, and its binding to the model.

mod caption;
mod cursor;
mod drawing;
mod view;

use std::cell::{Cell as Slot, OnceCell, RefCell};
use std::rc::Rc;

use glib::clone;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::cell_button::{ACTIVATE_CELL, CellButton};
use super::row::Row;
use super::sprites::Sprites;
use super::{keys, pointer, raster, touch};
use crate::app::{Command, Settings};
use crate::game::{Cell, Gesture};
use crate::i18n::tr;
use crate::model::BoardModel;
use crate::ui::compat::accessible;

/// In pixels.
pub const LARGEST_SIDE: i32 = *Settings::CELL_SIZES.end() as i32;

type Sender = dyn Fn(Command, u32);

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct BoardGrid {
        pub(super) model: RefCell<BoardModel>,
        pub(super) settings: RefCell<Settings>,
        pub(super) send: OnceCell<Box<Sender>>,
        pub(super) rows: RefCell<Vec<Row>>,
        /// Buttons of a larger board, kept because destroying them is slow.
        pub(super) spare: RefCell<Vec<CellButton>>,
        pub(super) sprites: Rc<Sprites>,
        /// The side that the player chose, or none to fit the window.
        pub(super) zoom: Slot<Option<i32>>,
        /// The side that fingers gave this board, which comes before that.
        pub(super) pinched: Slot<Option<i32>>,
        /// The cells of a proof, and the side that it is shown at, which comes before all others.
        pub(super) proof_scope: RefCell<Vec<Cell>>,
        pub(super) close_up: Slot<Option<i32>>,
        /// Below this side, a board that should fit scrolls instead.
        pub(super) least_side: Slot<i32>,
        pub(super) side: Slot<i32>,
        pub(super) origin: Slot<(f64, f64)>,
        pub(super) cursor: RefCell<Option<(Cell, CellButton)>>,
        pub(super) uses_keys: Slot<bool>,
        pub(super) caption: caption::Caption,
        /// The cells under fingers, each with how far its hold has come.
        pub(super) holds: RefCell<Vec<(Cell, f64)>>,
        /// The cells that stay in view when the room for the board changes.
        pub(super) kept_in_view: RefCell<Vec<Cell>>,
        /// Where the pointer is on the window's surface, while it is over the board.
        pub(super) hover: Slot<Option<(f64, f64)>>,
        /// The pointer has moved since a key last moved the cursor.
        pub(super) pointer_leads: Slot<bool>,
        pub(super) pressed: RefCell<Vec<CellButton>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for BoardGrid {
        const NAME: &str = "MinesweeperBoardGrid";
        type Type = super::BoardGrid;
        type ParentType = gtk::Widget;

        fn class_init(class: &mut Self::Class) {
            class.set_css_name("minegrid");
            class.set_accessible_role(gtk::AccessibleRole::Grid);
            class.install_action(
                ACTIVATE_CELL,
                Some(glib::VariantTy::UINT32),
                |grid, _, cell| {
                    if let Some(cell) = cell.and_then(glib::Variant::get::<u32>) {
                        grid.activate_cell(cell as Cell);
                    }
                },
            );
        }
    }

    impl ObjectImpl for BoardGrid {
        fn constructed(&self) {
            self.parent_constructed();
            let grid = self.obj();
            accessible::set_label(&*grid, &tr!("Board"));
            let style = adw::StyleManager::default();
            style.connect_dark_notify(clone!(
                #[weak]
                grid,
                move |_| grid.repaint()
            ));
            style.connect_high_contrast_notify(clone!(
                #[weak]
                grid,
                move |_| grid.repaint()
            ));
        }

        fn dispose(&self) {
            self.rows.take().iter().for_each(WidgetExt::unparent);
            self.obj().braille_line().inspect(|line| line.unparent());
        }
    }

    impl WidgetImpl for BoardGrid {
        fn measure(&self, orientation: gtk::Orientation, _: i32) -> (i32, i32, i32, i32) {
            let size = self.model.borrow().size();
            let across = orientation == gtk::Orientation::Horizontal;
            let cells = if across { size.width() } else { size.height() };
            let length = cells as i32 * self.obj().chosen_side().unwrap_or(self.least_side.get());
            (length, length, -1, -1)
        }

        fn size_allocate(&self, width: i32, height: i32, _baseline: i32) {
            let size = self.model.borrow().size();
            let (columns, rows) = (size.width() as i32, size.height() as i32);
            let fitting = (width / columns).min(height / rows).clamp(1, LARGEST_SIDE);
            let grid = self.obj();
            self.side.set(grid.chosen_side().unwrap_or(fitting));
            let scale = raster::scale(grid.upcast_ref());
            if self.sprites.set_side(self.side.get(), scale) {
                grid.repaint();
            }
            let side = self.sprites.side();
            let [across, down] = [columns, rows].map(|cells| f64::from(cells) * side);
            let margin = |room: i32, length: f64| ((f64::from(room) - length) / 2.0).trunc();
            let (left, top) = (margin(width, across), margin(height, down));
            self.origin.set((left, top));
            for (index, row) in (0..).zip(self.rows.borrow().iter()) {
                raster::place(row, (left, top + f64::from(index) * side), (across, side));
            }
            if let Some(line) = grid.braille_line() {
                raster::place(line, (left, top), (across, down));
            }
        }

        fn snapshot(&self, snapshot: &gtk::Snapshot) {
            self.obj().draw(snapshot);
        }

        fn realize(&self) {
            self.parent_realize();
            self.obj().follow_scale();
        }

        fn root(&self) {
            self.parent_root();
            let grid = self.obj();
            let axes = (grid.viewport()).map(|view| [view.hadjustment(), view.vadjustment()]);
            for scroll in axes.into_iter().flatten().flatten() {
                scroll.connect_changed(clone!(
                    #[weak]
                    grid,
                    move |_| {
                        grid.queue_draw();
                        grid.scroll_to_kept();
                    }
                ));
                scroll.connect_value_changed(clone!(
                    #[weak]
                    grid,
                    move |_| grid.queue_draw()
                ));
            }
        }

        /// The whole board is one Tab stop.
        fn focus(&self, _direction: gtk::DirectionType) -> bool {
            let grid = self.obj();
            if grid.focus_child().is_some() {
                return false;
            }
            grid.show_cursor(true);
            self.grab_focus()
        }

        fn grab_focus(&self) -> bool {
            let grid = self.obj();
            (grid.focus_widget(grid.cursor_cell())).is_some_and(|widget| widget.grab_focus())
        }

        fn system_setting_changed(&self, setting: &gtk::SystemSetting) {
            self.parent_system_setting_changed(setting);
            self.obj().repaint();
        }
    }
}

glib::wrapper! {
    pub struct BoardGrid(ObjectSubclass<imp::BoardGrid>)
        @extends gtk::Widget,
        @implements gtk::Buildable, gtk::ConstraintTarget;
}

impl BoardGrid {
    /// Makes the buttons follow `model`, and gives what the player does on them to `send`,
    /// with the time of its event or 0.
    pub fn bind(&self, model: &BoardModel, send: impl Fn(Command, u32) + 'static) {
        self.imp().model.replace(model.clone());
        self.imp().send.get_or_init(|| Box::new(send));
        model.connect_resized(clone!(
            #[weak(rename_to = grid)]
            self,
            move || grid.rebuild()
        ));
        model.connect_cells_changed(clone!(
            #[weak(rename_to = grid)]
            self,
            move |cells| {
                grid.update_caption();
                grid.show_cells(cells.iter().copied());
                grid.queue_draw();
            }
        ));
        pointer::attach(self);
        touch::attach(self);
        keys::attach(self);
        self.rebuild();
    }

    pub fn follow_settings(&self, settings: Settings) {
        if self.imp().sprites.set_style(settings.board_style) {
            self.repaint();
        }
        self.set_cell_size(settings.cell_size);
        self.show_braille(settings.braille_row);
        self.imp().settings.replace(settings);
    }

    pub(super) fn preferences(&self) -> std::cell::Ref<'_, Settings> {
        self.imp().settings.borrow()
    }

    pub fn model(&self) -> BoardModel {
        self.imp().model.borrow().clone()
    }

    pub(super) fn send(&self, command: Command, time: u32) {
        self.imp().send.get().inspect(|send| send(command, time));
    }

    /// The end of a press may go to whatever took the focus, so the press must end then.
    pub(super) fn connect_window_left(&self, end: impl Fn(&Self) + 'static) {
        if let Some(window) = self.root().and_downcast::<gtk::Window>() {
            let grid = self.downgrade();
            window.connect_is_active_notify(move |window| {
                grid.upgrade().filter(|_| !window.is_active()).inspect(&end);
            });
        }
    }

    /// What Space, Enter and a screen reader do.
    pub(super) fn activate_cell(&self, cell: Cell) {
        self.move_cursor(cell);
        self.send(
            Command::Gesture(Gesture::Activate(cell)),
            gtk::gdk::CURRENT_TIME,
        );
    }

    /// Draws exactly these cells pushed in.
    pub(super) fn show_pressed(&self, cells: &[Cell]) {
        let buttons: Vec<_> = cells.iter().filter_map(|&cell| self.button(cell)).collect();
        for old in self.imp().pressed.replace(buttons.clone()) {
            old.restyle(|appearance| appearance.pressed = buttons.contains(&old));
        }
        for button in buttons {
            button.restyle(|appearance| appearance.pressed = true);
        }
    }

    pub fn button(&self, cell: Cell) -> Option<CellButton> {
        let (row, column) = self.imp().model.borrow().size().row_column(cell);
        self.imp().rows.borrow().get(row)?.button(column)
    }

    fn show_cells(&self, cells: impl Iterator<Item = Cell>) {
        let model = self.model();
        for cell in cells {
            if let Some(button) = self.button(cell) {
                button.show(model.size(), cell, model.look(cell));
            }
        }
    }

    /// Gives the grid the model's shape, reusing the buttons that it has.
    fn rebuild(&self) {
        let (imp, size) = (self.imp(), self.model().size());
        self.show_pressed(&[]);
        imp.pinched.take();
        // The first cell is on every board, so the focus is safe there.
        self.move_cursor(0);
        let (mut rows, mut spare) = (imp.rows.take(), imp.spare.take());
        rows.resize_with(rows.len().max(size.height()), || Row::new(&imp.sprites));
        for (index, row) in rows.iter().enumerate() {
            let length = if index < size.height() {
                size.width()
            } else {
                0
            };
            let supply = || spare.pop().unwrap_or_else(|| CellButton::new(&imp.sprites));
            let surplus = row.set_length(length, supply);
            spare.extend(surplus);
        }
        rows.drain(size.height()..).for_each(|row| row.unparent());
        imp.rows.replace(rows.clone());
        imp.spare.replace(spare);
        self.show_cells(size.cells());
        // New rows join last, so that their cells are named before a screen reader hears of them.
        rows.iter()
            .filter(|row| row.parent().is_none())
            .for_each(|row| row.set_parent(self));
        self.move_cursor(0);
        self.queue_resize();
    }
}
