//! Draws one cell: its tile, its symbol, its rings and its text.

use gtk::prelude::*;
use gtk::{cairo, graphene, pango};

use super::art;
use super::palette::{BLACK, Colour, Palette, Shape, WHITE};
use super::sprites::Appearance;
use crate::app::{Accent, Face, Look};

/// Below this side in pixels, odds leave out the percent sign.
const ROOM_FOR_PERCENT_SIGN: f64 = 40.0;
/// As a share of the side.
const WIDEST_TEXT: f64 = 0.74;

/// In a square from 0 to 1, which has `side` of the screen's pixels at this `scale`.
pub(super) fn paint(
    cr: &cairo::Context,
    widget: &gtk::Widget,
    (side, scale): (i32, f64),
    palette: &'static Palette,
    appearance: Appearance,
) {
    let painter = Painter {
        side,
        scale,
        palette,
        appearance,
    };
    painter.draw_tile(cr);
    painter.draw_symbol(cr);
    painter.draw_rings(cr);
    let text = gtk::Snapshot::new();
    painter.draw_text(widget, &text);
    cr.identity_matrix();
    text.to_node().inspect(|text| text.draw(cr));
}

/// Two tones, so that it stands out on every ground.
pub(super) fn paint_cursor(
    cr: &cairo::Context,
    (side, scale): (i32, f64),
    palette: &'static Palette,
) {
    let painter = Painter {
        side,
        scale,
        palette,
        appearance: Appearance::default(),
    };
    let width = painter.snapped(0.06).max(2.0 * painter.snapped(0.0));
    art::rounded(cr, width, 0.0, painter.radius());
    art::stroke(cr, palette.open, width * 2.0);
    art::rounded(cr, width * 0.625, 0.0, painter.radius());
    art::stroke(cr, palette.ink, width * 1.25);
}

struct Painter {
    side: i32,
    scale: f64,
    palette: &'static Palette,
    appearance: Appearance,
}

impl Painter {
    /// A share of the side, rounded to whole pixels so that edges are sharp.
    fn snapped(&self, share: f64) -> f64 {
        let side = f64::from(self.side);
        (side * share).max(self.scale).round() / side
    }

    fn gap(&self) -> f64 {
        match self.palette.shape {
            Shape::Rounded { .. } => self.snapped(0.03),
            Shape::Bevelled { .. } => 0.0,
        }
    }

    fn radius(&self) -> f64 {
        match self.palette.shape {
            Shape::Rounded { .. } => self.snapped(0.12),
            Shape::Bevelled { .. } => 0.0,
        }
    }

    /// The mines of a loss keep their tiles, so the position that lost can still be read.
    fn is_raised(&self) -> bool {
        let Appearance { look, pressed, .. } = self.appearance;
        !matches!(look.face, Face::Open(_) | Face::Exploded | Face::Hidden) && !pressed
    }

    /// The interior's odds are told beside the board, except on a cell that is pointed out.
    fn odds(&self) -> Option<u8> {
        let look = self.appearance.look;
        look.odds.filter(|_| !look.quiet || look.accent.is_some())
    }

    fn ground(&self) -> Colour {
        let (palette, Look { face, accent, .. }) = (self.palette, self.appearance.look);
        match (face, accent, self.odds()) {
            (Face::Exploded, ..) => palette.exploded,
            (Face::FoundMine { .. }, ..) => palette.found,
            _ if self.appearance.pressed => palette.open.mix(palette.covered, 0.25),
            (_, Some(Accent::Clue), _) | (Face::Open(_), Some(Accent::Wasted(_)), _) => {
                palette.clue
            }
            (_, Some(Accent::Broken), _) => palette.exploded,
            (Face::Open(_) | Face::Hidden, ..) => palette.open,
            (Face::WrongFlag, Some(Accent::Safe), _) | (Face::Flag, _, Some(0)) => palette.covered,
            (_, Some(Accent::Supposed { is_mine, .. }), _) => {
                let hue = if is_mine { palette.risky } else { palette.safe };
                hue.mix(palette.covered, 0.45)
            }
            (_, Some(Accent::Safe | Accent::Start), _) => palette.safe,
            (_, Some(Accent::Mine), _) => palette.risky,
            (_, _, Some(percent @ ..100)) => palette.odds(percent),
            _ => palette.covered,
        }
    }

