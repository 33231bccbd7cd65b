//! One cached image for each way that a cell can look.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;

use gtk::prelude::*;
use gtk::{graphene, gsk};

use super::palette::Palette;
use super::{art, painter, raster, styles};
use crate::app::{BoardStyle, Face, Look};

/// The width of a replay's pointer, in cells.
const POINTER_WIDTH: f32 = 0.95;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Appearance {
    pub(super) look: Look,
    pub(super) pressed: bool,
    pub(super) cursor: bool,
}

/// Shared by all the cells of a grid.
#[derive(Default)]
pub(super) struct Sprites {
    side: Cell<i32>,
    style: Cell<BoardStyle>,
    nodes: RefCell<HashMap<Appearance, Option<gsk::RenderNode>>>,
    blank_row: RefCell<Option<(Face, gsk::RenderNode)>>,
}

impl Sprites {
    /// Returns whether that is another style than before.
    pub(super) fn set_style(&self, style: BoardStyle) -> bool {
        self.style.replace(style) != style
    }

    /// To be called when the style, the font or the screen's scale has changed.
    pub(super) fn forget(&self) {
        self.nodes.borrow_mut().clear();
        self.blank_row.take();
    }

    /// The image that all blank rows of this face share, as a new or paused board has no other.
    pub(super) fn blank_row(
        &self,
        face: Face,
        width: i32,
        draw: impl FnOnce() -> Option<gsk::RenderNode>,
    ) -> Option<gsk::RenderNode> {
        let kept = (self.blank_row.take())
            .filter(|(kept, row)| *kept == face && row.bounds().width() == width as f32);
        let row = kept.map(|(_, row)| row).or_else(draw)?;
        self.blank_row.replace(Some((face, row.clone())));
        Some(row)
    }

    pub(super) fn append(
        &self,
        snapshot: &gtk::Snapshot,
        widget: &gtk::Widget,
        side: i32,
        appearance: Appearance,
    ) {
        if self.side.replace(side) != side {
            self.forget();
        }
        let draw = || {
            let drawing = painter::paint(widget, side, self.palette(), appearance)?;
            raster::flatten(widget, &drawing, (side, side))
        };
        if let Some(node) = self
            .nodes
            .borrow_mut()
            .entry(appearance)
            .or_insert_with(draw)
        {
            snapshot.append_node(node);
        }
    }

    /// A replay's pointer, as a halo through which the cell can be read.
    pub(super) fn append_pointer(&self, snapshot: &gtk::Snapshot, (x, y): (f32, f32), side: f32) {
        let width = side * POINTER_WIDTH;
        let bounds = graphene::Rect::new(x - width / 2.0, y - width / 2.0, width, width);
        let (cr, palette) = (snapshot.append_cairo(&bounds), self.palette());
        cr.translate(bounds.x().into(), bounds.y().into());
        cr.scale(width.into(), width.into());
        art::halo(&cr, palette.ring, palette.ink);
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
