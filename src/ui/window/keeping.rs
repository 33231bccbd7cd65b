//! What the window keeps without being asked: settings, unfinished games and the history.

use std::rc::Rc;
use std::time::Duration;

use adw::prelude::*;
use adw::subclass::prelude::*;
use glib::clone;

use super::Window;
use super::pausing::close_child;
use crate::game::Record;
use crate::i18n::tr;
use crate::model::Hold;
use crate::review;
use crate::storage::settings::Settings;
use crate::storage::{folders, history};
use crate::ui::dialogs;
use crate::ui::keeper::Keeper;
use crate::wording;

/// The game is kept at each tick of the clock. A move waits no longer than this for one.
const KEEP_DELAY: Duration = Duration::from_millis(900);

impl Window {
    /// Takes up the settings and the unfinished game of last time, and keeps both from now on.
    pub(super) fn start_keeping(&self, application: &adw::Application) {
        let tell = clone!(
            #[weak(rename_to = window)]
            self,
            move |text: &str| window.notify_player(text)
        );
        let (keeper, settings, resumed) = Keeper::at_launch(application.upcast_ref(), tell);
        self.imp().keeper.get_or_init(|| keeper);
        self.imp().settings.set(settings);
        self.game().set_settings(settings);
        match resumed {
            Some(record) => {
                self.hold_until_drawn();
                self.game().load(record);
                self.game().hold(Hold::Player);
            }
            None => self.new_game(),
        }
        let keep_soon = clone!(
            #[weak(rename_to = window)]
            self,
            move || window.keep_game_soon()
        );
        self.game().connect_changed(keep_soon);
        let keep = clone!(
            #[weak(rename_to = window)]
            self,
            move |_: &_| window.keep_game()
        );
        self.game().board_model().connect_seconds_notify(keep);
    }

    pub(super) fn keeper(&self) -> &Rc<Keeper> {
        self.imp().keeper.get().expect("`new` makes the keeper")
    }

    pub(super) fn edit_settings(&self, edit: &dyn Fn(&mut Settings)) {
        let mut settings = self.imp().settings.get();
        edit(&mut settings);
        if self.imp().settings.replace(settings) != settings {
            self.game().set_settings(settings);
            self.keeper().keep_settings(settings);
        }
    }

    pub(super) fn show_preferences(&self) {
        let window = self.downgrade();
        self.show_dialog(&dialogs::preferences(
            self.imp().settings.get(),
            move |edit| {
                window
                    .upgrade()
                    .inspect(|window| window.edit_settings(edit));
            },
        ));
    }

    pub(super) fn keep_game(&self) {
        self.imp().keep_soon.stop();
        self.keeper().keep_current(self.game().record());
    }

    pub(super) fn set_aside(&self, record: Record) {
        self.keeper().set_aside(record, !self.is_visible());
        let (imp, text) = (self.imp(), tr!("Unfinished game set aside"));
        imp.toasts
            .offer(&imp.overlay, &text, &tr!("Restore"), "win.restore");
        self.say(&text);
    }

    pub(super) fn restore(&self) {
        let displaces = self
            .game()
            .record()
            .is_some_and(|record| record.game.is_under_way());
        self.keeper()
            .restore_previous(|record| self.play(record), displaces);
        // The offer would now bring back some other game than the one that it speaks of.
        self.imp().toasts.withdraw_offer();
        self.enable_actions();
    }

    pub(super) fn add_to_history(&self, record: Record) {
        let (window, finished_at_ms) = (self.clone(), glib::real_time() / 1000);
        let adding = gio::spawn_blocking(move || {
            let loss = review::explain_loss(&record.game, &Default::default());
            let kind = loss.map(|verdict| verdict.judgement.kind);
            (
                history::add(&folders::history_file(), &record, kind, finished_at_ms),
                record,
            )
        });
        self.work(async move {
            match adding.await {
                Ok((Ok(standing), record)) => {
                    window.game().set_standing(&record.game, standing);
                    window
                        .imp()
                        .statistics
                        .upgrade()
                        .inspect(|statistics| statistics.refresh());
                }
                Ok((Err(error), _)) => window.notify_player(&tr!(
                    "This game was not added to the statistics. {cause}",
                    cause = wording::history::error(&error),
                )),
                Err(_) => {}
            }
        });
    }

    /// Runs `task` on the main loop. The program does not exit before it ends.
    pub(super) fn work(&self, task: impl Future<Output = ()> + 'static) {
        let hold = self.application().map(|application| application.hold());
        glib::spawn_future_local(async move {
            task.await;
            drop(hold);
        });
    }

    pub(super) fn prepare_to_close(&self) {
        self.clear_the_way();
        self.game().stop();
        self.keep_game();
        self.imp()
            .statistics
            .upgrade()
            .inspect(|statistics| close_child(statistics.upcast_ref()));
    }

    fn keep_game_soon(&self) {
        if !self.game().is_clock_running() {
            self.keep_game();
        } else if !self.imp().keep_soon.is_pending() {
            let keep = clone!(
                #[weak(rename_to = window)]
                self,
                move || window.keep_game()
            );
            self.imp().keep_soon.after(KEEP_DELAY, keep);
        }
    }
}
