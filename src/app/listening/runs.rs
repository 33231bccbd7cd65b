//! Stretches of like cells along a row or a column. All numbers are alike.

use std::iter::successors;
use std::mem::discriminant;

use super::Direction;
use crate::app::{Face, Picture};
use crate::game::Cell;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Run {
    Numbers(Vec<u8>),
    Alike(Face, usize),
}

fn are_alike(one: Face, other: Face) -> bool {
    discriminant(&one) == discriminant(&other) && (one == Face::Open(0)) == (other == Face::Open(0))
}

fn onward(picture: &Picture, from: Cell, way: Direction) -> impl Iterator<Item = Cell> {
    let size = picture.position.size();
    successors(Some(from), move |&cell| way.neighbour(size, cell))
}

/// From a cell to the edge.
pub fn runs(picture: &Picture, from: Cell, way: Direction) -> Vec<Run> {
    let faces = Vec::from_iter(onward(picture, from, way).map(|cell| picture.looks[cell].face));
    let number = |face: &Face| match *face {
        Face::Open(number @ 1..) => Some(number),
        _ => None,
    };
    let run = |alike: &[Face]| match alike.iter().map(number).collect() {
        Some(numbers) => Run::Numbers(numbers),
        None => Run::Alike(alike[0], alike.len()),
    };
    let runs = faces.chunk_by(|&one, &other| are_alike(one, other));
    runs.map(run).collect()
}

/// The first cell of another kind, or else the one at the edge.
pub fn end_of_run(picture: &Picture, from: Cell, way: Direction) -> Cell {
    let differs = |&cell: &Cell| !are_alike(picture.looks[from].face, picture.looks[cell].face);
    let cells = || onward(picture, from, way);
    (cells().find(differs).or_else(|| cells().last())).unwrap_or(from)
}
