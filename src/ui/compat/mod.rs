//! Every workaround for a version of GTK or libadwaita. Each names the versions that need it.

pub(super) mod accessible;
pub(super) mod chooser;
mod events;
pub(super) mod keys;
pub(super) mod motion;
pub(super) mod renderer;
pub(super) mod restyling;
pub(super) mod side_buttons;
pub(super) mod theme;

use gtk::gdk::ModifierType;
use gtk::prelude::*;

use crate::game::Button;
use crate::ui::layout::{children, on_each_window};

/// Whether an event's state has `button` down.
/// GTK 4.8 under Wayland swaps the masks of the right and middle buttons, so either counts.
pub(super) fn is_held(button: Button, state: ModifierType) -> bool {
    state.intersects(match button {
        Button::Left => ModifierType::BUTTON1_MASK,
        Button::Middle | Button::Right => ModifierType::BUTTON2_MASK | ModifierType::BUTTON3_MASK,
    })
}

/// GTK 4.8 keeps a dangling pointer to a parent that goes before its closed child does.
pub(super) fn close_child(child: &gtk::Window) {
    child.set_transient_for(gtk::Window::NONE);
    child.close();
}

/// In GTK 4.8, a menu that is open as its window goes keeps all input from the other windows.
pub(super) fn close_menus_with_windows() {
    on_each_window(|window| {
        window.connect_unmap(|window| {
            let menus = descendants::<gtk::Popover>(window);
            menus.iter().for_each(|menu| menu.set_visible(false));
        });
    });
}

/// While the program ends, GTK 4.8 may still lay out or scroll a window that has been destroyed. So
/// the last one, which is hidden, only stops keeping the program alive.
pub(super) fn let_go_of_last(window: &gtk::Window) {
    window.set_application(gtk::Application::NONE);
}

/// Weston 10 can tell a window that starts maximized to have no size, and then ends the program for
/// having one. It names no desktop, and there a window is maximized only once it is active.
pub(super) fn start_maximized(window: &gtk::Window) {
    let is_wayland = WidgetExt::display(window).backend().is_wayland();
    if !is_wayland || std::env::var_os("XDG_CURRENT_DESKTOP").is_some() {
        return window.maximize();
    }
    let is_due = std::cell::Cell::new(true);
    window.connect_is_active_notify(move |window| {
        if window.is_active() && is_due.take() {
            window.maximize();
        }
    });
}

/// Gives `widget` the focus when `menu` closes. GTK 4.18 then moves it to the menu's button, so it
/// is given again before the next key.
pub(super) fn focus_after_menu(menu: &gtk::Popover, widget: &impl IsA<gtk::Widget>) {
    let widget = widget.as_ref().downgrade();
    let focus = move || {
        widget.upgrade().inspect(|widget| _ = widget.grab_focus());
        glib::ControlFlow::Break
    };
    menu.connect_closed(move |_| {
        let _ = focus();
        glib::idle_add_local_full(glib::Priority::HIGH, focus.clone());
    });
}

/// Under X11, GTK 4.8 finds no monitor for a menu whose button is off the screen, and shows nothing.
/// 4.18 does. So the menu points at a strip that reaches across the window on both sides.
pub(super) fn keep_menu_on_screen(button: &gtk::MenuButton, window_width: i32) {
    let is_needed = gtk::minor_version() < 18 && button.display().backend().is_x11();
    if let Some(menu) = button.popover().filter(|_| is_needed) {
        let width = button.width() + 2 * window_width;
        let strip = gtk::gdk::Rectangle::new(-window_width, 0, width, button.height());
        menu.set_pointing_to(Some(&strip));
    }
}

/// GTK 4.8 and 4.18 open a list of choices off the screen if it has been scrolled there, and it
/// takes the keys unseen. So it opens at the edge of its page.
pub(super) fn keep_choices_on_screen(page: &impl IsA<gtk::Widget>) {
    for menu in descendants::<gtk::Popover>(page) {
        let view = menu.ancestor(gtk::Viewport::static_type());
        let scroll = view
            .and_downcast::<gtk::Viewport>()
            .and_then(|it| it.vadjustment());
        let menu = menu.downgrade();
        scroll.inspect(|scroll| {
            scroll.connect_value_changed(move |scroll| _ = point_into_view(&menu, scroll));
        });
    }
}

fn point_into_view(menu: &glib::WeakRef<gtk::Popover>, scroll: &gtk::Adjustment) -> Option<()> {
    let (menu, button) = menu
        .upgrade()
        .and_then(|it| Some((it.clone(), it.parent()?)))?;
    let content = button
        .ancestor(gtk::Viewport::static_type())?
        .first_child()?;
    let top = f64::from(button.compute_bounds(&content)?.y()) - scroll.value();
    let lowest = scroll.page_size() - f64::from(button.height());
    let shift = (top.min(lowest).max(0.0) - top) as i32;
    let place = gtk::gdk::Rectangle::new(0, shift, button.width(), button.height());
    menu.set_pointing_to((shift != 0).then_some(&place));
    Some(())
}

