//! The GObject that owns the app. A command goes down once, and its changes come up once.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::time::{Duration, Instant};

use glib::clone;
use glib::prelude::*;
use glib::subclass::prelude::*;

use super::event_clock::EventClock;
use super::history_worker::HistoryWorker;
use super::properties;
use super::reveal::Reveal;
use super::writer::Writer;
use crate::animation::Timer;
use crate::app::{App, Command, Effect, News, Now, Settings};
use crate::format::Content;
use crate::game::{Day, SavedGame};

/// Something for the player that is no lasting state.
#[derive(Clone, Debug, glib::Boxed)]
#[boxed_type(name = "MinesweeperMessage")]
pub enum Message {
    News(News),
    /// Words about a file, for a warning.
    Notice(String),
}

pub(super) struct Core {
    app: RefCell<App>,
    pub(super) writer: Writer,
    history: HistoryWorker,
    reveal: Reveal,
    tick: Timer,
    epoch: Instant,
    /// The date at a second since 1970. Finding it reads the time zone's file.
    today: Cell<(i64, Day)>,
    event_clock: RefCell<EventClock>,
    /// When the event that is being handled happened.
    event_ms: Cell<Option<u64>>,
    /// Commands that handlers send while one is being shown wait here, so that none sees a half.
    queue: RefCell<VecDeque<Command>>,
    is_draining: Cell<bool>,
    /// How many pieces of [`GameModel::finish_before_exit`] are under way.
    unfinished: Cell<usize>,
}

impl Core {
    fn now(&self) -> Now {
        let unix_ms = glib::real_time() / 1000;
        if self.today.get().0 != unix_ms / 1000 {
            self.today.set((unix_ms / 1000, Day::local(unix_ms)));
        }
        Now {
            ms: self.epoch.elapsed().as_millis() as u64,
            unix_ms,
            today: self.today.get().1,
        }
    }
}

glib::wrapper! {
    pub struct GameModel(ObjectSubclass<properties::GameModel>);
}

impl Default for GameModel {
    fn default() -> Self {
        glib::Object::new()
    }
}

impl GameModel {
    /// Reads the settings and the unfinished games. This blocks, as the window needs both.
    pub fn launch(&self) {
        let (writer, settings, games, trouble) = Writer::at_launch();
        self.imp().core.get_or_init(|| Core {
            app: RefCell::new(App::new(settings, games, rand::random(), Now::default())),
            writer,
            history: HistoryWorker::start(self),
            reveal: Reveal::default(),
            tick: Timer::default(),
            epoch: Instant::now(),
            today: Cell::default(),
            event_clock: RefCell::default(),
            event_ms: Cell::default(),
            queue: RefCell::default(),
            is_draining: Cell::new(false),
            unfinished: Cell::new(0),
        });
        self.send(Command::Tick);
        if !trouble.is_empty() {
            self.emit(Message::Notice(trouble.join("\n")));
        }
    }

    pub fn send(&self, command: Command) {
        let core = self.core();
        core.queue.borrow_mut().push_back(command);
        if core.is_draining.replace(true) {
            return;
        }
        let next = || core.queue.borrow_mut().pop_front();
        while let Some(command) = next() {
            let is_unseen = matches!(command, Command::Point(_) | Command::Cursor { .. });
            let mut now = core.now();
            now.ms = core.event_ms.take().unwrap_or(now.ms);
            let effects = core.app.borrow_mut().apply(command, now);
            let news: Vec<_> = effects
                .into_iter()
                .filter_map(|effect| self.run(effect))
                .collect();
            if !is_unseen {
                self.show();
            }
            news.into_iter()
                .for_each(|news| self.emit(Message::News(news)));
        }
        core.is_draining.set(false);
        self.follow_busy();
    }

    /// The command that `work` sends is timed by its event, unless that time is 0.
    pub fn at_event<T>(&self, time: u32, work: impl FnOnce() -> T) -> T {
        let core = self.core();
        let ours = || core.event_clock.borrow_mut().time_of(time, core.now().ms);
        core.event_ms
            .update(|outer| (time != 0).then(ours).or(outer));
        let result = work();
        core.event_ms.take();
        result
    }

    pub fn edit_settings(&self, edit: impl FnOnce(&mut Settings)) {
        let mut settings = self.settings().0;
        edit(&mut settings);
        self.send(Command::Configure(Box::new(settings)));
    }

    /// What is on the board, to be saved or copied.
    pub fn content(&self) -> Option<Content> {
        self.send(Command::Share);
        self.core().app.borrow().content()
    }

    pub fn challenge(&self) -> Option<SavedGame> {
        self.core().app.borrow().challenge()
    }

