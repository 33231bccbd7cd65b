//! Warnings, short notices, and offers with a button. Their text is never markup.
//!
//! Toasts are never queued: one that libadwaita 1.2 takes from its queue slides in, and is freed
//! twice if it is closed meanwhile. So there is one toast, and its content changes.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use gtk::prelude::*;

use super::compat;
use crate::animation::Timer;
use crate::i18n::trn;

/// How long a notice stays, and how much longer for each character.
const NOTICE_TIME: Duration = Duration::from_secs(3);
const CHARACTER_TIME: Duration = Duration::from_millis(60);
const OFFER_TIME: Duration = Duration::from_secs(15);
/// The width of a toast's margins, padding and close button, and of its longest line.
const FRAME_WIDTH: i32 = 94;
const WIDEST_TEXT: i32 = 460;
const BUTTON_SPACING: i32 = 12;
/// Lines of warnings. An unreadable settings file and an unreadable game take three each.
const MOST_WARNINGS: usize = 6;

#[derive(Default)]
struct Part {
    widget: RefCell<Option<gtk::Widget>>,
    expiry: Timer,
}

#[derive(Default)]
struct Shown {
    toast: glib::WeakRef<adw::Toast>,
    overlay: glib::WeakRef<adw::ToastOverlay>,
    warning: Part,
    /// The lines of `warning`, or of the last one if it has gone.
    warnings: RefCell<Vec<String>>,
    notice: Part,
    offer: Part,
}

/// All recent warnings. With them the latest notice, or else the latest offer, which waits while
/// a notice shows.
#[derive(Default)]
pub struct Toasts(Rc<Shown>);

impl Toasts {
    /// Trouble that the player did not ask about, so nothing else takes its place.
    pub(super) fn warning(&self, overlay: &adw::ToastOverlay, text: &str) {
        let earlier = match self.0.warning.is_there() {
            true => self.0.warnings.take(),
            false => Vec::new(),
        };
        let lines = with_lines(earlier, text);
        let text = abridged(&lines);
        self.show(overlay, &self.0.warning, message(&text).upcast());
        self.0.warnings.replace(lines);
        self.0.expire(|shown| &shown.warning, reading_time(&text));
    }

    pub(super) fn notice(&self, overlay: &adw::ToastOverlay, text: &str) {
        self.show(overlay, &self.0.notice, message(text).upcast());
        self.0.expire(|shown| &shown.notice, reading_time(text));
        self.0.offer.expiry.stop();
        self.0.offer.set_visible(false);
    }

    /// A message with a button that activates `action`.
    pub(super) fn offer(&self, overlay: &adw::ToastOverlay, text: &str, label: &str, action: &str) {
        // The toast's own button would close the toast, with whatever its action has put there.
        let button = gtk::Button::builder()
            .label(label)
            .action_name(action)
            .valign(gtk::Align::Center)
            .focus_on_click(false)
            .build();
        let offer = gtk::Box::new(gtk::Orientation::Horizontal, BUTTON_SPACING);
        offer.append(&message(text));
        offer.append(&button);
        self.0.notice.remove();
        self.show(overlay, &self.0.offer, offer.upcast());
        self.0.expire(|shown| &shown.offer, OFFER_TIME);
    }

    pub(super) fn withdraw_offer(&self) {
        self.0.withdraw(&self.0.offer);
    }

    pub(super) fn withdraw_notice(&self) {
        self.0.withdraw(&self.0.notice);
    }

    /// Wraps the texts again for an overlay that is to have this width.
    pub(super) fn follow_width(&self, overlay: &adw::ToastOverlay, width: i32) {
        if self.0.overlay.upgrade().as_ref() == Some(overlay) {
            let messages = self.0.parts().into_iter().filter_map(Part::message);
            messages.for_each(|message| fit(&message, width));
        }
    }

    fn show(&self, overlay: &adw::ToastOverlay, part: &Part, widget: gtk::Widget) {
        if self.0.overlay.upgrade().as_ref() != Some(overlay) {
            // It is on a page that no longer shows.
            self.0.toast.upgrade().inspect(adw::Toast::dismiss);
        }
        part.remove();
        let toast = self
            .0
            .toast
            .upgrade()
            .unwrap_or_else(|| self.add_toast(overlay));
        let parts = toast.custom_title().and_downcast::<gtk::Box>();
        parts.inspect(|parts| parts.append(&widget));
        part.widget.replace(Some(widget));
        self.follow_width(overlay, overlay.width());
    }

