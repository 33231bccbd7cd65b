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

/// A change of the focus counts after this time. Within it comes the click that brings the focus
/// back, which was aimed at a hidden board, and the return from a menu that has just closed.
const FOCUS_SETTLES: Duration = Duration::from_millis(40);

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

/// Closes the windows in front of `parent`, the foremost first.
pub(super) fn close_children(parent: &gtk::Window) {
    let others = gtk::Window::list_toplevels().into_iter();
    let others = others.filter_map(|other| other.downcast::<gtk::Window>().ok());
    for child in others.filter(|other| other.transient_for().as_ref() == Some(parent)) {
        close_children(&child);
        compat::close_child(&child);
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

    pub(super) fn follow_focus(&self) {
        self.connect_is_active_notify(|window| {
            if !window.is_active() {
                window.voice().hold_back();
            }
            let settle = clone!(
                #[weak]
                window,
                move || {
                    if !window.is_active() {
                        return window.model().send(Command::FocusLeft);
                    }
                    window.model().send(Command::FocusReturned);
                    compat::repeat_focus(window.upcast_ref());
                    window.voice().catch_up();
                }
            );
            window.imp().focus_change.after(FOCUS_SETTLES, settle);
        });
    }

    /// Ctrl+W closes `other`, and Ctrl+Q the game with it.
    pub(super) fn add_closing_keys(&self, other: &gtk::Window) {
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
