//! What the program does, in plain Rust: commands in, effects out, time as an argument.
//!
//! [`App::apply`] changes the state and returns what the caller must do: tell the player, run
//! slow work, write a file. Results come back as commands. What there is to see is read from
//! [`App::picture`] and [`App::situation`].

mod activity;
mod advice;
mod command;
mod hearing;
pub mod keys;
mod learn;
mod picture;
mod play;
mod pointer;
pub mod ranking;
mod reading;
mod settings;
mod shelf;
mod situation;
#[cfg(test)]
mod tests;
mod watch;
mod work;

use std::collections::VecDeque;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::coach::Walkthrough;
use crate::format::Content;
use crate::game::{Place, Record, Rules, Status};
use activity::Activity;
use advice::Advice;
pub use command::{Command, Effect, News, Now};
use hearing::Hearing;
pub use learn::{
    Course, DueMistake, Entry, Errand, Learn, LearnNews, Outcome, Overview, Prompt, Reply, Subject,
};
pub use picture::{Accent, Face, Look, Picture};
pub use reading::Turn;
pub use settings::{BoardStyle, ColorScheme, LongPress, RevealOrder, RevealSpeed, Settings};
use shelf::Shelf;
pub use shelf::{Slot, Write, Written};
pub use situation::{Ending, LiveFigures, Situation};
pub use watch::{Moment, SPEEDS, Transport, Watch};
pub use work::Task;

/// The reasons for which the clock stands still.
#[derive(Clone, Copy, Debug, Default)]
struct Holds {
    player: bool,
    focus: bool,
    dialogs: usize,
    /// A board has arrived, and is not on the screen yet. Only this one does not hide it.
    drawing: bool,
}

/// Where the window is in its life.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    Launching,
    Open,
    Closing,
}

pub struct App {
    activity: Activity,
    /// The player's own activity, while a replay or Learn has the board.
    waiting: Option<Activity>,
    advice: Advice,
    hearing: Option<Hearing>,
    /// The commands that wait for the hearing to end, oldest first.
    deferred: VecDeque<Command>,
    /// The proof behind the verdict that is on show.
    reason: Option<Walkthrough>,
    holds: Holds,
    phase: Phase,
    flag_mode: bool,
    pointer: Option<Place>,
    settings: Settings,
    shelf: Shelf,
    dice: ChaCha8Rng,
    now: Now,
    effects: Vec<Effect>,
}

impl App {
    /// Takes up what the last run left in `files`. An unfinished game comes back paused.
    pub fn new(settings: Settings, files: Vec<(Slot, Record)>, seed: u64, now: Now) -> Self {
        let shelf = Shelf::new(files);
        let resumed = shelf.current().cloned();
        Self {
            holds: Holds {
                player: (resumed.as_ref()).is_some_and(|old| old.game.status() == Status::Playing),
                drawing: true,
                ..Holds::default()
            },
            activity: resumed
                .map_or_else(|| Activity::blank(settings.rules(), None), Activity::game),
            waiting: None,
            advice: Advice::default(),
            hearing: None,
            deferred: VecDeque::new(),
            reason: None,
            phase: Phase::Launching,
            flag_mode: false,
            pointer: None,
            settings,
            shelf,
            dice: ChaCha8Rng::seed_from_u64(seed),
            now,
            effects: Vec::new(),
        }
    }

    /// A command that [`App::can`] refuses does nothing.
    pub fn apply(&mut self, command: Command, now: Now) -> Vec<Effect> {
        if let Command::Point(place) = command {
            self.follow_pointer(place, now);
            return Vec::new();
        }
        let is_new_second = self.pass_time(now);
        if self.defers(&command) {
            self.deferred.push_back(command);
        } else {
            self.carry_out(command, is_new_second);
        }
        while self.hearing.is_none()
            && let Some(command) = self.deferred.pop_front()
        {
            self.carry_out(command, false);
        }
        std::mem::take(&mut self.effects)
    }

    fn carry_out(&mut self, command: Command, is_new_second: bool) {
        if self.can(&command) {
            self.obey(command);
        }
        self.end_welcome();
        if self.hearing.is_none() {
            self.follow_advice();
        }
        self.ask_for_luck();
        self.keep_games(is_new_second);
        if let Activity::Replay(watch) = &mut self.activity {
            watch.ask_for_lesson(&mut self.effects);
        }
        self.follow_reason();
    }

