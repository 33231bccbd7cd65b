//! The properties of [`GameModel`](super::GameModel): one line each, with what it says of the app.

use std::cell::{Cell, OnceCell, RefCell};
use std::sync::{Arc, LazyLock};

use glib::prelude::*;
use glib::subclass::{Signal, prelude::*};

use super::BoardModel;
use super::game_model::{Core, Message};
use crate::app::statistics::{Job, StatisticsView};
use crate::app::{
    App, Calendar, Command, Landmark, Learn, LiveFigures, Overview, Race, Settings, Situation,
    SoundMode, Transport, Turn, Watch,
};
use crate::coach::Walkthrough;
use crate::game::{Daily, Practice, Rules, Run};

/// Lets plain values be properties.
macro_rules! boxed {
    ($($name:ident($value:ty) as $type_name:literal;)*) => {$(
        #[derive(Clone, Debug, Default, PartialEq, glib::Boxed)]
        #[boxed_type(name = $type_name)]
        pub struct $name(pub(crate) $value);
    )*};
}

boxed! {
    BoxedRules(Rules) as "MinesweeperRules";
    BoxedSettings(Settings) as "MinesweeperSettings";
    BoxedSituation(Situation) as "MinesweeperSituation";
    BoxedPractice(Option<Practice>) as "MinesweeperPractice";
    BoxedDaily(Option<Daily>) as "MinesweeperDaily";
    BoxedCalendar(Calendar) as "MinesweeperCalendar";
    BoxedStatistics(Option<StatisticsView>) as "MinesweeperStatistics";
    BoxedJob(Option<Job>) as "MinesweeperJob";
    BoxedLiveFigures(Option<LiveFigures>) as "MinesweeperLiveFigures";
    BoxedWalkthrough(Option<Walkthrough>) as "MinesweeperWalkthrough";
    BoxedOverview(Option<Overview>) as "MinesweeperOverview";
    BoxedRace(Option<Race>) as "MinesweeperRace";
    BoxedRival(Option<Arc<Run>>) as "MinesweeperRival";
    BoxedMarks(Arc<[Landmark]>) as "MinesweeperMarks";
}

macro_rules! properties {
    (|$app:ident| $($name:ident: $kind:ty = $value:expr;)*) => {
        #[derive(Default, glib::Properties)]
        #[properties(wrapper_type = super::GameModel)]
        pub struct GameModel {
            pub(super) core: OnceCell<Core>,
            #[property(get)]
            board_model: RefCell<BoardModel>,
            /// Something is still on its way to the disk.
            #[property(get)]
            pub(super) busy: Cell<bool>,
            $(#[property(get)] $name: RefCell<$kind>,)*
        }

        impl GameModel {
            /// Returns the names of the properties that changed, for the caller to notify.
            pub(super) fn follow(&self, $app: &App) -> Vec<&'static str> {
                let mut changed = Vec::new();
                $(let value: $kind = $value;
                if *self.$name.borrow() != value {
                    self.$name.replace(value);
                    changed.push(stringify!($name));
                })*
                changed
            }
        }
    };
}

properties! { |app|
    rules: BoxedRules = BoxedRules(app.rules());
    settings: BoxedSettings = BoxedSettings(app.settings().clone());
    situation: BoxedSituation = BoxedSituation(app.situation());
    practice: BoxedPractice = BoxedPractice(app.practice());
    best_time_ms: u64 = app.best_time_ms().unwrap_or(0);
    live_figures: BoxedLiveFigures = BoxedLiveFigures(app.live_figures());
    walkthrough: BoxedWalkthrough = BoxedWalkthrough(app.walkthrough().cloned());
    follows_hint: bool = app.follows_hint();
    paused: bool = app.is_hidden();
    is_ticking: bool = app.next_tick_ms().is_some();
    awaits_drawing: bool = app.awaits_drawing();
    flag_mode: bool = app.controls().flag_mode;
    shows_odds: bool = app.shows_odds();
    shows_reason: bool = app.shows_reason();
    shows_figures: bool = app.settings().show_figures;
    has_sound: bool = app.settings().sound != SoundMode::Off;

    has_content: bool = app.has_content();
    has_layout: bool = app.saved().is_some();
    can_retry: bool = app.can(&Command::Retry);
    can_show_odds: bool = app.can(&Command::ShowOdds(true));
    can_undo: bool = app.can(&Command::Undo);
    can_redo: bool = app.can(&Command::Redo);
    can_hint: bool = app.can(&Command::Hint { near: 0 });
    can_turn_back: bool = app.can(&Command::Turn(Turn::Back));
    can_turn_forward: bool = app.can(&Command::Turn(Turn::Forward));
    can_pause: bool = app.can(&Command::TogglePause);
    can_review: bool = app.can(&Command::Review);
    can_explain: bool = app.can(&Command::ShowReason(true));
    can_restore: bool = app.can(&Command::Restore);
    can_play_from_here: bool = app.can(&Command::PlayFromHere);
    can_show_plan: bool = app.can(&Command::Transport(Transport::TogglePlan));
    can_flag: bool = app.watch().is_none();

    learning: bool = app.is_learning();
    overview: BoxedOverview = BoxedOverview(app.overview());
    can_try_again: bool = app.can(&Command::Learn(Learn::TryAgain));
    has_exercise: bool = app.can(&Command::Learn(Learn::Next));

    statistics: BoxedStatistics = BoxedStatistics(app.statistics());
    job: BoxedJob = BoxedJob(app.job());

    daily: BoxedDaily = BoxedDaily(app.daily());
    calendar: BoxedCalendar = BoxedCalendar(app.calendar().clone());
    has_day_result: bool = app.daily().is_some_and(|it| app.calendar().result(it.day).is_some());
    chosen_rules: BoxedRules = BoxedRules(app.chosen_rules());

    race: BoxedRace = BoxedRace(app.race());
    rival: BoxedRival = BoxedRival(app.rival());
    has_challenge: bool = app.has_challenge();
    watching: bool = app.watch().is_some();
    replay_player: String = app.watch().and_then(|w| w.recording().saved.player.clone()).unwrap_or_default();
    replay_duration_ms: f64 = app.watch().map_or(0, Watch::duration_ms) as f64;
    replay_time_ms: f64 = app.watch().map_or(0, Watch::time_ms) as f64;
    replay_playing: bool = app.watch().is_some_and(Watch::is_playing);
    replay_speed: u32 = app.watch().map_or(0, Watch::speed) as u32;
    replay_marks: BoxedMarks = BoxedMarks(app.watch().map(Watch::landmarks).cloned().unwrap_or_default());
}

#[glib::object_subclass]
impl ObjectSubclass for GameModel {
    const NAME: &str = "MinesweeperGameModel";
    type Type = super::GameModel;
}

#[glib::derived_properties]
impl ObjectImpl for GameModel {
    fn signals() -> &'static [Signal] {
        static SIGNALS: LazyLock<[Signal; 1]> = LazyLock::new(|| {
            [Signal::builder("message")
                .param_types([Message::static_type()])
                .build()]
        });
        &*SIGNALS
    }
}
