//! Finds the places where badges and labels hide least.

use super::region::{Area, Point, Region, distance};
use crate::app::{Face, Look};
use crate::coach::{Drawing, Group};
use crate::game::{Cell, Size};

/// The share of a cell, on each side, that its digit or symbol leaves free.
const MARGIN: f64 = 0.22;
/// The share of a striped group that its label may hide.
const MOST_HIDDEN: f64 = 0.22;

pub(super) struct Room<'a> {
    size: Size,
    look: &'a dyn Fn(Cell) -> Look,
    side: f64,
    groups: &'a [Group],
    taken: Vec<Area>,
}

impl<'a> Room<'a> {
    pub(super) fn new(
        size: Size,
        look: &'a dyn Fn(Cell) -> Look,
        drawing: &'a Drawing,
        side: f64,
    ) -> Self {
        Self {
            size,
            look,
            side,
            groups: &drawing.groups,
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
    /// edge of a striped one, so that the stripes still show. It keeps off the cells of other
    /// groups, where it would seem to count theirs.
    pub(super) fn for_label(&mut self, group: &Group, width: f64, height: f64) -> Area {
        let (foreign, is_striped) = (self.foreign_to(group), group.owner.is_none());
        let group = Region::new(self.size, &group.cells, self.side);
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
        let cost = |area: Area| {
            let inside =
                group.cells().map(|cell| cell.overlap(area)).sum::<f64>() / (width * height);
            let astray = if is_whole {
                (best_inside - inside).abs()
            } else {
                inside * 0.3
            };
            let trespass = (foreign
                .iter()
                .map(|(cell, weight)| weight * cell.overlap(area)))
            .sum::<f64>();
            let ties = (!is_whole).then(|| group.ties_to(area.centre()));
            let crossed =
                (ties.into_iter().flatten()).map(|end| self.crossed_by(area.centre(), end));
            self.hidden_by(area)
                + crossed.sum::<f64>()
                + 3.0 * astray
                + trespass / (width * height)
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

    /// The cells on which a label of `group` could be misread, each with how easily.
    fn foreign_to(&self, group: &Group) -> Vec<(Area, f64)> {
        let others = self.groups.iter().filter(|other| *other != group);
        let cells = others.flat_map(|other| other.cells.iter().map(move |&cell| (other, cell)));
        let weighted = cells.filter_map(|(other, cell)| {
            let weight = match (other.mines.is_some(), group.cells.contains(&cell)) {
                (true, false) => 20.0,
                (false, true) => return None,
                _ => 3.0,
            };
            Some((Region::new(self.size, &[cell], self.side).bounds(), weight))
        });
        weighted.collect()
    }

    fn on_board(&self, centre: Point, width: f64, height: f64) -> Area {
        let (area, size) = (Area::round(centre, width, height), self.size);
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
        let (size, side) = (self.size, self.side);
        let span =
            |from: f64, length: f64| (from / side) as usize..=((from + length) / side) as usize;
        let cells = span(area.y, area.height).flat_map(|row| {
            span(area.x, area.width).filter_map(move |column| size.cell(row, column))
        });
        let symbols = cells.map(|cell| {
            let look = (self.look)(cell);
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::{Amount, Mark};

    #[test]
    fn a_label_keeps_off_the_cells_of_another_group() {
        let (size, side) = (Size::new(5, 5).unwrap(), 30.0);
        for pair in [[vec![11, 13], vec![7, 12, 17]], [vec![6, 11], vec![7, 12]]] {
            let groups = (0..2).map(|index| Group {
                cells: pair[index].clone(),
                owner: Some(Mark(index)),
                mines: Some(Amount::Exactly(1)),
            });
            let drawing = Drawing {
                groups: groups.collect(),
                ..Drawing::default()
            };
            let mut room = Room::new(size, &|_| Look::default(), &drawing, side);
            for (group, other) in drawing.groups.iter().zip(pair.iter().rev()) {
                let label = room.for_label(group, 26.0, 14.0);
                let other = Region::new(size, other, side);
                assert!(
                    other.cells().all(|cell| cell.overlap(label) == 0.0),
                    "{label:?}"
                );
            }
        }
    }
}
