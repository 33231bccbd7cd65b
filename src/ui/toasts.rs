//! Short notices, and offers with a button. Their text is never markup.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use gtk::prelude::*;

use super::compat;
use crate::animation::Timer;

/// How long a notice stays, and how much longer for each character.
const NOTICE_TIME: Duration = Duration::from_secs(3);
const CHARACTER_TIME: Duration = Duration::from_millis(60);
const OFFER_TIME: Duration = Duration::from_secs(15);
/// The width of a toast's padding and close button, and of its longest line.
const FRAME_WIDTH: i32 = 76;
const WIDEST_TEXT: i32 = 420;

#[derive(Default)]
struct Part {
    widget: RefCell<Option<gtk::Widget>>,
    expiry: Timer,
}

#[derive(Default)]
struct Shown {
    toast: glib::WeakRef<adw::Toast>,
    notice: Part,
    offer: Part,
}

/// One toast, with the latest notice and the latest offer. New ones change it in place.
#[derive(Default)]
pub(crate) struct Toasts(Rc<Shown>);

impl Toasts {
    pub(super) fn notice(&self, overlay: &adw::ToastOverlay, text: &str) {
        let time = NOTICE_TIME + CHARACTER_TIME * text.chars().count() as u32;
        self.show(
            overlay,
            |shown| &shown.notice,
            message(overlay, text).upcast(),
            time,
        );
    }

    /// A message with a button that activates `action`.
    pub(super) fn offer(&self, overlay: &adw::ToastOverlay, text: &str, label: &str, action: &str) {
        // The toast's own button would stand beside the text, and there may be no room for that.
        let button = gtk::Button::builder().label(label).action_name(action);
        let offer = column();
        offer.append(&message(overlay, text));
        offer.append(
            &button
                .halign(gtk::Align::Start)
                .focus_on_click(false)
                .build(),
        );
        self.0.remove(&self.0.notice);
        self.show(overlay, |shown| &shown.offer, offer.upcast(), OFFER_TIME);
    }

    pub(super) fn withdraw_offer(&self) {
        self.0.remove(&self.0.offer);
        self.0.dismiss_if_empty();
    }

    pub(super) fn withdraw_notice(&self) {
        self.0.remove(&self.0.notice);
        self.0.dismiss_if_empty();
    }

    fn show(
        &self,
        overlay: &adw::ToastOverlay,
        part: fn(&Shown) -> &Part,
        widget: gtk::Widget,
        time: Duration,
    ) {
        let shown = &self.0;
        shown.remove(part(shown));
        let toast = shown
            .toast
            .upgrade()
            .unwrap_or_else(|| self.add_toast(overlay));
        toast
            .custom_title()
            .and_downcast::<gtk::Box>()
            .inspect(|parts| parts.append(&widget));
        part(shown).widget.replace(Some(widget));
        let weak = Rc::downgrade(shown);
        part(shown).expiry.after(time, move || {
            if let Some(shown) = weak.upgrade() {
                shown.remove(part(&shown));
                shown.dismiss_if_empty();
            }
        });
    }

    fn add_toast(&self, overlay: &adw::ToastOverlay) -> adw::Toast {
        let shown = &self.0;
        let toast = adw::Toast::builder()
            .custom_title(&column())
            .timeout(0)
            .build();
        toast.connect_dismissed(glib::clone!(
            #[weak]
            shown,
            move |_| {
                shown.toast.set(None);
                // The widgets stay in the toast while it fades.
                for part in [&shown.notice, &shown.offer] {
                    part.widget.take();
                    part.expiry.stop();
                }
            }
        ));
        shown.toast.set(Some(&toast));
        compat::add_toast(overlay, &toast);
        toast
    }
}

impl Shown {
    fn remove(&self, part: &Part) {
        part.expiry.stop();
        part.widget.take().inspect(|widget| widget.unparent());
    }

    fn dismiss_if_empty(&self) {
        let is_empty = [&self.notice, &self.offer]
            .iter()
            .all(|part| part.widget.borrow().is_none());
        if let Some(toast) = self.toast.upgrade().filter(|_| is_empty) {
            toast.dismiss();
        }
    }
}

fn column() -> gtk::Box {
    let column = gtk::Box::new(gtk::Orientation::Vertical, 6);
    column.set_valign(gtk::Align::Center);
    column
}

/// A toast's own title is markup, and is cut short. This wraps, at a width that it asks for
/// outright, as a toast is only as high as its content is at that width.
fn message(overlay: &adw::ToastOverlay, text: &str) -> gtk::Label {
    let least = overlay
        .child()
        .map_or(0, |child| child.measure(gtk::Orientation::Horizontal, -1).0);
    gtk::Label::builder()
        .label(text)
        .wrap(true)
        .wrap_mode(gtk::pango::WrapMode::WordChar)
        .max_width_chars(1)
        .width_request(
            overlay
                .create_pango_layout(Some(text))
                .pixel_size()
                .0
                .clamp(
                    1,
                    (overlay.width().max(least) - FRAME_WIDTH).clamp(1, WIDEST_TEXT),
                ),
        )
        .xalign(0.0)
        .build()
}
