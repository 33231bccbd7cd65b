//! The place beside the board where a [`Note`] shows, and the messages. Neither covers a cell.

use std::cell::{Cell, OnceCell, RefCell};

use adw::prelude::*;
use glib::clone;
use gtk::Align;
use gtk::subclass::prelude::*;

use super::note::{Note, Tone};
use super::proof::ProofView;
use super::{figure_tiles, notes, offers};
use crate::app::Situation;
use crate::model::GameModel;
use crate::ui::actions::WindowAction;
use crate::ui::compat;
use crate::ui::layout::{self, Columns, Rows, Scroller, WIDEST_ROW, heights};
use crate::ui::messages::Messages;
use crate::ui::race;
use crate::wording::boards;

/// With less height than this, the card is packed tight.
const ROOMY_HEIGHT: i32 = 300;
/// The longest headline that fits at its full size, as in `10:00.000`.
const SHORT_HEADLINE: usize = 9;
/// Longer words under the board may take three lines, which read better from the left.
const SHORT_TILE: usize = 56;
const GAP: i32 = 6;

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
        pub(super) heading: TemplateChild<Rows>,
        #[template_child]
        pub(super) title_box: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) close: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) columns: TemplateChild<Columns>,
        #[template_child]
        pub(super) message_slot: TemplateChild<adw::Bin>,
        #[template_child]
        pub(super) messages: TemplateChild<Messages>,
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
        pub(super) duel: TemplateChild<adw::Bin>,
        #[template_child]
        pub(super) progress: TemplateChild<adw::Bin>,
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
        pub(super) figures: TemplateChild<Rows>,
        #[template_child]
        pub(super) offers: TemplateChild<Rows>,
        /// Made for the first proof, which keeps it out of the launch.
        pub(super) proof: OnceCell<ProofView>,
        pub(super) shown: RefCell<Note>,
        /// What the rule promises. Under the board, it stands in for a note that is empty.
        pub(super) promise: RefCell<String>,
        pub(super) is_low: Cell<bool>,
        pub(super) is_under: Cell<bool>,
        pub(super) asks_for_room: Cell<bool>,
        /// Where a note and a message do not both fit, the newer shows.
        pub(super) note_is_newer: Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Panel {
        const NAME: &str = "MinesweeperPanel";
        type Type = super::Panel;
        type ParentType = gtk::Widget;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for Panel {
        fn dispose(&self) {
            layout::remove_children(&*self.obj());
        }
    }

    impl WidgetImpl for Panel {
        /// It takes what it is given: see [`super::Panel::wanted_height`].
        fn measure(&self, _: gtk::Orientation, _: i32) -> (i32, i32, i32, i32) {
            (0, 0, -1, -1)
        }

        fn size_allocate(&self, width: i32, height: i32, _baseline: i32) {
            let across = |y, height| gtk::Allocation::new(0, y, width, height);
            let row = width.min(WIDEST_ROW);
            let offers = heights(&*self.offers, row).1;
            let area = gtk::Allocation::new((width - row) / 2, height - offers, row, offers);
            layout::place(&*self.offers, area, width);

            let room = height - offers - GAP;
            let (least, note) = heights(&*self.card, width);
            let mut message = heights(&*self.message_slot, width).1.min(room);
            let left = room - message - if message > 0 { GAP } else { 0 };
            // Under the board the note fills its place, and a quiet one makes way for a message.
            let is_quiet = self.shown.borrow().tone == Tone::Bare;
            let needed = match (self.is_under.get(), is_quiet) {
                (true, true) => room,
                (false, false) => note.min(least.max(room / 2)),
                _ => note,
            };
            let shows_both = message == 0 || needed <= left;
            let shows_note = shows_both || self.note_is_newer.get() && !is_quiet;
            let shows_message = shows_both || !shows_note;
            let room_for_note = if shows_both { left } else { room };
            if !shows_note && self.is_under.get() {
                message = room;
            }
            self.card.set_child_visible(shows_note);
            self.message_slot.set_child_visible(shows_message);
            if shows_note {
                let wanted = if self.is_under.get() { room } else { note };
                layout::place(&*self.card, across(0, wanted.min(room_for_note)), width);
            }
            if shows_message {
                layout::place(&*self.message_slot, across(room - message, message), width);
            }
        }

        fn snapshot(&self, snapshot: &gtk::Snapshot) {
            compat::repaint_whole(self.obj().upcast_ref(), snapshot);
            self.parent_snapshot(snapshot);
        }
    }
}

glib::wrapper! {
    pub struct Panel(ObjectSubclass<imp::Panel>)
        @extends gtk::Widget,
        @implements gtk::Buildable, gtk::ConstraintTarget;
}

