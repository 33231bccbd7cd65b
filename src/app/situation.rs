//! What there is to see: the picture on the board, and the situation to be told beside it.

use std::sync::Arc;

use super::activity::{Activity, Play, Search};
use super::advice::Advice;
use super::picture::interior_odds;
use super::ranking::{Seed, Standing};
use super::{Accent, App, Effect, Moment, News, Picture, Prompt, Watch};
use crate::coach::Hint;
use crate::game::{Clicks, Dealing, Game, Guesses, Practice, Status};
use crate::generate::DealError;
use crate::replay::Figures;
use crate::review::{Explanation, Luck};
use crate::solver::SolveError;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Situation {
    /// The blank board of the first launch.
    Welcome,
    Blank(Dealing),
    Dealing,
    DealFailed(DealError),
    /// The mines are placed, and nothing is open.
    Ready {
        start_is_marked: bool,
    },
    #[default]
    Playing,
    /// A guess is taking long to judge.
    Judging,
    Odds {
        exact: bool,
        /// In percent, the chance of the cells that show none.
        interior: Option<u8>,
        is_study: bool,
    },
    Hint {
        hint: Hint,
        is_study: bool,
    },
    /// The game could not be marked as practice on the disk.
    HelpWithheld,
    Unsolvable(SolveError),
    Over(Ending),
    Replay(Moment),
    Exercise(Prompt),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Ending {
    pub won: bool,
    pub figures: Figures,
    pub practice: Practice,
    pub has_moves: bool,
    /// Known once the history has taken the game.
    pub standing: Option<Standing>,
    /// Known once the solver has judged a loss.
    pub verdict: Option<Arc<Explanation>>,
    /// Known once the moves are judged. Under Classic, only if a guess was forced.
    pub luck: Option<Luck>,
    pub shows_reason: bool,
}

impl Ending {
    fn of(play: &Play) -> Self {
        let record = &play.record;
        Self {
            won: record.game.status() == Status::Won,
            figures: Figures::of(record),
            practice: record.practice,
            has_moves: record.game.can_undo(),
            standing: play.standing,
            luck: (play.luck.known().copied())
                .filter(|luck| luck.forced_guesses > 0 || record.rules.guesses != Guesses::Classic),
            verdict: play.known_verdict().cloned(),
            shows_reason: play.shows_reason,
        }
    }
}

/// What a player may ask to see during a game. None of it tells of the mines.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LiveFigures {
    /// The time on a clock that stands still. [`App::elapsed_ms_at`] reads a running one.
    pub resting_ms: Option<u64>,
    pub clicks: Option<u64>,
}

impl Play {
    pub(super) fn known_verdict(&self) -> Option<&Arc<Explanation>> {
        self.verdict.known()?.as_ref()
    }
}

impl App {
    pub fn situation(&self) -> Situation {
        let status = self.record().map(|record| record.game.status());
        match &self.activity {
            Activity::Blank(blank) => match blank.search {
                Search::Failed(error) => Situation::DealFailed(error),
                _ if blank.slow_at().is_some_and(|at| at <= self.now.ms) => Situation::Dealing,
                _ if !self.settings.welcomed => Situation::Welcome,
                _ => Situation::Blank(blank.rules.dealing),
            },
            _ if self.is_ruling_slow() => Situation::Judging,
            Activity::Learn(learning) => learning
                .prompt()
                .map(Situation::Exercise)
                .unwrap_or_default(),
            Activity::Replay(watch) => Situation::Replay(watch.moment(self.is_help_cleared())),
            Activity::Game(play) if !self.is_playable() => Situation::Over(Ending::of(play)),
            _ => self.advice_situation().unwrap_or(match status {
                Some(Status::Ready) => Situation::Ready {
                    start_is_marked: self.marked_start().is_some(),
                },
                _ => Situation::Playing,
            }),
        }
    }

