//! The player's own game: what comes onto the board, its clock, and what is kept of it.

mod advice;
mod daily;
mod ending;
mod guess;
mod mode;
mod moves;
mod on_board;
mod pointer;

use rand::Rng;

use super::effect::Effect;
use super::history::{HistoryError, Reply, Request};
use super::mode::{Context, Mode, Phase};
use super::news::News;
use super::ranking::{self, Seed, Spoiler};
use super::task::ForPlay;
use crate::game::{Cell, Place, Position, Rules, SavedGame, Status};
use advice::Advice;
use guess::PendingGuess;
use on_board::{Deal, OnBoard};

/// The reasons for which the clock stands still.
#[derive(Clone, Copy, Debug, Default)]
struct Holds {
    player: bool,
    focus: bool,
    dialogs: usize,
    /// A replay or Learn has the board.
    overlay: bool,
    /// A board has arrived, and is not on the screen yet. Only this one does not hide it.
    drawing: bool,
}

pub(super) struct Play {
    on_board: OnBoard,
    holds: Holds,
    advice: Advice,
    guess: Option<PendingGuess>,
    pointer: Option<Place>,
    /// The rules that the history was last asked about, and the record under them.
    best_time: Option<(Rules, Option<u64>)>,
}

impl Play {
    pub(super) fn at_launch(resumed: Option<SavedGame>, rules: Rules) -> Self {
        let mut play = Self {
            on_board: resumed.map_or_else(|| OnBoard::blank(rules, None), OnBoard::game),
            holds: Holds::default(),
            advice: Advice::default(),
            guess: None,
            pointer: None,
            best_time: None,
        };
        (play.holds.player, play.holds.drawing) = (play.is_playing(), true);
        play
    }

    pub(super) fn new_game(&mut self, rules: Rules, seed: Option<Seed>, context: &mut Context) {
        context.effects.tell(News::NewGame(rules));
        self.replace(OnBoard::blank(rules, seed), context);
    }

    /// Puts a game on the board as a new one, whatever it is a copy of.
    pub(super) fn begin(&mut self, saved: SavedGame, context: &mut Context) {
        let identity = Some(context.dice.random());
        self.replace(OnBoard::game(SavedGame { identity, ..saved }), context);
        self.tell_arrival(context);
    }

    pub(super) fn open(&mut self, position: Position, context: &mut Context) {
        self.replace(OnBoard::Position(position), context);
        self.tell_arrival(context);
    }

    pub(super) fn restore(&mut self, context: &mut Context) {
        if let Some(saved) = context.kept.swap(self.saved(), context.now) {
            context.effects.tell(News::Restored);
            self.show(OnBoard::game(saved), context);
            self.interrupt();
            self.tell_arrival(context);
        }
    }

    /// Something else takes the board. A hint stays, for the player who comes back from its lesson.
    pub(super) fn cover(&mut self, context: &mut Context) {
        self.stop_waiting(context);
        self.holds.overlay = true;
    }

    pub(super) fn uncover(&mut self) {
        self.holds.overlay = false;
    }

    pub(super) fn follow_focus(&mut self, is_away: bool) {
        self.holds.focus = is_away;
    }

    pub(super) fn resume(&mut self) {
        (self.holds.player, self.holds.focus) = (false, false);
    }

    pub(super) fn open_dialog(&mut self) {
        self.holds.dialogs += 1;
    }

    pub(super) fn close_dialog(&mut self) {
        // The focus is on its way back, and without a window manager it never arrives.
        self.holds.focus = false;
        self.holds.dialogs = self.holds.dialogs.saturating_sub(1);
    }

    pub(super) fn note_drawn(&mut self) {
        self.holds.drawing = false;
    }

    pub(super) fn awaits_drawing(&self) -> bool {
        self.holds.drawing
    }

    pub(super) fn spoil(&mut self, spoiler: Spoiler) {
        if let Some(round) = self.on_board.round_mut() {
            spoiler.mark(&mut round.saved);
        }
    }

    pub(super) fn close(&mut self, context: &mut Context) {
        self.stop_waiting(context);
        self.advice = Advice::default();
        self.holds.player = self.is_playing();
        (self.holds.overlay, self.holds.drawing) = (false, true);
    }

    /// What is due after any command.
    pub(super) fn follow_up(&mut self, context: &mut Context) {
        if self.is_hidden() {
            self.interrupt();
        }
        if !self.holds.overlay {
            self.follow_advice(context);
            self.ask_for_luck(context);
        }
        if let Some(saved) = self.saved() {
            context.kept.keep_current(saved, self.is_clock_running());
        }
        if self.best_time.is_none_or(|(of, _)| of != self.rules()) {
            self.best_time = Some((self.rules(), None));
            context.effects.ask(Request::BestTime(self.rules()));
        }
    }

