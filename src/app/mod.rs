//! What the program does, in plain Rust: commands in, effects out, time as an argument.
//!
//! [`App::apply`] changes the state and returns what the caller must do: tell the player, run
//! slow work, write a file, ask the history. Results come back as commands.
//!
//! The board belongs to the player's own game ([`Play`]), or to the one thing that is laid over
//! it: a replay, or Learn. Each is a [`Mode`], with its own `can`, `apply` and view.

mod backfill;
mod calendar;
mod command;
mod effect;
mod efficiency;
pub mod history;
mod kept_games;
pub mod keys;
mod learn;
pub mod listening;
mod mode;
mod news;
pub mod period;
mod picture;
mod play;
mod prompt;
pub mod query;
mod race;
pub mod ranking;
mod reason;
mod settings;
mod situation;
pub mod statistics;
mod task;
#[cfg(test)]
mod tests;
mod view;
mod watch;

use std::collections::VecDeque;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::format::Content;
use crate::game::{Board, Dealing, Guesses, Rules, SavedGame};
use crate::replay::Recording;
use backfill::Backfill;
pub use calendar::{Calendar, DayState};
pub use command::{Command, Course, Learn, Now, StatisticsCommand, Transport, Turn};
use effect::Effects;
pub use effect::{Effect, Slot, Write};

use history::{HistoryError, Reply, Request};
use kept_games::KeptGames;
use learn::Learning;
pub use learn::PuzzleRound;
use mode::{Context, Mode, Phase, Switch};
pub use news::{Change, LearnNews, News, StatisticsNews};
pub use picture::{Accent, Face, Look, Picture};
use play::Play;
pub use prompt::{ExerciseState, Overview, Prompt, Subject};
pub use race::{Duel, Race};
use ranking::{Seed, Spoiler};
pub use settings::{
    BoardStyle, ColorScheme, LongPress, RevealOrder, RevealSpeed, Settings, SoundMode,
};
pub use situation::{Ending, Landmark, LiveFigures, Moment, Sign, Situation, Spending, Topic};
use statistics::Statistics;
use task::Computed;
pub use watch::{SPEEDS, Watch};

enum Overlay {
    Replay(Box<Watch>),
    Learn(Box<Learning>),
}

pub struct App {
    play: Play,
    overlay: Option<Overlay>,
    statistics: Statistics,
    backfill: Backfill,
    calendar: Calendar,
    /// The commands that wait for a guess to be judged, oldest first.
    deferred: VecDeque<Command>,
    /// No event is timed before this, the last command that could move or stop the clock.
    settled_ms: u64,
    context: Context,
}

impl App {
    /// Takes up what the last run left in `files`. An unfinished game comes back paused.
    pub fn new(settings: Settings, files: Vec<(Slot, SavedGame)>, seed: u64, now: Now) -> Self {
        let mut effects = Effects::default();
        if files.iter().any(|(_, saved)| saved.daily.is_some()) {
            effects.ask(Request::Days);
        }
        let kept = KeptGames::new(files);
        Self {
            play: Play::at_launch(kept.current().cloned(), settings.rules()),
            overlay: None,
            statistics: Statistics::default(),
            backfill: Backfill::default(),
            calendar: Calendar::default(),
            deferred: VecDeque::new(),
            settled_ms: now.ms,
            context: Context {
                now,
                phase: Phase::Launching,
                settings,
                flag_mode: false,
                kept,
                dice: ChaCha8Rng::seed_from_u64(seed),
                effects,
            },
        }
    }

    /// A command that [`App::can`] refuses does nothing. `now` is the time of its event, which
    /// can be before that of a tick that was handled first.
    pub fn apply(&mut self, command: Command, mut now: Now) -> Vec<Effect> {
        if let Command::Cursor { from, to } = command {
            let news = if from == to {
                News::EdgeMet(to)
            } else {
                News::CursorMoved(to)
            };
            return vec![Effect::Tell(news)];
        }
        now.ms = now.ms.max(self.settled_ms);
        if now.ms < self.context.now.ms {
            self.play.take_back_time(self.context.now.ms - now.ms);
            self.context.now = now;
        }
        let passed_ms = now.ms.saturating_sub(self.context.now.ms);
        if let Command::Point(place) = command {
            self.play.follow_pointer(place, passed_ms);
            return Vec::new();
        }
        if !command.is_background() {
            self.settled_ms = now.ms;
        }
        self.context.now = now;
        self.on_board().0.pass_time(passed_ms);
        if self.play.awaits_ruling() && command.is_from_player() {
            self.deferred.push_back(command);
        } else {
            self.carry_out(command);
        }
        while !self.play.awaits_ruling()
            && let Some(command) = self.deferred.pop_front()
        {
            self.carry_out(command);
        }
        self.context.effects.take()
    }