    fn draw_tile(&self, cr: &cairo::Context) {
        let (gap, radius, ground) = (self.gap(), self.radius(), self.ground());
        if self.appearance.look.face == Face::Hidden {
            // No tiles at all: the stripes of neighbours join into one curtain.
            return art::stripes(cr, ground, ground.mix(self.palette.ink, 0.09));
        }
        art::rounded(cr, gap, 0.0, radius);
        match self.palette.shape {
            Shape::Rounded { edge } => {
                if self.is_raised() {
                    art::fill(cr, ground.mix(BLACK, 0.17));
                    art::rounded(cr, gap, self.snapped(0.06), radius);
                }
                art::fill(cr, ground);
                edge.inspect(|&edge| self.ring(cr, edge, self.snapped(0.0)));
            }
            Shape::Bevelled {
                light,
                shadow,
                line,
            } => {
                art::fill(cr, ground);
                match self.is_raised() {
                    true => art::bevel(cr, self.snapped(0.1), light, Some(shadow)),
                    false => art::bevel(cr, self.snapped(0.025), line, None),
                }
            }
        }
    }

    /// A bevel leaves less room than a rounded tile.
    fn symbol_scale(&self) -> f64 {
        match self.palette.shape {
            Shape::Bevelled { .. } if self.is_raised() => 0.92,
            _ => 1.0,
        }
    }

    fn draw_symbol(&self, cr: &cairo::Context) {
        let (palette, ground, look) = (self.palette, self.ground(), self.appearance.look);
        let mine = |centre, scale, colour| {
            art::placed(cr, centre, scale, || art::mine(cr, colour, ground))
        };
        let flag = |centre, scale, cloth, pole| {
            art::placed(cr, centre, scale, || art::flag(cr, cloth, pole))
        };
        let (middle, ink) = ((0.5, 0.48), palette.ink);
        art::placed(cr, (0.5, 0.5), self.symbol_scale(), || {
            if self.draw_ghost(cr) {
                return;
            }
            match (look.face, self.odds()) {
                (Face::Flag, Some(1..100)) => flag((0.5, 0.29), 0.56, ink, ink),
                (Face::WrongFlag, _) | (Face::Flag, Some(0)) => {
                    self.draw_faded_flag(cr);
                    art::cross(cr, ink, 0.075);
                }
                (Face::Flag, _) => art::flag(cr, palette.flag, ink),
                (Face::Mine { flagged: false }, _) => mine(middle, 0.95, ink),
                (Face::Mine { flagged: true }, _) => {
                    art::flag(cr, palette.flag, ink);
                    mine((0.7, 0.71), 0.44, ink);
                }
                (Face::Exploded, _) => mine((0.5, 0.5), 1.12, WHITE),
                (Face::FoundMine { flagged: true }, _) => art::flag(cr, WHITE, WHITE),
                (Face::FoundMine { flagged: false }, _) => mine(middle, 0.92, WHITE),
                (Face::Covered | Face::Question, Some(100)) if look.accent.is_none() => {
                    mine(middle, 0.55, palette.faint_ink());
                }
                (Face::Covered | Face::Question, Some(100)) => mine(middle, 0.8, ink),
                (Face::Covered, None) if look.accent == Some(Accent::Start) => art::target(cr, ink),
                (Face::Covered | Face::Question | Face::Open(_) | Face::Hidden, _) => {}
            }
        });
    }

    fn draw_faded_flag(&self, cr: &cairo::Context) {
        let (palette, ground) = (self.palette, self.ground());
        art::flag(
            cr,
            palette.flag.mix(ground, 0.5),
            palette.ink.mix(ground, 0.55),
        );
    }

    /// What a proof makes of a closed cell, in place of the player's mark. Returns whether there is any.
    fn draw_ghost(&self, cr: &cairo::Context) -> bool {
        let (palette, look, ink) = (self.palette, self.appearance.look, self.palette.ink);
        let symbol = |is_mine, centre, scale, colour| {
            art::placed(cr, centre, scale, || match is_mine {
                true => art::mine(cr, colour, self.ground()),
                false => art::tick(cr, colour),
            });
        };
        match look.accent {
            _ if look.face == Face::WrongFlag || look.odds.is_some() => return false,
            Some(Accent::Safe) => symbol(false, (0.5, 0.5), 1.0, ink),
            Some(Accent::Mine) => symbol(true, (0.5, 0.48), 0.95, ink),
            Some(Accent::Given) => symbol(true, (0.5, 0.48), 0.95, palette.faint_ink()),
            Some(Accent::Doubted) => self.draw_faded_flag(cr),
            // The question mark goes beside it.
            Some(Accent::Supposed {
                is_mine,
                is_premise: true,
            }) => {
                symbol(
                    is_mine,
                    (0.36, 0.48),
                    if is_mine { 0.74 } else { 0.85 },
                    ink,
                );
            }
            Some(Accent::Supposed { is_mine, .. }) => {
                symbol(is_mine, (0.5, 0.48), 0.8, ink.mix(self.ground(), 0.2));
                cr.set_dash(&[0.02, 0.135], 0.0);
                cr.arc(0.5, 0.48, 0.37, 0.0, std::f64::consts::TAU);
                art::stroke(cr, ink, 0.05);
                cr.set_dash(&[], 0.0);
            }
            _ => return false,
        }
        true
    }

