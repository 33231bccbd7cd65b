//! One cached image for each way that a cell can look.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;

use gtk::prelude::*;
use gtk::{cairo, graphene, gsk, pango};

use super::palette::{BLACK, Colour, Palette, WHITE};
use super::{art, raster};
use crate::app::{Accent, BoardStyle, Face, Look};

/// Below this side in pixels, odds leave out the percent sign.
const ROOM_FOR_PERCENT_SIGN: i32 = 40;
/// As a share of the side.
const WIDEST_TEXT: f64 = 0.74;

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
    blank_row: RefCell<Option<gsk::RenderNode>>,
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

    /// The image that all rows of plain covered cells share, as a new board has no other.
    pub(super) fn blank_row(
        &self,
        width: i32,
        draw: impl FnOnce() -> Option<gsk::RenderNode>,
    ) -> Option<gsk::RenderNode> {
        let kept = self
            .blank_row
            .take()
            .filter(|row| row.bounds().width() == width as f32);
        let row = kept.or_else(draw);
        self.blank_row.replace(row.clone());
        row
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
        let mut nodes = self.nodes.borrow_mut();
        if let Some(node) = nodes
            .entry(appearance)
            .or_insert_with(|| draw(widget, side, appearance))
        {
            snapshot.append_node(node);
        }
    }
}

fn draw(widget: &gtk::Widget, side: i32, appearance: Appearance) -> Option<gsk::RenderNode> {
    let style = adw::StyleManager::default();
    let palette = Palette::for_style(style.is_dark(), style.is_high_contrast());
    let sprite = Sprite {
        side,
        palette,
        appearance,
    };
    let snapshot = gtk::Snapshot::new();
    let cr = snapshot.append_cairo(&graphene::Rect::new(0.0, 0.0, side as f32, side as f32));
    cr.scale(side.into(), side.into());
    sprite.draw_ground(&cr);
    sprite.draw_symbol(&cr);
    sprite.draw_rings(&cr);
    drop(cr);
    sprite.draw_text(widget, &snapshot);
    raster::flatten(widget, &snapshot.to_node()?, (side, side))
}

struct Sprite {
    side: i32,
    palette: &'static Palette,
    appearance: Appearance,
}

impl Sprite {
    /// A share of the side, rounded to whole pixels so that edges are sharp.
    fn snapped(&self, share: f64) -> f64 {
        let side = f64::from(self.side);
        (side * share).round().max(1.0) / side
    }

    fn gap(&self) -> f64 {
        self.snapped(0.03)
    }

    fn radius(&self) -> f64 {
        self.snapped(0.12)
    }

    fn is_raised(&self) -> bool {
        !self.appearance.look.face.is_open() && !self.appearance.pressed
    }

    fn ground(&self) -> Colour {
        let (palette, Look { face, accent, odds }) = (self.palette, self.appearance.look);
        match (face, accent, odds) {
            (Face::Exploded, ..) => palette.exploded,
            (Face::FoundMine { .. }, ..) => palette.found,
            _ if self.appearance.pressed => palette.open.mix(palette.covered, 0.25),
            (_, Some(Accent::Clue | Accent::Support), _) => palette.clue,
            (Face::Open(_) | Face::Mine { .. }, ..) => palette.open,
            (_, Some(Accent::Safe | Accent::Start), _) => palette.safe,
            (_, Some(Accent::Mine), _) => palette.risky,
            (_, _, Some(percent)) => palette.odds(percent),
            _ => palette.covered,
        }
    }

    fn draw_ground(&self, cr: &cairo::Context) {
        let (gap, radius, ground) = (self.gap(), self.radius(), self.ground());
        art::rounded(cr, gap, 0.0, radius);
        if self.is_raised() {
            art::fill(cr, ground.mix(BLACK, 0.17));
            art::rounded(cr, gap, self.snapped(0.06), radius);
        }
        art::fill(cr, ground);
        if let Some(edge) = self.palette.edge {
            self.ring(cr, edge, self.snapped(0.0));
        }
    }

