//! Which part of the board is where on the screen: zoom, scrolling, and the cell at a point.

use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::{BoardGrid, LARGEST_SIDE};
use crate::app::{Command, Settings};
use crate::game::{Cell, Place};

const SMALLEST_SIDE: i32 = *Settings::CELL_SIZES.start() as i32;
const ZOOM_STEP: f64 = 1.2;

impl BoardGrid {
    /// Scrolls as little as shows the cell and its neighbours.
    pub fn scroll_to(&self, cell: Cell) {
        let Some(viewport) = self.viewport() else {
            return;
        };
        let ((left, top), side) = (self.imp().origin.get(), self.imp().side.get());
        let (row, column) = self.model().size().row_column(cell);
        let axes = [
            (viewport.hadjustment(), left, column),
            (viewport.vadjustment(), top, row),
        ];
        for (adjustment, origin, index) in axes {
            let start = origin + index as i32 * side;
            if let Some(adjustment) = adjustment {
                adjustment.clamp_page((start - side).into(), (start + 2 * side).into());
            }
        }
    }

    /// Where they do not all fit, the later ones win.
    pub fn keep_in_view(&self, cells: Vec<Cell>) {
        if self.imp().kept_in_view.replace(cells.clone()) != cells {
            self.scroll_to_kept();
        }
    }

    /// Not at once, since this may be the middle of a layout.
    pub(super) fn scroll_to_kept(&self) {
        if !self.imp().kept_in_view.borrow().is_empty() {
            let grid = self.clone();
            glib::idle_add_local_once(move || {
                let cells = grid.imp().kept_in_view.borrow().clone();
                cells.into_iter().for_each(|cell| grid.scroll_to(cell));
            });
        }
    }

    /// The side of a cell in pixels.
    pub fn side(&self) -> i32 {
        self.imp().zoom.get().unwrap_or(self.imp().side.get())
    }

    /// Fixes the cells at a larger or a smaller size. What is at `anchor` on the window's surface,
    /// or else in the middle of the view, stays there as far as scrolling allows.
    pub fn zoom(&self, steps: i32, anchor: Option<(f64, f64)>) {
        let before = self.side().max(1);
        let after = (f64::from(before) * ZOOM_STEP.powi(steps)).round() as i32;
        let after = after.clamp(SMALLEST_SIDE, LARGEST_SIDE);
        let settings = Settings {
            cell_size: after as u16,
            ..self.preferences().clone()
        };
        self.send(Command::Configure(Box::new(settings)));

        let (Some(viewport), size) = (self.viewport(), self.model().size()) else {
            return;
        };
        let anchor = anchor.and_then(|point| from_surface(&viewport, point));
        let axes = [
            (viewport.hadjustment(), size.width(), anchor.map(|(x, _)| x)),
            (
                viewport.vadjustment(),
                size.height(),
                anchor.map(|(_, y)| y),
            ),
        ];
        for (scroll, cells, anchor) in axes {
            let Some(scroll) = scroll else { continue };
            let [before, after] = [before, after].map(|side| f64::from(side) * cells as f64);
            let (page, anchor) = (
                scroll.page_size(),
                anchor.unwrap_or(scroll.page_size() / 2.0),
            );
            let margin = (page - before).max(0.0) / 2.0;
            let share = (scroll.value() + anchor - margin) / before;
            // The layout would set this only after the value had been clamped to the old one.
            scroll.set_upper(after.max(page));
            scroll.set_value((share * after - anchor).round());
        }
    }

    pub fn set_least_side(&self, side: i32) {
        if self.imp().least_side.replace(side) != side {
            self.queue_resize();
        }
    }

    pub(super) fn set_cell_size(&self, size: u16) {
        let zoom = (size > 0).then_some(size.into());
        if self.imp().zoom.replace(zoom) != zoom {
            self.queue_resize();
        }
    }

    /// The cell at a point of the window's surface, as events give it.
    pub(in crate::ui::board) fn cell_under(&self, point: (f64, f64)) -> Option<Cell> {
        self.model().size().cell_under(self.place_under(point)?)
    }

    /// The cell at a point of this widget.
    pub(in crate::ui::board) fn cell_at(&self, x: f64, y: f64) -> Option<Cell> {
        self.model().size().cell_under(self.place_at(x, y)?)
    }

    pub(in crate::ui::board) fn place_under(&self, point: (f64, f64)) -> Option<Place> {
        from_surface(self, point).and_then(|(x, y)| self.place_at(x, y))
    }

    /// A point of this widget in cells, unless that part is scrolled out of sight.
    pub(in crate::ui::board) fn place_at(&self, x: f64, y: f64) -> Option<Place> {
        let viewport = self.viewport()?;
        let (view_x, view_y) = self.translate_coordinates(&viewport, x, y)?;
        let ((left, top), side) = (self.imp().origin.get(), self.imp().side.get().max(1));
        let cells = |at: f64, origin: i32| (at - f64::from(origin)) / f64::from(side);
        // Not `contains`, which would restyle the window in the middle of every press.
        let is_within = |at: f64, length: i32| (0.0..f64::from(length)).contains(&at);
        (is_within(view_x, viewport.width()) && is_within(view_y, viewport.height()))
            .then(|| (cells(x, left), cells(y, top)))
    }

    pub(super) fn viewport(&self) -> Option<gtk::Viewport> {
        self.parent().and_downcast()
    }

    /// Only these are drawn.
    pub(super) fn rows_in_view(&self) -> std::ops::Range<usize> {
        let ((_, top), side) = (self.imp().origin.get(), self.imp().side.get());
        let row_at = |y: f64| ((y - f64::from(top)) / f64::from(side.max(1))) as usize;
        let scroll = self.viewport().and_then(|viewport| viewport.vadjustment());
        scroll.map_or(0..usize::MAX, |scroll| {
            row_at(scroll.value())..row_at(scroll.value() + scroll.page_size()) + 1
        })
    }
}

fn from_surface(widget: &impl IsA<gtk::Widget>, (x, y): (f64, f64)) -> Option<(f64, f64)> {
    let native = widget.native()?;
    let (shadow_x, shadow_y) = native.surface_transform();
    native.translate_coordinates(widget, x - shadow_x, y - shadow_y)
}
