//! A recorded game that is played back, with the review of its moves.

use std::sync::Arc;

use super::picture::interior_odds;
use super::work::{Finding, Slow};
use super::{Accent, Effect, Picture, ranking};
use crate::game::{Cell, Game, Record, Status, Survey};
use crate::replay::{Figures, Player, Recording};
use crate::review::{self, Explanation, Kind, Verdict};

pub const SPEEDS: [f64; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
const NORMAL_SPEED: usize = 2;
const FRAME_MS: u64 = 25;

#[derive(Clone, Copy, Debug)]
pub enum Transport {
    TogglePlaying,
    Seek {
        time_ms: u64,
    },
    /// Stops after this many more moves that changed the board, or fewer.
    Step(isize),
    /// Stops at the next guess or mistake, or the one before.
    Mark {
        forward: bool,
    },
    /// Stops with the board as the player saw it when making the move of this index.
    StopBefore(usize),
    /// By its place in [`SPEEDS`].
    Speed(usize),
    Faster(isize),
}

/// A replay as it stands.
#[derive(Clone, Debug, PartialEq)]
pub struct Moment {
    /// How many of the moves that changed the board have been shown, and how many there are.
    pub shown: usize,
    pub moves: usize,
    pub status: Status,
    pub figures: Figures,
    pub last_cell: Option<Cell>,
    pub marks: Option<Arc<[Verdict]>>,
    pub lesson: Option<Arc<Explanation>>,
}

impl Moment {
    /// In percent, the chance of the cells that show none among a guess's odds.
    /// A lesson with a proof is about that proof.
    pub fn interior(&self) -> Option<u8> {
        let lesson = self
            .lesson
            .as_ref()
            .filter(|lesson| lesson.proof.is_none())?;
        interior_odds(&lesson.position, &lesson.analysis)
    }
}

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
    pub(super) lesson: Slow<Option<Arc<Explanation>>>,
}

impl Watch {
    pub(super) fn new(recording: Recording, effects: &mut Vec<Effect>) -> Self {
        let game = recording.record.game.clone();
        let changed_the_board = |&step: &usize| step == 0 || game.changed_by(step - 1).len() > 0;
        Self {
            player: Player::new(&game),
            survey: Survey::of(game.layout()),
            stops: (0..=game.moves().len()).filter(changed_the_board).collect(),
            recording,
            time_ms: 0.0,
            speed: NORMAL_SPEED,
            is_playing: true,
            marks: Slow::asked(effects, move |cancel| {
                Finding::Marks(review::review(&game, cancel).unwrap_or_default())
            }),
            lesson: Slow::Unasked,
        }
    }

    pub fn recording(&self) -> &Recording {
        &self.recording
    }

    pub fn time_ms(&self) -> u64 {
        self.time_ms as u64
    }

    pub fn duration_ms(&self) -> u64 {
        let last_move_ms = self.player.moves().last().map_or(0, |last| last.time_ms);
        self.recording.record.elapsed_ms.max(last_move_ms)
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

    /// The game so far.
    pub(super) fn game(&self) -> &Game {
        self.player.game()
    }

    pub(super) fn can_go_on(&self) -> bool {
        !self.game().status().is_over()
    }

    pub(super) fn continuation(&self) -> Record {
        ranking::continued(&self.recording.record, self.game().clone(), self.time_ms())
    }

    pub(super) fn moment(&self, with_help: bool) -> Moment {
        let trail = &self.recording.record.trail;
        Moment {
            shown: self.stop_index(),
            moves: self.stops.len() - 1,
            status: self.game().status(),
            figures: Figures::so_far(self.game(), self.time_ms(), trail, self.survey),
            last_cell: self.game().moves().last().map(|last| last.cell),
            marks: self.marks().cloned(),
            lesson: self.lesson().filter(|_| with_help).cloned(),
        }
    }

    pub(super) fn lesson(&self) -> Option<&Arc<Explanation>> {
        self.lesson.known()?.as_ref()
    }

    pub(super) fn picture(&self, with_help: bool) -> Picture {
        let mut picture = Picture::of_game(self.game());
        if let Some(lesson) = self.lesson().filter(|_| with_help) {
            picture.accent(lesson.verdict.cell, Accent::Guess);
            picture.add_odds(&lesson.analysis);
        } else {
            // A lesson rings the cell of its move instead.
            picture.pointer = self.recording.record.trail.place_at(self.time_ms());
        }
        picture
    }

    pub(super) fn next_frame_ms(&self) -> Option<u64> {
        self.is_playing.then_some(FRAME_MS)
    }

    pub(super) fn advance(&mut self, passed_ms: u64) {
        if self.is_playing {
            self.seek(self.time_ms + passed_ms as f64 * SPEEDS[self.speed]);
            self.is_playing = self.time_ms < self.duration_ms() as f64;
        }
    }

    /// Returns whether it has stopped at a move that there is nothing more to wait for.
    pub(super) fn steer(&mut self, transport: Transport) -> bool {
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
                (self.is_playing, self.lesson) = (starts, Slow::Unasked);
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

    /// Stops with the board as it was before the move that lost, if one did.
    pub(super) fn stop_before_loss(&mut self) {
        if self.recording.record.game.status() == Status::Lost
            && let Some(index) = self.stops.last().and_then(|last| last.checked_sub(1))
        {
            self.stop_at(index, index);
        }
    }

    pub(super) fn take_marks(&mut self, mut marks: Vec<Verdict>) {
        marks.retain(|mark| mark.kind != Kind::Proven);
        self.marks = Slow::Known(marks.into());
    }

    pub(super) fn ask_for_lesson(&mut self, effects: &mut Vec<Effect>) {
        if !self.is_playing
            && self.lesson.is_unasked()
            && let Some(index) = self.mark_ahead()
            && let Some(marks) = self.marks()
            && let Some(&mark) = marks.iter().find(|mark| mark.move_index == index)
        {
            let game = self.recording.record.game.clone();
            self.lesson = Slow::asked(effects, move |cancel| {
                Finding::Lesson(review::explain(&game, mark, cancel).map(Arc::new))
            });
        }
    }

    fn seek(&mut self, time_ms: f64) {
        self.time_ms = time_ms.min(self.duration_ms() as f64);
        self.player.seek_time(self.time_ms());
        self.lesson = Slow::Unasked;
    }

    /// Stops after `step` moves, at the time of the move at `index`.
    fn stop_at(&mut self, step: usize, index: usize) {
        self.player.seek(step);
        self.time_ms = self.player.moves().get(index).map_or(0, |m| m.time_ms) as f64;
        (self.is_playing, self.lesson) = (false, Slow::Unasked);
    }

    fn stop_index(&self) -> usize {
        let step = self.player.step();
        self.stops.partition_point(|&stop| stop <= step) - 1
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
