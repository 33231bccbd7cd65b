//! Short notices. They show beside the board, where they cover no cell, and are never markup.

use std::cell::RefCell;

use gtk::prelude::*;

use crate::i18n::tr;

/// Seconds on show, and more for a long text.
const LEAST_SECONDS: u32 = 3;
const CHARACTERS_A_SECOND: u32 = 15;
const OFFER_SECONDS: u32 = 10;
/// The width of a toast's padding and close button.
const FRAME_WIDTH: i32 = 76;

/// A new notice takes the place of the last, and an offer waits behind it.
#[derive(Default)]
pub(super) struct Toasts {
    notice: RefCell<Option<adw::Toast>>,
    offer: RefCell<Option<adw::Toast>>,
}

impl Toasts {
    pub(super) fn notice(&self, overlay: &adw::ToastOverlay, text: &str) {
        let toast = adw::Toast::builder()
            .custom_title(&message(overlay, text))
            .priority(adw::ToastPriority::High)
            .timeout(LEAST_SECONDS + text.chars().count() as u32 / CHARACTERS_A_SECOND)
            .build();
        replace(&self.notice, Some(toast.clone()));
        overlay.add_toast(toast);
    }

    /// Offers back the game that another took the place of, and returns what it says.
    pub(super) fn offer_previous_game(&self, overlay: &adw::ToastOverlay) -> String {
        let text = tr!("Unfinished game set aside");
        // The toast's own button would stand beside the text, and there is no room for that.
        let restore = gtk::Button::builder()
            .label(tr!("Restore"))
            .action_name("win.restore");
        let content = message(overlay, &text);
        content.append(
            &restore
                .halign(gtk::Align::Start)
                .focus_on_click(false)
                .build(),
        );
        let toast = adw::Toast::builder()
            .custom_title(&content)
            .timeout(OFFER_SECONDS)
            .build();
        replace(&self.notice, None);
        replace(&self.offer, Some(toast.clone()));
        overlay.add_toast(toast);
        text
    }

    pub(super) fn withdraw_offer(&self) {
        replace(&self.offer, None);
    }
}

fn replace(slot: &RefCell<Option<adw::Toast>>, toast: Option<adw::Toast>) {
    if let Some(old) = slot.replace(toast) {
        old.dismiss();
    }
}

/// A toast's own title is markup, and is cut short. This wraps, at a width that it asks for
/// outright, as a toast is only as high as its content is at that width.
fn message(overlay: &adw::ToastOverlay, text: &str) -> gtk::Box {
    let least_room = overlay.measure(gtk::Orientation::Horizontal, -1).0;
    let label = gtk::Label::builder()
        .label(text)
        .wrap(true)
        .wrap_mode(gtk::pango::WrapMode::WordChar)
        .max_width_chars(1)
        .width_request((overlay.width().max(least_room) - FRAME_WIDTH).max(1))
        .xalign(0.0)
        .build();
    let content = gtk::Box::builder()
        .orientation(gtk::Orientation::Vertical)
        .spacing(6)
        .build();
    content.set_valign(gtk::Align::Center);
    content.append(&label);
    content
}
