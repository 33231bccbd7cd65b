//! The window itself: the report on show, and the commands that its actions send.

use std::cell::{OnceCell, RefCell};

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::gdk::{Key, ModifierType};

use super::board_picker::BoardPicker;
use super::games_page::GamesPage;
use super::import_dialog::ImportDialog;
use super::overview::Overview;
use crate::app::history::{GameId, HistoryError};
use crate::app::period::Period;
use crate::app::query::Query;
use crate::app::statistics::{Job, JobKind, Report, StatisticsView};
use crate::app::{Command, StatisticsCommand, StatisticsNews};
use crate::format::Format;
use crate::i18n::{tr, trn};
use crate::model::GameModel;
use crate::storage::folders;
use crate::ui::compat;
use crate::ui::dialogs::chooser::{self, FileType};
use crate::ui::messages::Messages;
use crate::wording::history;

/// Room that the first window leaves for panels on a low screen.
const SCREEN_MARGIN: i32 = 60;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/a2644375/Minesweeper/ui/statistics.ui")]
    pub struct StatisticsWindow {
        pub(super) model: OnceCell<GameModel>,
        pub(super) shown: RefCell<Option<StatisticsView>>,
        pub(super) picker: OnceCell<BoardPicker>,
        pub(super) import_dialog: glib::WeakRef<ImportDialog>,
        pub(super) announcer: compat::accessible::Announcer,
        #[template_child]
        pub(super) messages: TemplateChild<Messages>,
        #[template_child]
        pub(super) switcher: TemplateChild<adw::ViewSwitcher>,
        #[template_child]
        pub(super) board_bar: TemplateChild<gtk::Widget>,
        #[template_child]
        pub(super) boards: TemplateChild<gtk::DropDown>,
        #[template_child]
        pub(super) states: TemplateChild<gtk::Stack>,
        #[template_child]
        pub(super) spinner: TemplateChild<gtk::Spinner>,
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
        pub(super) unread: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) exporting: TemplateChild<gtk::ProgressBar>,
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
            use StatisticsCommand::{Delete, Refresh, Retry, Undo, Watch};
            install_game_action(class, "statistics.watch", |window, id| {
                window.send(Watch(id))
            });
            install_game_action(class, "statistics.retry", |window, id| {
                window.send(Retry(id))
            });
            install_game_action(class, "statistics.race", |window, id| {
                window.send(StatisticsCommand::Race(id))
            });
            install_game_action(class, "statistics.delete", |window, id| {
                window.send(Delete(id))
            });
            install_game_action(class, "statistics.save", |window, id| {
                glib::spawn_future_local(window.clone().save(id));
            });
            class.install_action("statistics.undo", None, |window, _, _| window.send(Undo));
            class.install_action("statistics.refresh", None, |window, _, _| {
                window.send(Refresh)
            });
            class.install_action_async("statistics.export", None, |window, _, _| window.export());
            class.install_action("statistics.import", None, |window, _, _| window.import(&[]));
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

    fn install_game_action(
        class: &mut <StatisticsWindow as ObjectSubclass>::Class,
        name: &str,
        act: fn(&super::StatisticsWindow, GameId),
    ) {
        class.install_action(name, Some(glib::VariantTy::INT64), move |window, _, id| {
            id.and_then(glib::Variant::get)
                .inspect(|&id| act(window, id));
        });
    }

    impl ObjectImpl for StatisticsWindow {}
    impl WidgetImpl for StatisticsWindow {}

    impl WindowImpl for StatisticsWindow {
        fn close_request(&self) -> glib::Propagation {
            self.obj().send(StatisticsCommand::Close);
            self.parent_close_request()
        }
    }

    impl AdwWindowImpl for StatisticsWindow {}
}

glib::wrapper! {
    pub struct StatisticsWindow(ObjectSubclass<imp::StatisticsWindow>)
        @extends adw::Window, gtk::Window, gtk::Widget,
        @implements gtk::Buildable, gtk::ConstraintTarget, gtk::Native, gtk::Root,
            gtk::ShortcutManager;
}

impl StatisticsWindow {
    pub fn new(parent: &gtk::Window, model: &GameModel) -> Self {
        let window: Self = glib::Object::new();
        let imp = window.imp();
        window.set_transient_for(Some(parent));
        window.action_set_enabled("statistics.export", false);
        compat::accessible::name_pages(&imp.pages);
        compat::keep_choices_on_screen(&window);
        imp.messages.lay_flat();
        window.fit_screen_of(parent);
        let model = imp.model.get_or_init(|| model.clone()).clone();
        let send = move |command| model.send(Command::Statistics(command));
        let choose = send.clone();
        let choose = move |rules| choose(StatisticsCommand::Show(rules));
        imp.picker
            .get_or_init(|| BoardPicker::new(&imp.boards, choose));
        let (choose, weak) = (send.clone(), window.downgrade());
        imp.overview.connect_choices(
            move |view| choose(StatisticsCommand::Choose(view)),
            move |period| _ = weak.upgrade().inspect(|it| it.limit_to(period)),
        );
        (imp.games).connect_query(move |query| send(StatisticsCommand::Filter(query)));
        window
    }

