//! A list model of games, which makes an object only for a row that is asked for.

use std::cell::{Cell, RefCell};

use gio::prelude::*;
use gio::subclass::prelude::*;

use crate::animation::Timer;
use crate::app::history::{Entry, GameId};
use crate::app::query::Selection;

/// About how many rows a list view builds, however few of them show.
const ROWS_BUILT: u32 = 220;
const ROWS_A_STEP: usize = 20;

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct EntryList {
        pub(super) entries: RefCell<Selection>,
        /// How many of the last entries are not items yet.
        pub(super) held_back: Cell<usize>,
        pub(super) unfolding: Timer,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for EntryList {
        const NAME: &str = "MinesweeperEntryList";
        type Type = super::EntryList;
        type Interfaces = (gio::ListModel,);
    }

    impl ObjectImpl for EntryList {}

    impl ListModelImpl for EntryList {
        fn item_type(&self) -> glib::Type {
            glib::BoxedAnyObject::static_type()
        }

        fn n_items(&self) -> u32 {
            (self.entries.borrow().count() - self.held_back.get()) as u32
        }

        fn item(&self, position: u32) -> Option<glib::Object> {
            Some(glib::BoxedAnyObject::new(self.obj().at(position)?).upcast())
        }
    }
}

glib::wrapper! {
    pub struct EntryList(ObjectSubclass<imp::EntryList>) @implements gio::ListModel;
}

impl Default for EntryList {
    fn default() -> Self {
        glib::Object::new()
    }
}

impl EntryList {
    pub(super) fn at(&self, position: u32) -> Option<Entry> {
        let entry = self.imp().entries.borrow().get(position as usize).copied();
        entry.filter(|_| position < self.n_items())
    }

    pub(super) fn position(&self, id: GameId) -> Option<u32> {
        let entries = self.imp().entries.borrow();
        Some(entries.iter().position(|entry| entry.id == id)? as u32)
    }

    /// Starts anew with these entries, or else with those that it has. It offers one screenful now
    /// and the rest in steps, so that a view is painted before it has built all its rows.
    pub(super) fn unfold(&self, entries: Option<Selection>) {
        let (imp, before) = (self.imp(), self.n_items());
        let entries = entries.unwrap_or_else(|| imp.entries.take());
        imp.held_back
            .set(entries.count().saturating_sub(ROWS_A_STEP));
        imp.entries.replace(entries);
        self.items_changed(0, before, self.n_items());
        let list = self.clone();
        imp.unfolding.own(glib::idle_add_local(move || {
            let is_building = list.n_items() < ROWS_BUILT;
            list.release(if is_building { ROWS_A_STEP } else { usize::MAX });
            glib::ControlFlow::from(list.imp().held_back.get() > 0)
        }));
    }

    fn release(&self, most: usize) {
        let (end, held_back) = (self.n_items(), self.imp().held_back.get());
        let count = held_back.min(most);
        if count > 0 {
            self.imp().held_back.set(held_back - count);
            self.items_changed(end, 0, count as u32);
        }
    }

    /// Signals only the rows that differ, so that a view keeps its place and its focus.
    pub(super) fn replace(&self, entries: Selection) {
        self.release(usize::MAX);
        let old = self.imp().entries.replace(entries.clone());
        let [old, new] = [&old, &entries].map(|games| Vec::from_iter(games.iter()));
        let (position, removed, added) = difference(&old, &new);
        if removed + added > 0 {
            self.items_changed(position as u32, removed as u32, added as u32);
        }
    }
}

/// How many of the first items are the same, and how many after those have gone and come.
fn difference<T: PartialEq>(old: &[T], new: &[T]) -> (usize, usize, usize) {
    let same = |(a, b): &(&T, &T)| a == b;
    let first = old.iter().zip(new).take_while(same).count();
    let (old, new) = (&old[first..], &new[first..]);
    let last = (old.iter().rev().zip(new.iter().rev()))
        .take_while(same)
        .count();
    (first, old.len() - last, new.len() - last)
}

#[cfg(test)]
mod tests {
    use super::difference;

    #[test]
    fn only_the_changed_rows_are_signalled() {
        assert_eq!(difference(&[1, 2, 3], &[0, 1, 2, 3]), (0, 0, 1));
        assert_eq!(difference(&[1, 2, 3, 4], &[1, 3, 4]), (1, 1, 0));
        assert_eq!(difference(&[1, 2], &[7, 8, 9]), (0, 2, 3));
        assert_eq!(difference(&[1, 2], &[1, 2]), (2, 0, 0));
    }
}
