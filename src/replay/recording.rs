//! A game to watch, with its player and its pointer where they are known.

use super::playback::Playback;
use super::track::Track;
use crate::game::{Layout, Record};

#[derive(Clone, Debug)]
pub(crate) struct Recording {
    pub(crate) record: Record,
    /// Plain text, with no control characters.
    pub(crate) player: Option<String>,
    /// On the game's clock, and never decreasing.
    track: Option<Track>,
}

impl Recording {
    pub(crate) fn from_record(record: Record) -> Self {
        Self {
            record,
            player: None,
            track: None,
        }
    }

    /// Plays someone else's game. Without a stated time, it lasts until its last event.
    pub(crate) fn from_track(layout: &Layout, track: Track, stated_ms: Option<u64>) -> Self {
        let trial = Playback::new(layout, &track);
        let elapsed_ms = stated_ms.unwrap_or_else(|| trial.end_ms(&track));
        let track = trial.tidy(track, elapsed_ms);
        drop(trial);
        Self {
            record: Record {
                elapsed_ms,
                counted: true,
                ..Record::new(Playback::new(layout, &track).game)
            },
            player: None,
            track: Some(track),
        }
    }

    pub(crate) fn track(&self) -> Option<&Track> {
        self.track.as_ref()
    }

    /// The pointer's x and y in cells from the top left, if it was recorded and on the board.
    pub(crate) fn pointer_at(&self, time_ms: u64) -> Option<(f64, f64)> {
        let track = self.track()?;
        let at = track.pointer_at(time_ms.try_into().unwrap_or(i64::MAX))?;
        let side = f64::from(track.screen.side.get());
        track
            .screen
            .cell_at(at)
            .map(|_| (f64::from(at.x) / side, f64::from(at.y) / side))
    }
}
