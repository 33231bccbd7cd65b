//! Stepping through timed moves, and turning recorded mouse events into them and back.

mod export;
mod playback;
mod player;
mod recording;
mod synthesis;
mod track;

pub(crate) use export::{Dialect, export};
pub(crate) use player::Player;
pub(crate) use recording::Recording;
pub(crate) use track::{Event, Input, Point, Screen, Track};
