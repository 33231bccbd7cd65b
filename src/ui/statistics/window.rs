//! The window itself: which board it shows, and what its actions do.

use std::cell::{Cell, OnceCell, RefCell};

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::gdk::{Key, ModifierType};

use super::board_picker::BoardPicker;
use super::commands;
use super::games_page::GamesPage;
use super::import_dialog::ImportDialog;
use super::measuring::Measuring;
use super::overview::Overview;
use super::report::{Report, with_history};
use crate::app::Command;
use crate::format::Content;
use crate::game::{Record, Rules};
use crate::i18n::{tr, trn};
use crate::replay::Recording;
use crate::storage::folders;
use crate::storage::history::{self, Deleted, GameId, HistoryError};
use crate::ui::compat;
use crate::ui::toasts::Toasts;
use crate::wording::{self};

/// Room that the first window leaves for panels on a low screen.
const SCREEN_MARGIN: i32 = 60;

type RequestHandler = Box<dyn Fn(Command)>;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/a2644375/Minesweeper/ui/statistics.ui")]
    pub struct StatisticsWindow {
        pub(super) on_request: OnceCell<RequestHandler>,
        /// The board to show. Until one is chosen, it is the one that was played last.
        pub(super) wanted: Cell<Option<Rules>>,
        pub(super) picker: OnceCell<BoardPicker>,
        pub(super) is_loading: Cell<bool>,
        pub(super) is_stale: Cell<bool>,
        /// The games that can be brought back, the next one last.
        pub(super) deleted: RefCell<Vec<Deleted>>,
        pub(super) notices: Toasts,
        #[template_child]
        pub(super) toasts: TemplateChild<adw::ToastOverlay>,
        #[template_child]
        pub(super) switcher: TemplateChild<adw::ViewSwitcher>,
        #[template_child]
        pub(super) board_bar: TemplateChild<gtk::Widget>,
        #[template_child]
        pub(super) boards: TemplateChild<gtk::DropDown>,
        #[template_child]
        pub(super) states: TemplateChild<gtk::Stack>,
        #[template_child]
        pub(super) empty: TemplateChild<adw::StatusPage>,
        #[template_child]
        pub(super) failure: TemplateChild<adw::StatusPage>,
        #[template_child]
        pub(super) unreadable: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) overview: TemplateChild<Overview>,
        #[template_child]
        pub(super) games: TemplateChild<GamesPage>,
        #[template_child]
        pub(super) measuring: TemplateChild<Measuring>,
        #[template_child]
        pub(super) pages: TemplateChild<adw::ViewStack>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for StatisticsWindow {
        const NAME: &str = "MinesweeperStatisticsWindow";
        type Type = super::StatisticsWindow;
        type ParentType = adw::Window;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            install_game_action(class, "statistics.watch", |window, id| {
                window.request(id, |record| {
                    Command::Open(Box::new(Content::Replay(Recording::from_record(record))))
                })
            });
            install_game_action(class, "statistics.retry", |window, id| {
                window.request(id, |record| Command::RetryStored(Box::new(record)))
            });
            install_game_action(class, "statistics.save", Self::Type::save);
            install_game_action(class, "statistics.delete", Self::Type::delete);
            class.install_action_async("statistics.undo", None, |window, _, _| window.undo());
            class.install_action_async("statistics.export", None, |window, _, _| window.export());
            class.install_action("statistics.refresh", None, |window, _, _| window.refresh());
            class.install_action("statistics.import", None, |window, _, _| window.import());
            class.install_action("statistics.filter", None, |window, _, _| {
                window.imp().pages.set_visible_child(&*window.imp().games);
                window.imp().games.toggle_filters();
            });
            let control = ModifierType::CONTROL_MASK;
            class.add_binding_action(Key::Escape, ModifierType::empty(), "window.close");
            class.add_binding_action(Key::z, control, "statistics.undo");
            class.add_binding_action(Key::e, control, "statistics.export");
            class.add_binding_action(Key::o, control, "statistics.import");
            class.add_binding_action(Key::f, control, "statistics.filter");
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    fn install_game_action<Work: Future<Output = ()> + 'static>(
        class: &mut <StatisticsWindow as ObjectSubclass>::Class,
        name: &str,
        act: fn(super::StatisticsWindow, GameId) -> Work,
    ) {
        class.install_action(name, Some(glib::VariantTy::INT64), move |window, _, id| {
            if let Some(id) = id.and_then(glib::Variant::get) {
                glib::spawn_future_local(act(window.clone(), id));
            }
        });
    }

    impl ObjectImpl for StatisticsWindow {}
    impl WidgetImpl for StatisticsWindow {}
    impl WindowImpl for StatisticsWindow {}
    impl AdwWindowImpl for StatisticsWindow {}
}

