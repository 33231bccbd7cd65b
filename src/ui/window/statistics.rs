//! Opens and closes the statistics window as the model says, and hands it what it shows.

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::{Window, children, voice};
use crate::app::{Command, StatisticsCommand, StatisticsNews};
use crate::ui::compat;
use crate::ui::statistics::StatisticsWindow;
use crate::wording::history;

impl Window {
    pub(in crate::ui) fn show_statistics(&self) {
        let show = StatisticsCommand::Show(self.model().rules().0);
        self.model().send(Command::Statistics(show));
        self.imp().statistics.upgrade().inspect(|it| it.present());
    }

    pub(super) fn follow_statistics(&self) {
        let names = ["statistics", "job"];
        (self.model()).bind(&names, self, |window, _| window.update_statistics());
        let import = gio::ActionEntry::builder("import-set").activate(|window: &Self, _, _| {
            window.messages().withdraw_offer();
            window.show_statistics();
            let set = window.imp().opened_set.take();
            (window.imp().statistics.upgrade()).inspect(|it| it.import(set.as_slice()));
        });
        self.add_action_entries([import.build()]);
    }

    pub(super) fn report_statistics(&self, news: &StatisticsNews) {
        match self.imp().statistics.upgrade() {
            Some(statistics) => statistics.report(news),
            None if news.is_failure() => self.stay_to_tell(&history::news(news)),
            None => voice::notify(self, &history::news(news)),
        }
    }

    fn update_statistics(&self) {
        let (model, slot) = (self.model(), &self.imp().statistics);
        match (model.statistics().0, slot.upgrade()) {
            (Some(view), Some(statistics)) => statistics.follow(view, model.job().0),
            (Some(view), None) => {
                let statistics = StatisticsWindow::new(self.upcast_ref(), model);
                self.add_closing_keys(statistics.upcast_ref());
                slot.set(Some(&statistics));
                statistics.follow(view, model.job().0);
            }
            (None, Some(statistics)) => {
                slot.set(None);
                children::close_children(statistics.upcast_ref());
                compat::close_child(statistics.upcast_ref());
                if self.is_visible() {
                    self.present();
                }
            }
            (None, None) => {}
        }
    }
}
