//! The drop-down list of the boards that have been played.

use std::cell::RefCell;
use std::rc::Rc;

use gtk::prelude::*;

use crate::i18n::tr;
use crate::storage::history::Category;
use crate::ui::accessible;
use crate::wording::history;

pub(super) struct BoardPicker {
    drop_down: gtk::DropDown,
    /// What the items stand for. Empty while they change, so that only the player's choices count.
    categories: Rc<RefCell<Vec<Category>>>,
}

impl BoardPicker {
    pub(super) fn new(drop_down: &gtk::DropDown, on_choice: impl Fn(Category) + 'static) -> Self {
        // The list keeps GTK's own rows, with their check mark.
        drop_down.set_list_factory(drop_down.factory().as_ref());
        drop_down.set_factory(Some(&shortening_factory()));
        let categories = Rc::<RefCell<Vec<Category>>>::default();
        let known = categories.clone();
        drop_down.connect_selected_notify(move |drop_down| {
            let chosen = known.borrow().get(drop_down.selected() as usize).copied();
            if let Some(category) = chosen {
                on_choice(category);
            }
        });
        Self {
            drop_down: drop_down.clone(),
            categories,
        }
    }

    pub(super) fn present(&self, categories: Vec<Category>, shown: Category) {
        if self.categories.take() != categories {
            let names: gtk::StringList =
                categories.iter().copied().map(history::category).collect();
            self.drop_down.set_model(Some(&names));
        }
        if let Some(position) = categories.iter().position(|&other| other == shown) {
            self.drop_down.set_selected(position as u32);
        }
        // The focus goes to the button inside, which GTK 4.8 leaves without a name.
        if let Some(button) = self.drop_down.first_child() {
            let name = tr!("Board: {board}", board = history::category(shown));
            accessible::set_label(&button, &name);
        }
        self.categories.replace(categories);
    }
}

/// The long name of a custom board must not widen the window.
fn shortening_factory() -> gtk::SignalListItemFactory {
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
    factory
}
