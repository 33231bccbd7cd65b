//! Makes the app's writes off the main loop, and tells the player of a failure once.

use std::cell::RefCell;
use std::sync::Arc;

use super::{GameModel, Message, off_main_loop};
use crate::app::history::{Entry, HistoryError};
use crate::app::{Command, Settings, Slot, Write};
use crate::game::SavedGame;
use crate::storage::game_folder::GameFolder;
use crate::storage::{folders, settings};
use crate::wording::own_files as wording;

pub(super) struct Writer {
    folder: Arc<GameFolder>,
    /// The settings as the file has them, and as it should. `None` while it has them all.
    unwritten_settings: RefCell<Option<[Settings; 2]>>,
    is_writing_settings: std::cell::Cell<bool>,
    /// What was last said of a game's file, and of the history, until each works again.
    of_folder: RefCell<Option<String>>,
    of_history: RefCell<Option<String>>,
}

impl Writer {
    /// Also gives the settings, the unfinished games, and words for what could not be read.
    pub(super) fn at_launch() -> (Self, Settings, Vec<(Slot, SavedGame)>, Vec<String>) {
        let (settings, mut trouble) = match settings::load(&folders::settings_file()) {
            Ok((settings, ignored)) => (
                settings,
                Vec::from_iter(ignored.iter().map(wording::ignored)),
            ),
            Err(unreadable) => (
                Settings::default(),
                vec![wording::unreadable_settings(&unreadable)],
            ),
        };
        let mut folder = GameFolder::claim(&folders::state_folder());
        let (games, unreadable) = folder.read();
        trouble.extend(unreadable.last().map(wording::unreadable_game));
        let writer = Self {
            folder: Arc::new(folder),
            unwritten_settings: RefCell::default(),
            is_writing_settings: false.into(),
            of_folder: RefCell::default(),
            of_history: RefCell::default(),
        };
        (writer, settings, games, trouble)
    }

    /// The next failure is told, even if it has been before.
    pub(super) fn forget_complaints(&self) {
        self.of_folder.take();
        self.of_history.take();
    }
}

impl GameModel {
    pub(super) async fn write(self, write: Write) {
        let writer = &self.core().writer;
        let (folder, is_removal) = (writer.folder.clone(), matches!(write, Write::Remove(_)));
        let written = off_main_loop(move || match write {
            Write::Game(slot, saved) => folder.write(slot, &saved),
            Write::Remove(slot) => folder.remove(slot),
        });
        let failure = written.await.err().map(|it| wording::game_not_kept(&it));
        let is_done = failure.is_none();
        // A full disk still lets a file be removed.
        if !(is_done && is_removal) {
            self.complain_once(&writer.of_folder, failure);
        }
        self.send(Command::Written { is_done });
    }

    pub(super) fn note_added(&self, game: &Entry, failure: Option<&HistoryError>) {
        // The history is only an unfinished game's second place, and must not drown out the first.
        if game.outcome.has_ended() || failure.is_none() {
            self.complain_once(
                &self.core().writer.of_history,
                failure.map(wording::not_added),
            );
        }
    }

    fn complain_once(&self, last_said: &RefCell<Option<String>>, failure: Option<String>) {
        if last_said.replace(failure.clone()) != failure
            && let Some(words) = failure
        {
            self.emit(Message::Notice(words));
        }
    }

    /// Changes that come during a write share the next one.
    pub(super) fn keep_settings(&self, [before, after]: [Settings; 2]) {
        let writer = &self.core().writer;
        let oldest = writer
            .unwritten_settings
            .take()
            .map_or(before, |[oldest, _]| oldest);
        writer.unwritten_settings.replace(Some([oldest, after]));
        if writer.is_writing_settings.replace(true) {
            return;
        }
        let model = self.clone();
        self.finish_before_exit(async move {
            let writer = &model.core().writer;
            while let Some([before, after]) = writer.unwritten_settings.take() {
                let write = move || settings::change(&folders::settings_file(), &before, &after);
                if let Err(error) = off_main_loop(write).await {
                    model.emit(Message::Notice(wording::settings_not_kept(&error)));
                }
            }
            writer.is_writing_settings.set(false);
        });
    }
}
