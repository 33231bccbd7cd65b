//! Which part of the board is where on the screen: zoom, scrolling, and the cell at a point.

use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::{BoardGrid, LARGEST_SIDE};
use crate::game::Cell;

const SMALLEST_SIDE: i32 = 8;

impl BoardGrid {
    /// Scrolls as little as shows the cell and its neighbours.
    pub(crate) fn scroll_to(&self, cell: Cell) {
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

    /// Makes the cells larger or smaller by a factor, or fits them to the window.
    pub(crate) fn zoom(&self, factor: Option<f64>) {
        let side = self.imp().zoom.get().unwrap_or(self.imp().side.get());
        let zoomed = |factor: f64| (f64::from(side) * factor).round() as i32;
        self.imp()
            .zoom
            .set(factor.map(|factor| zoomed(factor).clamp(SMALLEST_SIDE, LARGEST_SIDE)));
        self.queue_resize();
    }

    /// The cell at a point of this widget, unless that part is scrolled out of sight.
    pub(in crate::ui::board) fn cell_at(&self, x: f64, y: f64) -> Option<Cell> {
        let viewport = self.viewport()?;
        let (view_x, view_y) = self.translate_coordinates(&viewport, x, y)?;
        let ((left, top), side) = (self.imp().origin.get(), self.imp().side.get().max(1));
        let index =
            |at: f64, origin: i32| usize::try_from((at.floor() as i32 - origin).div_euclid(side));
        let cell = self
            .model()
            .size()
            .cell(index(y, top).ok()?, index(x, left).ok()?);
        cell.filter(|_| viewport.contains(view_x, view_y))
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
