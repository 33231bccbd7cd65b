//! A list model of games, newest first, which makes an object only for a row that is asked for.

use std::cell::RefCell;

use gio::prelude::*;
use gio::subclass::prelude::*;

use crate::storage::history::{Entry, GameId};

mod imp {
    use super::*;

    #[derive(Default)]
    pub(crate) struct EntryList {
        /// Oldest first.
        pub(super) entries: RefCell<Vec<Entry>>,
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
            self.entries.borrow().len() as u32
        }

        fn item(&self, position: u32) -> Option<glib::Object> {
            Some(glib::BoxedAnyObject::new(self.obj().at(position)?).upcast())
        }
    }
}

glib::wrapper! {
    pub(crate) struct EntryList(ObjectSubclass<imp::EntryList>) @implements gio::ListModel;
}

impl Default for EntryList {
    fn default() -> Self {
        glib::Object::new()
    }
}

impl EntryList {
    pub(super) fn at(&self, position: u32) -> Option<Entry> {
        let entries = self.imp().entries.borrow();
        entries.iter().rev().nth(position as usize).copied()
    }

    pub(super) fn position(&self, id: GameId) -> Option<u32> {
        let entries = self.imp().entries.borrow();
        let index = entries.binary_search_by_key(&id, |entry| entry.id).ok()?;
        Some((entries.len() - 1 - index) as u32)
    }

    /// Signals only the rows that differ, so that a view keeps its place and its focus.
    pub(super) fn replace(&self, entries: Vec<Entry>) {
        let (position, removed, added) = difference(&self.imp().entries.borrow(), &entries);
        self.imp().entries.replace(entries);
        if removed + added > 0 {
            self.items_changed(position as u32, removed as u32, added as u32);
        }
    }
}

/// How many of the newest items are the same, and how many before those have gone and come.
fn difference<T: PartialEq>(old: &[T], new: &[T]) -> (usize, usize, usize) {
    let same = |(a, b): &(&T, &T)| a == b;
    let oldest = old.iter().zip(new).take_while(same).count();
    let (old, new) = (&old[oldest..], &new[oldest..]);
    let newest = (old.iter().rev().zip(new.iter().rev()))
        .take_while(same)
        .count();
    (newest, old.len() - newest, new.len() - newest)
}

#[cfg(test)]
mod tests {
    use super::difference;

    #[test]
    fn only_the_changed_rows_are_signalled() {
        assert_eq!(difference(&[1, 2, 3], &[1, 2, 3, 4]), (0, 0, 1));
        assert_eq!(difference(&[1, 2, 3, 4], &[1, 3, 4]), (2, 1, 0));
        assert_eq!(difference(&[1, 2], &[7, 8, 9]), (0, 2, 3));
        assert_eq!(difference(&[1, 2], &[1, 2]), (0, 0, 0));
    }
}
