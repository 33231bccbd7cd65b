//! A recorded game that is played back, with the review of its moves.

use std::sync::Arc;

use super::command::{Command, Transport, Turn};
use super::effect::Effects;
use super::efficiency::Efficiency;
use super::mode::{Context, Mode, Switch};
use super::news::{Change, News};
use super::picture::{Accent, Picture};
use super::reason::{self, Reason};
use super::situation::{Landmark, Moment, Sign, Situation, Topic};
use super::task::{Computed, ForReplay, Slow};
use super::{race, ranking};
use crate::coach::Walkthrough;
use crate::format::Content;
use crate::game::{Game, Rules, Run, SavedGame, Status, Survey};
use crate::replay::{Figures, Player, Recording};
use crate::review::{self, Kind, Verdict};

pub const SPEEDS: [f64; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
const NORMAL_SPEED: usize = 2;
const FRAME_MS: u64 = 25;

pub struct Watch {
    recording: Recording,
    player: Player,
    survey: Survey,
    whole: Arc<Run>,
    /// The steps at which the board has just changed, and the start.
    stops: Vec<usize>,
    time_ms: f64,
    speed: usize,
    is_playing: bool,
    /// The guesses and mistakes.
    marks: Slow<Arc<[Verdict]>>,
    /// About the marked move that the board is stopped at.
    reason: Slow<Option<Reason>>,
    /// While it is there, the review is about it, and not about the guesses.
    efficiency: Option<Efficiency>,
    landmarks: Arc<[Landmark]>,
    /// The review that waits, while this shows the plan for its board.
    behind_plan: Option<Box<Watch>>,
}

impl Watch {
    /// A review stops with the board as it was before the move that lost, if one did.
    pub(super) fn new(recording: Recording, is_review: bool, effects: &mut Effects) -> Self {
        let game = recording.saved.game.clone();
        let opens_on_loss = is_review && game.status() == Status::Lost;
        let mut watch = Self::unreviewed(recording);
        watch.marks = Slow::from(effects.run(move |cancel| {
            let marks = review::review(&game, cancel).unwrap_or_default();
            Computed::Replay(ForReplay::Marks(marks))
        }));
        if opens_on_loss && let Some(index) = watch.stops.last().and_then(|it| it.checked_sub(1)) {
            watch.stop_at(index, index);
        }
        watch
    }

    fn unreviewed(recording: Recording) -> Self {
        let game = &recording.saved.game;
        let changed_the_board = |&step: &usize| step == 0 || game.changed_by(step - 1).len() > 0;
        Self {
            player: Player::new(game),
            survey: Survey::of(game.layout()),
            whole: Run::of(&recording.saved).into(),
            stops: (0..=game.moves().len()).filter(changed_the_board).collect(),
            recording,
            time_ms: 0.0,
            speed: NORMAL_SPEED,
            is_playing: true,
            marks: Slow::Unasked,
            reason: Slow::Unasked,
            efficiency: None,
            landmarks: Arc::default(),
            behind_plan: None,
        }
    }

    /// The game under review. A plan is never saved in its place, where it could pass for played.
    fn reviewed(&self) -> &Recording {
        &self.behind_plan.as_deref().unwrap_or(self).recording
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

    pub fn landmarks(&self) -> &Arc<[Landmark]> {
        &self.landmarks
    }

    fn set_landmarks(&mut self) {
        let of_verdict = |mark: &Verdict| Landmark {
            move_index: mark.move_index,
            time_ms: mark.time_ms,
            sign: Sign::Judged(mark.kind),
        };
        let marks = self.marks.known().into_iter().flat_map(|it| it.iter());
        self.landmarks = match &self.efficiency {
            Some(efficiency) => efficiency.landmarks(self.player.moves()),
            None => marks.map(of_verdict).collect(),
        };
    }

    /// The account opens at the end, where the board has all its marks.
    fn toggle_efficiency(&mut self, effects: &mut Effects) {
        if self.efficiency.take().is_none() {
            self.efficiency = Some(Efficiency::new(&self.recording.saved.game, effects));
            let end = self.player.moves().len();
            self.stop_at(end, end.saturating_sub(1));
        }
        self.set_landmarks();
    }

    fn plan(&self) -> Option<&Game> {
        self.efficiency.as_ref()?.plan()
    }

    fn toggle_plan(&mut self) {
        if let Some(review) = self.behind_plan.take() {
            *self = *review;
        } else if let Some(plan) = self.plan() {
            let plan = Self::unreviewed(Recording::from_saved(SavedGame {
                rules: self.rules(),
                ..SavedGame::new(plan.clone())
            }));
            self.is_playing = false;
            self.behind_plan = Some(std::mem::replace(self, plan).into());
        }
    }

    /// Returns what there is to tell, unless that waits for a reason.
    fn steer(&mut self, transport: Transport, effects: &mut Effects) -> Option<News> {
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
            Transport::ToggleEfficiency if self.behind_plan.is_none() => {
                self.toggle_efficiency(effects)
            }
            Transport::ToggleEfficiency | Transport::TogglePlan => self.toggle_plan(),
        }
        let is_at_mark = self.stopped_before().is_some();
        match transport {
            Transport::Speed(_) | Transport::Faster(_) => None,
            _ if is_at_mark => self.efficiency.is_some().then_some(News::Reviewed),
            Transport::ToggleEfficiency | Transport::TogglePlan => Some(News::Reviewed),
            _ => (!self.is_playing).then_some(News::Concluded),
        }
    }

    pub(super) fn take_computed(&mut self, computed: ForReplay, effects: &mut Effects) {
        if let Some(review) = &mut self.behind_plan {
            return review.take_computed(computed, effects);
        }
        match computed {
            ForReplay::Marks(mut marks) => {
                marks.retain(|mark| mark.kind != Kind::Proven);
                self.marks = Slow::Known(marks.into());
                self.set_landmarks();
                self.ask_for_reason(effects);
            }
            ForReplay::Efficiency(searched) => {
                if let Some(efficiency) = &mut self.efficiency {
                    efficiency.take(searched);
                }
                self.set_landmarks();
                self.ask_for_reason(effects);
                effects.tell(News::Reviewed);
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
        let ahead = self.stopped_before();
        if let Some(efficiency) = &mut self.efficiency {
            efficiency.follow(ahead);
        } else if self.reason.is_unasked()
            && let Some(index) = ahead
            && let Some(marks) = self.marks.known()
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
        let (step, here) = (self.player.step(), self.stopped_before());
        let mut indexes = self.landmarks.iter().map(|mark| mark.move_index);
        match forward {
            true => indexes.find(|&at| at >= step && Some(at) != here),
            false => indexes.rfind(|&at| at < step),
        }
    }

    /// The first marked move that would be made before the board changes again, or would change it.
    fn stopped_before(&self) -> Option<usize> {
        let next_stop = self.stops.get(self.stop_index() + 1).unwrap_or(&usize::MAX);
        let mut indexes = self.landmarks.iter().map(|mark| mark.move_index);
        let next = indexes.find(|&at| at >= self.player.step())?;
        (!self.is_playing && next < *next_stop).then_some(next)
    }

    fn topic(&self) -> Topic {
        match &self.efficiency {
            Some(efficiency) => {
                Topic::Efficiency(efficiency.spending(self.player.moves(), self.stopped_before()))
            }
            None if self.behind_plan.is_some() => {
                Topic::Plan(self.player.game().moves().last().copied())
            }
            None => Topic::Guesses,
        }
    }
}

impl Mode for Watch {
    fn can(&self, command: &Command) -> bool {
        match command {
            Command::Transport(Transport::TogglePlan) => {
                self.behind_plan.is_some() || self.plan().is_some()
            }
            Command::Retry | Command::Race | Command::Transport(_) | Command::TogglePause => true,
            Command::PlayFromHere => !self.player.game().status().is_over(),
            Command::Hint { .. } => reason::can_turn(self.walkthrough(), Turn::Forward),
            _ => false,
        }
    }

    fn apply(&mut self, command: Command, context: &mut Context) -> Option<Switch> {
        let (saved, effects) = (&self.recording.saved, &mut context.effects);
        let transport = match command {
            Command::Escape if self.behind_plan.is_some() => Transport::TogglePlan,
            Command::Escape => return Some(Switch::Back),
            Command::Retry => return Some(Switch::Play(ranking::retried(&self.reviewed().saved))),
            Command::Race => return Some(Switch::Play(race::against(&self.reviewed().saved))),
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
        if let Some(news) = self.steer(transport, effects) {
            effects.tell(news);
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
        // The mines of an ending would drown the marks of the clicks, as the pointer would hide one.
        let mut picture = match self.efficiency {
            Some(_) => Picture::of_position(self.player.game().position()),
            None => Picture::of_game(self.player.game()),
        };
        let Some(reason) = self.reason() else {
            if self.efficiency.is_none() || self.is_playing {
                picture.pointer = self.recording.saved.trail.place_at(self.time_ms());
            }
            if let Some(efficiency) = &self.efficiency {
                let (moves, step) = (self.player.moves(), self.player.step());
                efficiency.draw(&mut picture, moves, step, self.stopped_before());
            } else if let Topic::Plan(Some(click)) = self.topic() {
                picture.looks[click.cell].played = true;
            }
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
            whole: self.whole.clone(),
            figures: Figures::so_far(game, self.time_ms(), trail, self.survey),
            last_move: self.last_move(),
            marks: self.marks.known().cloned(),
            topic: self.topic(),
            explanation: self.reason().map(|reason| reason.explanation.clone()),
        })
    }

    fn rules(&self) -> Rules {
        self.recording.saved.rules
    }

    fn walkthrough(&self) -> Option<&Walkthrough> {
        match &self.efficiency {
            Some(efficiency) => efficiency.walkthrough.as_ref(),
            None => self.reason()?.walkthrough.as_ref(),
        }
    }

    fn walkthrough_mut(&mut self) -> Option<&mut Walkthrough> {
        match &mut self.efficiency {
            Some(efficiency) => efficiency.walkthrough.as_mut(),
            None => self.reason.known_mut()?.as_mut()?.walkthrough.as_mut(),
        }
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
        Some(&self.reviewed().saved)
    }

    fn content(&self) -> Option<Content> {
        Some(Content::Replay(self.reviewed().clone()))
    }
}
