//! Accessibility calls that the bindings hide at the GTK 4.8 level. All their `unsafe` is here.

use std::cell::RefCell;
use std::ffi::{CStr, c_char, c_int, c_void};
use std::sync::LazyLock;

use glib::translate::{IntoGlib, ToGlibPtr, from_glib_full};
use gtk::prelude::*;

use crate::ui::layout::children;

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
    fn gtk_accessible_reset_state(
        accessible: *mut gtk::ffi::GtkWidget,
        state: gtk::ffi::GtkAccessibleState,
    );
}

type Announce = unsafe extern "C" fn(*mut gtk::ffi::GtkWidget, *const c_char, c_int);
type Context = unsafe extern "C" fn(*mut gtk::ffi::GtkWidget) -> *mut glib::gobject_ffi::GObject;

/// `GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM`
const PRIORITY: c_int = 1;

/// `gtk_accessible_announce` and `gtk_accessible_get_at_context`, from GTK 4.14.
static ANNOUNCE: LazyLock<Option<(Announce, Context)>> = LazyLock::new(|| {
    use std::mem::transmute;
    // SAFETY: the names are C strings, and GTK declares these symbols with these types.
    unsafe {
        let find = |name: &CStr| libc::dlsym(libc::RTLD_DEFAULT, name.as_ptr());
        transmute::<*mut c_void, Option<Announce>>(find(c"gtk_accessible_announce")).zip(
            transmute::<*mut c_void, Option<Context>>(find(c"gtk_accessible_get_at_context")),
        )
    }
});

#[derive(Default)]
pub struct Announcer {
    last_said: RefCell<String>,
}

impl Announcer {
    /// Has a screen reader say `text` whole. `take_focus` gives the focus to `widget`.
    pub fn say(&self, widget: &gtk::Widget, text: &str, take_focus: impl FnOnce()) {
        let text = &crate::wording::for_speech(text);
        let Some((announce, context)) = ANNOUNCE.filter(|_| !text.is_empty()) else {
            self.describe(widget, text);
            return take_focus();
        };
        // A move of the focus would cut the announcement off.
        take_focus();
        // SAFETY: every widget is a GtkAccessible, and the pointers outlive the calls.
        unsafe {
            let context: Option<glib::Object> = from_glib_full(context(widget.as_ptr()));
            // Without an accessibility bus, GTK 4.14 to 4.18 take this context and call a null pointer.
            if context.is_some_and(|context| context.type_().name() != "GtkTestATContext") {
                announce(widget.as_ptr(), text.to_glib_none().0, PRIORITY);
            }
        }
    }

    /// Before GTK 4.14, a screen reader hears only a description of the focus that has changed.
    fn describe(&self, widget: &gtk::Widget, text: &str) {
        if !text.is_empty() {
            let difference = if *self.last_said.borrow() == text {
                "\u{a0}"
            } else {
                ""
            };
            self.last_said.replace(format!("{text}{difference}"));
            set_description(widget, &self.last_said.borrow());
        }
    }
}

pub fn set_label(widget: &impl IsA<gtk::Widget>, text: &str) {
    set_text(widget.as_ref(), gtk::AccessibleProperty::Label, text);
}

/// Names a button by `text` alone. GTK 4.8 also has Orca read the type of its icon, "GtkImage".
pub fn name_button(button: &impl IsA<gtk::Widget>, text: &str) {
    let relation = gtk::AccessibleRelation::LabelledBy.into_glib();
    // SAFETY: every widget is a GtkAccessible.
    unsafe { gtk_accessible_reset_relation(button.as_ref().as_ptr(), relation) };
    set_label(button, text);
    // In a menu button or a drop-down, it is an inner button that takes the focus.
    if let Some(inner) = button.first_child().and_downcast::<gtk::Button>() {
        name_button(&inner, text);
    }
}

/// Names a row of a list by `text` alone, so that nothing in it is read twice.
pub fn name_row(row: &adw::ActionRow, text: &str) {
    let relation = gtk::AccessibleRelation::DescribedBy.into_glib();
    // SAFETY: every widget is a GtkAccessible.
    unsafe { gtk_accessible_reset_relation(row.upcast_ref::<gtk::Widget>().as_ptr(), relation) };
    name_button(row, text);
}