glib::wrapper! {
    pub struct StatisticsWindow(ObjectSubclass<imp::StatisticsWindow>)
        @extends adw::Window, gtk::Window, gtk::Widget,
        @implements gtk::Buildable, gtk::ConstraintTarget, gtk::Native, gtk::Root,
            gtk::ShortcutManager;
}

impl StatisticsWindow {
    pub fn new(parent: &gtk::Window, on_request: impl Fn(Command) + 'static) -> Self {
        let window: Self = glib::Object::new();
        window.set_transient_for(Some(parent));
        window.imp().on_request.get_or_init(|| Box::new(on_request));
        window.action_set_enabled("statistics.export", false);
        compat::accessible::name_pages(&window.imp().pages);
        window.fit_screen_of(parent);
        window.refresh();
        window
    }

    pub fn select(&self, rules: Rules) {
        self.imp().wanted.set(Some(rules));
        self.refresh();
    }

    /// Reads the history again. Calls that come during a load share the next one.
    pub fn refresh(&self) {
        self.imp().is_stale.set(true);
        if !self.imp().is_loading.replace(true) {
            glib::spawn_future_local(Self::load_until_fresh(self.downgrade()));
        }
    }

    /// Holds no window while it waits, so that a closed one is gone at once.
    async fn load_until_fresh(window: glib::WeakRef<Self>) -> Option<()> {
        while window.upgrade()?.imp().is_stale.replace(false) {
            let wanted = window.upgrade()?.imp().wanted.get();
            let loaded = Report::load(wanted).await;
            let window = window.upgrade()?;
            match loaded {
                _ if window.imp().is_stale.get() => {}
                Ok(report) => window.present_report(report),
                Err(error) => window.present_failure(&error),
            }
        }
        window.upgrade()?.imp().is_loading.set(false);
        Some(())
    }

    fn picker(&self) -> &BoardPicker {
        let window = self.downgrade();
        self.imp().picker.get_or_init(|| {
            BoardPicker::new(&self.imp().boards, move |chosen| {
                if let Some(window) = window.upgrade() {
                    window.select(chosen);
                }
            })
        })
    }

    fn fit_screen_of(&self, parent: &gtk::Window) {
        let monitor_of = |surface| WidgetExt::display(parent).monitor_at_surface(&surface);
        if let Some(screen) = parent.surface().and_then(monitor_of).map(|m| m.geometry()) {
            let (width, height) = self.default_size();
            self.set_default_size(
                width.min(screen.width()),
                height.min(screen.height() - SCREEN_MARGIN),
            );
        }
    }

    fn present_report(&self, report: Report) {
        let (imp, listing) = (self.imp(), report.listing);
        let has_games = !listing.entries.is_empty();
        let has_history = has_games || listing.all_rules.len() > 1;
        if has_history {
            imp.wanted.set(Some(listing.rules));
        }
        self.picker().present(listing.all_rules, listing.rules);
        imp.empty.set_title(&match has_history {
            true => tr!("No Games on This Board"),
            false => tr!("No Games Yet"),
        });
        imp.unreadable.set_visible(listing.unreadable > 0);
        imp.unreadable.set_label(&trn!(
            "{count} damaged game is left out",
            "{count} damaged games are left out",
            listing.unreadable,
            count = listing.unreadable,
        ));
        imp.overview
            .present(&report.summary, report.times, report.speeds);
        imp.games.present(listing.entries);
        let window = self.downgrade();
        imp.measuring.ensure(listing.unmeasured, move || {
            window.upgrade().inspect(Self::refresh);
        });
        self.enter(if has_games { "games" } else { "empty" }, has_history);
    }

