//! The place beside the board where a [`Note`] shows. No dialog ever covers the board for one.

use std::cell::RefCell;

use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::notes::{self, Note};
use crate::model::GameModel;
use crate::ui::actions::WindowAction;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/a2644375/Minesweeper/ui/panel.ui")]
    pub(crate) struct Panel {
        #[template_child]
        scroller: TemplateChild<gtk::ScrolledWindow>,
        #[template_child]
        pub(super) title: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) badge: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) text: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) figures: TemplateChild<gtk::Grid>,
        #[template_child]
        pub(super) footnote: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) offers: TemplateChild<gtk::Box>,
        pub(super) shown: RefCell<Note>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Panel {
        const NAME: &str = "MinesweeperPanel";
        type Type = super::Panel;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for Panel {
        fn constructed(&self) {
            self.parent_constructed();
            // It is a Tab stop only while there is something to scroll to.
            let scroller = self.scroller.get();
            scroller.vadjustment().connect_changed(glib::clone!(
                #[weak]
                scroller,
                move |range| {
                    scroller.set_can_focus(range.upper() > range.page_size());
                }
            ));
        }
    }

    impl WidgetImpl for Panel {}
    impl BoxImpl for Panel {}
}

glib::wrapper! {
    pub(crate) struct Panel(ObjectSubclass<imp::Panel>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

impl Panel {
    pub(crate) fn bind(&self, model: &GameModel) {
        model.bind(&["situation"], self, |panel, model| {
            panel.show_note(notes::of(model))
        });
    }

    fn show_note(&self, note: Note) {
        let imp = self.imp();
        let old = imp.shown.replace(note.clone());
        if old == note {
            return;
        }
        let labels = [&imp.title, &imp.badge, &imp.text, &imp.footnote];
        for (label, text) in
            labels
                .into_iter()
                .zip([note.title, note.badge, note.text, note.footnote])
        {
            label.set_visible(!text.is_empty());
            label.set_label(&text);
        }
        imp.badge
            .set_css_classes(&["badge", if note.is_good_news { "good" } else { "plain" }]);
        self.show_figures(&note.figures);
        if old.offers != note.offers {
            self.show_offers(&note.offers);
        }
    }

    /// Reuses its labels, as a replay changes them many times a second.
    fn show_figures(&self, figures: &[(String, String)]) {
        let grid = &self.imp().figures;
        grid.set_visible(!figures.is_empty());
        for (row, (name, value)) in (0..).zip(figures) {
            for (column, text, class) in [(0, name, "figure-name"), (1, value, "numeric")] {
                let label = grid
                    .child_at(column, row)
                    .and_downcast()
                    .unwrap_or_else(|| {
                        let label = gtk::Label::builder()
                            .xalign(column as f32)
                            .hexpand(true)
                            .build();
                        label.add_css_class(class);
                        grid.attach(&label, column, row, 1, 1);
                        label
                    });
                label.set_label(text);
            }
        }
        let used = figures.len() as i32;
        while grid.child_at(0, used).is_some() {
            grid.remove_row(used);
        }
    }

    fn show_offers(&self, offers: &[(String, WindowAction)]) {
        let row = &self.imp().offers;
        while let Some(old) = row.first_child() {
            row.remove(&old);
        }
        for (label, action) in offers {
            let button = gtk::Button::builder()
                .label(label)
                .action_name(action.name());
            let button = button.focus_on_click(false).hexpand(true).build();
            // A long translation is cut short, so that the board keeps its place.
            if let Some(text) = button.child().and_downcast::<gtk::Label>() {
                text.set_ellipsize(gtk::pango::EllipsizeMode::End);
            }
            row.append(&button);
        }
    }
}
