//! A game to watch, with every press and release where another program recorded them.

use super::playback::Playback;
use super::track::Track;
use crate::game::{Layout, Life, SavedGame};

#[derive(Clone, Debug)]
pub struct Recording {
    pub saved: SavedGame,
    /// On the game's clock, and never decreasing.
    track: Option<Track>,
}

impl Recording {
    pub fn from_saved(saved: SavedGame) -> Self {
        Self { saved, track: None }
    }

    /// Plays someone else's game. Without a stated time, it lasts until its last event.
    pub fn from_track(layout: &Layout, track: Track, stated_ms: Option<u64>) -> Self {
        let playback = Playback::new(layout, &track);
        let elapsed_ms = stated_ms.unwrap_or_else(|| playback.end_ms(&track));
        let track = playback.tidy(track, elapsed_ms);
        Self {
            saved: SavedGame {
                elapsed_ms,
                life: Life::Counted { ended_at_ms: None },
                trail: playback.trail(&track),
                ..SavedGame::new(playback.into_game(&track))
            },
            track: Some(track),
        }
    }

    pub fn track(&self) -> Option<&Track> {
        self.track.as_ref()
    }
}