    fn add_toast(&self, overlay: &adw::ToastOverlay) -> adw::Toast {
        let shown = &self.0;
        let parts = gtk::Box::builder()
            .orientation(gtk::Orientation::Vertical)
            .valign(gtk::Align::Center);
        let toast = adw::Toast::builder()
            .custom_title(&parts.build())
            .timeout(0)
            .build();
        toast.connect_dismissed(glib::clone!(
            #[weak]
            shown,
            move |_| {
                shown.toast.set(None);
                // The widgets stay in the toast while it fades.
                for part in shown.parts() {
                    part.widget.take();
                    part.expiry.stop();
                }
            }
        ));
        shown.toast.set(Some(&toast));
        shown.overlay.set(Some(overlay));
        compat::add_toast(overlay, &toast);
        toast
    }
}

impl Part {
    fn is_there(&self) -> bool {
        self.widget.borrow().is_some()
    }

    /// It is the part's widget, or stands before an offer's button.
    fn message(&self) -> Option<gtk::Label> {
        let widget = self.widget.borrow().clone()?;
        (widget.downcast()).map_or_else(|offer| offer.first_child().and_downcast(), Some)
    }

    fn set_visible(&self, visible: bool) {
        let widget = self.widget.borrow().clone();
        widget.inspect(|widget| widget.set_visible(visible));
    }

    fn remove(&self) {
        self.expiry.stop();
        self.widget.take().inspect(|widget| widget.unparent());
    }
}

impl Shown {
    fn parts(&self) -> [&Part; 3] {
        [&self.warning, &self.notice, &self.offer]
    }

    fn expire(self: &Rc<Self>, part: fn(&Self) -> &Part, time: Duration) {
        let weak = Rc::downgrade(self);
        part(self).expiry.after(time, move || {
            weak.upgrade().inspect(|shown| shown.withdraw(part(shown)));
        });
    }

    fn withdraw(self: &Rc<Self>, part: &Part) {
        if !part.is_there() {
            return;
        }
        if self.parts().iter().filter(|part| part.is_there()).count() > 1 {
            part.remove();
            if self.offer.is_there() && !self.notice.is_there() {
                self.offer.set_visible(true);
                self.expire(|shown| &shown.offer, OFFER_TIME);
            }
        } else if let Some(toast) = self.toast.upgrade() {
            toast.dismiss();
        }
    }
}

fn reading_time(text: &str) -> Duration {
    NOTICE_TIME + CHARACTER_TIME * text.chars().count() as u32
}

/// Adds the lines of `text` that are not there yet.
fn with_lines(mut lines: Vec<String>, text: &str) -> Vec<String> {
    let is_new = |line: &&str| !lines.iter().any(|old| old == line);
    let new = Vec::from_iter(text.lines().filter(is_new).map(String::from));
    lines.extend(new);
    lines
}

/// A settings file can have more bad lines than the window has room for.
fn abridged(lines: &[String]) -> String {
    match lines.len() {
        count if count <= MOST_WARNINGS => lines.join("\n"),
        count => {
            let (first, more) = (&lines[..MOST_WARNINGS - 1], count - (MOST_WARNINGS - 1));
            let rest = trn!(
                "There is {n} more problem.",
                "There are {n} more problems.",
                more
            );
            format!("{}\n{rest}", first.join("\n"))
        }
    }
}

/// A toast's own title is markup, and is cut short.
fn message(text: &str) -> gtk::Label {
    gtk::Label::builder()
        .label(text)
        .css_classes(["heading"])
        .xalign(0.0)
        .wrap(true)
        .wrap_mode(gtk::pango::WrapMode::WordChar)
        .max_width_chars(1)
        .build()
}

/// Makes a [`message`] ask outright for the width that it wraps at, as a toast is only as high as
/// its content is at its natural width.
fn fit(message: &gtk::Label, overlay_width: i32) {
    let width_of = |button: gtk::Widget| button.measure(gtk::Orientation::Horizontal, -1).1;
    let button = message.next_sibling().filter(ObjectExt::is::<gtk::Button>);
    let taken = button.map_or(0, |button| width_of(button) + BUTTON_SPACING);
    let room = (overlay_width - FRAME_WIDTH - taken).min(WIDEST_TEXT);
    let unwrapped = message.create_pango_layout(Some(&message.text()));
    let wanted = unwrapped.pixel_size().0;
    // Several lines keep clear of the round corners.
    let is_one_line = wanted <= room && unwrapped.line_count() == 1;
    let margin = if is_one_line { 0 } else { 6 };
    message.set_margin_top(margin);
    message.set_margin_bottom(margin);
    message.set_margin_start(margin);
    message.set_width_request(wanted.min(room - margin).max(1));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_warning_joins_the_others_once_and_many_are_counted() {
        let lines = with_lines(with_lines(Vec::new(), "a\nb"), "b\nc");
        assert_eq!(abridged(&lines), "a\nb\nc");
        let lines = with_lines(lines, "d\ne\nf\ng\nh");
        assert_eq!(
            abridged(&lines),
            "a\nb\nc\nd\ne\nThere are 3 more problems."
        );
    }
}
