//! What every replay format reduces to, and how that becomes a recording.

use std::num::NonZeroU16;

use super::content::Notice;
use super::error::Fault;
use super::mode::Mode;
use crate::game::{Layout, Life, Origin, Size};
use crate::replay::{Recording, Screen, Track};

pub(super) struct Import {
    pub(super) layout: Layout,
    pub(super) track: Track,
    /// Without one, the game lasts until the event that ends it.
    pub(super) time_ms: Option<u64>,
    /// Since 1970, in UTC.
    pub(super) started_at_ms: Option<i64>,
    pub(super) player: Option<String>,
    /// The one that recorded the game. Empty if the file does not say.
    pub(super) program: String,
    pub(super) mode: Mode,
    /// The file says that the game was won or lost.
    pub(super) states_end: bool,
}

impl Import {
    pub(super) fn play(self) -> (Recording, Option<Notice>) {
        let mut recording = Recording::from_track(&self.layout, self.track, self.time_ms);
        let saved = &mut recording.saved;
        saved.player = self.player;
        saved.origin = Some(Origin {
            program: self.program,
            mode: self.mode.0,
        });
        let ended_at_ms =
            (self.started_at_ms).and_then(|start| start.checked_add_unsigned(saved.elapsed_ms));
        saved.life = Life::Counted { ended_at_ms };
        saved.rules = self.mode.rules(saved.rules);
        saved.practice = self.mode.practice();
        let notice = if self.mode.has_aids() {
            Some(Notice::OtherRules)
        } else {
            (self.states_end && !saved.game.status().is_over()).then_some(Notice::EndsEarly)
        };
        (recording, notice)
    }
}

pub(super) fn screen(size: Size, side: impl Into<u16>) -> Result<Screen, Fault> {
    let side = NonZeroU16::new(side.into()).ok_or(Fault::CellSize)?;
    Ok(Screen { size, side })
}
