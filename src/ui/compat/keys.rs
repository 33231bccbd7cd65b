//! Shortcuts on a layout without Latin letters.
//!
//! GTK 4.8 to 4.22 fall back to a Latin layout only if there is one, and only without Shift.

use gtk::gdk::{self, Key};
use gtk::prelude::*;

/// The letters of a US keyboard's rows, each with the code of its first key.
const US_ROWS: [(u32, &str); 3] = [(24, "qwertyuiop"), (38, "asdfghjkl"), (52, "zxcvbnm")];

/// The Latin letter on the key that typed `key`, or `None` if that is no other script's letter.
pub(crate) fn latin_letter(display: &gdk::Display, key: Key, code: u32) -> Option<Key> {
    key.to_unicode()
        .filter(|&letter| letter > 'ɏ' && letter.is_alphabetic())?;
    let is_latin = |key: &Key| key.to_unicode().is_some_and(|c| c.is_ascii_lowercase());
    let mut in_any_layout = display
        .map_keycode(code)
        .into_iter()
        .flatten()
        .map(|(_, key)| key);
    in_any_layout.find(is_latin).or_else(|| {
        let letter = |&(first, row): &(u32, &str)| {
            let column = code.checked_sub(first)? as usize;
            Key::from_name(row.get(column..=column)?)
        };
        US_ROWS.iter().find_map(letter)
    })
}
