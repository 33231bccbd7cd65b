//! GTK 4.8 and 4.18 end a press only at a release whose state has one of five buttons. X11 has no
//! state for the back and forward buttons, so the next click would go to the widget that they were
//! pressed on. Their releases are given the state that they have under Wayland.

use gtk::gdk::{self, ModifierType};
use x11::xinput2::XI_ButtonRelease;

/// Those below it are the main three, and the wheel.
const FIRST_SIDE_BUTTON: i32 = 8;

pub fn end_their_presses(display: &gdk::Display) {
    super::events::from_x11(display, XI_ButtonRelease, |release| {
        if release.detail >= FIRST_SIDE_BUTTON {
            release.mods.effective |= ModifierType::BUTTON4_MASK.bits().cast_signed();
        }
    });
}