    pub(super) fn take_computed(&mut self, computed: ForPlay, context: &mut Context) {
        match computed {
            ForPlay::Layout(start, layout) => self.take_layout(start, layout, context),
            ForPlay::Analysis(analysis) => self.advice.take_analysis(analysis),
            ForPlay::Hint(hint) => self.advice.take_hint(hint),
            ForPlay::Ruling(ruling) => self.take_ruling(ruling, context),
            ForPlay::Luck(luck) => self.take_luck(luck, context),
        }
    }

    /// A history that cannot be read has no time to beat. The statistics tell of the cause.
    pub(super) fn take_reply(
        &mut self,
        request: &Request,
        reply: &Result<Reply, HistoryError>,
        context: &mut Context,
    ) {
        match (request, reply) {
            (&Request::BestTime(rules), &Ok(Reply::BestTime(ms))) if rules == self.rules() => {
                self.best_time = Some((rules, ms));
            }
            (Request::Add(added, _), Ok(Reply::Added(rivals))) => {
                self.take_rivals(added, rivals, context);
            }
            _ => {}
        }
        if reply.is_ok() && request.changes_games() {
            context.effects.ask(Request::BestTime(self.rules()));
        }
    }

    pub(super) fn position(&self) -> &Position {
        self.on_board.position()
    }

    pub(super) fn is_hidden(&self) -> bool {
        let holds = self.holds;
        self.is_playing() && (holds.player || holds.focus || holds.overlay || holds.dialogs > 0)
    }

    pub(super) fn is_clock_running(&self) -> bool {
        self.is_playing() && !self.is_hidden() && !self.holds.drawing && self.guess.is_none()
    }

    pub(super) fn take_back_time(&mut self, ms: u64) {
        if self.is_clock_running()
            && let Some(round) = self.on_board.round_mut()
        {
            round.saved.elapsed_ms = round.saved.elapsed_ms.saturating_sub(ms);
        }
    }

    fn status(&self) -> Option<Status> {
        Some(self.saved()?.game.status())
    }

    fn is_playing(&self) -> bool {
        self.status() == Some(Status::Playing)
    }

    fn is_over(&self) -> bool {
        self.status().is_some_and(Status::is_over)
    }

    /// The cell that a covered board was dealt round.
    fn marked_start(&self) -> Option<Cell> {
        let is_ready = self.status() == Some(Status::Ready);
        self.saved()?.start.filter(|_| is_ready)
    }

    fn interrupt(&mut self) {
        if let Some(round) = self.on_board.round_mut() {
            ranking::interrupt(&mut round.saved);
        }
    }

    fn toggle_pause(&mut self, context: &mut Context) {
        let pauses = !self.holds.player && !self.holds.focus;
        (self.holds.player, self.holds.focus) = (pauses, false);
        context.effects.tell(News::Paused(pauses));
    }

    /// A command comes from a player who is here, whatever the focus says.
    /// Returns whether that player can see the board.
    fn notice_player(&mut self) -> bool {
        self.holds.focus = false;
        !self.is_hidden()
    }

    /// For an ending to be shown, or for a deal.
    fn stop_waiting(&mut self, context: &mut Context) {
        context.effects.push(Effect::StopReveal);
        if let OnBoard::Blank(blank) = &mut self.on_board {
            blank.deal = Deal::Unasked;
        }
    }

    fn replace(&mut self, next: OnBoard, context: &mut Context) {
        let by_launch = context.phase == Phase::Launching;
        if (context.kept).set_aside(self.saved(), by_launch, context.now) {
            context.effects.tell(News::SetAside);
        }
        self.show(next, context);
    }

    /// The game that was on the board must be among the kept ones by now.
    fn show(&mut self, next: OnBoard, context: &mut Context) {
        // Odds never carry over, or they would make the next game practice unasked.
        self.advice = Advice::default();
        self.advice.show_odds(matches!(next, OnBoard::Position(_)));
        self.resume();
        self.uncover();
        context.effects.push(Effect::StopReveal);
        match &next {
            OnBoard::Blank(_) => {}
            OnBoard::Game(round) => context.kept.spoil(Spoiler::Board(&round.saved)),
            OnBoard::Position(position) => context.kept.spoil(Spoiler::Position(position)),
        }
        self.on_board = next;
    }

    fn tell_arrival(&mut self, context: &mut Context) {
        self.holds.drawing = true;
        self.judge_loss(None, context);
        context.effects.tell(News::Arrived(self.marked_start()));
    }
}
