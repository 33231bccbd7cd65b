//! What there is to see of the app.

use std::sync::Arc;

use super::listening::Tutor;
use super::race::{self, Race};
use super::statistics::{Job, StatisticsView};
use super::{
    App, Calendar, LiveFigures, Now, Overlay, Overview, Phase, Picture, Settings, Situation, Watch,
};
use crate::coach::Walkthrough;
use crate::format::Content;
use crate::game::{Clicks, Controls, Daily, Game, Practice, Rules, Run, SavedGame};

impl App {
    /// An ending is drawn with all its mines. A pause is for the caller to draw.
    pub fn picture(&self) -> Picture {
        let mut picture = self.mode().picture();
        let is_over = (self.mode().game()).is_some_and(|game| game.status().is_over());
        if self.settings().dim_finished && !is_over {
            picture.dim_finished();
        }
        if !is_over {
            picture.mark_overflagged();
        }
        picture
    }

    pub fn situation(&self) -> Situation {
        self.mode().situation(&self.context)
    }

    /// The proof on show: of a hint, a loss, a move in a review, or an exercise.
    pub fn walkthrough(&self) -> Option<&Walkthrough> {
        self.mode().walkthrough()
    }

    /// The game or replay on the board.
    pub fn saved(&self) -> Option<&SavedGame> {
        self.mode().saved()
    }

    /// What is on the board, to be saved or copied.
    pub fn content(&self) -> Option<Content> {
        let mut content = self.mode().content();
        if let Some(Content::Game(saved)) = &mut content {
            self.sign(saved);
        }
        content
    }

    pub fn has_content(&self) -> bool {
        self.saved().is_some() || self.own_game().is_some_and(|play| !play.is_blank())
    }

    pub fn rules(&self) -> Rules {
        self.mode().rules()
    }

    pub fn settings(&self) -> &Settings {
        &self.context.settings
    }

    pub fn controls(&self) -> Controls {
        let is_blank = self.own_game().is_some_and(|play| play.is_blank());
        self.context.controls(is_blank)
    }

    pub fn elapsed_ms(&self) -> u64 {
        self.mode().elapsed_ms()
    }

    /// The time that a command would find on the clock.
    pub fn elapsed_ms_at(&self, now: Now) -> u64 {
        let passed_ms = now.ms.saturating_sub(self.context.now.ms);
        (self.elapsed_ms()).saturating_add(passed_ms * u64::from(self.play.is_clock_running()))
    }

    /// How long until [`Command::Tick`](super::Command::Tick) has something to do.
    pub fn next_tick_ms(&self) -> Option<u64> {
        let now_ms = self.context.now.ms;
        let retry = (self.context.kept.retry_at()).map(|at| at.saturating_sub(now_ms));
        (self.mode().next_tick_ms(now_ms).into_iter().chain(retry)).min()
    }

    pub fn live_figures(&self) -> Option<LiveFigures> {
        let clicks = self.mode().game().and_then(Game::all_clicks);
        self.settings().live_figures.then(|| LiveFigures {
            resting_ms: (!self.play.is_clock_running()).then(|| self.elapsed_ms()),
            clicks: (clicks.map(Clicks::total)).or(self.controls().before_deal.then_some(0)),
        })
    }

    /// Why the game on the board is practice, which is empty for a ranked one.
    /// There is none where nothing is played for a time.
    pub fn practice(&self) -> Option<Practice> {
        self.own_game()?.practice()
    }

    pub fn daily(&self) -> Option<Daily> {
        self.own_game().and(self.saved())?.daily
    }

    pub fn rival(&self) -> Option<Arc<Run>> {
        self.own_game().and(self.saved())?.rival.clone()
    }

    pub fn race(&self) -> Option<Race> {
        Race::of(self.own_game().and(self.saved())?)
    }

    /// Whether a replay or a finished game is on the board.
    pub fn has_challenge(&self) -> bool {
        let is_played = |saved: &SavedGame| saved.game.status().is_over() && saved.game.can_undo();
        self.watch().is_some() || self.saved().is_some_and(is_played)
    }

    /// The race against that.
    pub fn challenge(&self) -> Option<SavedGame> {
        let mut played = self.saved().filter(|_| self.has_challenge())?.clone();
        self.sign(&mut played);
        Some(race::against(&played))
    }

    pub fn calendar(&self) -> &Calendar {
        &self.calendar
    }

    /// The rules that the board menu shows and changes. Those of a daily board or of the lesson on
    /// playing by ear are no choice of the player.
    pub fn chosen_rules(&self) -> Rules {
        let is_given = |saved: &SavedGame| saved.daily.is_some() || Tutor::is_lesson(saved);
        match self.saved().is_some_and(is_given) {
            true => self.settings().rules(),
            false => self.rules(),
        }
    }

    /// The record under the rules of the player's own game.
    pub fn best_time_ms(&self) -> Option<u64> {
        self.play.best_time_ms()
    }

    /// The board is paused, and must not be seen.
    pub fn is_hidden(&self) -> bool {
        self.own_game().is_some_and(|play| play.is_hidden())
    }

    pub fn shows_odds(&self) -> bool {
        self.play.shows_odds()
    }

    pub fn shows_reason(&self) -> bool {
        self.own_game().is_some_and(|play| play.shows_reason())
    }

    pub fn follows_hint(&self) -> bool {
        self.play.follows_hint()
    }

    pub fn awaits_drawing(&self) -> bool {
        self.play.awaits_drawing()
    }

    pub fn watch(&self) -> Option<&Watch> {
        match &self.overlay {
            Some(Overlay::Replay(watch)) => Some(watch),
            _ => None,
        }
    }

    pub fn is_learning(&self) -> bool {
        matches!(self.overlay, Some(Overlay::Learn(_)))
    }

    /// `None` unless the overview of Learn is what the window shows.
    pub fn overview(&self) -> Option<Overview> {
        match &self.overlay {
            Some(Overlay::Learn(learning)) => learning.overview(self.backfill.error()),
            _ => None,
        }
    }

    /// `None` while the statistics are closed.
    pub fn statistics(&self) -> Option<StatisticsView> {
        self.statistics.view(self.backfill.error())
    }

    /// The long work on the history that is under way.
    pub fn job(&self) -> Option<Job> {
        self.statistics.job()
    }

    /// Something is still on its way to the disk.
    pub fn is_busy(&self) -> bool {
        let context = &self.context;
        context.kept.is_busy() || context.effects.awaits_promises() || self.play.awaits_ruling()
    }

    /// A game that would be lost with the program, as no write of it has succeeded.
    pub fn unkept_game(&self) -> Option<&SavedGame> {
        let is_last_chance = self.context.phase == Phase::Closing && !self.is_busy();
        self.context.kept.unkept().filter(|_| is_last_chance)
    }

    /// Only the player's own game gets their name. A replay has the one that it came with.
    fn sign(&self, saved: &mut SavedGame) {
        if self.own_game().is_some() {
            super::ranking::sign(saved, self.settings().player());
        }
    }

    /// The player's own game, if it has the board.
    fn own_game(&self) -> Option<&super::Play> {
        self.overlay.is_none().then_some(&self.play)
    }
}