    pub fn live_figures(&self) -> Option<LiveFigures> {
        let game = (self.watch().map(Watch::game)).or(self.record().map(|record| &record.game));
        self.settings.live_figures.then(|| LiveFigures {
            resting_ms: (!self.is_clock_running()).then(|| self.elapsed_ms()),
            clicks: match self.activity {
                Activity::Blank(_) => Some(0),
                _ => game.and_then(Game::all_clicks).map(Clicks::total),
            },
        })
    }

    /// An ending is drawn with all its mines. A pause is for the caller to draw.
    pub fn picture(&self) -> Picture {
        let mut picture = self.undimmed_picture();
        let game = (self.watch().map(Watch::game)).or(self.record().map(|record| &record.game));
        if self.settings.dim_finished && !game.is_some_and(|game| game.status().is_over()) {
            picture.dim_finished();
        }
        picture
    }

    fn undimmed_picture(&self) -> Picture {
        if let Some((explanation, reading)) = self.explanation().zip(self.reason.as_ref()) {
            let mut picture = Picture::of_reason(explanation, reading.line());
            if self.watch().is_some() && reading.is_last() {
                picture.add_odds_beside_drawing(&explanation.analysis);
            }
            return picture;
        }
        if let Some(explanation) = self.explanation()
            && let Some(mut picture) = Picture::of_sealed_region(explanation)
        {
            if self.watch().is_some() {
                picture.add_odds_beside_drawing(&explanation.analysis);
            }
            return picture;
        }
        let mut picture = match &self.activity {
            Activity::Learn(learning) => return learning.picture(),
            Activity::Replay(watch) => return watch.picture(self.is_help_cleared()),
            Activity::Game(play) => Picture::of_game(&play.record.game),
            other => Picture::of_position(other.position()),
        };
        picture.playable = self.is_playable();
        if let Some(start) = self.marked_start() {
            picture.accent(start, Accent::Start);
        }
        if let Some(advice) = self.advice_in_sight() {
            advice.odds().inspect(|odds| picture.add_odds(odds));
            match advice.hint() {
                Some(Hint::Proof(reading)) => picture.add_line(reading.line()),
                Some(Hint::Guess(guess)) => picture.accent(guess.cell, Accent::Guess),
                None => {}
            }
        }
        picture
    }

    /// Why the game on the board is practice, which is empty for a ranked one.
    /// There is none where nothing is played for a time.
    pub fn stake(&self) -> Option<Practice> {
        match &self.activity {
            Activity::Blank(blank) => {
                Some(blank.seed.map_or_else(Practice::default, Seed::practice))
            }
            other => other.play().map(|play| play.record.practice),
        }
    }

    pub fn shows_reason(&self) -> bool {
        self.activity.play().is_some_and(|play| play.shows_reason)
    }

    pub(super) fn show_reason(&mut self, shown: bool) {
        if let Some(play) = self.activity.play_mut() {
            play.shows_reason = shown;
            self.effects.push(Effect::StopReveal);
            self.tell(News::Concluded);
        }
    }

    pub(super) fn advice_in_sight(&self) -> Option<&Advice> {
        let is_shown = self.advice.is_wanted() && self.can_advise() && self.is_help_cleared();
        is_shown.then_some(&self.advice)
    }

    fn advice_situation(&self) -> Option<Situation> {
        let Some(advice) = self.advice_in_sight() else {
            let is_stuck = self.advice.is_wanted() && self.can_advise() && self.shelf.is_failing();
            return is_stuck.then_some(Situation::HelpWithheld);
        };
        let is_study = matches!(self.activity, Activity::Study(_));
        if let Some(hint) = advice.hint() {
            let hint = hint.clone();
            return Some(Situation::Hint { hint, is_study });
        }
        let odds = advice.odds().map(|odds| Situation::Odds {
            exact: odds.exact,
            interior: interior_odds(self.activity.position(), odds),
            is_study,
        });
        advice.error().map(Situation::Unsolvable).or(odds)
    }
}
