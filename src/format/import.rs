//! What every replay format reduces to, and how that becomes a recording.

use std::num::NonZeroU16;

use super::content::Notice;
use super::error::Fault;
use crate::game::{Dealing, Guesses, Layout, Practice, PracticeReason, Rules, Size};
use crate::replay::{Recording, Screen, Track};

pub(super) struct Import {
    pub(super) layout: Layout,
    pub(super) track: Track,
    /// Without one, the game lasts until the event that ends it.
    pub(super) time_ms: Option<u64>,
    /// Since 1970, in UTC.
    pub(super) started_at_ms: Option<i64>,
    pub(super) player: Option<String>,
    pub(super) mode: Mode,
    /// The file says that the game was won or lost.
    pub(super) states_end: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mode {
    Classic,
    NoGuess,
    Fair,
    Strict,
    StrictNoGuess,
    /// The board had been played before. Programs call this UPK.
    Replayed,
    /// The player could see the mines.
    Cheat,
    /// Every guess succeeded that could.
    Lucky,
    /// Aids such as recursive chords, with which the same clicks give another game.
    Other,
}

impl Mode {
    /// EVF and RMV share these numbers.
    const NUMBERS: [(u16, Self); 8] = [
        (1, Self::Replayed),
        (2, Self::Cheat),
        (5, Self::NoGuess),
        (6, Self::StrictNoGuess),
        (7, Self::Strict),
        (8, Self::Fair),
        (9, Self::Lucky),
        (10, Self::Lucky),
    ];

    pub(super) fn from_number(number: u16) -> Self {
        match Self::NUMBERS.iter().find(|known| known.0 == number) {
            Some(&(_, mode)) => mode,
            None if matches!(number, 11..=16 | u16::MAX) => Self::Other,
            None => Self::Classic,
        }
    }

    pub(super) fn number(self) -> u16 {
        let known = Self::NUMBERS.iter().find(|known| known.1 == self);
        known.map_or(0, |known| known.0)
    }

    /// No mode is both fair and no-guess.
    pub(super) fn of(rules: Rules) -> Self {
        match (rules.guesses, rules.dealing.is_no_guess()) {
            (Guesses::Classic, false) => Self::Classic,
            (Guesses::Classic, true) => Self::NoGuess,
            (Guesses::Fair, _) => Self::Fair,
            (Guesses::Strict, false) => Self::Strict,
            (Guesses::Strict, true) => Self::StrictNoGuess,
        }
    }

    fn apply(self, rules: &mut Rules) {
        rules.dealing = Dealing::new(matches!(self, Self::NoGuess | Self::StrictNoGuess), None);
        rules.guesses = match self {
            Self::Fair => Guesses::Fair,
            Self::Strict | Self::StrictNoGuess => Guesses::Strict,
            _ => Guesses::Classic,
        };
    }

    /// Why its times cannot be compared with others.
    fn practice(self) -> Practice {
        match self {
            Self::Replayed => PracticeReason::Retried.into(),
            Self::Cheat => PracticeReason::Helped.into(),
            Self::Lucky | Self::Other => PracticeReason::Other.into(),
            _ => Practice::default(),
        }
    }
}

impl Import {
    pub(super) fn play(self) -> (Recording, Option<Notice>) {
        let mut recording = Recording::from_track(&self.layout, self.track, self.time_ms);
        recording.record.player = self.player;
        recording.record.finished_at_ms = (self.started_at_ms)
            .and_then(|start| start.checked_add_unsigned(recording.record.elapsed_ms));
        self.mode.apply(&mut recording.record.rules);
        recording.record.practice = self.mode.practice();
        let notice = if self.mode == Mode::Other {
            Some(Notice::OtherRules)
        } else {
            (self.states_end && !recording.record.game.status().is_over())
                .then_some(Notice::EndsEarly)
        };
        (recording, notice)
    }
}

pub(super) fn screen(size: Size, side: impl Into<u16>) -> Result<Screen, Fault> {
    let side = NonZeroU16::new(side.into()).ok_or(Fault::CellSize)?;
    Ok(Screen { size, side })
}
