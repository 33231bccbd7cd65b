//! Makes the app's writes off the main loop, and tells the player of a failure once.

use std::cell::RefCell;
use std::sync::Arc;

use super::{GameModel, Message, off_main_loop};
use crate::app::{Command, Settings, Slot, Write, Written};
use crate::game::Record;
use crate::storage::desk::Desk;
use crate::storage::{folders, history, settings};
use crate::wording::own_files as wording;

pub(super) struct Writer {
    desk: Arc<Desk>,
    /// The settings as the file has them, and as it should. `None` while it has them all.
    unwritten_settings: RefCell<Option<[Settings; 2]>>,
    is_writing_settings: std::cell::Cell<bool>,
    /// What was last said of a game's file, and of the history, until each works again.
    complaints: [RefCell<Option<String>>; 2],
}

impl Writer {
    /// Also gives the settings, the unfinished games, and words for what could not be read.
    pub(super) fn at_launch() -> (Self, Settings, Vec<(Slot, Record)>, Vec<String>) {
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
        let mut desk = Desk::claim(&folders::state_folder());
        let (games, unreadable) = desk.read();
        trouble.extend(unreadable.last().map(wording::unreadable_game));
        let writer = Self {
            desk: Arc::new(desk),
            unwritten_settings: RefCell::default(),
            is_writing_settings: false.into(),
            complaints: Default::default(),
        };
        (writer, settings, games, trouble)
    }

    /// The next failure is told, even if it has been before.
    pub(super) fn forget_complaints(&self) {
        self.complaints.iter().for_each(|said| drop(said.take()));
    }
}

impl GameModel {
    pub(super) async fn write(self, write: Write) {
        let writer = &self.core().writer;
        let complaint = &writer.complaints[usize::from(matches!(write, Write::History(..)))];
        let (desk, is_removal) = (writer.desk.clone(), matches!(write, Write::Remove(_)));
        // The history is only an unfinished game's second place, and must not drown out the first.
        let is_quiet =
            matches!(&write, Write::History(record, _) if !record.game.status().is_over());
        let written = off_main_loop(move || make(&desk, &write)).await;
        match &written {
            Ok(_) if is_removal => {}
            Ok(_) => drop(complaint.take()),
            Err(_) if is_quiet => {}
            Err(words) if complaint.replace(Some(words.clone())).as_ref() == Some(words) => {}
            Err(words) => self.emit(Message::Notice(words.clone())),
        }
        self.send(Command::Written(written.unwrap_or(Written::Failed)));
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

fn make(desk: &Desk, write: &Write) -> Result<Written, String> {
    let kept = match write {
        Write::Game(slot, record) => desk.write(*slot, record),
        Write::Remove(slot) => desk.remove(*slot),
        Write::History(record, loss) => {
            let added = history::add(
                &folders::history_file(),
                record,
                *loss,
                glib::real_time() / 1000,
            );
            return added
                .map(|precedent| Written::Added(precedent.into()))
                .map_err(|error| wording::not_added(&error));
        }
    };
    kept.map(|()| Written::Done)
        .map_err(|error| wording::game_not_kept(&error))
}