impl Panel {
    pub fn bind(&self, model: &GameModel) {
        let names = [
            "situation",
            "rules",
            "walkthrough",
            "follows-hint",
            "shows-figures",
            "daily",
            "rival",
            "calendar",
        ];
        model.bind(&names, self, |panel, model| {
            let (imp, note) = (panel.imp(), notes::of(model));
            // Not for what goes at the first click, nor for a replay's note, which never rests.
            let is_passing = matches!(
                model.situation().0,
                Situation::Welcome | Situation::Ready { .. } | Situation::Replay(_)
            );
            let asks_for_room = note.tone != Tone::Bare && !is_passing;
            imp.asks_for_room.set(asks_for_room);
            if *imp.shown.borrow() != note {
                imp.note_is_newer.set(asks_for_room && panel.is_mapped());
            }
            imp.promise.replace(boards::promise(model.rules().0));
            panel.show_note(note);
        });
        self.messages().connect_news(clone!(
            #[weak(rename_to = panel)]
            self,
            move || {
                panel.imp().note_is_newer.set(false);
                panel.queue_allocate();
            }
        ));
        compat::accessible::name_icon_buttons(&*self.imp().close);
    }

    pub(in crate::ui) fn messages(&self) -> &Messages {
        &self.imp().messages
    }

    /// Moves the messages to `other` while the panel is out of sight, or else back.
    pub fn lend_messages(&self, other: Option<&adw::Bin>) {
        let holder = self.messages().parent().and_downcast::<adw::Bin>();
        holder.inspect(|holder| holder.set_child(gtk::Widget::NONE));
        let home = other.unwrap_or(&self.imp().message_slot);
        home.set_child(Some(self.messages()));
    }

    /// Whether a board above it should give way to a long note. It never does to a message.
    pub fn asks_for_room(&self) -> bool {
        self.imp().asks_for_room.get()
    }

    pub fn wanted_height(&self, width: i32) -> i32 {
        let imp = self.imp();
        let offers = heights(&*imp.offers, width.min(WIDEST_ROW)).1;
        match self.asks_for_room() {
            true => heights(&*imp.card, width).1 + GAP + offers,
            false => 0,
        }
    }

    /// The offer that goes on.
    pub fn last_offer(&self) -> Option<gtk::Widget> {
        self.imp().offers.last_child()
    }

    /// To be told of its place during a layout, which it leaves alone.
    pub fn follow_place(&self, height: i32, is_under: bool) {
        let (imp, is_low) = (self.imp(), is_under || height < ROOMY_HEIGHT);
        if (imp.is_low.replace(is_low), imp.is_under.replace(is_under)) != (is_low, is_under) {
            let panel = self.clone();
            glib::idle_add_local_once(move || panel.pack());
        }
    }

    /// The buttons that unfold a card stand beside its title, where they never scroll away.
    /// Only a loss in a column has its two under the verdict.
    fn pack(&self) {
        let (imp, note) = (self.imp(), self.imp().shown.borrow().clone());
        // All the figures fit a column only so.
        let is_full = !note.has_reason && note.shows_figures && !note.figures.is_empty();
        let is_tight = imp.is_low.get() || is_full;
        let folds_in_title = imp.is_low.get() || !note.has_reason;
        let home: &gtk::Widget = match folds_in_title {
            true => imp.heading.upcast_ref(),
            false => imp.summary.upcast_ref(),
        };
        if imp.folds.parent().as_ref() != Some(home) {
            move_with_focus(&*imp.folds, home);
        }
        let is_tile = imp.is_under.get() && note.tone == Tone::Bare;
        match is_tile && note.footnote.is_empty() {
            true => show_text(&imp.footnote, &imp.promise.borrow()),
            false => show_text(&imp.footnote, &note.footnote),
        }
        let room = if is_tight { "tight" } else { "roomy" };
        let tone = if is_tile { Tone::Card } else { note.tone };
        imp.card.set_css_classes(&[classes(tone), &[room]].concat());
        let is_centred = is_tile && imp.footnote.text().chars().count() <= SHORT_TILE
            || !is_tight && note.tone == Tone::Win && note.figures.is_empty();
        let (align, xalign, justification) = match is_centred {
            true => (Align::Center, 0.5, gtk::Justification::Center),
            false => (Align::Fill, 0.0, gtk::Justification::Left),
        };
        for label in [&imp.title, &imp.headline, &imp.text, &imp.footnote] {
            label.set_xalign(xalign);
            label.set_justify(justification);
        }
        match imp.is_low.get() && is_full {
            true => imp.headline.add_css_class("crowded"),
            false => imp.headline.remove_css_class("crowded"),
        }
        imp.title_box.set_halign(align);
        imp.columns
            .set_stacked(note.shows_figures && !note.figures.is_empty());
        imp.folds
            .set_halign(if folds_in_title { Align::End } else { align });
        imp.columns
            .set_valign(if is_tile { Align::Center } else { Align::Start });
        let has_summary = layout::children(&*imp.summary).any(|part| part.get_visible());
        let has_body = has_summary || imp.details.get_visible();
        imp.summary.set_visible(has_summary);
        imp.scroller.set_visible(has_body);
        // Its own size never changes, so nothing else tells the arrangement.
        self.queue_resize();
    }

