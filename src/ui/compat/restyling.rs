//! At each press and release, GTK 4.8 and 4.18 restyle the window, visit every cell, and lay the
//! window out. None of that shows on the board, and it is a quarter of a click's time.

use std::cell::Cell;
use std::ptr::null_mut;
use std::rc::Rc;

use glib::gobject_ffi::{self, G_SIGNAL_MATCH_DATA, G_SIGNAL_MATCH_ID};
use glib::translate::from_glib_borrow;
use gtk::prelude::*;
use gtk::{StateFlags, gdk};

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
    before_each_event(move |event| {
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

/// For as long as the program runs. No handler can come before GTK's own, but a hook does.
fn before_each_event<F: Fn(&gdk::Event) + 'static>(listen: F) {
    unsafe extern "C" fn hook<F: Fn(&gdk::Event)>(
        _: *mut gobject_ffi::GSignalInvocationHint,
        _: u32,
        values: *const gobject_ffi::GValue,
        listen: glib::ffi::gpointer,
    ) -> glib::ffi::gboolean {
        // SAFETY: the signal's values are the surface and the event, and `listen` is never freed.
        unsafe {
            let event = gobject_ffi::g_value_peek_pointer(values.add(1));
            (*listen.cast::<F>())(&from_glib_borrow(event.cast::<gdk::ffi::GdkEvent>()));
        }
        glib::ffi::GTRUE
    }
    // A class has its signals only once it has been used.
    let _class = glib::Class::<gdk::Surface>::from_type(gdk::Surface::static_type());
    // SAFETY: events come on this thread only, and the hook takes `listen` for the type that it is.
    unsafe {
        let event =
            gobject_ffi::g_signal_lookup(c"event".as_ptr(), gdk::ffi::gdk_surface_get_type());
        let listen = Box::into_raw(Box::new(listen)).cast();
        gobject_ffi::g_signal_add_emission_hook(event, 0, Some(hook::<F>), listen, None);
    }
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
    let handler = Rc::new(Cell::new(None));
    let own = handler.clone();
    handler.set(Some(clock.connect_after_paint(move |clock| {
        own.take().into_iter().for_each(|own| clock.disconnect(own));
        // SAFETY: the clock is alive. GTK disconnects the ticks when the last of them is done.
        unsafe {
            if gobject_ffi::g_signal_handler_is_connected(clock.as_ptr().cast(), ticks) != 0 {
                gobject_ffi::g_signal_handler_unblock(clock.as_ptr().cast(), ticks);
            }
        }
    })));
}
