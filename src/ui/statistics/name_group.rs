//! The names of the imported games, with a check mark for each that is the user's.

use std::cell::{Cell, RefCell};
use std::sync::Arc;

use adw::prelude::*;
use adw::subclass::prelude::*;

use crate::app::history::{Player, PlayerId};
use crate::app::statistics::Report;
use crate::i18n::trn;
use crate::ui::compat::accessible;
use crate::wording::import;

/// A ranking site's archive has thousands of names. The rarer ones are found by searching.
const MOST_ROWS: usize = 30;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/a2644375/Minesweeper/ui/statistics-name-group.ui")]
    pub struct NameGroup {
        pub(super) report: RefCell<Option<Arc<Report>>>,
        /// What the rows show: a name's id and its number of games.
        pub(super) rows: RefCell<Vec<((PlayerId, usize), gtk::CheckButton)>>,
        /// A mark that follows the history is no answer of the user's.
        pub(super) is_following: Cell<bool>,
        #[template_child]
        pub(super) search: TemplateChild<gtk::SearchEntry>,
        #[template_child]
        pub(super) list: TemplateChild<gtk::ListBox>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for NameGroup {
        const NAME: &str = "MinesweeperNameGroup";
        type Type = super::NameGroup;
        type ParentType = adw::PreferencesGroup;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.bind_template_instance_callbacks();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for NameGroup {}
    impl WidgetImpl for NameGroup {}
    impl PreferencesGroupImpl for NameGroup {}
}

glib::wrapper! {
    pub struct NameGroup(ObjectSubclass<imp::NameGroup>)
        @extends adw::PreferencesGroup, gtk::Widget,
        @implements gtk::Buildable, gtk::ConstraintTarget;
}

#[gtk::template_callbacks]
impl NameGroup {
    pub(super) fn present(&self, report: &Arc<Report>) {
        if self.imp().report.replace(Some(report.clone())).as_ref() != Some(report) {
            self.update();
        }
    }

    /// Some of the marks are only the default.
    pub(super) fn awaits_answer(&self) -> bool {
        let report = self.imp().report.borrow();
        (report.iter().flat_map(|it| &it.listing.players)).any(|it| !it.is_answered)
    }

    /// Keeps the rows, and so the focus, when only their marks change.
    #[template_callback]
    fn update(&self) {
        let imp = self.imp();
        let Some(report) = imp.report.borrow().clone() else {
            return;
        };
        let all = &report.listing.players;
        self.set_visible(!all.is_empty());
        imp.search.set_visible(all.len() > MOST_ROWS);
        let sought = Some(imp.search.text()).filter(|_| all.len() > MOST_ROWS);
        let sought = sought.unwrap_or_default().trim().to_lowercase();
        let found =
            (all.iter()).filter(|it| import::player(&it.name).to_lowercase().contains(&sought));
        let shown = (found.enumerate()).filter(|(place, it)| *place < MOST_ROWS || it.is_own);
        let shown = Vec::from_iter(shown.map(|(_, player)| player));
        let (mut rows, key) = (imp.rows.take(), |it: &Player| (it.id, it.games));
        if !(rows.iter().map(|row| row.0)).eq(shown.iter().map(|it| key(it))) {
            while let Some(row) = imp.list.row_at_index(0) {
                imp.list.remove(&row);
            }
            rows = shown.iter().map(|it| (key(it), self.add_row(it))).collect();
        }
        imp.list.set_visible(!rows.is_empty());
        imp.is_following.set(true);
        for ((_, check), player) in rows.iter().zip(shown) {
            check.set_active(player.is_own);
        }
        imp.is_following.set(false);
        imp.rows.replace(rows);
    }

    fn add_row(&self, player: &Player) -> gtk::CheckButton {
        let name = import::player(&player.name);
        let games = trn!("{n} game", "{n} games", player.games);
        let check = gtk::CheckButton::new();
        check.set_valign(gtk::Align::Center);
        let row = adw::ActionRow::builder()
            .use_markup(false)
            .activatable_widget(&check)
            .focusable(false)
            .build();
        // Only now is it certain to be taken as text.
        row.set_title(&name);
        row.add_prefix(&check);
        let count = gtk::Label::builder().label(&games);
        row.add_suffix(&count.css_classes(["dim-label", "numeric"]).build());
        self.imp().list.append(&row);
        accessible::name_button(&check, &format!("{name}, {games}"));
        let (group, id) = (self.downgrade(), player.id);
        check.connect_toggled(move |check| {
            if let Some(group) = group.upgrade().filter(|it| !it.imp().is_following.get()) {
                let answer = (id, check.is_active()).to_variant();
                // A group outside the dialog has nobody to tell.
                let _ = group.activate_action("import.claim", Some(&answer));
            }
        });
        check
    }
}
