//! One cached image for each way that a cell can look.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::rc::{Rc, Weak};

use gtk::prelude::*;
use gtk::{cairo, graphene, gsk};

use super::palette::Palette;
use super::{art, painter, raster, styles};
use crate::app::{BoardStyle, Look};

/// The width of a replay's pointer, in cells.
const POINTER_WIDTH: f64 = 0.95;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Appearance {
    pub(super) look: Look,
    pub(super) pressed: bool,
}

/// Each is as large as a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Sprite {
    Cell(Appearance),
    Cursor,
    /// A replay's pointer, as a halo through which the cell can be read.
    Pointer,
}

/// Shared by all the cells of a grid.
#[derive(Default)]
pub(super) struct Sprites {
    /// A cell's side in the screen's pixels, and how many of those make one of GTK's.
    size: Cell<(i32, f64)>,
    style: Cell<BoardStyle>,
    nodes: RefCell<HashMap<Sprite, Option<gsk::RenderNode>>>,
    strips: RefCell<HashMap<Vec<Appearance>, Weak<gsk::RenderNode>>>,
}

impl Sprites {
    /// Returns whether that is another style than before.
    pub(super) fn set_style(&self, style: BoardStyle) -> bool {
        self.style.replace(style) != style
    }

    /// Rounds down to whole pixels of the screen, so that all cells are sharp and alike.
    /// Returns whether that is another size than before.
    pub(super) fn set_side(&self, side: i32, scale: f64) -> bool {
        let size = (((f64::from(side) * scale) as i32).max(1), scale);
        self.size.replace(size) != size
    }

    /// In GTK's pixels.
    pub(super) fn side(&self) -> f64 {
        match self.size.get() {
            (0, _) => 1.0,
            (pixels, scale) => f64::from(pixels) / scale,
        }
    }

    /// To be called when the style, the font or the size has changed.
    pub(super) fn forget(&self) {
        self.nodes.borrow_mut().clear();
        self.strips.take();
    }

    /// One image of cells side by side. It is shared for as long as any row holds it.
    pub(super) fn strip(
        &self,
        widget: &gtk::Widget,
        cells: &[Appearance],
    ) -> Option<Rc<gsk::RenderNode>> {
        let mut strips = self.strips.borrow_mut();
        if let Some(strip) = strips.get(cells).and_then(Weak::upgrade) {
            return Some(strip);
        }
        let (snapshot, (side, scale)) = (gtk::Snapshot::new(), self.size.get());
        for &cell in cells {
            self.append(&snapshot, widget, Sprite::Cell(cell));
            snapshot.translate(&graphene::Point::new(self.side() as f32, 0.0));
        }
        let (node, size) = (snapshot.to_node()?, (side * cells.len() as i32, side));
        let strip = Rc::new(raster::flatten(widget, size, |cr| {
            cr.scale(scale, scale);
            node.draw(cr);
        })?);
        strips.retain(|_, strip| strip.strong_count() > 0);
        strips.insert(cells.to_vec(), Rc::downgrade(&strip));
        Some(strip)
    }

    pub(super) fn append(&self, snapshot: &gtk::Snapshot, widget: &gtk::Widget, sprite: Sprite) {
        let (side, scale) = self.size.get();
        let paint = |cr: &cairo::Context| {
            let palette = self.palette();
            cr.scale(side.into(), side.into());
            match sprite {
                Sprite::Cell(it) => painter::paint(cr, widget, (side, scale), palette, it),
                Sprite::Cursor => painter::paint_cursor(cr, (side, scale), palette),
                Sprite::Pointer => art::placed(cr, (0.5, 0.5), POINTER_WIDTH, || {
                    art::halo(cr, palette.ring, palette.ink);
                }),
            }
        };
        let mut nodes = self.nodes.borrow_mut();
        let draw = || raster::flatten(widget, (side, side), paint);
        if let Some(node) = nodes.entry(sprite).or_insert_with(draw) {
            snapshot.append_node(node);
        }
    }

    pub(super) fn palette(&self) -> &'static Palette {
        let system = adw::StyleManager::default();
        styles::palette(
            self.style.get(),
            system.is_dark(),
            system.is_high_contrast(),
        )
    }
}
