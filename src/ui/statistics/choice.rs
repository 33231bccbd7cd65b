//! A drop-down list of values, which a screen reader names by its title and its choice.

use gtk::prelude::*;

use crate::i18n::tr;
use crate::ui::compat::accessible;

pub(super) struct Choice<T> {
    pub(super) widget: gtk::DropDown,
    values: Vec<T>,
}

impl<T: Copy> Choice<T> {
    /// The first option is the default.
    pub(super) fn new(title: &str, options: impl IntoIterator<Item = (T, String)>) -> Self {
        let (values, names): (Vec<T>, Vec<String>) = options.into_iter().unzip();
        let widget = gtk::DropDown::from_strings(&Vec::from_iter(names.iter().map(String::as_str)));
        shorten(&widget);
        let title = title.to_owned();
        let name = move |widget: &gtk::DropDown| {
            if let Some(choice) = names.get(widget.selected() as usize) {
                // Translators: What a screen reader says of a drop-down list, as in “Result: Won”.
                let name = tr!("{title}: {choice}", title = title, choice = choice);
                accessible::name_button(widget, &name);
            }
        };
        name(&widget);
        widget.connect_selected_notify(name);
        Self { widget, values }
    }

    pub(super) fn value(&self) -> T {
        *(self.values.get(self.widget.selected() as usize)).unwrap_or(&self.values[0])
    }
}

/// A long choice must not widen the window. The list keeps GTK's own rows, with their check mark.
pub(super) fn shorten(drop_down: &gtk::DropDown) {
    let factory = gtk::SignalListItemFactory::new();
    factory.connect_setup(|_, item| {
        if let Some(item) = item.downcast_ref::<gtk::ListItem>() {
            let label = gtk::Label::builder()
                .ellipsize(gtk::pango::EllipsizeMode::End)
                .xalign(0.0)
                .build();
            item.property_expression("item")
                .chain_property::<gtk::StringObject>("string")
                .bind(&label, "label", gtk::Widget::NONE);
            item.set_child(Some(&label));
        }
    });
    drop_down.set_list_factory(drop_down.factory().as_ref());
    drop_down.set_factory(Some(&factory));
}
