//! What stops the clock: the player, the focus going elsewhere, and our own dialogs.

use std::cell::RefCell;
use std::time::Duration;

use adw::prelude::*;
use adw::subclass::prelude::*;
use glib::clone;

use super::Window;
use crate::i18n::tr;
use crate::model::{GameModel, Hold};
use crate::ui::accessible;

/// The click that brings the focus back was aimed at a hidden board, and must not open a cell.
/// It arrives within this time.
const FOCUS_CLICK: Duration = Duration::from_millis(40);

/// The game is held for as long as this lives.
pub(super) struct DialogHold(GameModel);

impl DialogHold {
    pub(super) fn new(game: &GameModel) -> Self {
        game.hold(Hold::Dialog);
        Self(game.clone())
    }
}

impl Drop for DialogHold {
    fn drop(&mut self) {
        // The focus is on its way back, and without a window manager it never arrives.
        self.0.release(Hold::Focus);
        self.0.release(Hold::Dialog);
    }
}

/// GTK 4.8 keeps a dangling pointer to a parent that goes before its closed child does.
pub(super) fn close_child(child: &gtk::Window) {
    child.set_transient_for(gtk::Window::NONE);
    child.close();
}

impl Window {
    pub(super) fn connect_focus(&self) {
        self.connect_is_active_notify(|window| {
            let (imp, game) = (window.imp(), window.game().clone());
            imp.focus_returned.stop();
            if window.is_active() {
                imp.focus_returned.after(
                    FOCUS_CLICK,
                    clone!(
                        #[weak]
                        window,
                        move || {
                            game.release(Hold::Focus);
                            window.imp().grid.repeat_focus();
                        }
                    ),
                );
            } else if imp.settings.get().pause_when_unfocused || window.shows_statistics() {
                game.hold(Hold::Focus);
            }
        });
    }

    pub(super) fn toggle_pause(&self) {
        if let Some(replay) = self.replay() {
            replay.set_playing(!replay.is_playing());
        } else if self.game().is_paused_by_player()
            || !self.is_active() && self.shown_board().hidden()
        {
            self.game().resume();
            self.say(&tr!("Resumed"));
        } else {
            self.game().hold(Hold::Player);
            self.say(&tr!("Paused"));
        }
    }

    /// Shows a modal window, and holds the game until it closes.
    pub(super) fn show_dialog(&self, dialog: &impl IsA<gtk::Window>) {
        let dialog = dialog.as_ref();
        let hold = RefCell::new(Some(DialogHold::new(self.game())));
        dialog.set_transient_for(Some(self));
        dialog.set_modal(true);
        dialog.set_destroy_with_parent(true);
        dialog.connect_unmap(clone!(
            #[weak(rename_to = window)]
            self,
            move |_| {
                hold.take();
                window.focus_board();
            }
        ));
        self.add_closing_keys(dialog);
        dialog.present();
    }

    /// Ctrl+W closes `other`, and Ctrl+Q the game with it.
    pub(super) fn add_closing_keys(&self, other: &gtk::Window) {
        let keys = gtk::ShortcutController::new();
        keys.set_propagation_phase(gtk::PropagationPhase::Capture);
        for (key, quits) in [("<Ctrl>w", false), ("<Ctrl>q", true)] {
            let window = self.downgrade();
            let close = gtk::CallbackAction::new(move |other, _| {
                other.downcast_ref().inspect(|other| close_child(other));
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

    pub(super) fn show_pause(&self) {
        let (imp, hidden) = (self.imp(), self.shown_board().hidden());
        if imp.paused_sign.get_visible() == hidden {
            return;
        }
        imp.paused_sign.set_visible(hidden);
        let (icon, label) = match hidden {
            true => ("game-play-symbolic", tr!("Resume")),
            false => ("game-pause-symbolic", tr!("Pause")),
        };
        imp.pause_button.set_icon_name(icon);
        imp.pause_button.set_tooltip_text(Some(&label));
        accessible::name_button(&*imp.pause_button, &label);
        accessible::set_description(
            &*imp.grid,
            &if hidden { tr!("Paused") } else { String::new() },
        );
    }
}
