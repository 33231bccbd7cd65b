//! Warnings, notices, and an offer with its button, in a place of their own. Never markup.
//!
//! None goes away with time: each stays until it is closed or overtaken.

use std::cell::{Cell, RefCell};

use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::compat::accessible;
use super::layout::{Columns, Scroller};
use crate::i18n::tr;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/a2644375/Minesweeper/ui/messages.ui")]
    pub struct Messages {
        #[template_child]
        pub(super) body: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) scroller: TemplateChild<Scroller>,
        #[template_child]
        pub(super) warnings: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) notice: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) offer: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) button: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) close: TemplateChild<gtk::Button>,
        pub(super) notice_lasts: Cell<bool>,
        pub(super) on_news: RefCell<Option<Box<dyn Fn()>>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Messages {
        const NAME: &str = "MinesweeperMessages";
        type Type = super::Messages;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            Columns::ensure_type();
            class.bind_template();
            class.set_accessible_role(gtk::AccessibleRole::Group);
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for Messages {
        fn constructed(&self) {
            self.parent_constructed();
            accessible::set_label(&*self.obj(), &tr!("Messages"));
            accessible::name_icon_buttons(&*self.close);
            // Not an action of this widget: GTK 4.8 disables that when the widget is moved.
            let messages = self.obj();
            self.close.connect_clicked(glib::clone!(
                #[weak]
                messages,
                move |_| {
                    let imp = messages.imp();
                    for label in [&imp.warnings, &imp.notice, &imp.offer] {
                        messages.set(label, "");
                    }
                }
            ));
        }
    }

    impl WidgetImpl for Messages {}
    impl BoxImpl for Messages {}
}

glib::wrapper! {
    pub struct Messages(ObjectSubclass<imp::Messages>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

impl Messages {
    /// Trouble that the player did not ask about. It joins the others, and stays until closed.
    pub(super) fn warn(&self, text: &str) {
        let label = &self.imp().warnings;
        self.set(label, &with_lines(&label.text(), text));
    }

    /// Answers what the player did, until their next move or the next notice.
    pub(super) fn notify(&self, text: &str) {
        self.show_notice(text, false);
    }

    /// A notice that no move overtakes.
    pub(super) fn insist(&self, text: &str) {
        self.show_notice(text, true);
    }

    fn show_notice(&self, text: &str, lasts: bool) {
        self.imp().notice_lasts.set(lasts);
        self.set(&self.imp().notice, text);
    }

    /// A message with a button that activates `action`.
    pub(super) fn offer(&self, text: &str, label: &str, action: &str) {
        let imp = self.imp();
        imp.button.set_label(label);
        imp.button.set_action_name(Some(action));
        self.set(&imp.offer, text);
    }

    pub(super) fn withdraw_offer(&self) {
        self.set(&self.imp().offer, "");
    }

    /// The player has gone on.
    pub(super) fn overtake_notice(&self) {
        if !self.imp().notice_lasts.get() {
            self.notify("");
        }
    }

    /// For the whole width of a window: the button stands beside the text.
    pub(super) fn lay_flat(&self) {
        (self.imp().body).set_orientation(gtk::Orientation::Horizontal);
        self.imp().close.set_valign(gtk::Align::Center);
    }

    pub(super) fn connect_news(&self, handler: impl Fn() + 'static) {
        self.imp().on_news.replace(Some(Box::new(handler)));
    }

    fn set(&self, label: &gtk::Label, text: &str) {
        let imp = self.imp();
        if text.is_empty() && !label.get_visible() {
            return;
        }
        label.set_label(text);
        label.set_visible(!text.is_empty());
        let labels = [&imp.warnings, &imp.notice, &imp.offer];
        self.set_visible(labels.iter().any(|label| label.get_visible()));
        match imp.warnings.get_visible() || imp.notice.get_visible() && imp.notice_lasts.get() {
            true => self.add_css_class("trouble"),
            false => self.remove_css_class("trouble"),
        }
        if !text.is_empty() {
            imp.scroller.reveal(label);
            imp.on_news.borrow().iter().for_each(|handler| handler());
        }
    }
}

/// Adds the lines of `text` that are not there yet.
fn with_lines(old: &str, text: &str) -> String {
    let new = (text.lines()).filter(|line| !old.lines().any(|old| old == *line));
    Vec::from_iter(old.lines().chain(new)).join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_warning_joins_the_others_once() {
        assert_eq!(with_lines(&with_lines("", "a\nb"), "b\nc"), "a\nb\nc");
    }
}
