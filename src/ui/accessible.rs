//! Accessibility calls that the bindings hide at the GTK 4.8 level. All their `unsafe` is here.

use std::ffi::{c_char, c_int};
use std::sync::LazyLock;

use glib::translate::{IntoGlib, ToGlibPtr};
use gtk::prelude::*;

unsafe extern "C" {
    fn gtk_accessible_update_property_value(
        accessible: *mut gtk::ffi::GtkWidget,
        count: c_int,
        properties: *const gtk::ffi::GtkAccessibleProperty,
        values: *const glib::gobject_ffi::GValue,
    );
}

type Announce = unsafe extern "C" fn(*mut gtk::ffi::GtkWidget, *const c_char, c_int);

/// `GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM`
const PRIORITY: c_int = 1;

/// `gtk_accessible_announce`, where the GTK that is running has it (4.14 and later).
static ANNOUNCE: LazyLock<Option<Announce>> = LazyLock::new(|| {
    // SAFETY: the name is a C string, and GTK declares that symbol with the type of `Announce`.
    unsafe {
        let symbol = libc::dlsym(libc::RTLD_DEFAULT, c"gtk_accessible_announce".as_ptr());
        std::mem::transmute::<*mut libc::c_void, Option<Announce>>(symbol)
    }
});

pub(super) fn set_label(widget: &impl IsA<gtk::Widget>, text: &str) {
    set_text(widget.as_ref(), gtk::AccessibleProperty::Label, text);
}

/// Names a menu button or a drop-down, and the button inside it, which is what takes the focus.
pub(super) fn set_button_label(widget: &impl IsA<gtk::Widget>, text: &str) {
    set_label(widget, text);
    widget.first_child().inspect(|inner| set_label(inner, text));
}

pub(super) fn set_description(widget: &impl IsA<gtk::Widget>, text: &str) {
    set_text(widget.as_ref(), gtk::AccessibleProperty::Description, text);
}

/// Has a screen reader say `text`. Returns false where GTK is too old for that.
pub(super) fn announce(widget: &impl IsA<gtk::Widget>, text: &str) -> bool {
    let Some(announce) = *ANNOUNCE else {
        return false;
    };
    // SAFETY: every widget is a GtkAccessible, and both pointers outlive the call.
    unsafe { announce(widget.as_ref().as_ptr(), text.to_glib_none().0, PRIORITY) };
    true
}

fn set_text(widget: &gtk::Widget, property: gtk::AccessibleProperty, text: &str) {
    let (property, value) = (property.into_glib(), text.to_value());
    // SAFETY: every widget is a GtkAccessible, and both properties take one string.
    unsafe {
        gtk_accessible_update_property_value(widget.as_ptr(), 1, &property, value.to_glib_none().0);
    }
}
