//! The windows in front of the game, and the focus going to them or elsewhere. Both stop the clock.

use std::cell::RefCell;
use std::time::Duration;

use adw::prelude::*;
use adw::subclass::prelude::*;
use glib::clone;

use super::Window;
use crate::app::Command;
use crate::model::GameModel;
use crate::ui::compat;
use crate::ui::statistics::StatisticsWindow;

/// The click that brings the focus back was aimed at a hidden board, and must not open a cell.
/// It arrives within this time.
const FOCUS_CLICK: Duration = Duration::from_millis(40);

/// The game is held for as long as this lives.
pub(super) struct DialogHold(GameModel);

impl DialogHold {
    pub(super) fn new(model: &GameModel) -> Self {
        model.send(Command::DialogOpened);
        Self(model.clone())
    }
}

impl Drop for DialogHold {
    fn drop(&mut self) {
        self.0.send(Command::DialogClosed);
    }
}

impl Window {
    /// Shows a modal window, and holds the game until it closes.
    pub(in crate::ui) fn show_dialog(&self, dialog: &impl IsA<gtk::Window>) {
        let dialog = dialog.as_ref();
        let hold = RefCell::new(Some(DialogHold::new(self.model())));
        dialog.set_transient_for(Some(self));
        dialog.set_modal(true);
        dialog.connect_unmap(clone!(
            #[weak(rename_to = window)]
            self,
            move |_| {
                hold.take();
                window.grid().grab_focus();
            }
        ));
        self.add_closing_keys(dialog);
        dialog.present();
    }

    pub(in crate::ui) fn show_statistics(&self) {
        let statistics = self.open_statistics().unwrap_or_else(|| {
            let send = clone!(
                #[weak(rename_to = window)]
                self,
                move |command| {
                    window.model().send(command);
                    // It would stay in front of the board.
                    window.open_statistics().inspect(GtkWindowExt::close);
                    window.present();
                }
            );
            let statistics = StatisticsWindow::new(self.upcast_ref(), send);
            self.add_closing_keys(statistics.upcast_ref());
            // Games may have been deleted there.
            let model = self.model().clone();
            statistics.connect_unmap(move |_| model.look_up_best_time());
            self.imp().statistics.set(Some(&statistics));
            statistics
        });
        statistics.select(self.model().rules().0);
        statistics.present();
    }

    pub(super) fn open_statistics(&self) -> Option<StatisticsWindow> {
        self.imp()
            .statistics
            .upgrade()
            .filter(WidgetExt::is_visible)
    }

    pub(super) fn close_children(&self) {
        let others = gtk::Window::list_toplevels()
            .into_iter()
            .filter_map(|w| w.downcast().ok());
        let is_child =
            |other: &gtk::Window| other.transient_for().as_ref() == Some(self.upcast_ref());
        others
            .filter(is_child)
            .for_each(|child| compat::close_child(&child));
    }

    pub(super) fn follow_focus(&self) {
        self.connect_is_active_notify(|window| {
            let timer = &window.imp().focus_returned;
            if !window.is_active() {
                timer.stop();
                let to_own_window = window.open_statistics().is_some();
                return window.model().send(Command::FocusLeft { to_own_window });
            }
            timer.after(
                FOCUS_CLICK,
                clone!(
                    #[weak]
                    window,
                    move || {
                        window.model().send(Command::FocusReturned);
                        window
                            .grid()
                            .keeping_cursor(|| compat::repeat_focus(window.upcast_ref()));
                    }
                ),
            );
        });
    }

    /// Ctrl+W closes `other`, and Ctrl+Q the game with it.
    fn add_closing_keys(&self, other: &gtk::Window) {
        let keys = gtk::ShortcutController::new();
        keys.set_propagation_phase(gtk::PropagationPhase::Capture);
        for (key, quits) in [("<Ctrl>w", false), ("<Ctrl>q", true)] {
            let window = self.downgrade();
            let close = gtk::CallbackAction::new(move |other, _| {
                other
                    .downcast_ref()
                    .inspect(|other| compat::close_child(other));
                window
                    .upgrade()
                    .filter(|_| quits)
                    .inspect(GtkWindowExt::close);
                glib::Propagation::Stop
            });
            keys.add_shortcut(gtk::Shortcut::new(
                gtk::ShortcutTrigger::parse_string(key),
                Some(close),
            ));
        }
        other.add_controller(keys);
    }
}
