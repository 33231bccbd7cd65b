//! Stepping through timed moves, and turning recorded mouse events into them and back.

mod player;
mod recording;
mod track;

pub(crate) use player::Player;
pub(crate) use recording::Recording;
pub(crate) use track::{Event, Input, Point, Track};