    pub fn follow(&self, view: StatisticsView, job: Option<Job>) {
        let imp = self.imp();
        let old = imp.shown.replace(Some(view.clone()));
        let is_new = old.as_ref().is_none_or(|old| old.report != view.report);
        if let Some(sheet) = &view.sheet
            && old.as_ref().is_none_or(|old| old.sheet != view.sheet)
        {
            imp.overview.present(sheet, view.query.period);
        }
        match &view.report {
            Some(Ok(report)) if is_new => self.present_report(report),
            Some(Err(error)) => self.present_failure(error),
            _ => {}
        }
        if let Some(Ok(report)) = &view.report
            && (is_new || old.is_some_and(|old| old.query != view.query))
        {
            imp.games.present(view.games.clone(), view.query, report);
        }
        self.present_unread(&view);
        let export = job.filter(|job| job.kind == JobKind::Export);
        imp.exporting.set_visible(export.is_some());
        export.inspect(|job| imp.exporting.set_fraction(job.share()));
        imp.import_dialog
            .upgrade()
            .inspect(|it| it.follow(&view, job));
    }

    pub fn report(&self, news: &StatisticsNews) {
        let imp = self.imp();
        let (text, can_undo) = match (news, imp.import_dialog.upgrade()) {
            (StatisticsNews::Deleted, _) => (tr!("Game deleted"), true),
            (StatisticsNews::PutBack(Err(error)), _) => (history::error(error), true),
            (_, Some(dialog)) if dialog.report(news) => return,
            _ => (history::news(news), false),
        };
        if can_undo {
            imp.messages.overtake_notice();
            imp.messages.offer(&text, &tr!("Undo"), "statistics.undo");
        } else {
            imp.messages.withdraw_offer();
            imp.messages.notify(&text);
        }
        GtkWindowExt::focus(self).inspect(|focus| imp.announcer.say(focus, &text, || ()));
    }

    /// Opens the dialog, which starts on `files` if there are any.
    pub fn import(&self, files: &[gio::File]) {
        let (imp, model) = (self.imp(), self.model());
        let open = imp.import_dialog.upgrade().filter(WidgetExt::is_visible);
        let dialog = open.unwrap_or_else(|| ImportDialog::new(self.upcast_ref(), model));
        imp.import_dialog.set(Some(&dialog));
        (model.statistics().0).inspect(|view| dialog.follow(view, model.job().0));
        dialog.present();
        dialog.import(files);
    }

    fn model(&self) -> &GameModel {
        self.imp().model.get().expect("`new` sets the model")
    }

    fn send(&self, command: StatisticsCommand) {
        self.model().send(Command::Statistics(command));
    }

    fn limit_to(&self, period: Period) {
        let query = self.imp().shown.borrow().as_ref().map(|view| view.query);
        query.inspect(|&query| self.send(StatisticsCommand::Filter(Query { period, ..query })));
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

    fn present_report(&self, report: &Report) {
        let (imp, listing) = (self.imp(), &report.listing);
        let has_games = !listing.entries.is_empty();
        let has_history = has_games || listing.all_rules.len() > 1;
        (imp.picker.get()).inspect(|it| it.present(listing.all_rules.clone(), report.rules));
        imp.empty.set_title(&match has_history {
            true => tr!("No Games on This Board"),
            false => tr!("No Games Yet"),
        });
        imp.unreadable.set_visible(listing.damaged > 0);
        imp.unreadable.set_label(&trn!(
            "{count} damaged game is left out",
            "{count} damaged games are left out",
            listing.damaged,
            count = listing.damaged,
        ));
        self.enter(if has_games { "games" } else { "empty" }, has_history);
    }

    /// Few games are read before anyone could read of it.
    fn present_unread(&self, view: &StatisticsView) {
        let note = &self.imp().unread;
        note.set_visible(view.unread > 1000 || view.unread > 0 && view.unread_error.is_some());
        note.set_label(&match &view.unread_error {
            Some(error) => tr!(
                "Older games are missing from the records without flags: {cause}",
                cause = history::error(error),
            ),
            None => trn!(
                "Reading {n} older game, for the records without flags…",
                "Reading {n} older games, for the records without flags…",
                view.unread,
            ),
        });
    }

    fn present_failure(&self, error: &HistoryError) {
        let path = folders::history_file();
        let lines = [
            history::error(error),
            history::remedy(error),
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
        // GTK 4.8 would go on turning it out of sight.
        imp.spinner.stop();
        imp.switcher.set_visible(state == "games");
        imp.board_bar.set_visible(has_history);
        self.action_set_enabled("statistics.export", has_history);
        self.action_set_enabled("statistics.filter", state == "games");
        if is_first && has_history {
            imp.boards.grab_focus();
        }
    }

    async fn save(self, id: GameId) {
        let Some(entry) = self.imp().games.find(id) else {
            return;
        };
        let saves = FileType {
            name: tr!("Saved Games"),
            extensions: vec![Format::Toml.extension()],
        };
        let name = format!("{}.minesweeper", history::file_stem(&entry));
        let file = chooser::save(self.upcast_ref(), &tr!("Save Game"), &name, &saves).await;
        file.inspect(|file| self.send(StatisticsCommand::Save(id, file.uri().into())));
    }

    async fn export(self) {
        let tables = FileType {
            name: tr!("CSV Tables"),
            extensions: vec!["csv"],
        };
        let name = "minesweeper-history.csv";
        let file = chooser::save(self.upcast_ref(), &tr!("Export History"), name, &tables).await;
        file.inspect(|file| self.send(StatisticsCommand::Export(file.uri().into())));
    }
}
