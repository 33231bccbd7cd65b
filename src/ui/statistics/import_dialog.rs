//! Importing replays, and taking an import back.

use std::cell::{OnceCell, RefCell};
use std::sync::Arc;
use std::sync::atomic::Ordering;

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::gdk::{Key, ModifierType};

use super::import_run::{ImportRun, Outcome};
use super::report::{with_history, with_history_ticking};
use crate::format::Format;
use crate::game::Rules;
use crate::i18n::{tr, trn};
use crate::storage::history::{self, Import};
use crate::ui::compat;
use crate::ui::compat::accessible::{self, Announcer};
use crate::ui::dialogs::chooser::{self, FileType};
use crate::wording;

/// Gets the boards that have new games.
type ChangeHandler = Box<dyn Fn(&[Rules])>;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/a2644375/Minesweeper/ui/statistics-import.ui")]
    pub struct ImportDialog {
        pub(super) on_change: OnceCell<ChangeHandler>,
        pub(super) run: RefCell<Arc<ImportRun>>,
        pub(super) announcer: Announcer,
        #[template_child]
        pub(super) states: TemplateChild<gtk::Stack>,
        #[template_child]
        pub(super) status: TemplateChild<adw::StatusPage>,
        #[template_child]
        pub(super) troubles_card: TemplateChild<gtk::Widget>,
        #[template_child]
        pub(super) troubles: TemplateChild<gtk::TextView>,
        #[template_child]
        pub(super) done: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) choosers: TemplateChild<gtk::Widget>,
        #[template_child]
        pub(super) choose_folder: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) imports_group: TemplateChild<adw::PreferencesGroup>,
        #[template_child]
        pub(super) imports: TemplateChild<gtk::ListBox>,
        #[template_child]
        pub(super) working: TemplateChild<adw::StatusPage>,
        #[template_child]
        pub(super) bar: TemplateChild<gtk::ProgressBar>,
        #[template_child]
        pub(super) cancel: TemplateChild<gtk::Button>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for ImportDialog {
        const NAME: &str = "MinesweeperImportDialog";
        type Type = super::ImportDialog;
        type ParentType = adw::Window;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.install_action_async("import.files", None, |dialog, _, _| dialog.choose_files());
            class
                .install_action_async("import.folder", None, |dialog, _, _| dialog.choose_folder());
            class.install_action("import.cancel", None, |dialog, _, _| dialog.cancel());
            class.add_binding(Key::Escape, ModifierType::empty(), |dialog| {
                match dialog.imp().states.visible_child_name().as_deref() {
                    Some("working") => dialog.cancel(),
                    _ => dialog.close(),
                }
                glib::Propagation::Stop
            });
            class.add_binding_action(Key::w, ModifierType::CONTROL_MASK, "window.close");
            class.add_binding(Key::q, ModifierType::CONTROL_MASK, |dialog| {
                let parents =
                    std::iter::successors(dialog.transient_for(), |it| it.transient_for());
                let game = parents.last();
                compat::close_child(dialog.upcast_ref());
                game.inspect(GtkWindowExt::close);
                glib::Propagation::Stop
            });
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for ImportDialog {}

    impl WidgetImpl for ImportDialog {
        fn unmap(&self) {
            self.obj().cancel();
            self.parent_unmap();
        }
    }

    impl WindowImpl for ImportDialog {}
    impl AdwWindowImpl for ImportDialog {}
}

glib::wrapper! {
    pub struct ImportDialog(ObjectSubclass<imp::ImportDialog>)
        @extends adw::Window, gtk::Window, gtk::Widget,
        @implements gtk::Buildable, gtk::ConstraintTarget, gtk::Native, gtk::Root,
            gtk::ShortcutManager;
}

impl ImportDialog {
    pub(super) fn new(parent: &gtk::Window, on_change: impl Fn(&[Rules]) + 'static) -> Self {
        let dialog: Self = glib::Object::new();
        dialog.set_transient_for(Some(parent));
        let (width, height) = dialog.default_size();
        dialog.set_default_size(width.min(parent.width()), height.min(parent.height()));
        dialog.imp().on_change.get_or_init(|| Box::new(on_change));
        dialog.imp().choose_folder.grab_focus();
        glib::spawn_future_local(dialog.clone().list_imports());
        dialog
    }

    async fn choose_files(self) {
        use Format::*;
        let replays = FileType {
            name: tr!("Replays"),
            extensions: [Avf, Rmv, Evf, Mvf, Rawvf, Toml]
                .map(Format::extension)
                .into(),
        };
        let files =
            chooser::open_several(self.upcast_ref(), &tr!("Choose Replays"), &replays).await;
        self.import(files).await;
    }

    async fn choose_folder(self) {
        let folder = chooser::folder(self.upcast_ref(), &tr!("Choose a Folder of Replays")).await;
        self.import(Vec::from_iter(folder)).await;
    }

    async fn import(self, files: Vec<gio::File>) {
        if files.is_empty() || !self.is_visible() {
            return;
        }
        // A remote file with no path is then reported by its address.
        let path_of = |file: &gio::File| file.path().unwrap_or_else(|| file.uri().into());
        let paths = Vec::from_iter(files.iter().map(path_of));
        let run = Arc::<ImportRun>::default();
        self.imp().run.replace(run.clone());
        self.begin_work(&tr!("Importing"), true);
        self.show_progress();
        let dialog = self.clone();
        let work = move |history: &_| run.run(history, &paths);
        let outcome = with_history_ticking(work, move || dialog.show_progress()).await;
        self.tell_change(&outcome.boards);
        self.clone().list_imports().await;
        self.show_outcome(&outcome);
    }

