//! Everything that the statistics show of one board.

use super::series::{Measure, Series};
use super::summary::Summary;
use crate::app::history::Listing;
use crate::game::Rules;

#[derive(Debug)]
pub struct Report {
    pub rules: Rules,
    /// Its rules include the ones on show, and are in the order of a menu.
    pub listing: Listing,
    pub summary: Summary,
    pub times: Series,
    pub speeds: Series,
}

impl Report {
    pub(super) fn new(rules: Rules, mut listing: Listing) -> Self {
        listing.all_rules.push(rules);
        listing.all_rules.sort_by_key(menu_order);
        listing.all_rules.dedup();
        Self {
            rules,
            summary: Summary::of(&listing.entries),
            times: Series::new(Measure::Time, &listing.entries),
            speeds: Series::new(Measure::Speed, &listing.entries),
            listing,
        }
    }
}

/// A report never changes, and may hold 100,000 games. So it equals only itself.
impl PartialEq for Report {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

/// The levels come first, then custom boards from small to large.
fn menu_order(rules: &Rules) -> impl Ord + use<> {
    let (board, size) = (rules.board, rules.board.size);
    let level = board.level().map_or(usize::MAX, |level| level as usize);
    let by_size = (size.area(), size.width(), board.mines);
    (level, by_size, rules.dealing, rules.guesses)
}
