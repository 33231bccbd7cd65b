//! The player's own game as a [`Mode`]: the commands that it takes, and what it shows.

use super::Play;
use super::on_board::{Deal, OnBoard};
use crate::app::command::{Command, Turn};
use crate::app::mode::{Context, Mode, Switch};
use crate::app::picture::{Accent, Picture};
use crate::app::ranking::{self, Seed};
use crate::app::reason;
use crate::app::situation::Situation;
use crate::coach::{Hint, Walkthrough};
use crate::format::Content;
use crate::game::{Game, Practice, Rules, SavedGame, Status};

impl Play {
    pub(in crate::app) fn is_blank(&self) -> bool {
        matches!(self.on_board, OnBoard::Blank(_))
    }

    pub(in crate::app) fn practice(&self) -> Option<Practice> {
        match &self.on_board {
            OnBoard::Blank(blank) => {
                Some(blank.seed.map_or_else(Practice::default, Seed::practice))
            }
            _ => Some(self.saved()?.practice),
        }
    }

    pub(in crate::app) fn best_time_ms(&self) -> Option<u64> {
        self.best_time?.1
    }
}

impl Mode for Play {
    fn can(&self, command: &Command) -> bool {
        let in_sight = self.game().filter(|_| !self.holds.player);
        match command {
            Command::Undo => in_sight.is_some_and(Game::can_undo),
            Command::Redo => in_sight.is_some_and(|it| !it.undone().is_empty()) && !self.is_over(),
            Command::Hint { .. } if self.is_over() => {
                reason::can_turn(self.walkthrough(), Turn::Forward)
            }
            Command::Hint { .. } => {
                in_sight.is_some() || matches!(self.on_board, OnBoard::Position(_))
            }
            Command::ShowOdds(_) => true,
            Command::TogglePause => self.is_playing(),
            // A copy of a daily board that is not begun would be a free look at it.
            Command::Retry => (self.saved()).is_some_and(|saved| !ranking::is_unbegun(saved)),
            Command::Review => self.is_over() && self.game().is_some_and(Game::can_undo),
            Command::ShowReason(_) => self.status() == Some(Status::Lost),
            _ => false,
        }
    }

    fn apply(&mut self, command: Command, context: &mut Context) -> Option<Switch> {
        match command {
            Command::Retry => {
                let (saved, rival) = (self.saved()?, self.saved()?.rival.clone());
                return Some(Switch::Play(SavedGame {
                    rival,
                    ..ranking::retried(saved)
                }));
            }
            Command::Review => return Some(Switch::Review(self.saved()?.clone())),
            Command::Escape if self.reason().is_some() => self.show_reason(false, context),
            Command::Escape => {
                self.forget_hint();
                self.stop_waiting(context);
            }
            Command::Share => self.interrupt(),
            Command::Gesture(gesture) => self.take_gesture(gesture, context),
            Command::PlayAgain { held_ms } => self.play_again(held_ms, context),
            Command::Undo => self.undo(context),
            Command::Redo => self.redo(context),
            Command::Hint { .. } if self.is_over() => {
                reason::turn(self.walkthrough_mut(), Turn::Forward, &mut context.effects);
            }
            Command::Hint { near } => self.press_hint(near, context),
            Command::ShowOdds(shown) => self.advice.show_odds(shown),
            Command::ShowReason(shown) => self.show_reason(shown, context),
            Command::TogglePause => self.toggle_pause(context),
            _ => {}
        }
        None
    }

    fn pass_time(&mut self, passed_ms: u64) {
        if self.is_clock_running()
            && let Some(round) = self.on_board.round_mut()
        {
            round.saved.elapsed_ms = round.saved.elapsed_ms.saturating_add(passed_ms);
        }
    }

    fn picture(&self) -> Picture {
        if let Some(picture) = self.reason().and_then(|reason| reason.picture(false)) {
            return picture;
        }
        let of_position = || Picture::of_position(self.position());
        let mut picture = self.game().map_or_else(of_position, Picture::of_game);
        picture.playable = !self.is_over();
        if let Some(start) = self.marked_start() {
            picture.accent(start, Accent::Start);
        }
        if let Some(advice) = self.advice_in_sight() {
            advice.odds().inspect(|odds| picture.add_odds(odds));
            match advice.hint() {
                Some(Hint::Proof(walkthrough)) => picture.add_line(walkthrough.line()),
                Some(Hint::Guess(guess)) => picture.accent(guess.cell, Accent::Guess),
                None => {}
            }
        }
        picture
    }

    fn situation(&self, context: &Context) -> Situation {
        let is_slow = self.slow_at().is_some_and(|at| at <= context.now.ms);
        match &self.on_board {
            OnBoard::Blank(blank) => match blank.deal {
                Deal::Failed(error) => Situation::DealFailed(error),
                _ if is_slow => Situation::Dealing,
                _ if !context.settings.welcomed => Situation::Welcome,
                _ => Situation::Blank(blank.rules.dealing),
            },
            _ if is_slow => Situation::Judging,
            OnBoard::Game(round) if self.is_over() => Situation::Over(round.ending()),
            _ => self.advice_situation().unwrap_or(match self.status() {
                Some(Status::Ready) => Situation::Ready {
                    start_is_marked: self.marked_start().is_some(),
                },
                _ => Situation::Playing,
            }),
        }
    }

    fn rules(&self) -> Rules {
        match &self.on_board {
            OnBoard::Blank(blank) => blank.rules,
            OnBoard::Game(round) => round.saved.rules,
            OnBoard::Position(position) => position.board().into(),
        }
    }

    fn walkthrough(&self) -> Option<&Walkthrough> {
        match self.reason() {
            Some(reason) => reason.walkthrough.as_ref(),
            None => self.advice_in_sight()?.walkthrough(),
        }
    }

    fn walkthrough_mut(&mut self) -> Option<&mut Walkthrough> {
        if self.reason().is_none() {
            return self.advice.walkthrough_mut();
        }
        let verdict = &mut self.on_board.round_mut()?.aftermath.verdict;
        verdict.known_mut()?.as_mut()?.walkthrough.as_mut()
    }

    fn next_tick_ms(&self, now_ms: u64) -> Option<u64> {
        match self.is_clock_running() {
            true => Some(1000 - self.elapsed_ms() % 1000),
            false => self.slow_at()?.checked_sub(now_ms),
        }
    }

    fn elapsed_ms(&self) -> u64 {
        self.saved().map_or(0, |saved| saved.elapsed_ms)
    }

    fn game(&self) -> Option<&Game> {
        Some(&self.saved()?.game)
    }

    fn saved(&self) -> Option<&SavedGame> {
        Some(&self.on_board.round()?.saved)
    }

    fn content(&self) -> Option<Content> {
        match &self.on_board {
            OnBoard::Blank(_) => None,
            OnBoard::Game(round) => Some(Content::Game(round.saved.clone())),
            OnBoard::Position(position) => Some(Content::Position(position.clone())),
        }
    }
}

impl Play {
    /// When the wait for a deal or a ruling becomes worth a word.
    fn slow_at(&self) -> Option<u64> {
        match &self.on_board {
            OnBoard::Blank(blank) => blank.slow_at(),
            _ => Some(self.guess.as_ref()?.slow_at_ms),
        }
    }
}
