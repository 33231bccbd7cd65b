//! The GObject that owns the live game.
//!
//! Every command changes the whole [`State`] first, ends its borrow, and only then signals.

mod advice;
mod moves;
mod state;
#[cfg(test)]
mod tests;
mod timing;

use std::cell::{Cell as Slot, RefCell};
use std::sync::LazyLock;
use std::time::Instant;

use glib::prelude::*;
use glib::subclass::{Signal, prelude::*};

use super::board_model::BoardModel;
use super::clock::Clock;
use super::job::Job;
use super::reveal::Reveal;
use crate::animation::Timer;
use crate::game::{Board, Cell, Position, Record, Status};
use crate::storage::settings::Settings;
pub(crate) use state::{Deal, Outcome, Situation};
use state::{Stage, State};
pub(crate) use timing::Hold;

/// Something that the player should hear of, or that should be kept.
#[derive(Clone, Debug, glib::Boxed)]
#[boxed_type(name = "MinesweeperEvent")]
pub(crate) enum Event {
    /// A click opened this many cells, which may be none.
    Opened(usize),
    Marked,
    NoFlagsLeft,
    /// A position has no layout, so nothing in it can be opened.
    NothingToOpen,
    Undone(Cell),
    Redone(Cell),
    /// A hint has more to say, and may have marked its cell.
    Hinted(Option<Cell>),
    Finished,
    /// There is a result to tell: a win, a record, the verdict on a loss, or a deal that failed.
    Concluded,
    /// The game just finished belongs in the history.
    Completed(Box<Record>),
    /// Another game took the place of this unfinished one.
    Displaced(Box<Record>),
}

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::GameModel)]
    pub(crate) struct GameModel {
        #[property(get)]
        pub(super) board_model: RefCell<BoardModel>,
        pub(super) state: RefCell<State>,
        pub(super) settings: Slot<Settings>,
        pub(super) reveal: Reveal,
        pub(super) tick: Timer,
        /// Says that a deal is slow, which most never are.
        pub(super) slow_deal: Timer,
        pub(super) dealing: Job,
        pub(super) hinting: Job,
        /// Works out the odds during play, and the verdict after a loss.
        pub(super) analysing: Job,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for GameModel {
        const NAME: &str = "MinesweeperGameModel";
        type Type = super::GameModel;
    }

    #[glib::derived_properties]
    impl ObjectImpl for GameModel {
        fn signals() -> &'static [Signal] {
            static SIGNALS: LazyLock<[Signal; 2]> = LazyLock::new(|| {
                [
                    Signal::builder("changed").build(),
                    Signal::builder("event")
                        .param_types([Event::static_type()])
                        .build(),
                ]
            });
            &*SIGNALS
        }
    }
}

glib::wrapper! {
    pub(crate) struct GameModel(ObjectSubclass<imp::GameModel>);
}

impl Default for GameModel {
    fn default() -> Self {
        glib::Object::new()
    }
}

impl GameModel {
    /// Something other than the time has changed.
    pub(crate) fn connect_changed(&self, handler: impl Fn() + 'static) {
        self.connect_closure(
            "changed",
            false,
            glib::closure_local!(move |_: Self| handler()),
        );
    }

    pub(crate) fn connect_event(&self, handler: impl Fn(&Event) + 'static) {
        let closure = glib::closure_local!(move |_: Self, event: &Event| handler(event));
        self.connect_closure("event", false, closure);
    }

    pub(crate) fn set_settings(&self, settings: Settings) {
        self.imp().settings.set(settings);
        self.arrange_reveal();
    }

    pub(crate) fn new_game(&self, deal: Deal) {
        self.replace(Stage::blank(deal));
    }

    /// Goes on with a game from its saved time.
    pub(crate) fn load(&self, record: Record) {
        self.replace(Stage::Game(Box::new(record)));
    }

    /// Shows a position that has no layout, for its odds and hints.
    pub(crate) fn study(&self, position: Position) {
        self.replace(Stage::Study(position));
    }

    /// The game as it stands, once there is one.
    pub(crate) fn record(&self) -> Option<Record> {
        let state = self.imp().state.borrow();
        let elapsed_ms = state.clock.elapsed_ms(Instant::now());
        state.record().map(|record| Record {
            elapsed_ms,
            ..record.clone()
        })
    }

    /// `None` without a layout: before the first open, and for a studied position.
    pub(crate) fn status(&self) -> Option<Status> {
        self.imp().state.borrow().status()
    }

    /// The board, and whether it is a no-guess one.
    pub(crate) fn rules(&self) -> (Board, bool) {
        let state = self.imp().state.borrow();
        (state.position().board(), state.is_no_guess())
    }

    pub(crate) fn is_studying(&self) -> bool {
        matches!(self.imp().state.borrow().stage, Stage::Study(_))
    }

    pub(crate) fn situation(&self) -> Situation {
        self.imp().state.borrow().situation()
    }

    /// Shows all the mines of an ending at once.
    pub(crate) fn finish_reveal(&self) {
        self.imp().reveal.finish();
    }

    /// Stops waiting: for the mines of an ending, for a deal, or for the next press of Hint.
    pub(crate) fn escape(&self) {
        self.finish_reveal();
        self.cancel_deal();
        self.imp().hinting.cancel();
        self.update(|state| state.hint = Default::default());
    }

    /// Ends all timers and work, for a window that closes.
    pub(crate) fn stop(&self) {
        self.cancel_work();
        self.hold(Hold::Player);
    }

    fn replace(&self, stage: Stage) {
        let unfinished = self.record().filter(|old| old.game.is_under_way());
        self.cancel_work();
        let mut state = self.imp().state.borrow_mut();
        *state = state.successor(stage);
        state.clock = Clock::stopped_at(state.record().map_or(0, |record| record.elapsed_ms));
        drop(state);
        if let Some(record) = unfinished {
            self.announce(Event::Displaced(Box::new(record)));
        }
        self.analyse();
        self.refresh();
    }

    fn cancel_work(&self) {
        let imp = self.imp();
        imp.reveal.cancel();
        imp.slow_deal.stop();
        for job in [&imp.dealing, &imp.hinting, &imp.analysing] {
            job.cancel();
        }
    }

    fn arrange_reveal(&self) {
        let (imp, settings) = (self.imp(), self.imp().settings.get());
        if let Some(record) = imp.state.borrow().record() {
            imp.reveal
                .arrange(&record.game, settings.reveal_order, settings.reveal_speed);
        }
    }

    fn update(&self, change: impl FnOnce(&mut State)) {
        change(&mut self.imp().state.borrow_mut());
        self.refresh();
    }

    /// Brings the clock and the board in line with the state, and tells the widgets.
    fn refresh(&self) {
        let imp = self.imp();
        let (picture, hidden) = {
            let mut state = imp.state.borrow_mut();
            state.mark_if_helped();
            (
                state.picture(|mine| imp.reveal.has_shown(mine)),
                state.is_hidden(),
            )
        };
        self.board_model().show(picture, hidden);
        self.run_clock();
        self.emit_by_name::<()>("changed", &[]);
    }

    fn announce(&self, event: Event) {
        self.emit_by_name::<()>("event", &[&event]);
    }
}
