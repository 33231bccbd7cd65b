//! The shape of a group of cells, in pixels from the board's top left.

use std::f64::consts::{FRAC_PI_2, PI};

use gtk::cairo::Context;

use crate::game::{Cell, Size};

pub(super) type Point = (f64, f64);

pub(super) fn distance(a: Point, b: Point) -> f64 {
    (a.0 - b.0).hypot(a.1 - b.1)
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Area {
    pub(super) x: f64,
    pub(super) y: f64,
    pub(super) width: f64,
    pub(super) height: f64,
}

impl Area {
    /// On whole pixels, so that its edges are sharp.
    pub(super) fn round((x, y): Point, width: f64, height: f64) -> Self {
        let (x, y) = ((x - width / 2.0).round(), (y - height / 2.0).round());
        Self {
            x,
            y,
            width,
            height,
        }
    }

    pub(super) fn centre(self) -> Point {
        (self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    pub(super) fn grown(self, by: f64) -> Self {
        Self {
            x: self.x - by,
            y: self.y - by,
            width: self.width + 2.0 * by,
            height: self.height + 2.0 * by,
        }
    }

    pub(super) fn overlap(self, other: Self) -> f64 {
        let across = (self.x + self.width).min(other.x + other.width) - self.x.max(other.x);
        let down = (self.y + self.height).min(other.y + other.height) - self.y.max(other.y);
        across.max(0.0) * down.max(0.0)
    }

    pub(super) fn trace_rounded(self, cr: &Context, radius: f64) {
        let Self {
            x,
            y,
            width,
            height,
        } = self.grown(-radius);
        cr.new_sub_path();
        cr.arc(x + width, y, radius, -FRAC_PI_2, 0.0);
        cr.arc(x + width, y + height, radius, 0.0, FRAC_PI_2);
        cr.arc(x, y + height, radius, FRAC_PI_2, PI);
        cr.arc(x, y, radius, PI, PI + FRAC_PI_2);
        cr.close_path();
    }
}

pub(super) struct Region {
    /// Each cell's column and row.
    places: Vec<(i32, i32)>,
    side: f64,
}

impl Region {
    pub(super) fn new(size: Size, cells: &[Cell], side: f64) -> Self {
        let places = cells.iter().map(|&cell| size.row_column(cell));
        let places = places
            .map(|(row, column)| (column as i32, row as i32))
            .collect();
        Self { places, side }
    }

    fn centre_of(&self, (column, row): (i32, i32)) -> Point {
        (
            (f64::from(column) + 0.5) * self.side,
            (f64::from(row) + 0.5) * self.side,
        )
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = Area> {
        (self.places.iter()).map(|&place| Area::round(self.centre_of(place), self.side, self.side))
    }

    pub(super) fn centre(&self) -> Point {
        let (centres, count) = (self.cells().map(Area::centre), self.places.len() as f64);
        centres.fold((0.0, 0.0), |sum, (x, y)| {
            (sum.0 + x / count, sum.1 + y / count)
        })
    }

    pub(super) fn bounds(&self) -> Area {
        let span = |axis: fn(&(i32, i32)) -> i32| {
            let all = || self.places.iter().map(axis);
            let (first, last) = (all().min().unwrap_or(0), all().max().unwrap_or(0));
            (
                f64::from(first) * self.side,
                f64::from(last - first + 1) * self.side,
            )
        };
        let ((x, width), (y, height)) = (span(|place| place.0), span(|place| place.1));
        Area {
            x,
            y,
            width,
            height,
        }
    }

    /// Adds the shape, less a margin of `inset`, as rectangles that do not overlap.
    /// Each cell is cut in nine, and a part at its edge belongs if the cells beyond it do.
    pub(super) fn trace(&self, cr: &Context, inset: f64) {
        let bands = [
            (-1, 0.0, inset),
            (0, inset, self.side - 2.0 * inset),
            (1, self.side - inset, inset),
        ];
        for (&(column, row), cell) in self.places.iter().zip(self.cells()) {
            for (right, x, width) in bands {
                for (down, y, height) in bands {
                    let beyond = [
                        (column + right, row),
                        (column, row + down),
                        (column + right, row + down),
                    ];
                    if beyond.iter().all(|place| self.places.contains(place)) {
                        cr.rectangle(cell.x + x, cell.y + y, width, height);
                    }
                }
            }
        }
    }

    /// The runs of cells that touch along an edge.
    fn pieces(&self) -> Vec<Vec<(i32, i32)>> {
        let mut pieces: Vec<Vec<(i32, i32)>> = Vec::new();
        for &place in &self.places {
            let touches =
                |other: &(i32, i32)| (place.0 - other.0).abs() + (place.1 - other.1).abs() == 1;
            let joined = pieces.extract_if(.., |piece| piece.iter().any(touches));
            let piece = joined.flatten().chain([place]).collect();
            pieces.push(piece);
        }
        pieces
    }

    pub(super) fn is_whole(&self) -> bool {
        self.pieces().len() == 1
    }

    /// If it is in pieces, the spot well within each that is nearest to `point`.
    pub(super) fn ties_to(&self, point: Point) -> Vec<Point> {
        let reach = self.side / 4.0;
        let nearest = |piece: Vec<(i32, i32)>| {
            let within = |centre: f64, at: f64| centre + (at - centre).clamp(-reach, reach);
            let centres = piece.into_iter().map(|place| self.centre_of(place));
            let spots = centres.map(|(x, y)| (within(x, point.0), within(y, point.1)));
            spots.min_by(|&a, &b| distance(a, point).total_cmp(&distance(b, point)))
        };
        let pieces = self.pieces().into_iter().filter(|_| !self.is_whole());
        pieces.filter_map(nearest).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_group_in_pieces_is_tied_together() {
        let region = |cells: &[Cell]| Region::new(Size::new(3, 3).unwrap(), cells, 10.0);
        assert_eq!(region(&[0, 2, 3, 5, 6, 7, 8]).ties_to((15.0, 15.0)), []);
        assert_eq!(
            region(&[0, 3, 5]).ties_to((15.0, 15.0)),
            [(7.5, 15.0), (22.5, 15.0)]
        );
    }
}