    fn draw_rings(&self, cr: &cairo::Context) {
        let width = self.snapped(0.06);
        let look = self.appearance.look;
        if look.played || look.accent == Some(Accent::Guess) {
            cr.set_dash(&[0.09, 0.14], 0.0);
            // A proof's outlines run along the edge.
            let scale = if look.played { 0.8 } else { 1.0 };
            art::placed(cr, (0.5, 0.5), scale, || {
                self.ring(cr, self.palette.ink, width / scale)
            });
            cr.set_dash(&[], 0.0);
        } else if look.accent == Some(Accent::Clue) {
            self.ring(cr, self.palette.ring, width);
        } else if look.overflagged && look.accent.is_none() {
            self.ring(cr, self.palette.flag, width);
        }
        if let Some(Accent::Wasted(waste)) = look.accent {
            art::waste_badge(cr, waste, self.palette.ink, self.palette.open);
        }
    }

    fn ring(&self, cr: &cairo::Context, colour: Colour, width: f64) {
        art::rounded(
            cr,
            self.gap() + width / 2.0,
            0.0,
            (self.radius() - width / 2.0).max(0.0),
        );
        art::stroke(cr, colour, width);
    }

    fn is_premise(&self) -> bool {
        matches!(
            self.appearance.look.accent,
            Some(Accent::Supposed {
                is_premise: true,
                ..
            })
        )
    }

    /// The text on the cell, with its colour, its weight and its height as a share of the side.
    fn text(&self) -> Option<(String, Colour, pango::Weight, f64)> {
        use pango::Weight::{Bold, Normal, Ultrabold};

        let (palette, look) = (self.palette, self.appearance.look);
        let ink = palette.ink;
        let is_ghost = matches!(
            look.accent,
            Some(Accent::Safe | Accent::Mine | Accent::Given | Accent::Supposed { .. })
        );
        Some(match (look.face, self.odds()) {
            _ if self.is_premise() => ("?".into(), ink, Ultrabold, 0.56),
            (Face::Question, None) if is_ghost => return None,
            (Face::Open(number), _) if look.accent == Some(Accent::Broken) => {
                (number.to_string(), WHITE, Ultrabold, 0.6)
            }
            (Face::Open(number @ 1..=8), _) if look.quiet && look.accent.is_none() => {
                (number.to_string(), palette.finished, Normal, 0.54)
            }
            (Face::Open(number @ 1..=8), _) => {
                let colour = palette.numbers[usize::from(number) - 1];
                (number.to_string(), colour, Ultrabold, 0.6)
            }
            (Face::Flag, Some(0)) | (_, Some(100)) => return None,
            (_, Some(odds)) if f64::from(self.side) / self.scale >= ROOM_FOR_PERCENT_SIGN => {
                (format!("{odds}%"), ink, Bold, 0.29)
            }
            (Face::Flag, Some(odds)) => (odds.to_string(), ink, Bold, 0.34),
            (_, Some(odds)) => (odds.to_string(), ink, Bold, 0.46),
            (Face::Question, None) => ("?".into(), ink, Ultrabold, 0.6),
            (Face::Covered, None) if look.accent == Some(Accent::Guess) => {
                ("?".into(), ink, Ultrabold, 0.5)
            }
            _ => return None,
        })
    }

    fn draw_text(&self, widget: &gtk::Widget, snapshot: &gtk::Snapshot) {
        let Some((text, colour, weight, height)) = self.text() else {
            return;
        };
        let side = f64::from(self.side);
        let layout = widget.create_pango_layout(Some(&text));
        let mut font = layout.context().font_description().unwrap_or_default();
        font.set_absolute_size(side * height * f64::from(pango::SCALE));
        font.set_weight(weight);
        layout.set_font_description(Some(&font));
        let overflow = f64::from(layout.pixel_extents().0.width()) / (side * WIDEST_TEXT);
        if overflow > 1.0 {
            font.set_absolute_size(f64::from(font.size()) / overflow);
            layout.set_font_description(Some(&font));
        }
        let (ink, _) = layout.pixel_extents();
        let lift = match self.appearance.look.face {
            // The odds go under the flag.
            Face::Flag if !self.is_premise() => -0.19,
            _ if self.is_raised() && self.gap() > 0.0 => 0.03,
            _ => 0.0,
        };
        let lift = (side * lift).round() as i32;
        let shift = if self.is_premise() { self.side / 4 } else { 0 };
        let x = (self.side - ink.width()) / 2 - ink.x() + shift;
        let y = (self.side - ink.height() + 1) / 2 - ink.y() - lift;
        snapshot.translate(&graphene::Point::new(x as f32, y as f32));
        snapshot.append_layout(&layout, &colour.rgba());
    }
}
