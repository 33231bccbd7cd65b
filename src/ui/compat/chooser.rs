//! File choosers that are used again and again.
//!
//! GTK 4.8 may go on reporting a folder's new files to a chooser that has been freed, and GTK 4.18
//! crashes if one is freed while its path bar still loads. So none is ever freed. Both versions free
//! a filter twice if it is taken out of a chooser, so each purpose has a chooser of its own.

use std::cell::{Cell, RefCell};
use std::mem::ManuallyDrop;
use std::rc::Rc;

use gtk::prelude::*;

use crate::ui::layout::children;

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
            window.iter().for_each(mend);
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

fn mend(window: &gtk::FileChooserDialog) {
    bar_menu_keys(window);
    outlive_drag_timers(window);
    close_stale_menu(window);
    // Only GTK 4.8 lists the files in such a view. Another, in a popover, completes their names.
    let mut lists = super::descendants::<gtk::TreeView>(window).into_iter();
    if let Some(list) = lists.find(|it| it.ancestor(gtk::Popover::static_type()).is_none()) {
        bar_empty_sorting(&list);
        leave_recent_rows(&list);
        keep_a_focus(window, &list);
        window.connect_map(stop_blinking_selection);
    }
}

/// From GTK 4.10, a file's menu that a key opens is for the file that was last right-clicked, or
/// else the first. It renames the wrong file, or aborts if there is none.
fn bar_menu_keys(window: &gtk::FileChooserDialog) {
    // Only one of the two views is in the window at a time.
    let is_list = |it: gtk::Widget| it.is::<gtk::ColumnView>() || it.is::<gtk::GridView>();
    let bar = gtk::CallbackAction::new(move |window, _| {
        let focus = window.root().and_then(|root| root.focus());
        std::iter::successors(focus, WidgetExt::parent)
            .any(is_list)
            .into()
    });
    let keys = gtk::ShortcutController::new();
    keys.set_propagation_phase(gtk::PropagationPhase::Capture);
    let trigger = gtk::ShortcutTrigger::parse_string("Menu|<Shift>F10");
    keys.add_shortcut(gtk::Shortcut::new(trigger, Some(bar)));
    window.add_controller(keys);
}

/// A second press within 100 ms makes GTK 4.18 lose a drag source's timer, which then writes to the
/// source. A double click has freed that by then, so the sources under a press are kept a while.
fn outlive_drag_timers(window: &gtk::FileChooserDialog) {
    let presses = gtk::GestureClick::new();
    presses.set_propagation_phase(gtk::PropagationPhase::Capture);
    presses.connect_pressed(|presses, _, x, y| {
        let window = presses.widget();
        let pressed = window.and_then(|it| it.pick(x, y, gtk::PickFlags::DEFAULT));
        let sources: Vec<gtk::DragSource> = std::iter::successors(pressed, WidgetExt::parent)
            .flat_map(|widget| widget.observe_controllers().snapshot())
            .filter_map(|controller| controller.downcast().ok())
            .collect();
        glib::timeout_add_seconds_local_once(2, move || drop(sources));
    });
    window.add_controller(presses);
}

/// From GTK 4.10, a file's menu knows only the file's place in the list. Once the list has changed,
/// it renames another file, or aborts.
fn close_stale_menu(window: &gtk::FileChooserDialog) -> Option<()> {
    let list = super::descendants::<gtk::ColumnView>(window).pop();
    let grid = || super::descendants::<gtk::GridView>(window).pop()?.model();
    // The selection is replaced in a chooser of several files. What it selects from is not.
    let files: gio::ListModel = (list.and_then(|it| it.model()).or_else(grid)?).property("model");
    let chooser = super::descendants::<gtk::FileChooserWidget>(window).pop()?;
    files.connect_items_changed(move |_, _, _, _| {
        let menus = children(&chooser).filter_map(|part| part.downcast::<gtk::PopoverMenu>().ok());
        menus.for_each(|menu| menu.popdown());
    });
    Some(())
}

/// GTK 4.8 sorts its list at a press of a heading even while the list has no model.
fn bar_empty_sorting(list: &gtk::TreeView) {
    list.connect_model_notify(|list| {
        for column in list.columns() {
            column.button().set_sensitive(list.model().is_some());
        }
    });
    list.notify("model");
}

/// GTK 4.8 goes on showing the recent files when a typed path takes it out of Recent. It then looks
/// a chosen row up in the last folder, past the end of its files.
fn leave_recent_rows(list: &gtk::TreeView) {
    let chooser = list.ancestor(gtk::FileChooserWidget::static_type());
    let Some(chooser) = chooser.and_downcast::<gtk::FileChooserWidget>() else {
        return;
    };
    let folder_rows = Rc::new(glib::WeakRef::<gtk::TreeModel>::new());
    let (rows, owner) = (folder_rows.clone(), chooser.clone());
    list.connect_model_notify(move |list| {
        if owner.current_folder().is_some() && !owner.is_search_mode() {
            rows.set(list.model().as_ref());
        }
    });
    let (list, had_folder) = (list.clone(), Cell::new(false));
    chooser.connect_subtitle_notify(move |chooser| {
        let has_folder = chooser.current_folder().is_some();
        if !had_folder.replace(has_folder) && has_folder {
            list.set_model(folder_rows.upgrade().as_ref());
        }
    });
}

/// GTK 4.8 can be left with no focus after a menu or a search, and takes for granted that it has one.
fn keep_a_focus(window: &gtk::FileChooserDialog, list: &gtk::TreeView) {
    let list = list.clone();
    window.connect_focus_widget_notify(move |window| {
        let (window, list) = (window.clone(), list.clone());
        glib::idle_add_local_full(glib::Priority::HIGH, move || {
            if window.is_mapped() && GtkWindowExt::focus(&window).is_none() {
                list.grab_focus();
            }
            glib::ControlFlow::Break
        });
    });
}

/// GTK 4.8 stops a cursor's blinking only for a selection that is made in sight, and warns otherwise.
fn stop_blinking_selection(window: &gtk::FileChooserDialog) {
    let text = GtkWindowExt::focus(window).and_downcast::<gtk::Text>();
    if let Some(text) = text
        && let Some((start, end)) = text.selection_bounds()
    {
        text.select_region(start, start);
        text.select_region(start, end);
    }
}
