//! Which part of the board is where on the screen: zoom, scrolling, and the cell at a point.

use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::{BoardGrid, LARGEST_SIDE};
use crate::app::{Command, Settings};
use crate::game::{Cell, Place, Point};

const SMALLEST_SIDE: i32 = *Settings::CELL_SIZES.start() as i32;
const ZOOM_STEP: f64 = 1.2;
/// A finger misses cells below the first of these sides, and gets the second.
const TOO_SMALL_FOR_FINGER: i32 = 28;
const FINGER_SIDE: i32 = 40;
/// The same for the writing of a proof.
const TOO_SMALL_FOR_PROOF: i32 = 26;
const PROOF_SIDE: i32 = 40;

impl BoardGrid {
    /// Scrolls as little as shows the cell and its neighbours.
    pub fn scroll_to(&self, cell: Cell) {
        let Some(viewport) = self.viewport() else {
            return;
        };
        let ((left, top), side) = (self.imp().origin.get(), self.imp().sprites.side());
        let (row, column) = self.model().size().row_column(cell);
        let axes = [
            (viewport.hadjustment(), left, column),
            (viewport.vadjustment(), top, row),
        ];
        for (adjustment, origin, index) in axes {
            let start = origin + index as f64 * side;
            if let Some(adjustment) = adjustment {
                adjustment.clamp_page(start - side, start + 2.0 * side);
            }
        }
    }

    /// Where they do not all fit, the later ones win.
    pub fn keep_in_view(&self, cells: Vec<Cell>) {
        if self.imp().kept_in_view.replace(cells.clone()) != cells {
            self.scroll_to_kept();
        }
    }

    /// Enlarges small cells for a proof, as far as its `scope` still fits the view.
    /// An empty one brings back the size that they had.
    pub fn come_close(&self, scope: Vec<Cell>) {
        let (imp, size) = (self.imp(), self.model().size());
        let Some(view) = self.viewport() else {
            return;
        };
        let old = imp.proof_scope.replace(scope.clone());
        if old == scope {
            return;
        }
        let was_close = imp.close_up.take().is_some();
        let places = (if scope.is_empty() { &old } else { &scope }).iter();
        let (rows, columns): (Vec<_>, Vec<_>) = places.map(|&cell| size.row_column(cell)).unzip();
        let [(x, across), (y, down)] = [columns, rows].map(|axis| {
            let (first, last) = (
                axis.iter().min().unwrap_or(&0),
                axis.iter().max().unwrap_or(&0),
            );
            // The cells round its numbers belong to it.
            ((first + last + 1) as f64 / 2.0, (last - first + 3) as i32)
        });
        let fitting =
            (view.width() / size.width() as i32).min(view.height() / size.height() as i32);
        let usual =
            (self.chosen_side()).unwrap_or(fitting.clamp(imp.least_side.get(), LARGEST_SIDE));
        let close = (view.width() / across)
            .min(view.height() / down)
            .min(PROOF_SIDE);
        let comes = !scope.is_empty() && usual < TOO_SMALL_FOR_PROOF && close > usual;
        if comes || was_close {
            imp.close_up.set(comes.then_some(close));
            imp.side.set(if comes { close } else { usual });
            self.queue_resize();
            self.pin((x, y), self.middle().unwrap_or_default());
        }
    }

    /// Of the view, on the window's surface.
    fn middle(&self) -> Option<Point> {
        let view = self.viewport()?;
        to_surface(
            &view,
            f64::from(view.width()) / 2.0,
            f64::from(view.height()) / 2.0,
        )
    }

    /// Not at once, since this may be the middle of a layout.
    pub(super) fn scroll_to_kept(&self) {
        let grid = self.clone();
        glib::idle_add_local_once(move || {
            let cursor = grid.imp().uses_keys.get().then(|| grid.cursor_cell());
            let kept = grid.imp().kept_in_view.borrow().clone();
            (cursor.into_iter().chain(kept)).for_each(|cell| grid.scroll_to(cell));
        });
    }

    /// The side of a cell in pixels.
    pub fn side(&self) -> i32 {
        self.chosen_side().unwrap_or(self.imp().side.get())
    }

    pub(super) fn chosen_side(&self) -> Option<i32> {
        let imp = self.imp();
        (imp.close_up.get().or(imp.pinched.get())).or(imp.zoom.get())
    }

    /// Fixes the cells at a larger or a smaller size. What is at `anchor` on the window's surface,
    /// or else in the middle of the view, stays there as far as scrolling allows.
    pub fn zoom(&self, steps: i32, anchor: Option<Point>) {
        let side = (f64::from(self.side()) * ZOOM_STEP.powi(steps)).round() as i32;
        let anchor = anchor.or_else(|| self.middle()).unwrap_or_default();
        let place = self.place_in_view(anchor);
        self.keep_side(side.clamp(SMALLEST_SIDE, LARGEST_SIDE));
        self.pin(place, anchor);
    }

    pub fn fit(&self) {
        self.keep_side(0);
    }

