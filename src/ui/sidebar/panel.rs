//! The place beside the board where a [`Note`] shows. No dialog ever covers the board for one.

use std::cell::{Cell, RefCell};

use adw::prelude::*;
use gtk::subclass::prelude::*;

use super::columns::Columns;
use super::note::{Note, Tone};
use super::proof::ProofView;
use super::scroller::Scroller;
use super::{figure_tiles, notes, offers};
use crate::model::GameModel;
use crate::ui::actions::WindowAction;
use crate::ui::compat;
use crate::wording::terms::Term;

/// With less height than this, the card is packed tight.
const ROOMY_HEIGHT: i32 = 300;
/// The longest headline that fits at its full size, as in `10:00.000`.
const SHORT_HEADLINE: usize = 9;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/a2644375/Minesweeper/ui/panel.ui")]
    pub struct Panel {
        #[template_child]
        pub(super) card: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) scroller: TemplateChild<Scroller>,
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
        pub(super) is_low: Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Panel {
        const NAME: &str = "MinesweeperPanel";
        type Type = super::Panel;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            Columns::ensure_type();
            class.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for Panel {}

    impl WidgetImpl for Panel {
        fn snapshot(&self, snapshot: &gtk::Snapshot) {
            compat::repaint_whole(self.obj().upcast_ref(), snapshot);
            self.parent_snapshot(snapshot);
        }
    }

    impl BoxImpl for Panel {}
}

glib::wrapper! {
    pub struct Panel(ObjectSubclass<imp::Panel>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

impl Panel {
    pub fn bind(&self, model: &GameModel) {
        model.bind(
            &["situation", "walkthrough", "follows-hint", "shows-figures"],
            self,
            |panel, model| panel.show_note(notes::of(model)),
        );
    }

    /// The offer that goes on.
    pub fn last_offer(&self) -> Option<gtk::Widget> {
        self.imp().offers.last_child()
    }

    /// To be told of its height during a layout, which it leaves alone.
    pub fn follow_height(&self, height: i32) {
        let is_low = height < ROOMY_HEIGHT;
        if self.imp().is_low.replace(is_low) != is_low {
            let panel = self.clone();
            glib::idle_add_local_once(move || panel.pack());
        }
    }

    /// A tight card has the buttons that unfold it beside its title, where they never scroll away.
    fn pack(&self) {
        let (imp, note) = (self.imp(), self.imp().shown.borrow().clone());
        // All the figures fit a column only so. A loss has two buttons, and no room for them there.
        let is_full = !note.has_reason && !unfolded_figures(&note).is_empty();
        let is_tight = imp.is_low.get() || is_full;
        let home = if is_tight {
            &imp.title_row
        } else {
            &imp.summary
        };
        if imp.folds.parent().as_ref() != Some(home.upcast_ref()) {
            move_with_focus(&*imp.folds, home);
        }
        let room = if is_tight { "tight" } else { "roomy" };
        imp.card
            .set_css_classes(&[classes(note.tone), &[room]].concat());
        let (align, xalign, justification) = match note.tone {
            Tone::Win | Tone::SavedGame if !is_tight => {
                (gtk::Align::Center, 0.5, gtk::Justification::Center)
            }
            _ => (gtk::Align::Fill, 0.0, gtk::Justification::Left),
        };
        for label in [&imp.title, &imp.headline, &imp.text, &imp.footnote] {
            label.set_xalign(xalign);
            label.set_justify(justification);
        }
        imp.title_row.set_halign(align);
        imp.folds.set_halign(align);
        let has_summary = std::iter::successors(imp.summary.first_child(), WidgetExt::next_sibling)
            .any(|part| part.get_visible());
        let has_body = has_summary || imp.details.get_visible();
        imp.summary.set_visible(has_summary);
        imp.scroller.set_visible(has_body);
    }

    fn show_note(&self, note: Note) {
        let imp = self.imp();
        let old = imp.shown.replace(note.clone());
        if old == note {
            return;
        }
        self.show_summary(&note);
        self.show_details(&note, &old);
        offers::show(&imp.offers, &note, &old);
        self.pack();
        self.scroll_to_news(&note, &old);
    }

    fn show_summary(&self, note: &Note) {
        let imp = self.imp();
        show_text(&imp.title, &note.title);
        show_text(&imp.headline, &note.headline);
        show_text(&imp.text, &note.text);
        show_text(&imp.footnote, &note.footnote);
        match note.headline.chars().count() > SHORT_HEADLINE {
            true => imp.headline.add_css_class("long"),
            false => imp.headline.remove_css_class("long"),
        }
        imp.title_row.set_visible(!note.title.is_empty());
        imp.trophy.set_visible(note.tone == Tone::SavedGame);
        imp.folds
            .set_visible(note.has_reason || !note.figures.is_empty());
        imp.why.set_visible(note.has_reason);
        imp.more.set_visible(!note.figures.is_empty());
    }

    fn show_details(&self, note: &Note, old: &Note) {
        let (imp, figures) = (self.imp(), unfolded_figures(note));
        show_text(&imp.reason, &note.reason);
        figure_tiles::show(&imp.figures, figures, unfolded_figures(old));
        imp.figures.set_visible(!figures.is_empty());
        imp.details
            .set_visible(!figures.is_empty() || note.is_explained());
        imp.proof.set_visible(note.walkthrough.is_some());
        if let Some(walkthrough) = &note.walkthrough {
            imp.proof.show_reading(walkthrough);
            let mut actions = note.offers.iter().map(|offer| offer.1);
            imp.proof
                .show_arrows(!actions.any(|action| action == WindowAction::PreviousLine));
        }
    }

    /// What the player has just unfolded, or turned to, comes into view.
    fn scroll_to_news(&self, note: &Note, old: &Note) {
        let (imp, is_same) = (self.imp(), old.title == note.title);
        // A replay has a new title at every move, and its figures must not scroll away.
        let follows_figures =
            !unfolded_figures(old).is_empty() && old.offers == note.offers && !note.is_explained();
        if !is_same && !follows_figures {
            imp.scroller.rewind();
        }
        // An exercise's verdict is read before its proof.
        let may_turn = is_same || imp.folds.get_visible();
        if may_turn && note.walkthrough.is_some() && old.walkthrough != note.walkthrough {
            imp.scroller.reveal(&*imp.proof);
        } else if is_same && old.reason.is_empty() && !note.reason.is_empty() {
            imp.scroller.reveal(&*imp.reason);
        } else if is_same && unfolded_figures(old).len() < unfolded_figures(note).len() {
            // A column shows most of them, which is not worth scrolling the verdict away for.
            match imp.figures.first_child().filter(|_| !imp.is_low.get()) {
                Some(first) => imp.scroller.reveal(&first),
                None => imp.scroller.reveal(&*imp.figures),
            }
        }
    }
}

/// GTK takes the focus from a widget that is moved, and 4.8 logs a critical too.
fn move_with_focus(part: &impl IsA<gtk::Widget>, home: &gtk::Box) {
    let root = part.root();
    let focus = root.as_ref().and_then(RootExt::focus);
    let focus = focus.filter(|focus| focus.is_ancestor(part));
    if let Some(root) = root.filter(|_| focus.is_some()) {
        root.set_focus(gtk::Widget::NONE);
    }
    part.unparent();
    home.append(part);
    focus.inspect(|focus| _ = focus.grab_focus());
}

fn classes(tone: Tone) -> &'static [&'static str] {
    match tone {
        Tone::Bare => &["bare-note"],
        Tone::Card => &["note"],
        Tone::Win => &["note", "win"],
        Tone::SavedGame => &["note", "win", "record"],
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