    pub fn can(&self, command: &Command) -> bool {
        let game = self.activity.play().map(|play| &play.record.game);
        let in_sight = game.filter(|_| !self.holds.player);
        let status = game.map(|game| game.status());
        match command {
            Command::Hint { .. } | Command::Retry if self.is_learning() => self.has_exercise(),
            Command::Learn(Learn::Next) => self.has_exercise(),
            Command::Undo => in_sight.is_some_and(|game| game.can_undo()),
            Command::Redo => {
                in_sight.is_some_and(|game| !game.undone().is_empty() && !game.status().is_over())
            }
            Command::Turn(turn) => self.can_turn(*turn),
            Command::Hint { .. } if self.reason.is_some() => self.can_turn(Turn::Forward),
            Command::Hint { .. } => {
                matches!(self.activity, Activity::Study(_))
                    || in_sight.is_some_and(|game| !game.status().is_over())
            }
            Command::ShowOdds(_) => self.waiting.is_none(),
            Command::TogglePause => self.watch().is_some() || status == Some(Status::Playing),
            Command::Retry => self.activity.record().is_some(),
            Command::Review => game.is_some_and(|game| game.status().is_over() && game.can_undo()),
            Command::ShowReason(_) => status == Some(Status::Lost),
            Command::Restore => self.shelf.has_previous(),
            Command::Transport(_) => self.watch().is_some(),
            Command::PlayFromHere => self.watch().is_some_and(Watch::can_go_on),
            _ => true,
        }
    }

    /// How long until [`Command::Tick`] has something to do.
    pub fn next_tick_ms(&self) -> Option<u64> {
        let own = match &self.activity {
            Activity::Blank(blank) => blank.slow_at().and_then(|at| at.checked_sub(self.now.ms)),
            Activity::Game(play) if self.is_clock_running() => {
                Some(1000 - play.record.elapsed_ms % 1000)
            }
            Activity::Replay(watch) => watch.next_frame_ms(),
            _ => None,
        };
        let retry = self
            .shelf
            .retry_at()
            .map(|at| at.saturating_sub(self.now.ms));
        let slow_ruling =
            (self.hearing.as_ref()).and_then(|hearing| hearing.slow_at_ms.checked_sub(self.now.ms));
        own.into_iter().chain(retry).chain(slow_ruling).min()
    }

    /// Something is still on its way to the disk.
    pub fn is_busy(&self) -> bool {
        self.shelf.is_busy() || self.hearing.is_some()
    }

    /// The board is paused, and must not be seen.
    pub fn is_hidden(&self) -> bool {
        let holds = self.holds;
        self.is_playing() && (holds.player || holds.focus || holds.dialogs > 0)
    }

    pub fn awaits_drawing(&self) -> bool {
        self.holds.drawing
    }

