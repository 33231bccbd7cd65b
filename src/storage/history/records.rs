//! The best wins by time, 3BV/s and efficiency, each also among the games without flags.

use super::entry::Entry;
use crate::app::ranking::Category;

const PLACES: usize = 5;

#[derive(Clone, Debug, Default)]
pub struct Records([Vec<Entry>; Category::ALL.len()]);

impl Records {
    pub fn is_empty(&self) -> bool {
        self.0.iter().all(Vec::is_empty)
    }

    /// The best come first. Of equals, the earlier one leads.
    pub fn best(&self, category: Category) -> &[Entry] {
        let mut lists = Category::ALL.iter().zip(&self.0);
        let found = lists.find(|(other, _)| **other == category);
        found.map_or(&[], |(_, best)| best)
    }

    /// Takes games in the order of play.
    pub(super) fn consider(&mut self, entry: &Entry) {
        for (category, best) in Category::ALL.into_iter().zip(&mut self.0) {
            let cost = |game: &Entry| category.cost(game.score, game.no_flags == Some(true));
            if entry.sets_time() && cost(entry).is_some() {
                let place = best.partition_point(|other| cost(other) <= cost(entry));
                if place < PLACES {
                    best.insert(place, *entry);
                    best.truncate(PLACES);
                }
            }
        }
    }
}
