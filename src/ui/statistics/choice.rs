//! A drop-down list of values, which a screen reader names by its title and its choice.

use std::cell::RefCell;

use gtk::prelude::*;

use crate::i18n::tr;
use crate::ui::compat::accessible;
use crate::ui::layout;

pub(super) struct Choice<T> {
    pub(super) widget: gtk::DropDown,
    options: RefCell<Vec<(T, String)>>,
}

impl<T: Copy + PartialEq> Choice<T> {
    /// The first option is the default.
    pub(super) fn new(title: &str, options: impl IntoIterator<Item = (T, String)>) -> Self {
        let choice = Self {
            widget: gtk::DropDown::from_strings(&[]),
            options: RefCell::default(),
        };
        shorten(&choice.widget);
        let title = title.to_owned();
        choice.widget.connect_selected_item_notify(move |widget| {
            if let Some(item) = widget.selected_item().and_downcast::<gtk::StringObject>() {
                // Translators: What a screen reader says of a drop-down list, as in “Result: Won”.
                let name = tr!("{title}: {choice}", title = title, choice = item.string());
                accessible::name_button(widget, &name);
            }
        });
        choice.offer(options.into_iter().collect());
        choice
    }

    /// Keeps the choice if it is among them. There must be at least one.
    pub(super) fn offer(&self, options: Vec<(T, String)>) {
        if *self.options.borrow() != options {
            let names = gtk::StringList::new(&Vec::from_iter(options.iter().map(|it| &*it.1)));
            let (chosen, old) = (self.widget.selected(), self.options.replace(options));
            self.widget.set_model(Some(&names));
            old.get(chosen as usize).inspect(|it| self.choose(it.0));
        }
    }

    pub(super) fn choose(&self, value: T) {
        let position = self.options.borrow().iter().position(|it| it.0 == value);
        self.widget.set_selected(position.unwrap_or(0) as u32);
    }

    pub(super) fn value(&self) -> T {
        let options = self.options.borrow();
        (options.get(self.widget.selected() as usize))
            .unwrap_or(&options[0])
            .0
    }
}

/// A long choice must not widen the window. The list keeps GTK's own rows, with their check mark.
pub(super) fn shorten(drop_down: &gtk::DropDown) {
    drop_down.set_list_factory(drop_down.factory().as_ref());
    drop_down.set_factory(Some(&layout::chosen_words(gtk::pango::EllipsizeMode::End)));
}
