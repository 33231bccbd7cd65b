//! At each press and release, GTK 4.8 and 4.18 restyle the window, visit every cell, and lay the
//! window out. None of that shows on the board, and it is a quarter of a click's time.

use std::ptr::null_mut;

use glib::gobject_ffi::{self, G_SIGNAL_MATCH_DATA, G_SIGNAL_MATCH_ID};
use gtk::prelude::*;
use gtk::{StateFlags, gdk};

use super::{connect_until, events};

/// For a widget whose style never shows. GTK passes over the styles of a hidden widget and of all
/// in it, and the bare signal shows the widget without bringing them back.
pub fn leave_out(widget: &impl IsA<gtk::Widget>) {
    widget.set_visible(false);
    widget.emit_by_name::<()>("show", &[]);
    // GTK 4.8 would still keep it from screen readers.
    super::accessible::unhide(widget.as_ref());
    // In case a later GTK does nothing at the signal.
    widget.set_visible(true);
}

/// Takes back the `:active` that a press on `widget` gives all round it, before GTK has looked at a
/// style. `early` hears of a mouse's press before GTK does. If it moves the focus, that shares the
/// one restyling, and the release needs none.
pub fn once_a_press<W: IsA<gtk::Widget>>(widget: &W, early: impl Fn(&W, &gdk::Event) + 'static) {
    let Some(window) = widget.root().and_downcast::<gtk::Window>() else {
        return;
    };
    let has = |widget: &W, state| widget.state_flags().contains(state);
    let (widget, target) = (widget.downgrade(), widget.downgrade());
    // The window is the last to become active.
    window.connect_state_flags_changed(move |window, before| {
        let is_press = (window.state_flags() - before).contains(StateFlags::ACTIVE);
        if let Some(widget) =
            (widget.upgrade()).filter(|it| is_press && has(it, StateFlags::ACTIVE))
        {
            std::iter::successors(Some(widget.upcast()), gtk::Widget::parent)
                .for_each(|widget| widget.unset_state_flags(StateFlags::ACTIVE));
            skip_layout(window);
        }
    });
    let window = window.downgrade();
    events::before_each(move |event| {
        // Under a dialog, the window is not active.
        if event.event_type() == gdk::EventType::ButtonPress
            && (window.upgrade())
                .is_some_and(|it| it.is_active() && it.surface() == event.surface())
            && let Some(widget) = target.upgrade().filter(|it| has(it, StateFlags::PRELIGHT))
        {
            early(&widget, event);
        }
    });
}

/// A restyling gives the window a tick that asks for a layout, which under X11 is a dozen round
/// trips. Its ticks sit out one frame. Styles are still renewed, and a new size asks for itself.
fn skip_layout(window: &gtk::Window) {
    let Some(clock) = window.frame_clock() else {
        return;
    };
    // SAFETY: the clock is alive, and the window's address is only compared.
    let ticks = unsafe {
        let update =
            gobject_ffi::g_signal_lookup(c"update".as_ptr(), gdk::ffi::gdk_frame_clock_get_type());
        let (clock, window) = (clock.as_ptr().cast(), window.as_ptr().cast());
        let mask = G_SIGNAL_MATCH_ID | G_SIGNAL_MATCH_DATA;
        match gobject_ffi::g_signal_handler_find(
            clock,
            mask,
            update,
            0,
            null_mut(),
            null_mut(),
            window,
        ) {
            0 => return,
            ticks => {
                gobject_ffi::g_signal_handler_block(clock, ticks);
                ticks
            }
        }
    };
    connect_until(&clock, "after-paint", move |clock| {
        // SAFETY: the clock is alive. GTK disconnects the ticks when the last of them is done.
        unsafe {
            if gobject_ffi::g_signal_handler_is_connected(clock.as_ptr().cast(), ticks) != 0 {
                gobject_ffi::g_signal_handler_unblock(clock.as_ptr().cast(), ticks);
            }
        }
        true
    });
}
