//! The colours of marks, which are the same on the board and in the text.

use crate::coach::Mark;
use crate::ui::board::palette::{BLACK, Colour, WHITE};

const ON_LIGHT: [u32; 6] = [0x8a1fb0, 0x006670, 0x9c4400, 0x1a4fb4, 0xb0105c, 0x4a6000];
const ON_DARK: [u32; 6] = [0xeaa6ff, 0x56e0e0, 0xffb866, 0x9cc4ff, 0xff9cc0, 0xc4e060];

/// A badge's ground, and its letter.
pub(super) fn of(mark: Mark) -> (Colour, Colour) {
    let (grounds, letter) = match adw::StyleManager::default().is_dark() {
        true => (ON_DARK, BLACK),
        false => (ON_LIGHT, WHITE),
    };
    (Colour(grounds[mark.0 % grounds.len()]), letter)
}

/// The same, each as `0xRRGGBB`.
pub fn badge_colours(mark: Mark) -> (u32, u32) {
    let (ground, letter) = of(mark);
    (ground.0, letter.0)
}