    pub fn can(&self, command: &Command) -> bool {
        match command {
            Command::Restore => self.context.kept.has_previous(),
            Command::Learn(Learn::TryAgain) => {
                self.overlay.is_none() && self.play.fatal_mistake().is_some()
            }
            Command::Turn(turn) => reason::can_turn(self.walkthrough(), *turn),
            _ => !command.is_for_the_board() || self.mode().can(command),
        }
    }

    fn carry_out(&mut self, command: Command) {
        if self.can(&command)
            && let Some(switch) = self.obey(command)
        {
            self.switch(switch);
        }
        // The first launch points the way until there is something on the board, or it ends.
        let is_past_welcome = self.has_content() || self.context.phase == Phase::Closing;
        let context = &mut self.context;
        if is_past_welcome && !context.settings.welcomed {
            context.configure(Settings {
                welcomed: true,
                ..context.settings.clone()
            });
        }
        self.play.follow_calendar(&self.calendar);
        self.play.follow_up(context);
        self.calendar.follow(&context.kept, context.now.today);
        let is_closing = context.phase == Phase::Closing;
        (context.kept).proceed(context.now, is_closing, &mut context.effects);
        let judges = matches!(&self.overlay, Some(Overlay::Learn(it)) if it.shows_progress());
        (self.backfill).proceed(self.statistics.is_open(), judges, &mut context.effects);
    }

    fn obey(&mut self, command: Command) -> Option<Switch> {
        let context = &mut self.context;
        match command {
            Command::NewGame => self.new_game(self.settings().rules(), None),
            Command::Choose(rules) => self.choose(rules),
            Command::Start {
                board,
                dealing,
                guesses,
                seed,
            } => self.start(board, dealing, guesses, seed),
            Command::Open(content) => match *content {
                Content::Game(saved) => return Some(Switch::Play(ranking::loaded(saved))),
                Content::Replay(recording) => return Some(Switch::Watch(recording)),
                Content::Position(position) => {
                    self.overlay = None;
                    self.play.open(position, context);
                }
            },
            Command::Daily(covered) => {
                self.overlay = None;
                self.play.open_daily(*covered, context);
            }
            Command::EarLesson => return Some(Switch::Play(listening::Tutor::game())),
            Command::ReadDays => context.effects.ask(Request::Days),
            Command::Restore => {
                self.overlay = None;
                self.play.restore(context);
            }
            Command::Learn(Learn::Overview | Learn::Begin(_)) => {
                if !matches!(self.overlay, Some(Overlay::Learn(_))) {
                    let learning = Learning::new(self.play.position().board());
                    self.play.cover(context);
                    self.overlay = Some(Overlay::Learn(learning.into()));
                }
                let (learning, context) = self.on_board();
                return learning.apply(command, context);
            }
            Command::Learn(Learn::TryAgain) => {
                let (game, mistake) = self.play.fatal_mistake()?;
                let learning = Learning::at_mistake(game.clone(), mistake, context);
                self.play.cover(context);
                self.overlay = Some(Overlay::Learn(learning.into()));
            }
            Command::Turn(turn) => {
                let (mode, context) = self.on_board();
                reason::turn(mode.walkthrough_mut(), turn, &mut context.effects);
            }
            Command::FlagMode(on) => {
                context.flag_mode = on;
                context.effects.tell(News::FlagMode(on));
            }
            Command::Statistics(command) => self.statistics.apply(command, context),
            Command::FocusLeft => {
                if self.statistics.is_open() || context.settings.pause_when_unfocused {
                    self.play.follow_focus(true);
                }
            }
            Command::FocusReturned => self.play.follow_focus(false),
            Command::Resume => self.play.resume(),
            Command::DialogOpened => self.play.open_dialog(),
            Command::DialogClosed => self.play.close_dialog(),
            Command::Drawn => {
                context.phase = Phase::Open;
                self.play.note_drawn();
            }
            Command::Configure(settings) => context.configure(*settings),
            Command::Close => {
                (self.overlay, context.phase) = (None, Phase::Closing);
                self.statistics.apply(StatisticsCommand::Close, context);
                self.play.close(context);
                context.kept.retry();
            }
            Command::GiveUpUnkept => context.kept.give_up_unkept(),
            Command::Answer(answer) => self.take_computed(answer.unless_cancelled()?),
            Command::Written { is_done } => context.kept.take_written(is_done, context.now),
            Command::Reply(request, reply) => return self.take_reply(&request, &reply),
            Command::Progress { done, total } => self.statistics.take_progress(done, total),
            Command::Tick => {}
            _ => {
                let (mode, context) = self.on_board();
                return mode.apply(command, context);
            }
        }
        None
    }