    pub fn flag_mode(&self) -> bool {
        self.flag_mode
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn rules(&self) -> Rules {
        self.activity.rules()
    }

    /// The game or replay on the board.
    pub fn record(&self) -> Option<&Record> {
        self.activity.record()
    }

    /// What is on the board, to be saved or copied.
    pub fn content(&self) -> Option<Content> {
        self.activity.content()
    }

    pub fn has_content(&self) -> bool {
        !matches!(self.activity, Activity::Blank(_) | Activity::Learn(_))
    }

    pub fn watch(&self) -> Option<&Watch> {
        match &self.activity {
            Activity::Replay(watch) => Some(watch),
            _ => None,
        }
    }

    pub fn elapsed_ms(&self) -> u64 {
        let of_game = || self.record().map_or(0, |record| record.elapsed_ms);
        self.watch().map_or_else(of_game, Watch::time_ms)
    }

    /// The time that a command would find on the clock.
    pub fn elapsed_ms_at(&self, now: Now) -> u64 {
        let passed_ms = now.ms.saturating_sub(self.now.ms) * u64::from(self.is_clock_running());
        self.elapsed_ms().saturating_add(passed_ms)
    }

    fn obey(&mut self, command: Command) {
        match command {
            Command::Learn(command) => _ = self.learn(command),
            Command::Gesture(gesture) if self.is_learning() => _ = self.answer(gesture),
            Command::Hint { .. } if self.is_learning() => _ = self.show_solution(),
            Command::Retry if self.is_learning() => _ = self.retry_exercise(),
            Command::Escape if self.is_learning() => self.leave_learning_page(),
            Command::NewGame => self.new_game(self.settings.rules(), None),
            Command::Choose(rules) => self.choose(rules),
            Command::Start {
                board,
                dealing,
                guesses,
                seed,
            } => self.start(board, dealing, guesses, seed),
            Command::Open(content) => self.open(*content),
            Command::Retry => self.play_anew(self.record().map(ranking::retried)),
            Command::RetryStored(record) => self.play_anew(Some(ranking::retried(&record))),
            Command::PlayFromHere => self.play_anew(self.watch().map(Watch::continuation)),
            Command::Restore => self.restore(),
            Command::Review => self.review(),
            Command::Escape => self.escape(),
            Command::Gesture(gesture) => self.take_gesture(gesture),
            Command::Undo => self.undo(),
            Command::Redo => self.redo(),
            Command::Hint { near } => self.press_hint(near),
            Command::Turn(turn) => self.turn(turn),
            Command::ShowOdds(shown) => self.advice.show_odds(shown),
            Command::ShowReason(shown) => self.show_reason(shown),
            Command::FlagMode(on) => {
                self.flag_mode = on;
                self.tell(News::FlagMode(on));
            }
            Command::Transport(transport) => self.steer(transport),
            Command::TogglePause => self.toggle_pause(),
            Command::Resume => (self.holds.player, self.holds.focus) = (false, false),
            Command::FocusLeft { to_own_window } => {
                self.holds.focus |= to_own_window || self.settings.pause_when_unfocused;
            }
            Command::FocusReturned => {
                self.holds.focus = false;
                // Games may have been deleted meanwhile.
                self.read_progress();
            }
            Command::DialogOpened => self.holds.dialogs += 1,
            Command::DialogClosed => {
                // The focus is on its way back, and without a window manager it never arrives.
                self.holds.focus = false;
                self.holds.dialogs = self.holds.dialogs.saturating_sub(1);
            }
            Command::Drawn => (self.holds.drawing, self.phase) = (false, Phase::Open),
            Command::Configure(settings) => self.configure(*settings),
            Command::Close => {
                self.escape();
                self.advice = Advice::default();
                self.holds.player = self.is_playing();
                (self.holds.drawing, self.phase) = (true, Phase::Closing);
                self.shelf.retry();
            }
            Command::Answer(answer) => self.take_answer(answer),
            Command::Written(written) => self.take_written(written),
            Command::Tick | Command::Point(_) => {}
        }
    }

    /// Gives the time since the last command to whatever was running.
    /// Returns whether the game's clock shows another second.
    fn pass_time(&mut self, now: Now) -> bool {
        let passed_ms = now.ms.saturating_sub(self.now.ms);
        let is_running = self.is_clock_running();
        self.now = now;
        match &mut self.activity {
            Activity::Game(play) if is_running => {
                let before = play.record.elapsed_ms;
                play.record.elapsed_ms = before.saturating_add(passed_ms);
                return before / 1000 != play.record.elapsed_ms / 1000;
            }
            Activity::Replay(watch) => watch.advance(passed_ms),
            _ => {}
        }
        false
    }

    /// A running game is kept once a second, and a resting one whenever it changes.
    fn keep_games(&mut self, is_new_second: bool) {
        let is_due = is_new_second || !self.is_clock_running();
        if let Some(play) = self.waiting.as_ref().unwrap_or(&self.activity).play() {
            self.shelf.keep_current(&play.record, is_due);
        }
        let is_closing = self.phase == Phase::Closing;
        self.shelf.proceed(self.now, is_closing, &mut self.effects);
    }

    fn configure(&mut self, after: Settings) {
        let before = std::mem::replace(&mut self.settings, after.clone());
        if before != after {
            self.effects
                .push(Effect::KeepSettings(Box::new([before, after])));
        }
    }

    /// The first launch points the way until there is something on the board, or it ends.
    fn end_welcome(&mut self) {
        if !self.settings.welcomed && (self.has_content() || self.phase == Phase::Closing) {
            self.configure(Settings {
                welcomed: true,
                ..self.settings.clone()
            });
        }
    }

    fn toggle_pause(&mut self) {
        if self.watch().is_some() {
            return self.steer(Transport::TogglePlaying);
        }
        let pauses = !self.holds.player && !self.holds.focus;
        (self.holds.player, self.holds.focus) = (pauses, false);
        self.tell(News::Paused(pauses));
    }

    /// A command comes from a player who is here, whatever the focus says.
    /// Returns whether that player can see the board.
    fn notice_player(&mut self) -> bool {
        self.holds.focus = false;
        !self.is_hidden()
    }

    fn is_playing(&self) -> bool {
        (self.activity.play()).is_some_and(|play| play.record.game.status() == Status::Playing)
    }

    fn is_clock_running(&self) -> bool {
        self.is_playing() && !self.is_hidden() && !self.holds.drawing && self.hearing.is_none()
    }

    /// The player's own activity, whether it is on the board or waits behind a replay or Learn.
    fn own_activity(&mut self) -> &mut Activity {
        self.waiting.as_mut().unwrap_or(&mut self.activity)
    }

    fn tell(&mut self, news: News) {
        self.effects.push(Effect::Tell(news));
    }
}
