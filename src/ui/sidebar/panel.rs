//! The place beside the board where a [`Note`] shows. No dialog ever covers the board for one.

use std::cell::{Cell, RefCell};

use adw::prelude::*;
use gtk::subclass::prelude::*;

use super::columns::Columns;
use super::note::{Note, Tone};
use super::proof::ProofView;
use super::{figure_tiles, notes};
use crate::model::GameModel;
use crate::ui::actions::WindowAction;
use crate::ui::compat::accessible;
use crate::wording::terms::Term;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/a2644375/Minesweeper/ui/panel.ui")]
    pub(crate) struct Panel {
        #[template_child]
        pub(super) scroller: TemplateChild<gtk::ScrolledWindow>,
        #[template_child]
        pub(super) card: TemplateChild<Columns>,
        #[template_child]
        pub(super) summary: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) title_row: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) trophy: TemplateChild<gtk::Image>,
        #[template_child]
        pub(super) title: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) headline: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) text: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) footnote: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) folds: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) why: TemplateChild<gtk::ToggleButton>,
        #[template_child]
        pub(super) more: TemplateChild<gtk::ToggleButton>,
        #[template_child]
        pub(super) details: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) reason: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) proof: TemplateChild<ProofView>,
        #[template_child]
        pub(super) figures: TemplateChild<gtk::Grid>,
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
                move |range| scroller.set_focusable(range.upper() > range.page_size())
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
        model.bind(
            &["situation", "reading", "follows-hint", "shows-figures"],
            self,
            |panel, model| panel.show_note(notes::of(model)),
        );
    }

    /// The offer that goes on.
    pub(crate) fn last_offer(&self) -> Option<gtk::Widget> {
        self.imp().offers.last_child()
    }

    fn show_note(&self, note: Note) {
        let imp = self.imp();
        let old = imp.shown.replace(note.clone());
        if old == note {
            return;
        }
        let is_centred = matches!(note.tone, Tone::Win | Tone::Record);
        for (label, text) in [
            (&imp.title, &note.title),
            (&imp.headline, &note.headline),
            (&imp.text, &note.text),
            (&imp.footnote, &note.footnote),
        ] {
            show_text(label, text);
            label.set_xalign(if is_centred { 0.5 } else { 0.0 });
            label.set_justify(if is_centred {
                gtk::Justification::Center
            } else {
                gtk::Justification::Left
            });
        }
        if old.tone != note.tone {
            imp.card.set_css_classes(classes(note.tone));
        }
        for row in [&imp.title_row, &imp.folds] {
            row.set_halign(if is_centred {
                gtk::Align::Center
            } else {
                gtk::Align::Start
            });
        }
        imp.title_row.set_visible(!note.title.is_empty());
        imp.trophy.set_visible(note.tone == Tone::Record);
        imp.folds
            .set_visible(note.has_reason || !note.figures.is_empty());
        imp.why.set_visible(note.has_reason);
        imp.more.set_visible(!note.figures.is_empty());
        show_text(&imp.reason, &note.reason);
        let (figures, old_figures) = (unfolded_figures(&note), unfolded_figures(&old));
        figure_tiles::show(&imp.figures, figures, old_figures);
        imp.figures.set_visible(!figures.is_empty());
        imp.details
            .set_visible(!figures.is_empty() || note.is_explained());
        self.show_proof(&note);
        if old.offers != note.offers {
            self.show_offers(&note.offers);
        }
        if let Some(last) = self.last_offer() {
            let (class, other) = match note.suggests_last_offer {
                true => ("suggested-action", "flat"),
                false => ("flat", "suggested-action"),
            };
            last.add_css_class(class);
            last.remove_css_class(other);
        }
        if old.title != note.title {
            imp.scroller.vadjustment().set_value(0.0);
        }
        let has_unfolded = old.title == note.title
            && (note.has_reason && !old.is_explained() && note.is_explained()
                || old_figures.len() < figures.len());
        let has_turned = note.reading.is_some() && old.reading != note.reading;
        if has_unfolded || has_turned && imp.folds.is_visible() {
            self.scroll_to_details();
        }
    }

    fn show_proof(&self, note: &Note) {
        let imp = self.imp();
        let is_alone = note.reading.is_some() && note.title.is_empty() && note.text.is_empty();
        imp.summary.set_visible(!is_alone);
        imp.proof.set_visible(note.reading.is_some());
        if let Some(reading) = &note.reading {
            imp.proof.show_reading(reading);
            let mut actions = note.offers.iter().map(|offer| offer.1);
            imp.proof
                .show_arrows(!actions.any(|action| action == WindowAction::PreviousLine));
        }
    }

    /// Scrolls no further than to the buttons that fold them again.
    fn scroll_to_details(&self) {
        // A tick comes before its frame is laid out, and a new scrollbar has it laid out again.
        let ticks_left = Cell::new(4);
        self.add_tick_callback(move |panel, _| {
            let (range, folds) = (panel.imp().scroller.vadjustment(), &panel.imp().folds);
            range.set_value(folds.allocation().y().into());
            ticks_left.update(|left| left - 1);
            (ticks_left.get() > 0).into()
        });
    }

    /// The buttons are reused from the end, so the one that goes on keeps the pointer and the focus.
    fn show_offers(&self, offers: &[(String, WindowAction)]) {
        let row = &self.imp().offers;
        let mut buttons = std::iter::successors(row.last_child(), WidgetExt::prev_sibling)
            .filter_map(|child| child.downcast::<gtk::Button>().ok())
            .collect::<Vec<_>>()
            .into_iter();
        for (label, action) in offers.iter().rev() {
            let button = buttons.next().unwrap_or_else(|| {
                let button = gtk::Button::builder()
                    .focus_on_click(false)
                    .css_classes(["flat"])
                    .build();
                row.prepend(&button);
                button
            });
            button.set_child(Some(&offer_content(label, *action, offers.len())));
            button.set_action_name(Some(action.name()));
            accessible::name_button(&button, label);
        }
        buttons.for_each(|button| row.remove(&button));
    }
}

fn classes(tone: Tone) -> &'static [&'static str] {
    match tone {
        Tone::Bare => &["bare-note"],
        Tone::Card => &["note"],
        Tone::Win => &["note", "win"],
        Tone::Record => &["note", "win", "record"],
    }
}

fn unfolded_figures(note: &Note) -> &[Term] {
    if note.shows_figures {
        &note.figures
    } else {
        &[]
    }
}

fn show_text(label: &gtk::Label, text: &str) {
    label.set_visible(!text.is_empty());
    label.set_label(text);
}

fn offer_content(label: &str, action: WindowAction, of_how_many: usize) -> gtk::Box {
    let content = gtk::Box::builder()
        .spacing(6)
        .halign(gtk::Align::Center)
        .build();
    let icon = match action {
        WindowAction::Undo => Some("game-undo-symbolic"),
        WindowAction::Hint => Some("game-hint-symbolic"),
        _ => None,
    };
    if let Some(icon) = icon.filter(|_| of_how_many < 3) {
        let image = gtk::Image::builder().icon_name(icon);
        content.append(
            &image
                .accessible_role(gtk::AccessibleRole::Presentation)
                .build(),
        );
    }
    // A long translation is cut short, so that the board keeps its place.
    let text = gtk::Label::builder().label(label);
    content.append(&text.ellipsize(gtk::pango::EllipsizeMode::End).build());
    content
}