/// GTK 4.8 to 4.18 give a screen reader no value for a closed list of choices.
pub fn tell_value(choices: &impl IsA<gtk::Widget>, text: &str) {
    let relation = gtk::AccessibleRelation::DescribedBy.into_glib();
    // SAFETY: every widget is a GtkAccessible.
    unsafe { gtk_accessible_reset_relation(choices.as_ref().as_ptr(), relation) };
    set_description(choices, text);
    if let Some(inner) = choices.first_child().and_downcast::<gtk::Button>() {
        set_description(&inner, text);
    }
}

/// In a list, the focus goes to GTK's own widget round `child`, so that is what needs a name.
pub fn name_item(item: &gtk::ListItem, child: &impl IsA<gtk::Widget>, text: &str) {
    // From GTK 4.12 on that widget is still floating here, and a reference would destroy it.
    if item.find_property("accessible-label").is_some() {
        item.set_property("accessible-label", text);
    } else if let Some(widget) = child.parent() {
        set_label(&widget, text);
    }
}

/// From libadwaita 1.4 a page is named by its title, with the underscore of the mnemonic in it.
pub fn name_pages(stack: &adw::ViewStack) {
    let pages = stack.pages();
    pages.iter().flatten().for_each(|page| name_page(&page));
}

fn name_page(page: &adw::ViewStackPage) {
    let is_accessible =
        glib::Type::from_name("GtkAccessible").is_some_and(|it| page.type_().is_a(it));
    if let Some(title) = page.title().filter(|_| is_accessible) {
        let property = gtk::AccessibleProperty::Label.into_glib();
        let value = title.replace('_', "").to_value();
        // SAFETY: the page is a GtkAccessible, and the property takes one string.
        unsafe {
            let page = page.as_ptr().cast();
            gtk_accessible_update_property_value(page, 1, &property, value.to_glib_none().0);
        }
    }
}

/// Names every button below `widget` that shows only an icon, by its tooltip.
pub fn name_icon_buttons(widget: &impl IsA<gtk::Widget>) {
    let has_icon = widget.has_property("icon-name")
        && widget.property::<Option<String>>("icon-name").is_some();
    match widget.tooltip_text().filter(|_| has_icon) {
        Some(tooltip) => name_button(widget, &tooltip),
        None => children(widget).for_each(|child| name_icon_buttons(&child)),
    }
}

/// Orca 48 passes over a window's first focus if it is still echoing the key that opened it.
pub fn greet<W: IsA<gtk::Window>>(window: &W, text: impl FnOnce(&W) -> String + 'static) {
    let text = std::cell::Cell::new(ANNOUNCE.map(|_| text));
    window.connect_is_active_notify(move |window| {
        if let Some(focus) = GtkWindowExt::focus(window).filter(|_| window.is_active()) {
            let words = text.take().map(|text| text(window));
            words.inspect(|words| Announcer::default().say(&focus, words, || ()));
        }
    });
}

/// GTK reports no focus when `window` is next active, so Orca would search all of it at each key.
pub fn tell_focus_on_return(window: &gtk::Window) {
    super::connect_until(window, "notify::is-active", |window| {
        if window.is_active() {
            let focus = GtkWindowExt::focus(window);
            GtkWindowExt::set_focus(window, gtk::Widget::NONE);
            GtkWindowExt::set_focus(window, focus.as_ref());
        }
        window.is_active()
    });
}

pub(super) fn unhide(widget: &gtk::Widget) {
    // SAFETY: every widget is a GtkAccessible.
    unsafe { gtk_accessible_reset_state(widget.as_ptr(), gtk::ffi::GTK_ACCESSIBLE_STATE_HIDDEN) };
}

pub fn set_description(widget: &impl IsA<gtk::Widget>, text: &str) {
    set_text(widget.as_ref(), gtk::AccessibleProperty::Description, text);
}

fn set_text(widget: &gtk::Widget, property: gtk::AccessibleProperty, text: &str) {
    let (property, value) = (property.into_glib(), text.to_value());
    // SAFETY: every widget is a GtkAccessible, and both properties take one string.
    unsafe {
        gtk_accessible_update_property_value(widget.as_ptr(), 1, &property, value.to_glib_none().0);
    }
}