/// libadwaita 1.2 and 1.7 give all tabs one width, and cut the longest name.
pub(super) fn size_tabs_by_name(window: &adw::PreferencesWindow) {
    for tabs in descendants::<adw::ViewSwitcher>(window) {
        let row = tabs.layout_manager().and_downcast::<gtk::BoxLayout>();
        row.inspect(|row| row.set_homogeneous(false));
        for name in descendants::<gtk::Label>(&tabs) {
            name.set_ellipsize(gtk::pango::EllipsizeMode::None);
        }
    }
}

/// libadwaita 1.2 frees a toast of the About window twice if it is closed while it slides in, and 1.7
/// logs a critical if a row is pressed again while its page does. So nothing slides while it is open.
pub(super) fn keep_still(about: &adw::AboutWindow) {
    about.connect_map(|about| about.settings().set_gtk_enable_animations(false));
    about.connect_unmap(|about| about.settings().reset_property("gtk-enable-animations"));
}

/// GTK 4.18 logs a critical if a submenu's title is pressed again while the submenu slides away.
pub(super) fn keep_submenus_still(menu: &gtk::Popover) {
    if gtk::minor_version() > 8 {
        for stack in descendants::<gtk::Stack>(menu) {
            stack.set_transition_type(gtk::StackTransitionType::None);
        }
    }
}

/// GTK 4.18's cairo renderer leaves the lowest pixels of a text that has gone. An empty drawing
/// differs from every other, so with one in its snapshot, all of `widget` is painted again.
pub(super) fn repaint_whole(widget: &gtk::Widget, snapshot: &gtk::Snapshot) {
    let renderer = widget.native().and_then(|native| native.renderer());
    if renderer.is_some_and(|renderer| renderer.is::<gtk::gsk::CairoRenderer>()) {
        let (width, height) = (widget.width() as f32, widget.height() as f32);
        let bounds = gtk::graphene::Rect::new(0.0, 0.0, width, height);
        snapshot.append_node(gtk::gsk::CairoNode::new(&bounds));
    }
}

/// GTK 4.8 tells a screen reader nothing when a window becomes active. Giving the focus again does.
pub(super) fn repeat_focus(window: &gtk::Window) {
    if let Some(focus) = GtkWindowExt::focus(window).filter(|_| gtk::minor_version() < 14) {
        GtkWindowExt::set_focus(window, gtk::Widget::NONE);
        focus.grab_focus();
    }
}

/// From libadwaita 1.6, a message dialog has its heading twice, and shows the large one only where
/// it fits. It measures that one at any width, though, and GTK warns unless it can wrap.
pub(super) fn let_heading_wrap(dialog: &adw::MessageDialog) {
    for label in descendants::<gtk::Label>(dialog) {
        if label.has_css_class("title-2") && !label.wraps() {
            label.set_wrap(true);
            label.set_wrap_mode(gtk::pango::WrapMode::WordChar);
            // Room for its widest letter.
            label.parent().inspect(|both| both.set_width_request(100));
        }
    }
}

/// libadwaita 1.2 and 1.7 cut a group's title short beside a button.
pub(super) fn let_title_wrap(group: &adw::PreferencesGroup) {
    let labels = descendants::<gtk::Label>(group);
    if let Some(title) = labels.iter().find(|label| label.has_css_class("heading")) {
        title.set_ellipsize(gtk::pango::EllipsizeMode::None);
        title.set_wrap(true);
    }
}

/// libadwaita 1.2 and 1.7 break a row's words before its suffix gives way.
pub(super) fn keep_words_whole(row: &adw::ActionRow) {
    for label in descendants::<gtk::Label>(row) {
        label.set_wrap_mode(gtk::pango::WrapMode::Word);
    }
}

/// libadwaita 1.2 never lets go of the groups of a preferences window, and 1.7 does. So those that
/// outlive the window are emptied. Call it once the window has them all.
pub(super) fn free_groups_with(window: &adw::PreferencesWindow) {
    let groups = descendants::<adw::PreferencesGroup>(window);
    let groups = Vec::from_iter(groups.iter().map(ObjectExt::downgrade));
    window.connect_destroy(move |_| {
        let groups = groups.clone();
        glib::idle_add_local_once(move || {
            let left = groups.iter().filter_map(glib::WeakRef::upgrade);
            for group in left.filter(|group| group.parent().is_none()) {
                // SAFETY: nothing uses the group again. A second disposal would free its box twice.
                unsafe { group.run_dispose() };
                std::mem::forget(group);
            }
        });
    });
}

/// Calls `is_done` at each `signal`, until it is true.
fn connect_until<O: IsA<glib::Object>>(
    object: &O,
    signal: &str,
    is_done: impl Fn(&O) -> bool + 'static,
) {
    let handler = std::rc::Rc::new(std::cell::Cell::new(None));
    let (own, weak) = (handler.clone(), object.downgrade());
    handler.set(Some(object.connect_local(signal, false, move |_| {
        let object = weak.upgrade().filter(&is_done)?;
        object.disconnect(own.take()?);
        None
    })));
}

/// The toolkit gives no other way to the parts of its widgets.
fn descendants<T: IsA<gtk::Widget>>(widget: &impl IsA<gtk::Widget>) -> Vec<T> {
    let mut found = Vec::new();
    for child in children(widget) {
        found.extend(descendants(&child));
        found.extend(child.downcast());
    }
    found
}
