//! The one thread that owns the history, and answers the app's requests in their order.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use glib::prelude::*;

use super::GameModel;
use crate::app::Command;
use crate::app::history::{GameId, HistoryError, ImportReport, Reply, Request};
use crate::format::{Content, Format};
use crate::game::Rules;
use crate::i18n::tr;
use crate::storage::documents::{self, FileError};
use crate::storage::history::{Export, History};
use crate::storage::import::{Fate, Importer};
use crate::storage::{folders, stream};
use crate::wording::{self, files};

pub(super) struct HistoryWorker(Sender<Request>);

impl HistoryWorker {
    pub(super) fn start(model: &GameModel) -> Self {
        let (sender, requests) = mpsc::channel();
        let mut worker = Worker {
            history: History::at(folders::history_file()),
            requests,
            model: model.downgrade().into(),
        };
        std::thread::spawn(move || {
            while let Ok(request) = worker.requests.recv() {
                worker.serve(request);
            }
        });
        Self(sender)
    }

    pub(super) fn ask(&self, request: Request) {
        (self.0.send(request)).expect("the worker lives as long as its sender");
    }
}

struct Worker {
    history: History,
    requests: Receiver<Request>,
    model: glib::SendWeakRef<GameModel>,
}

impl Worker {
    fn serve(&mut self, request: Request) {
        let reply = self.answer(&request);
        self.on_main_loop(move |model| {
            if let Request::Add(_, entry) = &request {
                model.note_added(entry, reply.as_ref().err());
            }
            model.send(Command::Reply(request.into(), reply.into()));
        });
    }

    fn answer(&mut self, request: &Request) -> Result<Reply, HistoryError> {
        let (history, now_ms) = (&mut self.history, glib::real_time() / 1000);
        let done = |()| Reply::Done;
        Ok(match request {
            Request::Add(saved, entry) => Reply::Added(history.add(saved, *entry)?),
            Request::BestTime(rules) => Reply::BestTime(history.best_time(*rules)?),
            Request::Days => Reply::Days(history.days()?),
            Request::List(rules) => Reply::Listed(history.list(*rules)?),
            Request::Retry(id) => Reply::Game(history.replay(*id, None)?.into()),
            Request::Watch(id, player) | Request::Race(id, player) => {
                Reply::Game(history.replay(*id, player.clone())?.into())
            }
            Request::Delete(id) => Reply::Deleted(history.delete(*id)?),
            Request::PutBack(deleted) => history.put_back(deleted).map(done)?,
            Request::Save(id, to, player) => {
                Reply::Wrote(self.save(*id, &gio::File::for_uri(to), player.clone()))
            }
            Request::Export(to, player, stop) => {
                Reply::Wrote(self.export(&gio::File::for_uri(to), player.clone(), stop))
            }
            Request::Import(paths, stop) => {
                Reply::Imported(self.import(paths, now_ms, stop).into())
            }
            Request::TakeBack(import) => Reply::TookBack(history.take_back(*import)?),
            Request::Claim(answers) => history.claim(answers).map(done)?,
            Request::Progress => Reply::Progress(history.progress(now_ms)?.into()),
            Request::DueMistake(passed) => Reply::Mistake(history.due_mistake(passed, now_ms)?),
            Request::KeepLearnt(learnt) => history.keep_learnt(*learnt).map(done)?,
            Request::Unread { judges } => Reply::Unread(history.unread(*judges)?),
            Request::KeepDerived(games) => history.keep_derived(games).map(done)?,
        })
    }

    fn save(
        &mut self,
        id: GameId,
        file: &gio::File,
        player: Option<String>,
    ) -> Result<String, String> {
        let name = files::display_name(file);
        let game = Content::Game(self.history.replay(id, player).map_err(in_words)?);
        documents::save(file, &game, Format::Toml).map_err(|it| files::save_error(&name, &it))?;
        Ok(files::saved(&name))
    }

    fn export(
        &mut self,
        file: &gio::File,
        player: Option<String>,
        stop: &AtomicBool,
    ) -> Result<String, String> {
        let name = files::display_name(file);
        let mut export = Export::new(&mut self.history, player).map_err(in_words)?;
        let total = export.games_left();
        while export.games_left() > 0 {
            self.between_steps(total - export.games_left(), total);
            if stop.load(Ordering::Relaxed) {
                return Ok(tr!("The export was stopped"));
            }
            export.step(&mut self.history).map_err(in_words)?;
        }
        let written = stream::write(file, &export.into_bytes());
        written.map_err(|error| files::save_error(&name, &FileError::Stream(error)))?;
        Ok(tr!("Exported the history to “{file}”", file = name))
    }

    fn import(&mut self, paths: &[PathBuf], now_ms: i64, stop: &AtomicBool) -> ImportReport {
        let mut importer = Importer::new(paths, now_ms, stop);
        let total = importer.files_left();
        let (mut report, mut passed_over) = (ImportReport::default(), Vec::new());
        let mut boards = Vec::<(Rules, usize)>::new();
        report.was_stopped = stop.load(Ordering::Relaxed);
        while importer.files_left() > 0 && report.error.is_none() && !report.was_stopped {
            self.between_steps(total - importer.files_left(), total);
            let fates = importer.step(&mut self.history);
            report.error = fates.as_ref().err().copied();
            report.was_stopped = fates.as_ref().is_ok_and(Vec::is_empty);
            for (path, fate) in fates.unwrap_or_default() {
                fate.count_in(&mut report.tally);
                let trouble = || wording::import::trouble(shortened(&path, paths), &fate);
                match fate {
                    Fate::Added(rules) => match boards.iter_mut().find(|board| board.0 == rules) {
                        Some((_, games)) => *games += 1,
                        None => boards.push((rules, 1)),
                    },
                    Fate::Known => {}
                    Fate::PassedOver(_) => passed_over.extend(trouble()),
                    Fate::Failed(_) => report.troubles.extend(trouble()),
                }
            }
        }
        boards.sort_by_key(|&(_, games)| Reverse(games));
        report.boards = boards.into_iter().map(|(rules, _)| rules).collect();
        report.troubles.append(&mut passed_over);
        report
    }

    /// Long work lets the other requests through, so that a game can end meanwhile.
    fn between_steps(&mut self, done: usize, total: usize) {
        self.on_main_loop(move |model| model.send(Command::Progress { done, total }));
        while let Ok(request) = self.requests.try_recv() {
            self.serve(request);
        }
    }

    fn on_main_loop(&self, act: impl FnOnce(&GameModel) + Send + 'static) {
        let model = self.model.clone();
        glib::timeout_add_once(Duration::ZERO, move || drop(model.upgrade().inspect(act)));
    }
}

fn in_words(error: HistoryError) -> String {
    wording::history::error(&error)
}

/// From the name that the player chose on.
fn shortened<'a>(path: &'a Path, chosen: &[PathBuf]) -> &'a Path {
    let below = |chosen: &PathBuf| path.strip_prefix(chosen.parent()?).ok();
    chosen.iter().find_map(below).unwrap_or(path)
}
