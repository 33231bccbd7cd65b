//! Keeps the settings and unfinished games on disk, without ever making the window wait.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use gio::prelude::*;

use crate::format;
use crate::game::{Record, Status};
use crate::i18n::tr;
use crate::storage::folders;
use crate::storage::own_files::{self, Unreadable};
use crate::storage::settings::Settings;
use crate::storage::stream::StreamError;
use crate::wording::files;

enum Change {
    Settings(Settings),
    Game(Box<Record>),
    Remove,
}

pub(super) struct Keeper {
    application: gio::Application,
    tell: Box<dyn Fn(&str)>,
    /// Written in order, one at a time. A newer change to a file replaces one that waits.
    queue: RefCell<VecDeque<(PathBuf, Change)>>,
    is_writing: Cell<bool>,
    /// Files whose last write failed. The player has been told once.
    failing: RefCell<Vec<PathBuf>>,
    /// Unreadable files that could not be moved aside, and so are left alone.
    untouchable: RefCell<Vec<PathBuf>>,
    has_resume_file: Cell<bool>,
    /// The game that was last set aside, in this run.
    previous: RefCell<Option<Record>>,
    has_previous_file: Cell<bool>,
    /// The game that a launch sets aside stays the one to resume, until another is under way.
    previous_is_in_resume_file: Cell<bool>,
}

impl Keeper {
    pub(super) fn new(application: &gio::Application, tell: impl Fn(&str) + 'static) -> Rc<Self> {
        Rc::new(Self {
            application: application.clone(),
            tell: Box::new(tell),
            queue: RefCell::default(),
            is_writing: Cell::new(false),
            failing: RefCell::default(),
            untouchable: RefCell::default(),
            has_resume_file: Cell::new(false),
            previous: RefCell::default(),
            has_previous_file: Cell::new(folders::previous_game_file().exists()),
            previous_is_in_resume_file: Cell::new(false),
        })
    }

    /// The settings and the game to resume. This blocks, as there is no window without them.
    pub(super) fn read_at_launch(&self) -> (Settings, Option<Record>) {
        let (settings_file, resume_file) = (folders::settings_file(), folders::resume_file());
        let mut trouble = Vec::new();
        let settings = Settings::load(&settings_file).unwrap_or_else(|unreadable| {
            trouble.push(tr!(
                "The settings could not be read, so the defaults are used."
            ));
            trouble.push(self.leave_alone(&settings_file, unreadable));
            Settings::default()
        });
        let resumed = own_files::read_game(&resume_file).unwrap_or_else(|unreadable| {
            trouble.push(tr!("The unfinished game could not be read."));
            trouble.push(self.leave_alone(&resume_file, unreadable));
            None
        });
        if !trouble.is_empty() {
            (self.tell)(&trouble.join(" "));
        }
        self.has_resume_file.set(resumed.is_some());
        (settings, resumed)
    }

    pub(super) fn keep_settings(self: &Rc<Self>, settings: Settings) {
        self.enqueue(folders::settings_file(), Change::Settings(settings));
    }

    /// Makes `current` the game that the next launch brings back, if it is unfinished.
    pub(super) fn keep_current(self: &Rc<Self>, current: Option<Record>) {
        let status = current.as_ref().map(|record| record.game.status());
        if self.previous_is_in_resume_file.get() {
            if status != Some(Status::Playing) {
                return;
            }
            self.write_previous();
        }
        let unfinished = current.filter(|record| !record.game.status().is_over());
        if self.has_resume_file.replace(unfinished.is_some()) || unfinished.is_some() {
            let change = unfinished.map_or(Change::Remove, |record| Change::Game(Box::new(record)));
            self.enqueue(folders::resume_file(), change);
        }
    }

    pub(super) fn set_aside(self: &Rc<Self>, record: Record, by_launch: bool) {
        self.previous.replace(Some(record));
        if by_launch {
            self.previous_is_in_resume_file.set(true);
        } else {
            self.write_previous();
        }
    }