    fn present_failure(&self, error: &HistoryError) {
        let path = folders::history_file();
        let lines = [
            wording::history::error(error),
            wording::history::remedy(error),
            glib::filename_display_name(path).into(),
        ];
        let [cause, remedy, path] = lines.map(|line| glib::markup_escape_text(&line));
        let markup = format!("<b>{cause}</b>\n{remedy}\n\n<small>{path}</small>");
        self.imp().failure.set_description(Some(&markup));
        self.imp().unreadable.set_visible(false);
        self.enter("failure", false);
    }

    fn enter(&self, state: &str, has_history: bool) {
        let imp = self.imp();
        let is_first = imp.states.visible_child_name().as_deref() == Some("loading");
        imp.states.set_visible_child_name(state);
        imp.switcher.set_visible(state == "games");
        imp.board_bar.set_visible(has_history);
        self.action_set_enabled("statistics.export", has_history);
        self.action_set_enabled("statistics.filter", state == "games");
        if is_first && has_history {
            imp.boards.grab_focus();
        }
    }

    async fn request(self, id: GameId, request: fn(Record) -> Command) {
        let replay = with_history(move |path| history::replay(path, id)).await;
        match (replay, self.imp().on_request.get()) {
            (Ok(record), Some(on_request)) => on_request(request(record)),
            (Ok(_), None) => {}
            (Err(error), _) => self.report_error(&error),
        }
    }

    async fn save(self, id: GameId) {
        if let Some(entry) = self.imp().games.find(id)
            && let Some(notice) = commands::save_game(self.upcast_ref(), entry).await
        {
            self.tell(&notice);
        }
    }

    async fn export(self) {
        if let Some(notice) = commands::export(self.upcast_ref()).await {
            self.tell(&notice);
        }
    }

    fn import(&self) {
        let window = self.downgrade();
        let dialog = ImportDialog::new(self.upcast_ref(), move |boards| {
            window
                .upgrade()
                .inspect(|window| window.show_one_of(boards));
        });
        dialog.present();
    }

    /// Goes to the first of the boards, unless one of them is on show.
    fn show_one_of(&self, boards: &[Rules]) {
        let is_shown = |rules: &Rules| self.imp().wanted.get() == Some(*rules);
        match boards.first() {
            Some(&first) if !boards.iter().any(is_shown) => self.select(first),
            _ => self.refresh(),
        }
    }

    async fn delete(self, id: GameId) {
        match with_history(move |path| history::delete(path, id)).await {
            Ok(deleted) => {
                self.imp().deleted.borrow_mut().push(deleted);
                self.offer_undo(&tr!("Game deleted"));
            }
            // A second press of Delete came before the row had gone.
            Err(HistoryError::NoSuchGame) => {}
            Err(error) => self.report_error(&error),
        }
        self.refresh();
    }

    async fn undo(self) {
        let Some(deleted) = self.imp().deleted.borrow_mut().pop() else {
            return;
        };
        let restoring = deleted.clone();
        match with_history(move |path| history::restore(path, &restoring)).await {
            Ok(()) => {
                self.tell(&tr!("Game restored"));
                self.refresh();
            }
            Err(error) => {
                self.imp().deleted.borrow_mut().push(deleted);
                self.offer_undo(&wording::history::error(&error));
            }
        }
    }

    fn report_error(&self, error: &HistoryError) {
        self.tell(&wording::history::error(error));
    }

    fn tell(&self, notice: &str) {
        self.imp().notices.notice(&self.imp().toasts, notice);
    }

    fn offer_undo(&self, text: &str) {
        self.imp()
            .notices
            .offer(&self.imp().toasts, text, &tr!("Undo"), "statistics.undo");
    }
}
