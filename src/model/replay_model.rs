//! The GObject that plays a recorded game back, and reviews its moves.

use std::cell::{OnceCell, Ref, RefCell};
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use glib::prelude::*;
use glib::subclass::{Signal, prelude::*};

use super::board_model::BoardModel;
use super::job::Job;
use super::picture::Picture;
use crate::animation::Timer;
use crate::game::{Cell, Game, Record, Score, Status};
use crate::replay::{Player, Recording};
use crate::review::{self, Explanation, Judgement, Kind};
use crate::solver::Analysis;

const FRAME: Duration = Duration::from_millis(25);

struct State {
    recording: Recording,
    player: Player,
    /// The steps at which the board has just changed, and the start.
    stops: Vec<usize>,
    time_ms: f64,
    speed: f64,
    /// When the time last advanced, while it plays.
    playing: Option<Instant>,
    /// The guesses and mistakes, once the review is done.
    marks: Option<Vec<Judgement>>,
    /// The marked move that the board is stopped at, with the odds before it.
    lesson: Option<(Explanation, Option<Analysis>)>,
}

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::ReplayModel)]
    pub(crate) struct ReplayModel {
        #[property(get)]
        board_model: RefCell<BoardModel>,
        pub(super) state: OnceCell<RefCell<State>>,
        pub(super) frame: Timer,
        pub(super) reviewing: Job,
        pub(super) explaining: Job,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for ReplayModel {
        const NAME: &str = "MinesweeperReplayModel";
        type Type = super::ReplayModel;
    }

    #[glib::derived_properties]
    impl ObjectImpl for ReplayModel {
        fn signals() -> &'static [Signal] {
            static SIGNALS: LazyLock<[Signal; 1]> =
                LazyLock::new(|| [Signal::builder("changed").build()]);
            &*SIGNALS
        }
    }
}

glib::wrapper! {
    pub(crate) struct ReplayModel(ObjectSubclass<imp::ReplayModel>);
}

impl ReplayModel {
    /// Starts stopped, before the first move.
    pub(crate) fn new(recording: Recording) -> Self {
        let model: Self = glib::Object::new();
        let game = recording.record.game.clone();
        let changed_the_board = |&step: &usize| step == 0 || game.changed_by(step - 1).len() > 0;
        let state = State {
            player: Player::new(&game),
            stops: (0..=game.moves().len()).filter(changed_the_board).collect(),
            recording,
            time_ms: 0.0,
            speed: 1.0,
            playing: None,
            marks: None,
            lesson: None,
        };
        model.imp().state.get_or_init(|| RefCell::new(state));
        model.imp().reviewing.start(
            &model,
            move |cancel| review::review(&game, cancel),
            |model, judgements| {
                let marks = judgements
                    .into_iter()
                    .flatten()
                    .filter(|m| m.kind != Kind::Proven);
                model.update(|state| state.marks = Some(marks.collect()));
            },
        );
        model.paint();
        model
    }

    pub(crate) fn connect_changed(&self, handler: impl Fn() + 'static) {
        self.connect_closure(
            "changed",
            false,
            glib::closure_local!(move |_: Self| handler()),
        );
    }