    pub(super) fn has_previous(&self) -> bool {
        self.has_previous_file.get() || self.previous.borrow().is_some()
    }

    /// Hands over the game that was set aside. `restore` must make it the current one.
    pub(super) async fn restore_previous(self: &Rc<Self>, restore: impl FnOnce(Record)) {
        let path = folders::previous_game_file();
        let kept = match self.previous.take() {
            Some(record) => Ok(Some(record)),
            None => {
                let path = path.clone();
                gio::spawn_blocking(move || own_files::read_game(&path))
                    .await
                    .unwrap_or(Ok(None))
            }
        };
        let is_in_its_own_file = !self.previous_is_in_resume_file.replace(false);
        self.has_previous_file
            .set(self.has_previous_file.get() && !is_in_its_own_file);
        match kept {
            Ok(Some(record)) => restore(record),
            Ok(None) => {}
            Err(unreadable) => {
                let whereabouts = self.leave_alone(&path, unreadable);
                (self.tell)(&format!(
                    "{} {whereabouts}",
                    tr!("The unfinished game could not be read.")
                ));
            }
        }
        if !self.has_previous() {
            self.enqueue(path, Change::Remove);
        }
    }

    fn write_previous(self: &Rc<Self>) {
        self.previous_is_in_resume_file.set(false);
        if let Some(record) = self.previous.borrow().clone() {
            self.has_previous_file.set(true);
            self.enqueue(
                folders::previous_game_file(),
                Change::Game(Box::new(record)),
            );
        }
    }

    /// Says where an unreadable file is now.
    fn leave_alone(&self, path: &Path, unreadable: Unreadable) -> String {
        if unreadable.kept_as.is_none() {
            self.untouchable.borrow_mut().push(path.to_owned());
        }
        let kept = gio::File::for_path(unreadable.kept_as.as_deref().unwrap_or(path));
        tr!(
            "The file is kept as “{file}”.",
            file = files::display_name(&kept)
        )
    }

    fn enqueue(self: &Rc<Self>, path: PathBuf, change: Change) {
        if self.untouchable.borrow().contains(&path) {
            return;
        }
        let mut queue = self.queue.borrow_mut();
        queue.retain(|(waiting, _)| *waiting != path);
        queue.push_back((path, change));
        if !self.is_writing.replace(true) {
            // The hold lets the last writes finish after the window has closed.
            let (keeper, hold) = (self.clone(), self.application.hold());
            glib::spawn_future_local(async move {
                keeper.drain().await;
                drop(hold);
            });
        }
    }

    async fn drain(&self) {
        let next = || self.queue.borrow_mut().pop_front();
        while let Some((path, change)) = next() {
            let target = path.clone();
            if let Ok(result) = gio::spawn_blocking(move || change.make(&target)).await {
                self.report(path, result);
            }
        }
        self.is_writing.set(false);
    }

    fn report(&self, path: PathBuf, result: Result<(), StreamError>) {
        let was_failing = self.failing.borrow().contains(&path);
        self.failing.borrow_mut().retain(|failing| *failing != path);
        let Err(error) = result else { return };
        let (is_settings, cause) = (
            path == folders::settings_file(),
            files::stream_cause(&error),
        );
        self.failing.borrow_mut().push(path);
        if !was_failing {
            (self.tell)(&if is_settings {
                tr!("Could not keep the settings: {cause}", cause = cause)
            } else {
                tr!(
                    "Could not keep the game for next time: {cause}",
                    cause = cause
                )
            });
        }
    }
}

impl Change {
    fn make(self, path: &Path) -> Result<(), StreamError> {
        match self {
            Self::Settings(settings) => own_files::write(path, &settings.to_toml()),
            Self::Game(record) => own_files::write(path, &format::write_save(&record)),
            Self::Remove => own_files::remove(path),
        }
    }
}
