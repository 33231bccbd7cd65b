//! The controls of a replay.

mod timeline;
mod transport;

pub(super) use transport::TransportBar;