    /// Once the closed window is no longer busy: a game that no write could keep.
    pub fn unkept_game(&self) -> Option<SavedGame> {
        self.core().app.borrow().unkept_game().cloned()
    }

    /// The time at this instant, for a clock that shows more than seconds.
    pub fn elapsed_ms(&self) -> u64 {
        self.core().app.borrow().elapsed_ms_at(self.core().now())
    }

    /// Shows all the mines of an ending at once.
    pub fn finish_reveal(&self) {
        self.core().reveal.finish();
    }

    /// Runs `work` on the main loop, and stays busy until it ends.
    pub fn finish_before_exit(&self, work: impl Future<Output = ()> + 'static) {
        let model = self.clone();
        self.core().unfinished.update(|count| count + 1);
        self.follow_busy();
        glib::spawn_future_local(async move {
            work.await;
            model.core().unfinished.update(|count| count - 1);
            model.follow_busy();
        });
    }

    pub fn connect_message(&self, handler: impl Fn(&Message) + 'static) {
        let closure = glib::closure_local!(move |_: Self, message: &Message| handler(message));
        self.connect_closure("message", false, closure);
    }

    /// Calls `show` now and whenever one of these properties changes, for as long as `target` lives.
    pub fn bind<T: ObjectType>(
        &self,
        names: &[&str],
        target: &T,
        show: impl Fn(&T, &Self) + Clone + 'static,
    ) {
        show(target, self);
        for name in names {
            let (target, show) = (target.downgrade(), show.clone());
            self.connect_notify_local(Some(name), move |model, _| {
                target.upgrade().inspect(|target| show(target, model));
            });
        }
    }

    pub fn emit(&self, message: Message) {
        self.emit_by_name::<()>("message", &[&message]);
    }

    pub(super) fn core(&self) -> &Core {
        self.imp()
            .core
            .get()
            .expect("the model is launched before it is used")
    }

    /// News is handed back, to be told once the widgets show what it is about.
    fn run(&self, effect: Effect) -> Option<News> {
        let (core, model) = (self.core(), self.clone());
        match effect {
            Effect::Tell(news) => {
                // Another game now rests on the disk, so the player must hear if that fails.
                if let News::SetAside | News::Restored = news {
                    core.writer.forget_complaints();
                }
                return Some(news);
            }
            Effect::Run(task) => drop(glib::spawn_future_local(async move {
                model.send(Command::Answer(off_main_loop(|| task.run()).await));
            })),
            Effect::Write(write) => drop(glib::spawn_future_local(self.clone().write(write))),
            Effect::Ask(request) => core.history.ask(request),
            Effect::KeepSettings(change) => {
                self.arrange_reveal();
                self.keep_settings(*change);
            }
            Effect::StartReveal => {
                let app = core.app.borrow();
                let model = self.downgrade();
                core.reveal.start(&app.saved()?.game, move |mine, face| {
                    if let Some(model) = model.upgrade() {
                        model.board_model().show_face(mine, face);
                        model.emit(Message::News(News::MineShown(mine, face)));
                    }
                });
                self.arrange_reveal();
            }
            Effect::StopReveal => core.reveal.cancel(),
        }
        None
    }

    fn arrange_reveal(&self) {
        let app = self.core().app.borrow();
        if let Some(saved) = app.saved() {
            self.core().reveal.arrange(&saved.game, app.settings());
        }
    }

    /// Takes all that it needs from the app first, as a handler may read the app again.
    fn show(&self) {
        let (core, board) = (self.core(), self.board_model());
        let app = core.app.borrow();
        let (mut picture, changed) = (app.picture(), self.imp().follow(&app));
        let (controls, elapsed_ms) = (app.controls(), app.elapsed_ms());
        let late_ms = app.elapsed_ms_at(core.now()) - elapsed_ms;
        let tick_ms = app.next_tick_ms().map(|ms| ms.saturating_sub(late_ms));
        drop(app);
        core.reveal.hide_waiting(&mut picture);
        board.show(picture, self.paused(), controls);
        board.show_time(elapsed_ms);
        for name in changed {
            self.notify(&name.replace('_', "-"));
        }
        let tick = clone!(
            #[weak(rename_to = model)]
            self,
            move || model.send(Command::Tick)
        );
        match tick_ms {
            Some(ms) => core.tick.after(Duration::from_millis(ms.max(1)), tick),
            None => core.tick.stop(),
        }
    }

    fn follow_busy(&self) {
        let core = self.core();
        let busy = core.unfinished.get() > 0 || core.app.borrow().is_busy();
        if self.imp().busy.replace(busy) != busy {
            self.notify_busy();
        }
    }
}

pub async fn off_main_loop<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    let finished = gio::spawn_blocking(work).await;
    finished.unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}
