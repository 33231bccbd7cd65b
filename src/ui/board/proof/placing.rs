//! Finds the places where badges and labels hide least.

use std::collections::BTreeSet;

use super::region::{Area, Point, Region, distance};
use crate::app::Face;
use crate::coach::Drawing;
use crate::model::BoardModel;

/// The share of a cell, on each side, that its digit or symbol leaves free.
const MARGIN: f64 = 0.22;
/// The share of a striped group that its label may hide.
const MOST_HIDDEN: f64 = 0.22;

pub(super) struct Room<'a> {
    model: &'a BoardModel,
    side: f64,
    /// The cells of all the groups.
    grouped: Vec<Area>,
    taken: Vec<Area>,
}

impl<'a> Room<'a> {
    pub(super) fn new(model: &'a BoardModel, drawing: &Drawing, side: f64) -> Self {
        let cells = drawing.groups.iter().flat_map(|group| &group.cells);
        let cells = Vec::from_iter(BTreeSet::from_iter(cells.copied()));
        Self {
            model,
            side,
            grouped: Region::new(model.size(), &cells, side).cells().collect(),
            taken: Vec::new(),
        }
    }

    /// On the top left corner of a number's cell, and as far inside as leaves the digit free.
    pub(super) fn for_badge(&mut self, cell: Area, width: f64, height: f64) -> Area {
        let reach = self.side * 0.37;
        let centre = (cell.x + reach - width / 2.0, cell.y + reach - height / 2.0);
        let area = self.on_board(centre, width, height);
        self.taken.push(area);
        area
    }

    /// Near the middle of a group: within it, or between its pieces. On small cells it moves to the
    /// edge of a striped one, so that the stripes still show. One without ties keeps off the
    /// cells of other groups, where it would seem to count theirs.
    pub(super) fn for_label(
        &mut self,
        group: &Region,
        is_striped: bool,
        width: f64,
        height: f64,
    ) -> Area {
        let (bounds, step) = (group.bounds(), self.side / 4.0);
        let steps = |length: f64| {
            (-1..=(length / step).round() as i32 + 1).map(move |it| f64::from(it) * step)
        };
        let points = steps(bounds.height).flat_map(|down| {
            steps(bounds.width).map(move |right| (bounds.x + right, bounds.y + down))
        });
        let (centre, is_whole) = (group.centre(), group.is_whole());
        let room =
            group.cells().count() as f64 * self.side.powi(2) * MOST_HIDDEN / (width * height);
        let best_inside = if is_striped {
            room.clamp(0.3, 1.0)
        } else {
            1.0
        };
        let is_foreign = |cell: &&Area| {
            is_whole
                && cell.overlap(bounds.grown(self.side)) > 0.0
                && group.cells().all(|own| own != **cell)
        };
        let foreign = Vec::from_iter(self.grouped.iter().filter(is_foreign));
        let cost = |area: Area| {
            let inside =
                group.cells().map(|cell| cell.overlap(area)).sum::<f64>() / (width * height);
            let astray = if is_whole {
                (best_inside - inside).abs()
            } else {
                inside * 0.3
            };
            let trespass = foreign.iter().map(|cell| cell.overlap(area)).sum::<f64>();
            let ties = (!is_whole).then(|| group.ties_to(area.centre()));
            let crossed =
                (ties.into_iter().flatten()).map(|end| self.crossed_by(area.centre(), end));
            self.hidden_by(area)
                + crossed.sum::<f64>()
                + 3.0 * (astray + trespass / (width * height))
                + distance(area.centre(), centre) / self.side
        };
        let areas = points.map(|point| self.on_board(point, width, height));
        let best = areas
            .map(|area| (cost(area), area))
            .min_by(|a, b| a.0.total_cmp(&b.0));
        let area = best.map_or(bounds, |(_, area)| area);
        self.taken.push(area);
        area
    }

    fn on_board(&self, centre: Point, width: f64, height: f64) -> Area {
        let (area, size) = (Area::round(centre, width, height), self.model.size());
        let within =
            |at: f64, length: f64, cells: usize| at.min(cells as f64 * self.side - length).max(0.0);
        Area {
            x: within(area.x, width, size.width()),
            y: within(area.y, height, size.height()),
            ..area
        }
    }

    /// What a line would strike through.
    fn crossed_by(&self, from: Point, to: Point) -> f64 {
        let step = self.side / 4.0;
        let count = (distance(from, to) / step).ceil().max(1.0);
        let shares = (0..=count as i32).map(|index| f64::from(index) / count);
        let points =
            shares.map(|it| (from.0 + (to.0 - from.0) * it, from.1 + (to.1 - from.1) * it));
        (points.map(|point| self.hidden_by(Area::round(point, step, step)))).sum()
    }

    /// What `area` would cover, weighted by how much the proof needs it.
    fn hidden_by(&self, area: Area) -> f64 {
        let (size, side) = (self.model.size(), self.side);
        let span =
            |from: f64, length: f64| (from / side) as usize..=((from + length) / side) as usize;
        let cells = span(area.y, area.height).flat_map(|row| {
            span(area.x, area.width).filter_map(move |column| size.cell(row, column))
        });
        let symbols = cells.map(|cell| {
            let look = self.model.look(cell);
            let weight = match look.face {
                _ if look.accent.is_some() => 30.0,
                Face::Covered | Face::Open(0) => 0.0,
                Face::Open(_) => 4.0,
                _ => 20.0,
            };
            weight
                * Region::new(size, &[cell], side)
                    .bounds()
                    .grown(-side * MARGIN)
                    .overlap(area)
        });
        let plates = self.taken.iter().map(|taken| 40.0 * taken.overlap(area));
        symbols.chain(plates).sum::<f64>() / (side * side)
    }
}
