//! A proof as far as it has been read, under the name of its pattern.

use std::cell::RefCell;

use gtk::prelude::*;
use gtk::subclass::prelude::*;

use crate::coach::{Line, Walkthrough};
use crate::i18n::tr;
use crate::ui::actions::WindowAction;
use crate::ui::board::badge_colours;
use crate::ui::compat::accessible;
use crate::ui::layout;
use crate::wording::proofs;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/a2644375/Minesweeper/ui/proof.ui")]
    pub struct ProofView {
        #[template_child]
        pub(super) name: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) link: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) link_text: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) back: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) place: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) forward: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) earlier: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) current: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) text: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) aside: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) close: TemplateChild<gtk::Button>,
        pub(super) shown: RefCell<Option<Walkthrough>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for ProofView {
        const NAME: &str = "MinesweeperProofView";
        type Type = super::ProofView;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for ProofView {
        fn constructed(&self) {
            self.parent_constructed();
            for (button, action) in [
                (&self.back, WindowAction::PreviousLine),
                (&self.forward, WindowAction::NextLine),
            ] {
                button.set_tooltip_text(Some(&action.label()));
                accessible::name_button(&**button, &action.label());
            }
            accessible::name_icon_buttons(&*self.close);
            let view = self.obj();
            adw::StyleManager::default().connect_dark_notify(glib::clone!(
                #[weak]
                view,
                move |_| {
                    view.imp()
                        .shown
                        .take()
                        .inspect(|shown| view.show_reading(shown));
                }
            ));
        }
    }

    impl WidgetImpl for ProofView {}
    impl BoxImpl for ProofView {}
}

glib::wrapper! {
    pub struct ProofView(ObjectSubclass<imp::ProofView>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

impl ProofView {
    pub(super) fn show_reading(&self, walkthrough: &Walkthrough) {
        let (imp, (number, total)) = (self.imp(), walkthrough.place());
        imp.shown.replace(Some(walkthrough.clone()));
        self.show_heading(walkthrough);
        self.show_earlier(walkthrough);
        imp.place
            .set_label(&tr!("{number} of {total}", number = number, total = total));
        imp.text.set_markup(&with_badges(walkthrough.line()));
        let aside = proofs::aside(walkthrough.line());
        imp.aside.set_visible(!aside.is_empty());
        imp.aside.set_label(&aside);
    }

    /// They are left out where other buttons turn the lines.
    pub(super) fn show_arrows(&self, shown: bool) {
        self.imp().back.set_visible(shown);
        self.imp().forward.set_visible(shown);
    }

    pub(super) fn show_close(&self, shown: bool) {
        self.imp().close.set_visible(shown);
    }

    /// What must be in view: all of it at first, and later the newest line.
    pub(super) fn news(&self) -> gtk::Widget {
        match self.imp().earlier.first_child().is_some() {
            true => self.imp().current.get().upcast(),
            false => self.clone().upcast(),
        }
    }

    /// The box is never hidden, as GTK 4.8 would give its first line too little height.
    fn show_earlier(&self, walkthrough: &Walkthrough) {
        let earlier = &*self.imp().earlier;
        layout::remove_children(earlier);
        for line in walkthrough.earlier() {
            let label = gtk::Label::builder()
                .label(with_badges(line))
                .use_markup(true)
                .wrap(true)
                .wrap_mode(gtk::pango::WrapMode::WordChar)
                .xalign(0.0)
                .css_classes(["figure-name"]);
            earlier.append(&label.build());
        }
    }

    fn show_heading(&self, walkthrough: &Walkthrough) {
        let (imp, pattern) = (self.imp(), walkthrough.pattern());
        let name = match walkthrough.guess() {
            Some(_) => tr!("The Guess"),
            None if walkthrough.is_opening() => tr!("Where to Look"),
            None => proofs::pattern_name(pattern),
        };
        let window = self.root().and_downcast::<gtk::ApplicationWindow>();
        let has_lessons =
            !walkthrough.is_opening() && window.is_some_and(|window| window.has_action("lesson"));
        imp.name.set_visible(!has_lessons);
        imp.name.set_label(&name);
        imp.link.set_visible(has_lessons);
        imp.link_text.set_label(&name);
        accessible::name_button(&*imp.link, &tr!("Lesson: {pattern}", pattern = name));
        if has_lessons {
            imp.link.set_action_target_value(Some(&pattern.id().into()));
            imp.link.set_action_name(Some("win.lesson"));
        }
    }
}

/// Markup in which each mark looks like its badge on the board.
fn with_badges(line: &Line) -> String {
    // A sum stays on one line.
    let text = ['+', '−', '=']
        .iter()
        .fold(proofs::text(line), |text, sign| {
            text.replace(&format!(" {sign} "), &format!("\u{a0}{sign}\u{a0}"))
        });
    let text = glib::markup_escape_text(&text).to_string();
    (line.drawing.numbers.iter()).fold(text, |text, &(mark, ..)| {
        let (ground, letter) = badge_colours(mark);
        let badge = format!(
            "<span background='#{ground:06x}' bgalpha='100%' color='#{letter:06x}' alpha='100%' weight='bold'>\u{a0}{mark}\u{a0}</span>"
        );
        text.replace(&proofs::bracketed(mark), &badge)
    })
}