    fn draw_symbol(&self, cr: &cairo::Context) {
        let (palette, ground) = (self.palette, self.ground());
        let Look { face, accent, odds } = self.appearance.look;
        match face {
            Face::Flag if odds.is_some() => {
                art::placed(cr, (0.5, 0.29), 0.56, || {
                    art::flag(cr, palette.ink, palette.ink)
                });
            }
            Face::Flag => art::flag(cr, palette.flag, palette.ink),
            Face::WrongFlag => {
                art::flag(
                    cr,
                    palette.flag.mix(ground, 0.4),
                    palette.ink.mix(ground, 0.5),
                );
                art::cross(cr, palette.ink, 0.075);
            }
            Face::Mine { flagged: false } => art::mine(cr, palette.ink, ground),
            Face::Mine { flagged: true } => {
                art::placed(cr, (0.42, 0.58), 0.85, || {
                    art::mine(cr, palette.ink, ground)
                });
                art::placed(cr, (0.76, 0.27), 0.56, || {
                    art::flag(cr, palette.flag, palette.ink)
                });
            }
            Face::Exploded => art::placed(cr, (0.5, 0.5), 1.12, || art::mine(cr, WHITE, ground)),
            Face::FoundMine { flagged: true } => art::flag(cr, WHITE, WHITE),
            Face::FoundMine { flagged: false } => {
                art::placed(cr, (0.5, 0.47), 0.92, || art::mine(cr, WHITE, ground));
            }
            Face::Covered if odds.is_none() => match accent {
                Some(Accent::Safe) => art::tick(cr, palette.ink),
                Some(Accent::Start) => art::target(cr, palette.ink),
                Some(Accent::Mine) => {
                    art::placed(cr, (0.5, 0.48), 0.8, || art::mine(cr, palette.ink, ground));
                }
                _ => {}
            },
            Face::Covered | Face::Question | Face::Open(_) => {}
        }
    }

    fn draw_rings(&self, cr: &cairo::Context) {
        let width = self.snapped(0.06);
        match self.appearance.look.accent {
            Some(Accent::Clue) => self.ring(cr, self.palette.ring, width),
            Some(Accent::Support) => self.ring(
                cr,
                self.palette.ring.mix(self.palette.clue, 0.55),
                self.snapped(0.0),
            ),
            Some(Accent::Safe | Accent::Mine) => self.ring(cr, self.palette.ink, width),
            Some(Accent::Guess) => {
                cr.set_dash(&[0.09, 0.14], 0.0);
                self.ring(cr, self.palette.ink, width);
                cr.set_dash(&[], 0.0);
            }
            Some(Accent::Start) | None => {}
        }
        if self.appearance.cursor {
            // Two tones, so that it stands out on every ground.
            let width = width.max(2.0 / f64::from(self.side));
            art::rounded(cr, width, 0.0, self.radius());
            art::stroke(cr, self.palette.open, width * 2.0);
            art::rounded(cr, width * 0.625, 0.0, self.radius());
            art::stroke(cr, self.palette.ink, width * 1.25);
        }
    }

    fn ring(&self, cr: &cairo::Context, colour: Colour, width: f64) {
        art::rounded(
            cr,
            self.gap() + width / 2.0,
            0.0,
            self.radius() - width / 2.0,
        );
        art::stroke(cr, colour, width);
    }

    /// The text on the cell, with its colour and its height as a share of the side.
    fn text(&self) -> Option<(String, Colour, f64)> {
        let (ink, Look { face, accent, odds }) = (self.palette.ink, self.appearance.look);
        match (face, odds) {
            (Face::Open(number @ 1..=8), _) => Some((
                number.to_string(),
                self.palette.numbers[usize::from(number) - 1],
                0.6,
            )),
            (Face::Flag, Some(odds)) if self.side < ROOM_FOR_PERCENT_SIGN => {
                Some((odds.to_string(), ink, 0.34))
            }
            (_, Some(odds)) if self.side >= ROOM_FOR_PERCENT_SIGN => {
                Some((format!("{odds}%"), ink, 0.29))
            }
            (_, Some(odds)) => Some((odds.to_string(), ink, if odds < 100 { 0.46 } else { 0.38 })),
            (Face::Question, None) => Some(("?".into(), ink, 0.6)),
            (Face::Covered, None) if accent == Some(Accent::Guess) => Some(("?".into(), ink, 0.5)),
            _ => None,
        }
    }

    fn draw_text(&self, widget: &gtk::Widget, snapshot: &gtk::Snapshot) {
        let Some((text, colour, height)) = self.text() else {
            return;
        };
        let side = f64::from(self.side);
        let layout = widget.create_pango_layout(Some(&text));
        let mut font = layout.context().font_description().unwrap_or_default();
        font.set_absolute_size(side * height * f64::from(pango::SCALE));
        font.set_weight(if height < 0.5 {
            pango::Weight::Bold
        } else {
            pango::Weight::Ultrabold
        });
        layout.set_font_description(Some(&font));
        let overflow = f64::from(layout.pixel_extents().0.width()) / (side * WIDEST_TEXT);
        if overflow > 1.0 {
            font.set_absolute_size(f64::from(font.size()) / overflow);
            layout.set_font_description(Some(&font));
        }
        let (ink, _) = layout.pixel_extents();
        let lift = match self.appearance.look.face {
            // The odds go under the flag.
            Face::Flag => -0.19,
            _ if self.is_raised() => 0.03,
            _ => 0.0,
        };
        let lift = (side * lift).round() as i32;
        let x = (self.side - ink.width()) / 2 - ink.x();
        let y = (self.side - ink.height() + 1) / 2 - ink.y() - lift;
        snapshot.translate(&graphene::Point::new(x as f32, y as f32));
        snapshot.append_layout(&layout, &colour.rgba());
    }
}
