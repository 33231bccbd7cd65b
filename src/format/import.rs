//! What every replay format reduces to, and how that becomes a recording.

use std::num::NonZeroU16;

use super::content::Notice;
use super::error::Fault;
use crate::game::{Dealing, Layout, Size};
use crate::replay::{Recording, Screen, Track};

pub(super) struct Import {
    pub(super) layout: Layout,
    pub(super) track: Track,
    /// Without one, the game lasts until the event that ends it.
    pub(super) time_ms: Option<u64>,
    pub(super) player: Option<String>,
    pub(super) mode: Mode,
    /// The file says that the game was won or lost.
    pub(super) states_end: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mode {
    Classic,
    NoGuess,
    /// Aids such as recursive chords, with which the same clicks give another game.
    Other,
}

impl Mode {
    pub(super) const NO_GUESS_NUMBER: u16 = 5;

    /// EVF and RMV share these numbers.
    pub(super) fn from_number(mode: u16) -> Self {
        match mode {
            Self::NO_GUESS_NUMBER => Self::NoGuess,
            11..=16 => Self::Other,
            _ => Self::Classic,
        }
    }
}

impl Import {
    pub(super) fn play(self) -> (Recording, Vec<Notice>) {
        let mut recording = Recording::from_track(&self.layout, self.track, self.time_ms);
        recording.player = self.player;
        recording.record.rules.dealing = Dealing::new(self.mode == Mode::NoGuess, None);
        let notice = if self.mode == Mode::Other {
            Some(Notice::OtherRules)
        } else {
            (self.states_end && !recording.record.game.status().is_over())
                .then_some(Notice::EndsEarly)
        };
        (recording, Vec::from_iter(notice))
    }
}

pub(super) fn screen(size: Size, side: impl Into<u16>) -> Result<Screen, Fault> {
    let side = NonZeroU16::new(side.into()).ok_or(Fault::CellSize)?;
    Ok(Screen { size, side })
}
