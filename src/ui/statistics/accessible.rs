//! Accessibility calls that the bindings hide at the GTK 4.8 level. All their `unsafe` is here.

use std::ffi::c_int;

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

pub(super) fn set_label(widget: &impl IsA<gtk::Widget>, text: &str) {
    set_text(widget.as_ref(), gtk::AccessibleProperty::Label, text);
}

pub(super) fn set_description(widget: &impl IsA<gtk::Widget>, text: &str) {
    set_text(widget.as_ref(), gtk::AccessibleProperty::Description, text);
}

fn set_text(widget: &gtk::Widget, property: gtk::AccessibleProperty, text: &str) {
    let (property, value) = (property.into_glib(), text.to_value());
    // SAFETY: every widget is a GtkAccessible, and both properties take one string.
    unsafe {
        gtk_accessible_update_property_value(widget.as_ptr(), 1, &property, value.to_glib_none().0);
    }
}
