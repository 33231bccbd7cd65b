//! Draws what a proof's line lays over the cells: outlines, stripes, amounts and the numbers' marks.
//! Ghosts are part of a cell's own look.

mod colours;
mod placing;
mod region;

use gtk::prelude::*;
use gtk::{cairo, graphene, pango};

use super::art;
use super::palette::{Colour, Palette};
use crate::coach::{Amount, Drawing, Group, Mark};
use crate::game::Cell;
use crate::model::BoardModel;
use crate::wording::proofs;
pub use colours::badge_colours;
use placing::Room;
use region::{Area, Region};

/// In pixels: smaller letters cannot be read, however small the cells are.
const LEAST_BADGE: f64 = 13.0;

/// The gaps in each cell's side of an outline, from and to a share of it. They tell the outlines
/// of different numbers apart where colour does not.
const GAPS: [&[(f64, f64)]; 4] = [
    &[],
    &[(0.17, 0.33), (0.67, 0.83)],
    &[(0.17, 0.26), (0.37, 0.45), (0.55, 0.63), (0.74, 0.83)],
    &[(0.3, 0.7)],
];

pub(super) struct Overlay<'a> {
    pub(super) snapshot: &'a gtk::Snapshot,
    pub(super) widget: &'a gtk::Widget,
    pub(super) model: &'a BoardModel,
    pub(super) palette: &'static Palette,
    pub(super) side: f64,
}

