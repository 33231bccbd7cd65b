//! What stands beside the board: the gauges, and the panel with its notes.

mod daily;
mod efficiency;
mod figure_tiles;
pub(super) mod gauges;
mod note;
pub(super) mod notes;
mod offers;
mod panel;
mod proof;
mod race;
mod readout;
mod results;

pub(super) use gauges::Gauges;
pub(super) use note::{Note, Tone};
pub(super) use panel::Panel;
