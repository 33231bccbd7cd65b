//! The patterns that cost the player most, for one board at a time.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use adw::prelude::*;
use glib::clone;

use super::rows;
use crate::app::Course;
use crate::coach::Costs;
use crate::game::Rules;
use crate::i18n::tr;
use crate::ui::compat::{self, accessible};
use crate::ui::statistics::BoardPicker;
use crate::wording::progress as words;

const MOST_ROWS: usize = 4;

pub(super) struct CostList {
    group: adw::PreferencesGroup,
    /// The first has the button, or else says why there is none.
    rows: [adw::ActionRow; MOST_ROWS],
    practise: gtk::Button,
    boards: gtk::DropDown,
    picker: BoardPicker,
    all: RefCell<Vec<Costs>>,
    chosen: Cell<Option<Rules>>,
}

impl CostList {
    pub(super) fn new(group: &adw::PreferencesGroup) -> Rc<Self> {
        let rows = [(); MOST_ROWS].map(|()| adw::ActionRow::builder().use_markup(false).build());
        rows.iter().for_each(|row| group.add(row));
        let practise = gtk::Button::with_label(&tr!("Practise"));
        practise.set_valign(gtk::Align::Center);
        rows[0].add_suffix(&practise);
        let boards = gtk::DropDown::builder()
            .margin_top(9)
            .halign(gtk::Align::Start)
            .build();
        group.add(&boards);
        compat::keep_choices_on_screen(group);
        Rc::new_cyclic(|list: &std::rc::Weak<Self>| Self {
            picker: BoardPicker::new(
                &boards,
                clone!(
                    #[strong]
                    list,
                    move |rules| _ = list.upgrade().map(|list| list.choose(rules))
                ),
            ),
            group: group.clone(),
            rows,
            practise,
            boards,
            all: RefCell::default(),
            chosen: Cell::default(),
        })
    }

    pub(super) fn present(&self, all: &[Costs]) {
        self.all.replace(all.to_vec());
        self.show();
    }

    pub(super) fn take_focus(&self) {
        match self.practise.get_visible() {
            true => self.practise.grab_focus(),
            false => self.rows[0].grab_focus(),
        };
    }

    fn choose(&self, rules: Rules) {
        self.chosen.set(Some(rules));
        self.show();
    }

    fn show(&self) {
        let all = self.all.borrow().clone();
        let shown = (all.iter().find(|it| Some(it.rules) == self.chosen.get())).or(all.first());
        let scope = shown.map(|costs| glib::markup_escape_text(&words::scope(costs)));
        self.group.set_description(scope.as_deref());
        self.boards.set_visible(all.len() > 1);
        if let Some(shown) = shown {
            (self.picker).present(all.iter().map(|it| it.rules).collect(), shown.rules);
        }
        let ranked = shown.map_or(&[][..], |costs| &costs.ranked);
        for (index, row) in self.rows.iter().enumerate() {
            let cost = ranked.get(index).copied();
            let (title, text) = cost.map_or_else(|| words::no_cost(shown.is_some()), words::cost);
            let spoken = rows::fill(row, &title, &text);
            row.set_visible(index == 0 || cost.is_some());
            if index == 0 {
                accessible::set_description(&self.practise, &spoken);
            }
        }
        // The history answers a moment after the page has taken the focus.
        let had_focus = self.rows[0].is_focus() || self.practise.is_focus();
        if let Some(dearest) = ranked.first() {
            rows::aim(&self.practise, Course::Drills(dearest.pattern));
        }
        self.practise.set_visible(!ranked.is_empty());
        self.rows[0].set_focusable(ranked.is_empty());
        if had_focus {
            self.take_focus();
        }
    }
}
