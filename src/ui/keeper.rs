//! Keeps the settings and unfinished games on disk, without ever making the window wait.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use gio::prelude::*;

use crate::game::{Layout, Record};
use crate::i18n::tr;
use crate::storage::folders;
use crate::storage::own_files::{self, Change, Unreadable};
use crate::storage::settings::Settings;
use crate::storage::shelf::Shelf;
use crate::storage::stream::StreamError;
use crate::wording::files;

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
    /// The game that a launch sets aside stays the one to resume, until another is under way.
    spare_resume_file: Cell<bool>,
    shelf: RefCell<Shelf>,
}

impl Keeper {
    /// Also gives the settings and the game to resume. This blocks, as the window needs both.
    pub(super) fn at_launch(
        application: &gio::Application,
        tell: impl Fn(&str) + 'static,
    ) -> (Rc<Self>, Settings, Option<Record>) {
        let (settings_file, resume_file) = (folders::settings_file(), folders::resume_file());
        let (shelf, mut unreadable_games) = Shelf::read(folders::shelf_folder());
        let resumed = own_files::read_game(&resume_file).unwrap_or_else(|unreadable| {
            unreadable_games.push((resume_file, unreadable));
            None
        });
        let keeper = Rc::new(Self {
            application: application.clone(),
            tell: Box::new(tell),
            queue: RefCell::default(),
            is_writing: Cell::new(false),
            failing: RefCell::default(),
            untouchable: RefCell::default(),
            has_resume_file: Cell::new(resumed.is_some()),
            spare_resume_file: Cell::new(false),
            shelf: RefCell::new(shelf),
        });
        let mut trouble = Vec::new();
        let settings = Settings::load(&settings_file).unwrap_or_else(|unreadable| {
            trouble.push(tr!(
                "The settings could not be read, so the defaults are used."
            ));
            trouble.push(keeper.leave_alone(&settings_file, unreadable));
            Settings::default()
        });
        let whereabouts = unreadable_games
            .into_iter()
            .map(|(path, why)| keeper.leave_alone(&path, why));
        if let Some(last) = Vec::from_iter(whereabouts).pop() {
            trouble.extend([tr!("The unfinished game could not be read."), last]);
        }
        if !trouble.is_empty() {
            (keeper.tell)(&trouble.join("\n"));
        }
        if let Some(record) = &resumed {
            keeper.change_shelf(|shelf| shelf.forget(&record.game));
        }
        (keeper, settings, resumed)
    }

    pub(super) fn keep_settings(self: &Rc<Self>, settings: Settings) {
        self.enqueue(folders::settings_file(), Change::Text(settings.to_toml()));
    }

    /// Makes `current` the game that the next launch brings back, if it is unfinished.
    pub(super) fn keep_current(self: &Rc<Self>, current: Option<Record>) {
        let is_under_way = current
            .as_ref()
            .is_some_and(|record| record.game.is_under_way());
        if self.spare_resume_file.get() && !is_under_way {
            return;
        }
        self.spare_resume_file.set(false);
        let unfinished = current.filter(|record| !record.game.status().is_over());
        if self.has_resume_file.replace(unfinished.is_some()) || unfinished.is_some() {
            let change = unfinished.map_or(Change::Remove, |record| Change::Game(Box::new(record)));
            self.enqueue(folders::resume_file(), change);
        }
    }

    pub(super) fn set_aside(self: &Rc<Self>, record: Record, by_launch: bool) {
        self.spare_resume_file.set(by_launch);
        self.change_shelf(|shelf| shelf.add(record));
    }

    /// The player is about to play this layout, so no game set aside on it can set a record.
    pub(super) fn spoil(self: &Rc<Self>, layout: &Layout) {
        self.change_shelf(|shelf| {
            let changes = shelf.spoil(layout);
            // A spared resume file would bring the game back unmarked.
            self.spare_resume_file
                .set(self.spare_resume_file.get() && changes.is_empty());
            changes
        });
    }

    pub(super) fn has_previous(&self) -> bool {
        !self.shelf.borrow().is_empty()
    }

    /// Hands over the game that was set aside last. `restore` must make it the current one.
    pub(super) fn restore_previous(self: &Rc<Self>, restore: impl FnOnce(Record), displaces: bool) {
        let Some((record, removal)) = self.shelf.borrow_mut().take() else {
            return;
        };
        restore(record);
        self.change_shelf(|shelf| {
            if displaces {
                shelf.rotate();
            }
            removal
        });
    }

    fn change_shelf(self: &Rc<Self>, change: impl FnOnce(&mut Shelf) -> Vec<(PathBuf, Change)>) {
        let changes = change(&mut self.shelf.borrow_mut());
        for (path, change) in changes {
            self.enqueue(path, change);
        }
    }

    /// Says what is wrong with an unreadable file, and where it is now.
    fn leave_alone(&self, path: &Path, unreadable: Unreadable) -> String {
        if unreadable.kept_as.is_none() {
            self.untouchable.borrow_mut().push(path.to_owned());
        }
        let name = |path: &Path| files::display_name(&gio::File::for_path(path));
        let kept = name(unreadable.kept_as.as_deref().unwrap_or(path));
        let cause = files::own_file_error(&name(path), &unreadable.error);
        format!(
            "{cause}\n{}",
            tr!("The file is kept as “{file}”.", file = kept)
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
