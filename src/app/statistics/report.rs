//! What the history holds of one board.

use std::collections::BTreeSet;

use crate::app::history::{Listing, Player};
use crate::game::{Board, Level, Rules};

#[derive(Debug)]
pub struct Report {
    pub rules: Rules,
    /// Its rules include the ones on show, and are in the order of a menu.
    pub listing: Listing,
    /// Those who have games on this board.
    pub players: Vec<Player>,
}

impl Report {
    pub(super) fn new(rules: Rules, mut listing: Listing) -> Self {
        listing.all_rules.push(rules);
        listing.all_rules.sort_by_key(menu_order);
        listing.all_rules.dedup();
        let mut present = BTreeSet::new();
        present.extend(listing.entries.iter().filter_map(|entry| entry.player));
        let players = listing.players.iter().filter(|it| present.contains(&it.id));
        Self {
            rules,
            players: players.cloned().collect(),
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
    let level = (board.level()).or((board == Board::OLD_BEGINNER).then_some(Level::Beginner));
    let level = level.map_or(usize::MAX, |level| level as usize);
    let by_size = (size.area(), size.width(), board.mines);
    (level, by_size, rules.dealing, rules.guesses)
}
