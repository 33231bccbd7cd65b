//! A recorded game that is played back, with the review of its moves.

use std::sync::Arc;

use super::command::{Command, Transport, Turn};
use super::effect::Effects;
use super::mode::{Context, Mode, Switch};
use super::news::{Change, News};
use super::picture::{Accent, Picture};
use super::ranking;
use super::reason::{self, Reason};
use super::situation::{Moment, Situation};
use super::task::{Computed, ForReplay, Slow};
use crate::coach::Walkthrough;
use crate::format::Content;
use crate::game::{Game, Rules, SavedGame, Status, Survey};
use crate::replay::{Figures, Player, Recording};
use crate::review::{self, Kind, Verdict};

pub const SPEEDS: [f64; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
const NORMAL_SPEED: usize = 2;
const FRAME_MS: u64 = 25;

pub struct Watch {
    recording: Recording,
    player: Player,
    survey: Survey,
    /// The steps at which the board has just changed, and the start.
    stops: Vec<usize>,
    time_ms: f64,
    speed: usize,
    is_playing: bool,
    /// The guesses and mistakes.
    marks: Slow<Arc<[Verdict]>>,
    /// About the marked move that the board is stopped at.
    reason: Slow<Option<Reason>>,
}

impl Watch {
    /// A review stops with the board as it was before the move that lost, if one did.
    pub(super) fn new(recording: Recording, is_review: bool, effects: &mut Effects) -> Self {
        let game = recording.saved.game.clone();
        let changed_the_board = |&step: &usize| step == 0 || game.changed_by(step - 1).len() > 0;
        let opens_on_loss = is_review && game.status() == Status::Lost;
        let mut watch = Self {
            player: Player::new(&game),
            survey: Survey::of(game.layout()),
            stops: (0..=game.moves().len()).filter(changed_the_board).collect(),
            recording,
            time_ms: 0.0,
            speed: NORMAL_SPEED,
            is_playing: true,
            marks: Slow::from(effects.run(move |cancel| {
                let marks = review::review(&game, cancel).unwrap_or_default();
                Computed::Replay(ForReplay::Marks(marks))
            })),
            reason: Slow::Unasked,
        };
        if opens_on_loss && let Some(index) = watch.stops.last().and_then(|it| it.checked_sub(1)) {
            watch.stop_at(index, index);
        }
        watch
    }

    pub fn recording(&self) -> &Recording {
        &self.recording
    }

    pub fn time_ms(&self) -> u64 {
        self.time_ms as u64
    }

    pub fn duration_ms(&self) -> u64 {
        let last_move_ms = self.player.moves().last().map_or(0, |last| last.time_ms);
        self.recording.saved.elapsed_ms.max(last_move_ms)
    }

    pub fn is_playing(&self) -> bool {
        self.is_playing
    }

    pub fn speed(&self) -> usize {
        self.speed
    }

    pub fn marks(&self) -> Option<&Arc<[Verdict]>> {
        self.marks.known()
    }

    /// Returns whether it has stopped at a move that there is nothing more to wait for.
    fn steer(&mut self, transport: Transport) -> bool {
        let (last_stop, fastest) = (self.stops.len() - 1, SPEEDS.len() - 1);
        match transport {
            Transport::Speed(speed) => self.speed = speed.min(fastest),
            Transport::Faster(by) => self.speed = self.speed.saturating_add_signed(by).min(fastest),
            Transport::Seek { time_ms } => self.seek(time_ms as f64),
            Transport::TogglePlaying => {
                let starts = !self.is_playing;
                if starts && self.stop_index() == last_stop && self.time_ms() >= self.duration_ms()
                {
                    self.stop_at(0, 0);
                }
                (self.is_playing, self.reason) = (starts, Slow::Unasked);
            }
            Transport::Step(by) => {
                let step = self.stops[self.stop_index().saturating_add_signed(by).min(last_stop)];
                self.stop_at(step, step.saturating_sub(1));
            }
            Transport::Mark { forward } => {
                if let Some(index) = self.next_mark(forward) {
                    self.stop_at(index, index);
                }
            }
            Transport::StopBefore(index) => self.stop_at(index, index),
        }
        let is_speed = matches!(transport, Transport::Speed(_) | Transport::Faster(_));
        !is_speed && !self.is_playing && self.mark_ahead().is_none()
    }

    pub(super) fn take_computed(&mut self, computed: ForReplay, effects: &mut Effects) {
        match computed {
            ForReplay::Marks(mut marks) => {
                marks.retain(|mark| mark.kind != Kind::Proven);
                self.marks = Slow::Known(marks.into());
                self.ask_for_reason(effects);
            }
            ForReplay::Explanation(explanation) => {
                self.reason = Slow::Known(explanation.map(Reason::new));
                effects.tell(News::Concluded);
            }
        }
    }

    fn reason(&self) -> Option<&Reason> {
        self.reason.known()?.as_ref()
    }

    fn ask_for_reason(&mut self, effects: &mut Effects) {
        if !self.is_playing
            && self.reason.is_unasked()
            && let Some(index) = self.mark_ahead()
            && let Some(marks) = self.marks()
            && let Some(&mark) = marks.iter().find(|mark| mark.move_index == index)
        {
            let game = self.recording.saved.game.clone();
            self.reason = Slow::from(effects.run(move |cancel| {
                let explanation = review::explain(&game, mark, cancel);
                Computed::Replay(ForReplay::Explanation(explanation.map(Arc::new)))
            }));
        }
    }

    fn seek(&mut self, time_ms: f64) {
        self.time_ms = time_ms.min(self.duration_ms() as f64);
        self.player.seek_time(self.time_ms());
        self.reason = Slow::Unasked;
    }

    /// Stops after `step` moves, at the time of the move at `index`.
    fn stop_at(&mut self, step: usize, index: usize) {
        self.player.seek(step);
        self.time_ms = self.player.moves().get(index).map_or(0, |m| m.time_ms) as f64;
        (self.is_playing, self.reason) = (false, Slow::Unasked);
    }

    fn stop_index(&self) -> usize {
        let step = self.player.step();
        self.stops.partition_point(|&stop| stop <= step) - 1
    }

    /// The last one that changed the board. Only a replay that stands still tells of it.
    fn last_move(&self) -> Option<Change> {
        let index = self.stops[self.stop_index()]
            .checked_sub(1)
            .filter(|_| !self.is_playing)?;
        let game = &self.recording.saved.game;
        let played = game.moves().get(index)?;
        Some(Change {
            action: played.action,
            at: played.cell,
            cells: game.changed_by(index).collect(),
        })
    }

    fn next_mark(&self, forward: bool) -> Option<usize> {
        let (step, here) = (self.player.step(), self.mark_ahead());
        let mut indexes = self.marks()?.iter().map(|mark| mark.move_index);
        match forward {
            true => indexes.find(|&at| at >= step && (Some(at) != here || self.is_playing)),
            false => indexes.rfind(|&at| at < step),
        }
    }

    /// The next move to change the board, if it is a marked one.
    fn mark_ahead(&self) -> Option<usize> {
        let next = self.stops.get(self.stop_index() + 1)? - 1;
        let mut marks = self.marks()?.iter();
        marks.any(|mark| mark.move_index == next).then_some(next)
    }
}

impl Mode for Watch {
    fn can(&self, command: &Command) -> bool {
        match command {
            Command::Retry | Command::Transport(_) | Command::TogglePause => true,
            Command::PlayFromHere => !self.player.game().status().is_over(),
            Command::Hint { .. } => reason::can_turn(self.walkthrough(), Turn::Forward),
            _ => false,
        }
    }

    fn apply(&mut self, command: Command, context: &mut Context) -> Option<Switch> {
        let (saved, effects) = (&self.recording.saved, &mut context.effects);
        let transport = match command {
            Command::Escape => return Some(Switch::Back),
            Command::Retry => return Some(Switch::Play(ranking::retried(saved))),
            Command::PlayFromHere => {
                let game = self.player.game().clone();
                return Some(Switch::Play(ranking::continued(
                    saved,
                    game,
                    self.time_ms(),
                )));
            }
            Command::Hint { .. } => {
                reason::turn(self.walkthrough_mut(), Turn::Forward, effects);
                return None;
            }
            Command::Gesture(gesture) if gesture.is_main() => Transport::TogglePlaying,
            Command::TogglePause => Transport::TogglePlaying,
            Command::Transport(transport) => transport,
            _ => return None,
        };
        if self.steer(transport) {
            effects.tell(News::Concluded);
        }
        self.ask_for_reason(effects);
        None
    }

    fn pass_time(&mut self, passed_ms: u64) {
        if self.is_playing {
            self.seek(self.time_ms + passed_ms as f64 * SPEEDS[self.speed]);
            self.is_playing = self.time_ms < self.duration_ms() as f64;
        }
    }

    fn picture(&self) -> Picture {
        let mut picture = Picture::of_game(self.player.game());
        let Some(reason) = self.reason() else {
            picture.pointer = self.recording.saved.trail.place_at(self.time_ms());
            return picture;
        };
        reason.picture(true).unwrap_or_else(|| {
            picture.accent(reason.explanation.verdict.cell, Accent::Guess);
            picture.add_odds(&reason.explanation.analysis);
            picture
        })
    }

    fn situation(&self, _: &Context) -> Situation {
        let (game, trail) = (self.player.game(), &self.recording.saved.trail);
        Situation::Replay(Moment {
            shown: self.stop_index(),
            moves: self.stops.len() - 1,
            status: game.status(),
            figures: Figures::so_far(game, self.time_ms(), trail, self.survey),
            last_move: self.last_move(),
            marks: self.marks().cloned(),
            explanation: self.reason().map(|reason| reason.explanation.clone()),
        })
    }

    fn rules(&self) -> Rules {
        self.recording.saved.rules
    }

    fn walkthrough(&self) -> Option<&Walkthrough> {
        self.reason()?.walkthrough.as_ref()
    }

    fn walkthrough_mut(&mut self) -> Option<&mut Walkthrough> {
        self.reason.known_mut()?.as_mut()?.walkthrough.as_mut()
    }

    fn next_tick_ms(&self, _: u64) -> Option<u64> {
        self.is_playing.then_some(FRAME_MS)
    }

    fn elapsed_ms(&self) -> u64 {
        self.time_ms()
    }

    fn game(&self) -> Option<&Game> {
        Some(self.player.game())
    }

    fn saved(&self) -> Option<&SavedGame> {
        Some(&self.recording.saved)
    }

    fn content(&self) -> Option<Content> {
        Some(Content::Replay(self.recording.clone()))
    }
}
