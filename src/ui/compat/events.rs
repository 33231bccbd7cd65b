//! Ways to hear of an event before GTK does.

use glib::gobject_ffi;
use glib::translate::from_glib_borrow;
use gtk::gdk;
use gtk::prelude::*;
use x11::xinput2::XIDeviceEvent;
use x11::xlib::{GenericEvent, XEvent};

/// For as long as the program runs. No handler can come before GTK's own, but a hook does.
pub fn before_each<F: Fn(&gdk::Event) + 'static>(listen: F) {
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

/// Under X11, the pointer's events of one `kind`, as the server sent them.
pub fn from_x11(display: &gdk::Display, kind: i32, listen: impl Fn(&mut XIDeviceEvent) + 'static) {
    if !display.backend().is_x11() {
        return;
    }
    display.connect_local("xevent", false, move |values| {
        let event = values[1].get::<glib::Pointer>().ok()?.cast::<XEvent>();
        // SAFETY: GTK passes an event that it has yet to read, with the data of its cookie.
        let event = unsafe {
            let cookie = (*event).generic_event_cookie;
            let is_wanted = cookie.type_ == GenericEvent && cookie.evtype == kind;
            is_wanted.then(|| cookie.data.cast::<XIDeviceEvent>().as_mut())
        };
        event.flatten().into_iter().for_each(&listen);
        Some(false.into())
    });
}