    fn show_note(&self, note: Note) {
        let imp = self.imp();
        let old = imp.shown.replace(note.clone());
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
        // So large a time had better part from its unit than break among its digits.
        imp.headline.set_attributes(None);
        show_text(&imp.text, &note.text);
        match note.headline.chars().count() > SHORT_HEADLINE {
            true => imp.headline.add_css_class("long"),
            false => imp.headline.remove_css_class("long"),
        }
        imp.title_row.set_visible(!note.title.is_empty());
        imp.trophy.set_visible(note.tone == Tone::Record);
        imp.folds
            .set_visible(note.has_reason || !note.figures.is_empty());
        imp.close.set_visible(note.is_closable);
        imp.why.set_visible(note.has_reason);
        imp.more.set_visible(!note.figures.is_empty());
    }

    fn show_details(&self, note: &Note, old: &Note) {
        let (imp, figures) = (self.imp(), note.shown_figures());
        show_text(&imp.reason, &note.reason);
        figure_tiles::show(&imp.figures, figures, old.shown_figures());
        imp.figures.set_visible(!figures.is_empty());
        imp.details
            .set_visible(!figures.is_empty() || note.is_explained() || note.duel.is_some());
        if note.duel != old.duel {
            imp.duel
                .set_child(note.duel.as_ref().map(race::result::table).as_ref());
            imp.progress
                .set_child(note.duel.as_ref().map(race::result::plot).as_ref());
            imp.duel.set_visible(note.duel.is_some());
            imp.progress.set_visible(note.duel.is_some());
        }
        (imp.proof.get()).inspect(|proof| proof.set_visible(note.walkthrough.is_some()));
        if let Some(walkthrough) = &note.walkthrough {
            let (proof, mut actions) = (self.proof(), note.offers.iter().map(|offer| offer.1));
            proof.show_reading(walkthrough);
            proof.show_arrows(!actions.any(|action| action == WindowAction::PreviousLine));
            proof.show_close(note.is_closable);
        }
    }

    fn proof(&self) -> &ProofView {
        self.imp().proof.get_or_init(|| {
            let proof = glib::Object::new();
            self.imp().details.prepend(&proof);
            proof
        })
    }

    /// What the player has just unfolded, or turned to, comes into view.
    fn scroll_to_news(&self, note: &Note, old: &Note) {
        let (imp, is_same) = (self.imp(), old.title == note.title);
        // A replay has a new title at every move, and its figures must not scroll away.
        let follows_figures =
            old.shows_figures && old.offers == note.offers && !note.is_explained();
        if !is_same && !follows_figures {
            imp.scroller.rewind();
        }
        // An exercise's verdict is read before its proof.
        let may_turn = is_same || imp.folds.get_visible();
        if may_turn && note.walkthrough.is_some() && old.walkthrough != note.walkthrough {
            imp.scroller.reveal(&self.proof().news());
        } else if is_same && old.reason.is_empty() && !note.reason.is_empty() {
            imp.scroller.reveal(&*imp.reason);
        } else if is_same && note.shows_figures && !old.shows_figures {
            // A column shows most of them, which is not worth scrolling the verdict away for.
            match imp.figures.first_child().filter(|_| !imp.is_low.get()) {
                Some(first) => imp.scroller.reveal(&first),
                None => imp.scroller.reveal(&*imp.figures),
            }
        }
    }
}

/// GTK takes the focus from a widget that is moved, and 4.8 logs a critical too.
fn move_with_focus(part: &impl IsA<gtk::Widget>, home: &gtk::Widget) {
    let root = part.root();
    let focus = root.as_ref().and_then(RootExt::focus);
    let focus = focus.filter(|focus| focus.is_ancestor(part));
    if let Some(root) = root.filter(|_| focus.is_some()) {
        root.set_focus(gtk::Widget::NONE);
    }
    part.unparent();
    part.set_parent(home);
    focus.inspect(|focus| _ = focus.grab_focus());
}

fn classes(tone: Tone) -> &'static [&'static str] {
    match tone {
        Tone::Bare => &["bare-note"],
        Tone::Card => &["note"],
        Tone::Win => &["note", "win"],
        Tone::Record => &["note", "win", "record"],
    }
}

fn show_text(label: &gtk::Label, text: &str) {
    label.set_visible(!text.is_empty());
    layout::set_prose(label, text);
}
