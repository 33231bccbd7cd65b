//! The grid's picture: its rows, and over them a proof, the cursor, a pointer and holds.

use glib::clone;
use gtk::graphene::{Point, Rect};
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::BoardGrid;
use crate::game::{Cell, Place};
use crate::ui::board::proof::Overlay;
use crate::ui::board::sprites::Sprite;
use crate::ui::board::{art, raster};

/// The ring of a hold is at least this wide in pixels, so that it shows round a fingertip.
const HOLD_WIDTH: f64 = 84.0;
/// A tap is over before this share of a hold, and so shows no ring.
const HOLD_SHOWS_FROM: f64 = 0.25;

impl BoardGrid {
    pub(super) fn draw(&self, snapshot: &gtk::Snapshot) {
        let (imp, model) = (self.imp(), self.model());
        let (side, (left, top)) = (imp.sprites.side(), imp.origin.get());
        let shift = |x: f64, y: f64| snapshot.translate(&Point::new(x as f32, y as f32));
        // At a scale such as 125%, a widget can start between two of the screen's pixels.
        let (scale, (x, y)) = (
            raster::scale(self.upcast_ref()),
            self.to_surface(left, top).unwrap_or_default(),
        );
        shift(
            (x * scale).round() / scale - x,
            (y * scale).round() / scale - y,
        );
        let rows = self.rows_in_view();
        for row in imp.rows.borrow().iter().skip(rows.start).take(rows.len()) {
            self.snapshot_child(row, snapshot);
        }
        shift(left, top);
        let append = |sprite, (x, y): Place| {
            snapshot.save();
            shift((x - 0.5) * side, (y - 0.5) * side);
            imp.sprites.append(snapshot, self.upcast_ref(), sprite);
            snapshot.restore();
        };
        let draw_cursor = || {
            if imp.uses_keys.get() && self.focus_child().is_some() {
                append(Sprite::Cursor, self.centre(self.cursor_cell()));
            }
        };
        let overlay = Overlay {
            snapshot,
            widget: self.upcast_ref(),
            model: &model,
            palette: imp.sprites.palette(),
            side,
        };
        match model.drawing() {
            Some(drawing) => overlay.draw(&drawing, draw_cursor),
            None => draw_cursor(),
        }
        model.pointer().inspect(|&at| append(Sprite::Pointer, at));
        for &(cell, share) in imp.holds.borrow().iter() {
            let (width, (x, y)) = (HOLD_WIDTH.max(side * 1.3), self.centre(cell));
            let (x, y) = (x * side - width / 2.0, y * side - width / 2.0);
            let bounds = Rect::new(x as f32, y as f32, width as f32, width as f32);
            let cr = snapshot.append_cairo(&bounds);
            cr.translate(x, y);
            cr.scale(width, width);
            art::progress(&cr, share, overlay.palette.flag, overlay.palette.open);
        }
    }

    /// The cells under fingers, each with how far its hold has come.
    pub(in crate::ui::board) fn show_holds(&self, mut holds: Vec<(Cell, f64)>) {
        holds.retain(|&(_, share)| share >= HOLD_SHOWS_FROM);
        if self.imp().holds.replace(holds.clone()) != holds {
            self.queue_draw();
        }
    }

    /// A layout may bring another scale, or move the board off the screen's pixels.
    pub(super) fn follow_scale(&self) {
        let Some(surface) = self.native().and_then(|native| native.surface()) else {
            return;
        };
        let allocate = clone!(
            #[weak(rename_to = grid)]
            self,
            move |_: &gtk::gdk::Surface, _: &_| grid
                .imp()
                .rows
                .borrow()
                .iter()
                .for_each(WidgetExt::queue_resize)
        );
        surface.connect_notify_local(Some("scale"), allocate.clone());
        surface.connect_notify_local(Some("scale-factor"), allocate);
        surface.connect_layout(clone!(
            #[weak(rename_to = grid)]
            self,
            move |_, _, _| {
                if raster::scale(grid.upcast_ref()).fract() > 0.0 {
                    grid.queue_draw();
                }
            }
        ));
    }

    pub(super) fn repaint(&self) {
        self.imp().sprites.forget();
        let cells = self.model().size().cells();
        (cells.filter_map(|cell| self.button(cell))).for_each(|button| button.queue_draw());
    }

    fn centre(&self, cell: Cell) -> Place {
        let (row, column) = self.model().size().row_column(cell);
        (column as f64 + 0.5, row as f64 + 0.5)
    }
}
