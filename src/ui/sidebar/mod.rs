//! What stands beside the board: the gauges, and the panel with its notes.

pub(super) mod gauges;
pub(super) mod notes;
mod panel;

pub(super) use gauges::Gauges;
pub(super) use panel::Panel;
