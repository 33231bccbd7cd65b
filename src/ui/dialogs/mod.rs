//! The small windows in front of the game. Each function builds one, and the caller shows it.

pub(super) mod chooser;
mod custom_board;
mod how_to_play;
mod key_prompt;
mod key_row;
mod keys_page;
mod preferences;
mod shortcuts;

pub(super) use custom_board::custom_board;
pub(super) use how_to_play::how_to_play;
pub(super) use preferences::preferences;
pub(super) use shortcuts::shortcuts;

use crate::APP_ID;
use crate::i18n::tr;

pub(super) fn about() -> adw::AboutWindow {
    let about = adw::AboutWindow::builder()
        .application_name(tr!("Minesweeper"))
        .application_icon(APP_ID)
        .version(env!("CARGO_PKG_VERSION"))
        .comments(tr!("Clear the board without opening a mine"))
        .license_type(gtk::License::MitX11)
        .translator_credits(tr!("translator-credits"))
        .build();
    super::compat::keep_still(&about);
    about
}
