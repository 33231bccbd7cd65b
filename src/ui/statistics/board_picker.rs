//! The drop-down list of the boards that have been played.

use std::cell::RefCell;
use std::rc::Rc;

use super::choice;
use crate::game::Rules;
use crate::i18n::tr;
use crate::ui::compat::accessible;
use crate::wording::boards;

pub(in crate::ui) struct BoardPicker {
    drop_down: gtk::DropDown,
    /// What the items stand for. Empty while they change, so that only the player's choices count.
    all_rules: Rc<RefCell<Vec<Rules>>>,
}

impl BoardPicker {
    pub(in crate::ui) fn new(
        drop_down: &gtk::DropDown,
        on_choice: impl Fn(Rules) + 'static,
    ) -> Self {
        choice::shorten(drop_down);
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

    pub(in crate::ui) fn present(&self, all_rules: Vec<Rules>, shown: Rules) {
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
