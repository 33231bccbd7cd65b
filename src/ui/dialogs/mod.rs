//! The small windows in front of the game. Each function builds one, and the caller shows it.

mod calendar;
pub(super) mod chooser;
mod custom_board;
mod how_to_play;
mod key_prompt;
mod key_row;
mod keys_page;
mod preferences;
mod shortcuts;

pub(super) use calendar::calendar;
pub(super) use custom_board::custom_board;
pub(super) use how_to_play::how_to_play;
pub(super) use preferences::preferences;
pub(super) use shortcuts::shortcuts;

use adw::prelude::*;

use super::compat;
use crate::APP_ID;
use crate::i18n::tr;

const CANCEL: &str = "cancel";

pub(super) fn about() -> adw::AboutWindow {
    let about = adw::AboutWindow::builder()
        .application_name(tr!("Minesweeper"))
        .application_icon(APP_ID)
        .version(env!("CARGO_PKG_VERSION"))
        .comments(tr!("Clear the board without opening a mine"))
        .license_type(gtk::License::MitX11)
        .translator_credits(tr!("translator-credits"))
        .build();
    compat::keep_still(&about);
    about
}

/// A message that has only Cancel so far.
fn message(parent: &impl IsA<gtk::Window>, heading: &str, body: &str) -> adw::MessageDialog {
    let dialog = adw::MessageDialog::new(Some(parent), Some(heading), Some(body));
    dialog.set_title(Some(heading));
    dialog.add_response(CANCEL, &tr!("_Cancel"));
    dialog.set_close_response(CANCEL);
    compat::let_heading_wrap(&dialog);
    compat::accessible::greet(&dialog, |dialog| match dialog.default_response() {
        Some(default) if default != CANCEL => {
            let answer = dialog.response_label(&default).replace('_', "");
            let keys = tr!(
                "Return chooses {answer}, and Escape cancels.",
                answer = answer
            );
            format!("{}\n{keys}", dialog.body())
        }
        _ => dialog.body().into(),
    });
    compat::accessible::tell_focus_on_return(parent.as_ref());
    // The name of the button with the focus cuts the message off, so the button says it too.
    dialog.connect_focus_widget_notify(|dialog| {
        let focus = GtkWindowExt::focus(dialog).filter(|_| !dialog.body().is_empty());
        focus.inspect(|focus| compat::accessible::set_description(focus, &dialog.body()));
    });
    dialog
}
