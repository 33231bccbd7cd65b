//! The page that lists a board's games, sorted and filtered.

use std::cell::{Cell, OnceCell, RefCell};

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::filters::{self, Filters};
use super::game_list::GameList;
use crate::animation::Timer;
use crate::app::history::{Entry, GameId, Player};
use crate::app::query::{Order, Query, Results, Selection};
use crate::app::statistics::Report;
use crate::i18n::{tr, trn};
use crate::ui::compat::accessible;

/// The margins, padding and spacing of the panel of filters.
const PANEL_FRAME: i32 = 66;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/a2644375/Minesweeper/ui/statistics-games-page.ui")]
    pub struct GamesPage {
        /// The query of the games on show.
        pub(super) query: Cell<Query>,
        pub(super) players: RefCell<Vec<Player>>,
        pub(super) on_query: OnceCell<Box<dyn Fn(Query)>>,
        pub(super) filters: OnceCell<Filters>,
        /// Changes that come together share one run of the query.
        pub(super) next_run: Timer,
        pub(super) next_arrangement: Timer,
        #[template_child]
        pub(super) panel: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) count: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) order: TemplateChild<adw::Bin>,
        #[template_child]
        pub(super) toggle: TemplateChild<gtk::ToggleButton>,
        #[template_child]
        pub(super) choices: TemplateChild<gtk::Grid>,
        #[template_child]
        pub(super) ranges: TemplateChild<gtk::Grid>,
        #[template_child]
        pub(super) states: TemplateChild<gtk::Stack>,
        #[template_child]
        pub(super) list: TemplateChild<GameList>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for GamesPage {
        const NAME: &str = "MinesweeperGamesPage";
        type Type = super::GamesPage;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.bind_template_instance_callbacks();
            class.install_action("games.clear", None, |page, _, _| page.clear());
            class.install_action("games.all", None, |page, _, _| {
                page.clear();
                page.filters().results.choose(Results::All);
            });
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for GamesPage {}

    impl WidgetImpl for GamesPage {
        /// The controls are built when they are first shown, so that the window opens sooner.
        fn map(&self) {
            self.obj().filters();
            self.parent_map();
        }
    }

    impl BinImpl for GamesPage {}
}

glib::wrapper! {
    pub struct GamesPage(ObjectSubclass<imp::GamesPage>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Buildable, gtk::ConstraintTarget;
}

#[gtk::template_callbacks]
impl GamesPage {
    pub(super) fn connect_query(&self, on_query: impl Fn(Query) + 'static) {
        self.imp().on_query.get_or_init(|| Box::new(on_query));
    }

    /// `games` are those that `query` picks out of the report.
    pub(super) fn present(&self, games: Selection, query: Query, report: &Report) {
        let imp = self.imp();
        self.present_count(games.count(), query, report.listing.entries.len());
        imp.players.replace(report.players.clone());
        imp.list.name_players(&report.players);
        if let Some(filters) = imp.filters.get() {
            filters.offer_players(&report.players);
            filters.period.present(query.period);
        }
        match self.imp().query.replace(query) == query {
            true => self.imp().list.present(games),
            false => self.imp().list.start_over(games, &list_name(query.order)),
        }
    }

    pub(super) fn find(&self, id: GameId) -> Option<Entry> {
        self.imp().list.find(id)
    }

    pub(super) fn toggle_filters(&self) {
        let toggle = &self.imp().toggle;
        toggle.set_active(!toggle.is_active());
        match toggle.is_active() {
            true => self.filters().grab_focus(),
            false => _ = toggle.grab_focus(),
        }
    }

    /// The two halves of the filters stand side by side where there is room.
    #[template_callback]
    fn arrange(&self) {
        let imp = self.imp();
        let halves = [&imp.choices, &imp.ranges].map(|half| half.preferred_size().1.width());
        let has_room = halves.iter().sum::<i32>() + PANEL_FRAME <= self.width();
        imp.panel.set_orientation(match has_room {
            true => gtk::Orientation::Horizontal,
            false => gtk::Orientation::Vertical,
        });
    }

    /// A layout must not change while it is allocated.
    #[template_callback]
    fn arrange_soon(&self) {
        let page = self.downgrade();
        self.imp()
            .next_arrangement
            .after(Default::default(), move || {
                page.upgrade().inspect(Self::arrange);
            });
    }

    fn clear(&self) {
        self.filters().clear();
        // The button that has the focus is about to go.
        match self.imp().toggle.is_active() {
            true => self.filters().grab_focus(),
            false => _ = self.imp().toggle.grab_focus(),
        }
    }

    fn filters(&self) -> &Filters {
        let imp = self.imp();
        imp.filters.get_or_init(|| {
            let filters = Filters::new(&imp.choices, &imp.ranges);
            filters.offer_players(&imp.players.borrow());
            filters.period.present(imp.query.get().period);
            imp.order.set_child(Some(&filters.order.widget));
            let page = self.downgrade();
            filters.connect_changed(move || {
                page.upgrade().inspect(Self::follow_filters_soon);
            });
            filters
        })
    }

    fn follow_filters_soon(&self) {
        let page = self.downgrade();
        self.imp().next_run.after(Default::default(), move || {
            page.upgrade().inspect(Self::follow_filters);
        });
    }

    fn follow_filters(&self) {
        let query = self.filters().query();
        if let Some(on_query) = self
            .imp()
            .on_query
            .get()
            .filter(|_| self.imp().query.get() != query)
        {
            on_query(query);
        }
    }

    fn present_count(&self, found: usize, query: Query, all: usize) {
        let imp = self.imp();
        let count = match found < all {
            true => trn!(
                "{found} of {n} game",
                "{found} of {n} games",
                all,
                found = found
            ),
            false => trn!("{n} game", "{n} games", all),
        };
        imp.count.set_label(&count);
        accessible::set_description(&*imp.toggle, &count);
        // Filters that are folded away must not be forgotten.
        match query.filters() {
            true => imp.toggle.add_css_class("accent"),
            false => imp.toggle.remove_css_class("accent"),
        }
        self.action_set_enabled("games.clear", query.filters());
        imp.states
            .set_visible_child_name(if found > 0 { "list" } else { "none" });
    }
}

fn list_name(order: Order) -> String {
    let mut others = filters::orders()
        .into_iter()
        .filter(|(other, _)| *other != Order::Newest);
    match others.find(|(other, _)| *other == order) {
        // Translators: What a screen reader calls the list, as in “Games: Shortest Time”.
        Some((_, name)) => tr!("Games: {order}", order = name),
        None => tr!("Games, newest first"),
    }
}