    fn keep_side(&self, side: i32) {
        self.imp().close_up.take();
        self.imp().pinched.take();
        self.queue_resize();
        let settings = Settings {
            cell_size: side as u16,
            ..self.preferences().clone()
        };
        self.send(
            Command::Configure(Box::new(settings)),
            gtk::gdk::CURRENT_TIME,
        );
    }

    /// Brings a place on the board under fingers, with cells of this side. They shrink no further
    /// than shows the whole board.
    pub(in crate::ui::board) fn carry(&self, place: Place, to: Point, side: i32) {
        if let Some(view) = self.parent().and_then(|viewport| viewport.parent()) {
            let size = self.model().size();
            let whole =
                (view.width() / size.width() as i32).min(view.height() / size.height() as i32);
            let side = side
                .max(whole.max(SMALLEST_SIDE).min(self.side()))
                .min(LARGEST_SIDE);
            if side != self.side() {
                self.imp().close_up.take();
                let fits = side == whole && side >= self.imp().least_side.get();
                let follows_window = fits && self.imp().zoom.get().is_none();
                self.imp().pinched.set((!follows_window).then_some(side));
                self.imp().side.set(side);
                self.queue_resize();
            }
        }
        self.pin(place, to);
    }

    /// Returns whether the cells were too small. A size that the player has fixed stands.
    pub(in crate::ui::board) fn enlarge_for_finger(&self, point: Point) -> bool {
        let is_small = self.side() < TOO_SMALL_FOR_FINGER && self.imp().zoom.get().is_none();
        if is_small {
            self.carry(self.place_in_view(point), point, FINGER_SIDE);
        }
        is_small
    }

    /// The place that the next frame has at a point of the window's surface.
    pub(in crate::ui::board) fn place_in_view(&self, point: Point) -> Place {
        let [x, y] = self.axes(point).map(|axis| {
            axis.map_or(0.0, |(scroll, cells, side, at)| {
                let margin = (scroll.page_size() - cells * side).max(0.0) / 2.0;
                (scroll.value() + at - margin) / side
            })
        });
        (x, y)
    }

    /// Scrolls a place to a point of the window's surface.
    fn pin(&self, (x, y): Place, point: Point) {
        for (axis, place) in self.axes(point).into_iter().zip([x, y]) {
            if let Some((scroll, cells, side, at)) = axis {
                // The layout would set this only after the value had been clamped to the old one.
                scroll.set_upper((cells * side).max(scroll.page_size()));
                scroll.set_value((place * side - at).round());
            }
        }
    }

    /// Across and down: the scrolling, the number of cells, their side, and `point` in the view.
    fn axes(&self, point: Point) -> [Option<(gtk::Adjustment, f64, f64, f64)>; 2] {
        let (size, side) = (self.model().size(), f64::from(self.side().max(1)));
        [true, false].map(|across| {
            let view = self.viewport()?;
            let (x, y) = from_surface(&view, point)?;
            Some(match across {
                true => (view.hadjustment()?, size.width() as f64, side, x),
                false => (view.vadjustment()?, size.height() as f64, side, y),
            })
        })
    }

    pub fn set_least_side(&self, side: i32) {
        if self.imp().least_side.replace(side) != side {
            self.queue_resize();
        }
    }

    pub(super) fn set_cell_size(&self, size: u16) {
        let zoom = (size > 0).then_some(size.into());
        if self.imp().zoom.replace(zoom) != zoom {
            self.imp().pinched.take();
            self.queue_resize();
        }
    }

    /// The cell at a point of the window's surface, as events give it.
    pub(in crate::ui::board) fn cell_under(&self, point: (f64, f64)) -> Option<Cell> {
        self.model().size().cell_under(self.place_under(point)?)
    }

    pub(in crate::ui::board) fn to_surface(&self, x: f64, y: f64) -> Option<Point> {
        to_surface(self, x, y)
    }

    pub(in crate::ui::board) fn place_under(&self, point: (f64, f64)) -> Option<Place> {
        from_surface(self, point).and_then(|(x, y)| self.place_at(x, y))
    }

    /// A point of this widget in cells, unless that part is scrolled out of sight.
    fn place_at(&self, x: f64, y: f64) -> Option<Place> {
        let viewport = self.viewport()?;
        let (view_x, view_y) = self.translate_coordinates(&viewport, x, y)?;
        let ((left, top), side) = (self.imp().origin.get(), self.imp().sprites.side());
        let cells = |at: f64, origin: f64| (at - origin) / side;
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
        let ((_, top), side) = (self.imp().origin.get(), self.imp().sprites.side());
        let row_at = |y: f64| ((y - top) / side) as usize;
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

fn to_surface(widget: &impl IsA<gtk::Widget>, x: f64, y: f64) -> Option<Point> {
    let native = widget.native()?;
    let (shadow_x, shadow_y) = native.surface_transform();
    let (x, y) = widget.translate_coordinates(&native, x, y)?;
    Some((x + shadow_x, y + shadow_y))
}
