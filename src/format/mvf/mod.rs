//! MVF, the replays of Minesweeper Clone, which sample the mouse rather than log its actions.

mod early;
mod sample;
mod shuffled;

use super::error::Fault;
use super::import::Import;

const PROGRAM: &str = "Minesweeper Clone";
/// The EVF standard's name for that release.
pub(super) const PROGRAM_97: &str = "0.97 beta";

pub(super) fn recognise(bytes: &[u8]) -> bool {
    shuffled::recognise(bytes) || early::recognise(bytes)
}

pub(super) fn read(bytes: &[u8]) -> Result<Import, Fault> {
    match bytes {
        [0 | 0x11, ..] => shuffled::read(bytes),
        _ => early::read(bytes),
    }
}
