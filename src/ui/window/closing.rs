//! Closing: the window hides at once, and the program ends when nothing can be lost by that.

use std::cell::{Cell, RefCell};

use adw::prelude::*;
use adw::subclass::prelude::*;
use glib::clone;

use super::{Window, children, files, fitting, voice};
use crate::app::statistics::Job;
use crate::app::{Command, StatisticsCommand};
use crate::format::{Content, Format};
use crate::game::SavedGame;
use crate::i18n::tr;
use crate::ui::compat;
use crate::wording::history;

#[derive(Default)]
pub(super) struct Closing {
    /// The session ends, so nobody is there to answer.
    is_forced: Cell<bool>,
    progress: RefCell<Option<(adw::MessageDialog, gtk::ProgressBar)>>,
}

impl Window {
    pub(in crate::ui) fn close_without_questions(&self) {
        self.imp().closing.is_forced.set(true);
        self.begin_closing();
    }

    pub(super) fn begin_closing(&self) {
        files::stop_loading(self);
        fitting::remember(self);
        self.model().send(Command::Close);
        children::close_children(self.upcast_ref());
        self.set_visible(false);
        self.leave_if_done();
    }

    pub(super) fn follow_closing(&self) {
        for name in ["busy", "job"] {
            let window = self.downgrade();
            self.model().connect_notify_local(Some(name), move |_, _| {
                window.upgrade().inspect(Self::leave_if_done);
            });
        }
    }

    /// Tells of a write that the player asked for and that failed, even in a closed window.
    pub(super) fn stay_to_tell(&self, failure: &str) {
        if !self.imp().closing.is_forced.get() {
            self.present();
        }
        voice::insist(self, failure);
    }

    fn leave_if_done(&self) {
        let (model, closing) = (self.model(), &self.imp().closing);
        self.show_last_job(model.job().0.filter(|_| !self.is_visible()));
        if self.is_visible() || model.busy() {
            return;
        }
        match model.unkept_game().filter(|_| !closing.is_forced.get()) {
            Some(saved) => self.offer_to_save(saved),
            None => compat::let_go_of_last(self.upcast_ref()),
        }
    }

    fn show_last_job(&self, job: Option<Job>) {
        let progress = &self.imp().closing.progress;
        let Some(job) = job else {
            return drop(progress.take().inspect(|(dialog, _)| dialog.destroy()));
        };
        let (dialog, bar) = progress.take().unwrap_or_else(|| {
            let body = tr!("Minesweeper will close when this is done.");
            let heading = history::job(job.kind);
            let dialog = adw::MessageDialog::new(gtk::Window::NONE, Some(&heading), Some(&body));
            let (bar, model) = (gtk::ProgressBar::new(), self.model().clone());
            dialog.set_extra_child(Some(&bar));
            compat::let_heading_wrap(&dialog);
            dialog.add_response("stop", &tr!("_Stop"));
            dialog.connect_response(Some("stop"), move |_, _| {
                model.send(Command::Statistics(StatisticsCommand::Stop));
            });
            dialog.present();
            (dialog, bar)
        });
        bar.set_fraction(job.share());
        progress.replace(Some((dialog, bar)));
    }

    fn offer_to_save(&self, saved: SavedGame) {
        let body = tr!(
            "The game could not be kept in its usual place. Unless you save it somewhere else, it will be lost."
        );
        let heading = tr!("Save the Game Elsewhere?");
        let dialog = adw::MessageDialog::new(Some(self), Some(&heading), Some(&body));
        dialog.add_responses(&[
            ("cancel", &tr!("_Cancel")),
            ("discard", &tr!("_Discard")),
            ("save", &tr!("_Save…")),
        ]);
        dialog.set_response_appearance("discard", adw::ResponseAppearance::Destructive);
        dialog.set_response_appearance("save", adw::ResponseAppearance::Suggested);
        dialog.set_default_response(Some("save"));
        dialog.set_close_response("cancel");
        compat::let_heading_wrap(&dialog);
        let answer = clone!(
            #[weak(rename_to = window)]
            self,
            move |_: &_, response: &str| {
                glib::spawn_future_local(window.answer_offer(response.to_owned(), saved.clone()));
            }
        );
        dialog.connect_response(None, answer);
        self.present();
        dialog.present();
    }

    async fn answer_offer(self, response: String, saved: SavedGame) {
        let window = self.clone();
        let go_on = move || {
            window.model().send(Command::GiveUpUnkept);
            window.begin_closing();
        };
        match &response[..] {
            "discard" => go_on(),
            "save" => {
                let (title, game) = (tr!("Save Game"), Content::Game(saved));
                files::write_as_asked(self, title, vec![Format::Toml], game, go_on).await;
            }
            _ => {}
        }
    }
}