impl Overlay<'_> {
    /// With the snapshot's origin at the board's top left. The cursor goes under the writing.
    pub(super) fn draw(&self, drawing: &Drawing, draw_cursor: impl FnOnce()) {
        let look = |cell| self.model.look(cell);
        let mut room = Room::new(self.model.size(), &look, drawing, self.side);
        let (outlined, striped): (Vec<&Group>, Vec<&Group>) = drawing
            .groups
            .iter()
            .partition(|group| group.owner.is_some());
        for (index, group) in striped.iter().enumerate() {
            self.stripe(group, index % 2 == 1);
        }
        for &(witness, _) in &drawing.witnesses {
            self.circle(witness);
        }
        for (index, group) in outlined.iter().enumerate() {
            let overlaps = |other: &&Group| other.cells.iter().any(|it| group.cells.contains(it));
            self.outline(group, outlined[..index].iter().any(overlaps));
        }
        let badges: Vec<(Mark, Area)> = (drawing.numbers.iter())
            .map(|&(mark, cell, _)| (mark, self.frame(mark, cell, &mut room)))
            .collect();
        draw_cursor();
        for group in &drawing.groups {
            group
                .mines
                .inspect(|&mines| self.label(group, mines, &mut room));
        }
        for (mark, area) in badges {
            let (ground, ink) = self.colours(Some(mark));
            self.plate(area, area.height * 0.3, ground);
            self.write(&self.text(&mark.to_string()), area, ink);
        }
    }

    fn colours(&self, mark: Option<Mark>) -> (Colour, Colour) {
        match mark {
            Some(mark) => colours::of(mark),
            None => (self.palette.ink, self.palette.open),
        }
    }

    fn line_width(&self) -> f64 {
        (self.side * 0.065).round().max(2.0)
    }

    fn badge_height(&self) -> f64 {
        (self.side * 0.42).round().max(LEAST_BADGE)
    }

    fn region(&self, cells: &[Cell]) -> Region {
        Region::new(self.model.size(), cells, self.side)
    }

    fn canvas(&self, area: Area) -> cairo::Context {
        let Area {
            x,
            y,
            width,
            height,
        } = area;
        let bounds = graphene::Rect::new(x as f32, y as f32, width as f32, height as f32);
        self.snapshot.append_cairo(&bounds)
    }

    /// Two groups lean different ways, since they may touch.
    fn stripe(&self, group: &Group, leans_back: bool) {
        let gap = self.side / 3.0;
        for &cell in &group.cells {
            let area = self.region(&[cell]).bounds();
            let cr = self.canvas(area);
            cr.rectangle(area.x, area.y, area.width, area.height);
            cr.clip();
            if leans_back {
                cr.translate(2.0 * area.centre().0, 0.0);
                cr.scale(-1.0, 1.0);
            }
            for offset in (0..=6).map(|index| f64::from(index) * gap) {
                cr.move_to(area.x + offset + gap, area.y - gap);
                cr.line_to(area.x - gap, area.y + offset + gap);
            }
            tint(&cr, self.palette.ink, 0.45);
            cr.set_line_width(gap * 0.24);
            let _ = cr.stroke();
        }
    }

    /// One that overlaps an earlier outline runs inside it, so that both can be followed.
    fn outline(&self, group: &Group, is_inner: bool) {
        let (region, width) = (self.region(&group.cells), self.line_width());
        let (colour, _) = self.colours(group.owner);
        let inset = if is_inner { width + 1.0 } else { 0.0 };
        let cr = self.canvas(region.bounds());
        region.trace(&cr, inset);
        tint(&cr, colour, 0.1);
        let _ = cr.fill_preserve();
        region.trace(&cr, inset + width);
        cr.set_fill_rule(cairo::FillRule::EvenOdd);
        cr.clip();
        let gaps = GAPS[group.owner.map_or(0, |mark| mark.0 % GAPS.len())];
        for cell in region.cells() {
            cr.rectangle(cell.x, cell.y, cell.width, cell.height);
            for (from, to) in gaps {
                let (from, length) = (
                    (from * self.side).round(),
                    ((to - from) * self.side).round(),
                );
                let edge = inset + width;
                for far in [0.0, self.side - edge] {
                    cr.rectangle(cell.x + from, cell.y + far, length, edge);
                    cr.rectangle(cell.x + far, cell.y + from, edge, length);
                }
            }
        }
        art::fill(&cr, colour);
    }

    fn circle(&self, number: Cell) {
        let area = self.region(&[number]).bounds();
        let (cr, (x, y)) = (self.canvas(area), area.centre());
        cr.arc(x, y, self.side * 0.41, 0.0, std::f64::consts::TAU);
        let grey = self.palette.ink.mix(self.palette.open, 0.3);
        art::stroke(&cr, grey, self.line_width());
    }

    /// Frames a number in its mark's colour, and returns where its badge goes.
    fn frame(&self, mark: Mark, cell: Cell, room: &mut Room) -> Area {
        let area = self.region(&[cell]).bounds();
        let (cr, width) = (self.canvas(area), self.line_width() / self.side);
        cr.translate(area.x, area.y);
        cr.scale(self.side, self.side);
        art::rounded(&cr, width / 2.0, 0.0, 0.2);
        art::stroke(&cr, self.colours(Some(mark)).0, width);
        let height = self.badge_height();
        let letters = f64::from(self.text(&mark.to_string()).pixel_extents().0.width());
        room.for_badge(area, height.max(letters + 4.0), height)
    }

    /// A mine and how many of them the group holds. Cells that do not touch are tied to it.
    fn label(&self, group: &Group, mines: Amount, room: &mut Room) {
        let (region, text) = (self.region(&group.cells), self.text(&proofs::amount(mines)));
        let (height, (ground, ink)) = (self.badge_height() + 1.0, self.colours(group.owner));
        let digits = f64::from(text.pixel_extents().0.width());
        let area = room.for_label(group, (digits + height * 1.25).round(), height);
        let (x, y) = area.centre();
        for (end_x, end_y) in region.ties_to((x, y)) {
            let cr = self.canvas(region.bounds().grown(self.side));
            cr.move_to(x, y);
            cr.line_to(end_x, end_y);
            art::stroke(&cr, ground, self.line_width() * 0.75);
            cr.arc(
                end_x,
                end_y,
                self.line_width() * 1.4,
                0.0,
                std::f64::consts::TAU,
            );
            art::fill(&cr, ground);
        }
        self.plate(area, height / 2.0, ground);
        let cr = self.canvas(area);
        let centre = (area.x + area.width - height * 0.52, y);
        art::placed(&cr, centre, height * 1.1, || art::mine(&cr, ink, ink));
        drop(cr);
        let place = Area {
            x: area.x + height * 0.25,
            width: digits,
            ..area
        };
        self.write(&text, place, ink);
    }

    /// A rounded box, with a rim that parts it from whatever lies under it.
    fn plate(&self, area: Area, radius: f64, ground: Colour) {
        let cr = self.canvas(area.grown(1.0));
        for (grown, colour) in [(1.0, self.palette.open), (0.0, ground)] {
            area.grown(grown).trace_rounded(&cr, radius + grown);
            art::fill(&cr, colour);
        }
    }

    fn text(&self, text: &str) -> pango::Layout {
        let layout = self.widget.create_pango_layout(Some(text));
        let mut font = layout.context().font_description().unwrap_or_default();
        font.set_absolute_size(self.badge_height() * 0.82 * f64::from(pango::SCALE));
        font.set_weight(pango::Weight::Bold);
        layout.set_font_description(Some(&font));
        layout
    }

    fn write(&self, layout: &pango::Layout, area: Area, colour: Colour) {
        let ((ink, _), (x, y)) = (layout.pixel_extents(), area.centre());
        let left = (x - f64::from(ink.width()) / 2.0).round() as i32 - ink.x();
        let top = (y - f64::from(ink.height()) / 2.0).round() as i32 - ink.y();
        self.snapshot.save();
        self.snapshot
            .translate(&graphene::Point::new(left as f32, top as f32));
        self.snapshot.append_layout(layout, &colour.rgba());
        self.snapshot.restore();
    }
}

fn tint(cr: &cairo::Context, colour: Colour, opacity: f64) {
    let [red, green, blue] = colour.channels();
    cr.set_source_rgba(red, green, blue, opacity);
}
