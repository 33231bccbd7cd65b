//! What can have the board, and what all of those share.

use rand_chacha::ChaCha8Rng;

use super::command::{Command, Now};
use super::effect::{Effect, Effects};
use super::kept_games::KeptGames;
use super::picture::Picture;
use super::settings::Settings;
use super::situation::Situation;
use crate::coach::Walkthrough;
use crate::format::Content;
use crate::game::{Controls, Game, Rules, SavedGame};
use crate::replay::Recording;

pub(super) trait Mode {
    /// Only asked of the commands that are [for the board](Command::is_for_the_board).
    fn can(&self, command: &Command) -> bool;
    fn apply(&mut self, command: Command, context: &mut Context) -> Option<Switch>;
    fn pass_time(&mut self, _passed_ms: u64) {}

    fn picture(&self) -> Picture;
    fn situation(&self, context: &Context) -> Situation;
    fn rules(&self) -> Rules;
    fn walkthrough(&self) -> Option<&Walkthrough>;
    fn walkthrough_mut(&mut self) -> Option<&mut Walkthrough>;

    fn next_tick_ms(&self, _now_ms: u64) -> Option<u64> {
        None
    }

    fn elapsed_ms(&self) -> u64 {
        0
    }

    /// The game as far as the board shows it.
    fn game(&self) -> Option<&Game> {
        None
    }

    /// All of that game.
    fn saved(&self) -> Option<&SavedGame> {
        None
    }

    fn content(&self) -> Option<Content> {
        None
    }
}

/// Hands the board on.
pub(super) enum Switch {
    /// To the player's own game, as it was left.
    Back,
    /// To a new game, whatever it is a copy of.
    Play(SavedGame),
    Watch(Recording),
    /// To a replay that opens on the move that lost.
    Review(SavedGame),
}

/// Where the window is in its life.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Phase {
    Launching,
    Open,
    Closing,
}

pub(super) struct Context {
    pub(super) now: Now,
    pub(super) phase: Phase,
    pub(super) settings: Settings,
    pub(super) flag_mode: bool,
    pub(super) kept: KeptGames,
    pub(super) dice: ChaCha8Rng,
    pub(super) effects: Effects,
}

impl Context {
    pub(super) fn configure(&mut self, after: Settings) {
        let before = std::mem::replace(&mut self.settings, after.clone());
        if before != after {
            (self.effects).push(Effect::KeepSettings(Box::new([before, after])));
        }
    }

    pub(super) fn controls(&self, before_deal: bool) -> Controls {
        Controls {
            before_deal,
            flag_mode: self.flag_mode,
            question_marks: self.settings.question_marks,
            left_chords: self.settings.left_click_chords,
            chord_flags: self.settings.chord_flags,
            limits_flags: true,
        }
    }
}
