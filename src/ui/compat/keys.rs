//! Shortcuts on a layout without Latin letters.
//!
//! GTK 4.8 to 4.22 fall back to a Latin layout only if there is one, and only without Shift.

use gtk::gdk::{self, Key};
use gtk::prelude::*;

/// The rows of a US keyboard, each with the code of its first key.
const US_ROWS: [(u32, &str); 3] = [
    (24, "qwertyuiop[]"),
    (38, "asdfghjkl;'`"),
    (52, "zxcvbnm,./"),
];

/// The Latin letter or the sign on the key that typed `key`, if that is another script's letter.
pub fn latin(display: &gdk::Display, key: Key, code: u32) -> Option<char> {
    key.to_unicode()
        .filter(|&letter| letter > 'ɏ' && letter.is_alphabetic())?;
    let mut in_any_layout = display
        .map_keycode(code)
        .into_iter()
        .flatten()
        .filter_map(|(_, key)| key.to_unicode());
    in_any_layout.find(char::is_ascii_lowercase).or_else(|| {
        let in_row =
            |&(first, row): &(u32, &str)| row.chars().nth(code.checked_sub(first)? as usize);
        US_ROWS.iter().find_map(in_row)
    })
}
