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
    fn gtk_accessible_reset_relation(
        accessible: *mut gtk::ffi::GtkWidget,
        relation: gtk::ffi::GtkAccessibleRelation,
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

/// Names a button by `text` alone. GTK 4.8 also has Orca read the type of its icon, "GtkImage".
pub(super) fn name_button(button: &impl IsA<gtk::Widget>, text: &str) {
    let relation = gtk::AccessibleRelation::LabelledBy.into_glib();
    // SAFETY: every widget is a GtkAccessible.
    unsafe { gtk_accessible_reset_relation(button.as_ref().as_ptr(), relation) };
    set_label(button, text);
    // In a menu button or a drop-down, it is an inner button that takes the focus.
    if let Some(inner) = button.first_child().and_downcast::<gtk::Button>() {
        name_button(&inner, text);
    }
}

/// Names every button below `widget` that shows only an icon, by its tooltip.
pub(super) fn name_icon_buttons(widget: &impl IsA<gtk::Widget>) {
    let has_icon = widget.has_property("icon-name")
        && widget.property::<Option<String>>("icon-name").is_some();
    match widget.tooltip_text().filter(|_| has_icon) {
        Some(tooltip) => name_button(widget, &tooltip),
        None => std::iter::successors(widget.first_child(), WidgetExt::next_sibling)
            .for_each(|child| name_icon_buttons(&child)),
    }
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
