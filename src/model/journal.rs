//! Runs the errands of Learn in the history, off the main loop.

use super::{GameModel, Message, off_main_loop};
use crate::app::{Command, Entry, Errand, Learn, Reply};
use crate::storage::{folders, history};
use crate::wording::history as wording;

impl GameModel {
    pub(super) fn consult(&self, errand: Errand) {
        let model = self.clone();
        // Games can be judged again, but an answer is given only once.
        let is_answer =
            matches!(&errand, Errand::Keep(entry) if !matches!(entry, Entry::Findings(_)));
        let run = async move {
            let now_ms = glib::real_time() / 1000;
            let consult = move || history::consult(&folders::history_file(), &errand, now_ms);
            let reply = off_main_loop(consult).await;
            let reply = reply.unwrap_or_else(|error| Reply::Failed(wording::error(&error)));
            if let Reply::Failed(words) = &reply
                && is_answer
            {
                model.emit(Message::Notice(words.clone()));
            }
            model.send(Command::Learn(Learn::Reply(reply)));
        };
        match is_answer {
            true => self.finish_before_exit(run),
            false => drop(glib::spawn_future_local(run)),
        }
    }
}
