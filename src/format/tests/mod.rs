//! Tests that cross formats. Real files are checked in `tests/shared_data`.

mod boards;
mod challenge;
mod damage;
mod grids;
mod metasweeper;
mod rawvf;
mod replays;
mod samples;
mod tatham;

use super::{Content, Fault, Format, FormatError, round_trip};
use crate::game::SavedGame;
use crate::replay::Recording;

fn read(bytes: impl AsRef<[u8]>) -> Content {
    let document = super::read(bytes.as_ref(), None).unwrap();
    assert_eq!(document.notices, []);
    document.content
}

fn saved(content: &Content) -> &SavedGame {
    content.saved().unwrap()
}

fn recording(bytes: impl AsRef<[u8]>) -> Recording {
    read(bytes).recording().unwrap().clone()
}

/// Left, right and double.
fn clicks(saved: &SavedGame) -> [u32; 3] {
    let clicks = saved.game.clicks();
    [clicks.left, clicks.right, clicks.double]
}

#[track_caller]
fn fault(bytes: impl AsRef<[u8]>, format: Format) -> Fault {
    match super::read(bytes.as_ref(), Some(format.extension())) {
        Err(FormatError::Unreadable(named, fault)) if named == format => fault,
        other => panic!("{format:?} gave {other:?}"),
    }
}