    fn switch(&mut self, switch: Switch) {
        match switch {
            Switch::Back => {
                self.overlay = None;
                self.play.uncover();
                self.context.effects.tell(News::Returned);
            }
            Switch::Play(saved) => {
                self.overlay = None;
                self.play.begin(saved, &mut self.context);
            }
            Switch::Watch(recording) => self.watch_replay(recording, false),
            Switch::Review(mut saved) => {
                ranking::sign(&mut saved, self.settings().player());
                self.watch_replay(Recording::from_saved(saved), true);
            }
        }
    }

    fn watch_replay(&mut self, recording: Recording, is_review: bool) {
        let context = &mut self.context;
        self.play.forget_hint();
        self.play.cover(context);
        self.play.spoil(Spoiler::Replay(&recording.saved));
        context.kept.spoil(Spoiler::Replay(&recording.saved));
        let watch = Watch::new(recording, is_review, &mut context.effects);
        self.overlay = Some(Overlay::Replay(watch.into()));
        context.effects.tell(News::Watching);
    }

    fn new_game(&mut self, rules: Rules, seed: Option<Seed>) {
        self.overlay = None;
        self.play.new_game(rules.merged(), seed, &mut self.context);
    }

    fn choose(&mut self, mut rules: Rules) {
        // The rules may be those of a file, which can hold a board that is never dealt.
        if !rules.board.can_be_dealt() {
            rules.board = self.settings().board;
        }
        self.context.configure(self.settings().with_rules(rules));
        self.new_game(rules, None);
    }

    fn start(
        &mut self,
        board: Option<Board>,
        dealing: Dealing,
        guesses: Option<Guesses>,
        seed: Option<u64>,
    ) {
        let settings = self.settings();
        let board = board.unwrap_or(settings.board);
        let remembered = Rules {
            board,
            dealing: match dealing {
                Dealing::Ordinary => settings.rules().dealing,
                asked => asked,
            },
            guesses: guesses.unwrap_or(settings.guesses),
        };
        self.context.configure(settings.with_rules(remembered));
        let asked = Rules {
            board,
            dealing,
            guesses: guesses.unwrap_or_default(),
        };
        match seed {
            // A seed gives the same game to everyone, whatever their settings say.
            Some(seed) => self.new_game(asked, Some(Seed::Chosen(seed))),
            None => self.new_game(remembered, None),
        }
    }

    fn take_computed(&mut self, computed: Computed) {
        let context = &mut self.context;
        match (computed, &mut self.overlay) {
            (Computed::Play(found), _) => self.play.take_computed(found, context),
            (Computed::Verdict(identity, verdict), _) => {
                context.kept.take_verdict(identity, verdict.clone());
                self.play.take_verdict(identity, verdict, context);
            }
            (Computed::Derived(games), _) => self.backfill.keep(games, &mut context.effects),
            (Computed::Replay(found), Some(Overlay::Replay(watch))) => {
                watch.take_computed(found, &mut context.effects);
            }
            (Computed::Learn(found), Some(Overlay::Learn(learning))) => {
                learning.take_computed(found, context);
            }
            (Computed::Replay(_) | Computed::Learn(_), _) => {}
        }
    }

    /// Each part hears every reply, as one's change to the history may outdate another's view.
    fn take_reply(
        &mut self,
        request: &Request,
        reply: &Result<Reply, HistoryError>,
    ) -> Option<Switch> {
        let context = &mut self.context;
        context.effects.note_answered(request);
        if let Request::Add(..) = request {
            context.kept.take_written(reply.is_ok(), context.now);
        }
        self.play.take_reply(request, reply, context);
        self.calendar.take_reply(request, reply);
        (self.backfill).take_reply(request, reply, &mut context.effects);
        if let Some(Overlay::Learn(learning)) = &mut self.overlay {
            learning.take_reply(request, reply, context);
        }
        self.statistics.take_reply(request, reply, context)
    }

    fn mode(&self) -> &dyn Mode {
        match &self.overlay {
            None => &self.play,
            Some(Overlay::Replay(watch)) => watch.as_ref(),
            Some(Overlay::Learn(learning)) => learning.as_ref(),
        }
    }

    fn on_board(&mut self) -> (&mut dyn Mode, &mut Context) {
        let mode: &mut dyn Mode = match &mut self.overlay {
            None => &mut self.play,
            Some(Overlay::Replay(watch)) => watch.as_mut(),
            Some(Overlay::Learn(learning)) => learning.as_mut(),
        };
        (mode, &mut self.context)
    }
}
