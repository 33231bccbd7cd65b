//! GTK 4.8 and 4.18 end a press only at a release whose state has one of five buttons. X11 has no
//! state for the back and forward buttons, so the next click would go to the widget that they were
//! pressed on. Their releases are given the state that they have under Wayland.

use gtk::gdk::{self, ModifierType};
use gtk::prelude::*;
use x11::xinput2::{XI_ButtonRelease, XIDeviceEvent};
use x11::xlib::{GenericEvent, XEvent};

/// Those below it are the main three, and the wheel.
const FIRST_SIDE_BUTTON: i32 = 8;

pub fn end_their_presses(display: &gdk::Display) {
    if !display.backend().is_x11() {
        return;
    }
    display.connect_local("xevent", false, |values| {
        let event = values[1].get::<glib::Pointer>().ok()?.cast::<XEvent>();
        // SAFETY: GTK passes an event that it has yet to read, with the data of its cookie.
        let release = unsafe {
            let cookie = (*event).generic_event_cookie;
            let is_release = cookie.type_ == GenericEvent && cookie.evtype == XI_ButtonRelease;
            is_release.then(|| cookie.data.cast::<XIDeviceEvent>().as_mut())
        };
        if let Some(release) = release
            .flatten()
            .filter(|it| it.detail >= FIRST_SIDE_BUTTON)
        {
            release.mods.effective |= ModifierType::BUTTON4_MASK.bits().cast_signed();
        }
        Some(false.into())
    });
}