    pub(crate) fn recording(&self) -> Ref<'_, Recording> {
        Ref::map(self.state().borrow(), |state| &state.recording)
    }

    pub(crate) fn marks(&self) -> Option<Ref<'_, Vec<Judgement>>> {
        Ref::filter_map(self.state().borrow(), |state| state.marks.as_ref()).ok()
    }

    pub(crate) fn lesson(&self) -> Option<Explanation> {
        self.state()
            .borrow()
            .lesson
            .as_ref()
            .map(|(explanation, _)| explanation.clone())
    }

    pub(crate) fn time_ms(&self) -> u64 {
        self.state().borrow().time_ms as u64
    }

    pub(crate) fn duration_ms(&self) -> u64 {
        let record = &self.recording().record;
        record
            .elapsed_ms
            .max(record.game.moves().last().map_or(0, |last| last.time_ms))
    }

    pub(crate) fn is_playing(&self) -> bool {
        self.state().borrow().playing.is_some()
    }

    /// How many of the moves that changed the board have been shown, and how many there are.
    pub(crate) fn progress(&self) -> (usize, usize) {
        let state = self.state().borrow();
        (state.stop_index(), state.stops.len() - 1)
    }

    /// The cell of the move that was shown last.
    pub(crate) fn last_cell(&self) -> Option<Cell> {
        self.state()
            .borrow()
            .player
            .game()
            .moves()
            .last()
            .map(|last| last.cell)
    }

    pub(crate) fn status(&self) -> Status {
        self.state().borrow().player.game().status()
    }

    pub(crate) fn score(&self) -> Score {
        let state = self.state().borrow();
        if state.player.step() == state.player.moves().len() {
            // Only the whole game knows its stray clicks.
            return Score {
                elapsed_ms: self.time_ms(),
                ..state.recording.record.score()
            };
        }
        Score::of(state.player.game(), self.time_ms())
    }

    /// Where the recorded pointer is, in cells from the top left.
    pub(crate) fn pointer(&self) -> Option<(f64, f64)> {
        self.recording().pointer_at(self.time_ms())
    }

    /// The game up to here, to go on with as practice. It stays out of the history.
    pub(crate) fn continuation(&self) -> Record {
        let state = self.state().borrow();
        let game: Game = state.player.game().clone();
        Record {
            game,
            elapsed_ms: self.time_ms(),
            counted: true,
            ..state.recording.record.retry()
        }
    }

    pub(crate) fn set_speed(&self, speed: f64) {
        self.state().borrow_mut().speed = speed;
    }

    /// Playing from the end starts again.
    pub(crate) fn set_playing(&self, playing: bool) {
        let (shown, moves) = self.progress();
        if playing && shown == moves && self.time_ms() >= self.duration_ms() {
            self.stop_at(0);
        }
        self.update(|state| state.playing = playing.then(Instant::now));
    }

    pub(crate) fn seek(&self, time_ms: u64) {
        let time_ms = time_ms.min(self.duration_ms());
        self.update(|state| {
            state.time_ms = time_ms as f64;
            state.player.seek_time(time_ms);
        });
    }

    /// Stops after this many more moves that changed the board, or fewer.
    pub(crate) fn step(&self, by: isize) {
        let (shown, moves) = self.progress();
        let step = self.state().borrow().stops[shown.saturating_add_signed(by).min(moves)];
        self.stop_at(step);
    }

    /// Stops at the next guess or mistake, or the one before.
    pub(crate) fn step_to_mark(&self, forward: bool) {
        let found = {
            let state = self.state().borrow();
            let (step, here) = (state.player.step(), state.mark_ahead());
            let mut indexes = state.marks.iter().flatten().map(|mark| mark.move_index);
            match forward {
                true => indexes.find(|&at| at >= step && (Some(at) != here || self.is_playing())),
                false => indexes.rfind(|&at| at < step),
            }
        };
        if let Some(move_index) = found {
            self.stop_before(move_index);
        }
    }

    /// Stops with the board as the player saw it when making this move.
    pub(crate) fn stop_before(&self, move_index: usize) {
        self.update(|state| {
            state.playing = None;
            state.player.seek(move_index);
            state.time_ms = state
                .player
                .moves()
                .get(move_index)
                .map_or(0, |m| m.time_ms) as f64;
        });
    }

    fn stop_at(&self, step: usize) {
        self.update(|state| {
            state.playing = None;
            state.player.seek(step);
            state.time_ms = state.player.moves()[..step].last().map_or(0, |m| m.time_ms) as f64;
        });
    }

    fn advance(&self) {
        let duration_ms = self.duration_ms() as f64;
        self.update(|state| {
            let Some(last_frame) = state.playing.replace(Instant::now()) else {
                return;
            };
            let passed_ms = last_frame.elapsed().as_secs_f64() * 1000.0 * state.speed;
            state.time_ms = (state.time_ms + passed_ms).min(duration_ms);
            state.player.seek_time(state.time_ms as u64);
            state.playing.take_if(|_| state.time_ms >= duration_ms);
        });
    }

    fn state(&self) -> &RefCell<State> {
        self.imp().state.get().expect("`new` sets the state")
    }

    fn update(&self, change: impl FnOnce(&mut State)) {
        let imp = self.imp();
        let mut state = self.state().borrow_mut();
        change(&mut state);
        state.lesson = None;
        imp.explaining.cancel();
        imp.frame.stop();
        if state.playing.is_some() {
            let advance = glib::clone!(
                #[weak(rename_to = model)]
                self,
                move || model.advance()
            );
            imp.frame.after(FRAME, advance);
        } else if let Some(move_index) = state.mark_ahead() {
            self.explain(state.recording.record.game.clone(), move_index);
        }
        drop(state);
        self.paint();
    }

    fn explain(&self, game: Game, move_index: usize) {
        self.imp().explaining.start(
            self,
            move |cancel| {
                let explanation = review::explain(&game, move_index, cancel)?;
                let odds = Some(explanation.analysis.clone());
                Some((explanation, odds))
            },
            |model, lesson| {
                model.state().borrow_mut().lesson = lesson;
                model.paint();
            },
        );
    }

    fn paint(&self) {
        let state = self.state().borrow();
        let mut picture = Picture::of_game(state.player.game(), |_| true);
        if let Some((explanation, odds)) = &state.lesson {
            picture.add_explanation(explanation);
            if let Some(odds) = odds {
                picture.add_odds(odds);
            }
        }
        drop(state);
        self.board_model().show(picture, false);
        self.board_model().show_time(self.time_ms());
        self.emit_by_name::<()>("changed", &[]);
    }
}

impl State {
    fn stop_index(&self) -> usize {
        self.stops
            .partition_point(|&stop| stop <= self.player.step())
            - 1
    }

    /// The next move to change the board, if it is a marked one.
    fn mark_ahead(&self) -> Option<usize> {
        let next = self.stops.get(self.stop_index() + 1)? - 1;
        self.marks
            .as_ref()?
            .iter()
            .any(|mark| mark.move_index == next)
            .then_some(next)
    }
}
