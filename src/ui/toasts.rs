//! Short notices over the window. Their text is never markup.

use std::cell::RefCell;

use crate::i18n::tr;

/// Seconds on show, and more for a long text.
const LEAST_SECONDS: u32 = 3;
const CHARACTERS_A_SECOND: u32 = 15;
const OFFER_SECONDS: u32 = 10;

/// A new notice takes the place of the last, and an offer waits behind it.
#[derive(Default)]
pub(super) struct Toasts {
    notice: RefCell<Option<adw::Toast>>,
    offer: RefCell<Option<adw::Toast>>,
}

impl Toasts {
    pub(super) fn notice(&self, overlay: &adw::ToastOverlay, text: &str) {
        let toast = plain(text);
        toast.set_priority(adw::ToastPriority::High);
        toast.set_timeout(LEAST_SECONDS + text.chars().count() as u32 / CHARACTERS_A_SECOND);
        replace(&self.notice, Some(toast.clone()));
        overlay.add_toast(toast);
    }

    /// Offers back the game that another took the place of, and returns what it says.
    pub(super) fn offer_previous_game(&self, overlay: &adw::ToastOverlay) -> String {
        let text = tr!("Unfinished game set aside");
        let toast = plain(&text);
        toast.set_button_label(Some(&tr!("Restore")));
        toast.set_action_name(Some("win.restore"));
        toast.set_timeout(OFFER_SECONDS);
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

/// A toast's own title is markup, and is cut short in a narrow window.
fn plain(text: &str) -> adw::Toast {
    let label = gtk::Label::builder()
        .label(text)
        .wrap(true)
        .wrap_mode(gtk::pango::WrapMode::WordChar)
        .max_width_chars(70)
        .xalign(0.0)
        .css_classes(["heading"])
        .build();
    adw::Toast::builder().custom_title(&label).build()
}
