//! The controls of a replay.

mod spacing;
mod timeline;
mod transport;

pub(super) use transport::TransportBar;
