//! The drop-down list of the boards that have been played.

use std::cell::RefCell;
use std::rc::Rc;

use gtk::prelude::*;

use crate::game::Rules;
use crate::i18n::tr;
use crate::ui::compat::accessible;
use crate::wording::boards;

pub(super) struct BoardPicker {
    drop_down: gtk::DropDown,
    /// What the items stand for. Empty while they change, so that only the player's choices count.
    all_rules: Rc<RefCell<Vec<Rules>>>,
}

impl BoardPicker {
    pub(super) fn new(drop_down: &gtk::DropDown, on_choice: impl Fn(Rules) + 'static) -> Self {
        // The list keeps GTK's own rows, with their check mark.
        drop_down.set_list_factory(drop_down.factory().as_ref());
        drop_down.set_factory(Some(&shortening_factory()));
        let all_rules = Rc::<RefCell<Vec<Rules>>>::default();
        let known = all_rules.clone();
        drop_down.connect_selected_notify(move |drop_down| {
            let chosen = known.borrow().get(drop_down.selected() as usize).copied();
            if let Some(rules) = chosen {
                on_choice(rules);
            }
        });
        Self {
            drop_down: drop_down.clone(),
            all_rules,
        }
    }

    pub(super) fn present(&self, all_rules: Vec<Rules>, shown: Rules) {
        if self.all_rules.take() != all_rules {
            let names: gtk::StringList = all_rules.iter().copied().map(boards::rules).collect();
            self.drop_down.set_model(Some(&names));
        }
        if let Some(position) = all_rules.iter().position(|&other| other == shown) {
            self.drop_down.set_selected(position as u32);
        }
        let name = tr!("Board: {board}", board = boards::rules(shown));
        accessible::name_button(&self.drop_down, &name);
        self.all_rules.replace(all_rules);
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
