//! Stepping through timed moves, measuring them, and turning mouse events into them and back.

mod export;
mod figures;
mod playback;
mod player;
mod recording;
mod synthesis;
mod track;

pub(crate) use export::{Dialect, export};
pub(crate) use figures::Figures;
pub(crate) use player::Player;
pub(crate) use recording::Recording;
pub(crate) use track::{Event, Input, Point, Screen, Track};