    fn cancel(&self) {
        self.imp()
            .run
            .borrow()
            .cancel
            .store(true, Ordering::Relaxed);
    }

    fn begin_work(&self, title: &str, can_cancel: bool) {
        let imp = self.imp();
        imp.working.set_title(title);
        imp.working.set_description(None);
        imp.bar.set_fraction(0.0);
        imp.cancel.set_visible(can_cancel);
        imp.states.set_visible_child_name("working");
        imp.cancel.grab_focus();
    }

    fn show_progress(&self) {
        let imp = self.imp();
        let (done, total) = imp.run.borrow().progress();
        let words = if total == 0 {
            imp.bar.pulse();
            tr!("Looking for replays…")
        } else {
            imp.bar.set_fraction(done as f64 / total as f64);
            trn!(
                "{done} of {n} file",
                "{done} of {n} files",
                total,
                done = done
            )
        };
        imp.working
            .set_description(Some(&glib::markup_escape_text(&words)));
    }

    fn show_outcome(&self, outcome: &Outcome) {
        let ending = match outcome.error {
            Some(error) => Some(tr!(
                "The import stopped: {cause}",
                cause = wording::history::error(&error)
            )),
            None if outcome.was_cancelled => Some(tr!(
                "The import was cancelled. Start it again to add the rest."
            )),
            None => (outcome.tally.files() == 0).then(wording::import::no_files),
        };
        let is_done = ending.is_none() && outcome.tally.added + outcome.tally.known > 0;
        let remarks = ending
            .into_iter()
            .chain(wording::import::remarks(outcome.tally));
        let headline = wording::import::headline(outcome.tally);
        self.conclude(
            is_done,
            &headline,
            &Vec::from_iter(remarks),
            &outcome.troubles,
        );
    }

    /// Unless the work is done, it is offered again.
    fn conclude(&self, is_done: bool, headline: &str, remarks: &[String], troubles: &[String]) {
        let (imp, remarks) = (self.imp(), remarks.join("\n"));
        imp.status.set_icon_name(Some(match is_done {
            true => "object-select-symbolic",
            false => "dialog-warning-symbolic",
        }));
        imp.status.set_title(headline);
        imp.status
            .set_description(Some(&glib::markup_escape_text(&remarks)));
        imp.troubles_card.set_visible(!troubles.is_empty());
        imp.troubles.buffer().set_text(&troubles.join("\n"));
        imp.states.set_visible_child_name("ready");
        imp.choosers.set_visible(!is_done);
        let button = if is_done {
            &imp.done
        } else {
            &imp.choose_folder
        };
        let button = button.upcast_ref::<gtk::Widget>();
        let take_focus = || _ = button.grab_focus();
        (imp.announcer).say(button, &format!("{headline}\n{remarks}"), take_focus);
    }

    /// A history that cannot be read has none. Importing tells of the cause.
    async fn list_imports(self) {
        let imports = with_history(history::imports).await.unwrap_or_default();
        let list = &self.imp().imports;
        self.imp().imports_group.set_visible(!imports.is_empty());
        while let Some(row) = list.row_at_index(0) {
            list.remove(&row);
        }
        imports
            .into_iter()
            .for_each(|import| list.append(&self.row(import)));
    }

    fn row(&self, import: Import) -> adw::ActionRow {
        let games = trn!("{n} game", "{n} games", import.games);
        let date = wording::history::moment(import.at_ms);
        let button = gtk::Button::with_label(&tr!("Take Back…"));
        button.set_valign(gtk::Align::Center);
        accessible::set_description(&button, &format!("{games}, {date}"));
        let dialog = self.downgrade();
        button.connect_clicked(move |_| {
            if let Some(dialog) = dialog.upgrade() {
                glib::spawn_future_local(dialog.take_back(import));
            }
        });
        let row = adw::ActionRow::builder()
            .use_markup(false)
            .title(games)
            .subtitle(date)
            .focusable(false)
            .build();
        row.add_suffix(&button);
        row
    }

    async fn take_back(self, import: Import) {
        let body = trn!(
            "{n} game will be removed from the history. Its file is left as it is.",
            "{n} games will be removed from the history. Their files are left as they are.",
            import.games,
        );
        let (heading, verb) = (tr!("Take Back This Import?"), tr!("_Take Back"));
        if !chooser::confirm(self.upcast_ref(), &heading, &body, &verb).await {
            return;
        }
        self.begin_work(&tr!("Taking Back"), false);
        let bar = self.imp().bar.get();
        let work = move |path: &_| history::take_back(path, import);
        let removed = with_history_ticking(work, move || bar.pulse()).await;
        self.tell_change(&[]);
        self.clone().list_imports().await;
        let (headline, remark) = match removed {
            Ok(games) => (
                tr!("Import taken back"),
                wording::import::taken_back(Import { games, ..import }),
            ),
            Err(error) => (
                tr!("Nothing was taken back"),
                wording::history::error(&error),
            ),
        };
        self.conclude(removed.is_ok(), &headline, &[remark], &[]);
    }

    fn tell_change(&self, boards: &[Rules]) {
        self.imp()
            .on_change
            .get()
            .inspect(|on_change| on_change(boards));
    }
}
