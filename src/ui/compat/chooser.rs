//! File choosers that are used again and again.
//!
//! GTK 4.8 may go on reporting a folder's new files to a chooser that has been freed, and GTK 4.18
//! crashes if one is freed while its path bar still loads. So none is ever freed. Both versions free
//! a filter twice if it is taken out of a chooser, so each purpose has a chooser of its own.

use std::cell::RefCell;
use std::mem::ManuallyDrop;

use gtk::prelude::*;

thread_local! {
    static IDLE: ManuallyDrop<RefCell<Vec<Parts>>> = ManuallyDrop::default();
}

#[derive(Clone)]
struct Parts {
    purpose: String,
    chooser: gtk::FileChooserNative,
    /// What the chooser shows where there is no portal.
    window: Option<gtk::FileChooserDialog>,
}

/// It is put by for the next time when this is dropped.
pub struct Chooser(Parts);

impl Chooser {
    /// The one that was last used for this purpose, or else a new one.
    pub fn reuse(purpose: String, build: impl FnOnce() -> gtk::FileChooserNative) -> Self {
        let idle = IDLE.with(|idle| {
            let index = idle.borrow().iter().position(|it| it.purpose == purpose)?;
            Some(idle.borrow_mut().swap_remove(index))
        });
        Self(idle.unwrap_or_else(|| {
            let (chooser, windows) = (build(), gtk::Window::toplevels());
            let newest = windows.item(windows.n_items().saturating_sub(1));
            let window = newest.and_downcast::<gtk::FileChooserDialog>();
            window.iter().for_each(bar_menu_keys);
            window.iter().for_each(bar_empty_sorting);
            Parts {
                purpose,
                chooser,
                window,
            }
        }))
    }
}

impl std::ops::Deref for Chooser {
    type Target = gtk::FileChooserNative;

    fn deref(&self) -> &Self::Target {
        &self.0.chooser
    }
}

impl Drop for Chooser {
    fn drop(&mut self) {
        self.hide();
        self.set_transient_for(gtk::Window::NONE);
        if let Some(window) = &self.0.window {
            window.set_transient_for(gtk::Window::NONE);
            // With GTK 4.18, Weston leaves the focus with a hidden window until its surface goes.
            // It gets a new one, as a tooltip may still be due.
            if window.is_realized() && WidgetExt::display(window).backend().is_wayland() {
                WidgetExt::unrealize(window);
                WidgetExt::realize(window);
            }
        }
        IDLE.with(|idle| idle.borrow_mut().push(self.0.clone()));
    }
}

/// From GTK 4.10, a file's menu that a key opens is for the file that was last right-clicked, or
/// else the first. It renames the wrong file, or aborts if there is none.
fn bar_menu_keys(window: &gtk::FileChooserDialog) {
    let is_list = |it: &gtk::Widget| it.is::<gtk::ColumnView>() || it.is::<gtk::GridView>();
    for list in super::descendants(window).into_iter().filter(is_list) {
        let keys = gtk::ShortcutController::new();
        keys.set_propagation_phase(gtk::PropagationPhase::Capture);
        keys.add_shortcut(gtk::Shortcut::new(
            gtk::ShortcutTrigger::parse_string("Menu|<Shift>F10"),
            Some(gtk::CallbackAction::new(|_, _| glib::Propagation::Stop)),
        ));
        list.add_controller(keys);
    }
}

/// GTK 4.8 sorts its list at a click on a heading even while the list has no model.
fn bar_empty_sorting(window: &gtk::FileChooserDialog) {
    for list in super::descendants::<gtk::TreeView>(window) {
        list.connect_model_notify(|list| list.set_can_target(list.model().is_some()));
        list.notify("model");
    }
}
