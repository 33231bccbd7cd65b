//! Stepping through timed moves, measuring them, and turning mouse events into them and back.

mod export;
mod figures;
mod playback;
mod player;
mod recording;
mod synthesis;
mod track;

pub use export::{Dialect, export};
pub use figures::Figures;
pub use player::Player;
pub use recording::Recording;
pub use track::{Event, Input, Point, Screen, Track};
