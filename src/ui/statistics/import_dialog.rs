//! Importing replays, and taking an import back.

use std::cell::{OnceCell, RefCell};

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::gdk::{Key, ModifierType};

use super::name_group::NameGroup;
use crate::app::history::{Import, ImportReport};
use crate::app::statistics::{Job, JobKind, StatisticsView};
use crate::app::{Command, StatisticsCommand, StatisticsNews};
use crate::format::Format;
use crate::i18n::{tr, trn};
use crate::model::GameModel;
use crate::ui::compat::accessible::{self, Announcer};
use crate::ui::dialogs::chooser::{self, FileType};
use crate::wording;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/a2644375/Minesweeper/ui/statistics-import.ui")]
    pub struct ImportDialog {
        pub(super) model: OnceCell<GameModel>,
        pub(super) listed: RefCell<Vec<Import>>,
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
        pub(super) names: TemplateChild<NameGroup>,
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
            class.install_action("import.done", None, |dialog, _, _| {
                if dialog.imp().names.awaits_answer() {
                    dialog.send(StatisticsCommand::Claim(Vec::new()));
                }
                dialog.close();
            });
            let answer = glib::VariantTy::new("(ub)").ok();
            class.install_action("import.claim", answer, |dialog, _, answer| {
                let answers = Vec::from_iter(answer.and_then(glib::Variant::get));
                dialog.send(StatisticsCommand::Claim(answers));
            });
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
                parents.last().inspect(GtkWindowExt::close);
                glib::Propagation::Stop
            });
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for ImportDialog {}

    impl WidgetImpl for ImportDialog {}

    impl WindowImpl for ImportDialog {
        /// An import goes on if it is the game that closes.
        fn close_request(&self) -> glib::Propagation {
            if self.obj().model().statistics().0.is_some() {
                self.obj().cancel();
            }
            self.parent_close_request()
        }
    }

    impl AdwWindowImpl for ImportDialog {}
}

glib::wrapper! {
    pub struct ImportDialog(ObjectSubclass<imp::ImportDialog>)
        @extends adw::Window, gtk::Window, gtk::Widget,
        @implements gtk::Buildable, gtk::ConstraintTarget, gtk::Native, gtk::Root,
            gtk::ShortcutManager;
}

impl ImportDialog {
    pub(super) fn new(parent: &gtk::Window, model: &GameModel) -> Self {
        let dialog: Self = glib::Object::new();
        dialog.set_transient_for(Some(parent));
        let (width, height) = dialog.default_size();
        let room = parent.default_size();
        dialog.set_default_size(width.min(room.0), height.min(room.1));
        dialog.imp().model.get_or_init(|| model.clone());
        dialog.imp().choose_folder.grab_focus();
        dialog.imp().imports_group.set_visible(false);
        dialog
    }

    async fn choose_files(self) {
        use Format::*;
        let replays = FileType {
            name: tr!("Replays"),
            extensions: [Avf, Rmv, Evf, Evfs, Mvf, Rawvf, Toml]
                .map(Format::extension)
                .into(),
        };
        let files =
            chooser::open_several(self.upcast_ref(), &tr!("Choose Replays"), &replays).await;
        self.import(&files);
    }

    async fn choose_folder(self) {
        let folder = chooser::folder(self.upcast_ref(), &tr!("Choose a Folder of Replays")).await;
        self.import(folder.as_slice());
    }

    pub(super) fn import(&self, files: &[gio::File]) {
        if !files.is_empty() && self.is_visible() {
            // A remote file with no path is then reported by its address.
            let path_of = |file: &gio::File| file.path().unwrap_or_else(|| file.uri().into());
            self.send(StatisticsCommand::Import(
                files.iter().map(path_of).collect(),
            ));
        }
    }

    pub(super) fn follow(&self, view: &StatisticsView, job: Option<Job>) {
        if let Some(Ok(report)) = &view.report {
            self.list_imports(&report.listing.imports);
            self.imp().names.present(report);
        }
        if let Some(job) = job.filter(|job| job.kind != JobKind::Export) {
            self.show_progress(job);
        }
    }

    /// Returns whether the news is this dialog's to tell.
    pub(super) fn report(&self, news: &StatisticsNews) -> bool {
        let remark = [wording::history::news(news)];
        match news {
            _ if !self.is_visible() => return false,
            StatisticsNews::Imported(report) => self.show_report(report),
            StatisticsNews::TookBack(Ok(_)) => {
                self.conclude(true, &tr!("Import taken back"), &remark, &[])
            }
            StatisticsNews::TookBack(Err(_)) => {
                self.conclude(false, &tr!("Nothing was taken back"), &remark, &[])
            }
            _ => return false,
        }
        true
    }

    fn model(&self) -> &GameModel {
        self.imp().model.get().expect("`new` sets the model")
    }

    fn send(&self, command: StatisticsCommand) {
        self.model().send(Command::Statistics(command));
    }

    fn cancel(&self) {
        if (self.model().job().0).is_some_and(|job| job.kind == JobKind::Import) {
            self.send(StatisticsCommand::Stop);
        }
    }

    fn show_progress(&self, job: Job) {
        let (imp, is_import) = (self.imp(), job.kind == JobKind::Import);
        let words = match job.total {
            0 => tr!("Looking for replays…"),
            total => trn!(
                "{done} of {n} file",
                "{done} of {n} files",
                total,
                done = job.done
            ),
        };
        imp.working.set_title(&wording::history::job(job.kind));
        (imp.working).set_description(is_import.then_some(&glib::markup_escape_text(&words)));
        imp.bar.set_fraction(job.share());
        imp.cancel.set_visible(is_import);
        imp.done.set_visible(false);
        imp.states.set_visible_child_name("working");
        imp.cancel.grab_focus();
    }

    fn show_report(&self, report: &ImportReport) {
        let ending = match report.error {
            Some(error) => Some(tr!(
                "The import stopped: {cause}",
                cause = wording::history::error(&error)
            )),
            None if report.was_stopped => Some(tr!(
                "The import was cancelled. Start it again to add the rest."
            )),
            None => report.tally.is_empty().then(wording::import::no_files),
        };
        let is_done = ending.is_none() && report.tally.added + report.tally.known > 0;
        // The list of names has no focus, so a screen reader would never mention it.
        let request =
            (is_done && report.tally.added > 0).then(|| tr!("Tick your own names below."));
        let remarks = ending
            .into_iter()
            .chain(wording::import::remarks(report.tally));
        let remarks = Vec::from_iter(remarks.chain(request));
        let headline = wording::import::headline(report.tally);
        self.conclude(is_done, &headline, &remarks, &report.troubles);
    }

    /// Unless the work is done, it is offered again.
    fn conclude(&self, is_done: bool, headline: &str, remarks: &[String], troubles: &[String]) {
        let (imp, remarks) = (self.imp(), remarks.join("\n"));
        // After a success the names need the room.
        (imp.status).set_icon_name((!is_done).then_some("dialog-warning-symbolic"));
        imp.status.set_title(headline);
        imp.status
            .set_description(Some(&glib::markup_escape_text(&remarks)));
        imp.troubles_card.set_visible(!troubles.is_empty());
        imp.troubles.buffer().set_text(&troubles.join("\n"));
        imp.states.set_visible_child_name("ready");
        imp.choosers.set_visible(!is_done);
        imp.done.set_visible(is_done);
        let button = if is_done {
            &imp.done
        } else {
            &imp.choose_folder
        };
        let button = button.upcast_ref::<gtk::Widget>();
        let take_focus = || _ = button.grab_focus();
        (imp.announcer).say(button, &format!("{headline}\n{remarks}"), take_focus);
    }

    fn list_imports(&self, imports: &[Import]) {
        if self.imp().listed.replace(imports.to_vec()) == imports {
            return;
        }
        let list = &self.imp().imports;
        self.imp().imports_group.set_visible(!imports.is_empty());
        while let Some(row) = list.row_at_index(0) {
            list.remove(&row);
        }
        imports
            .iter()
            .for_each(|&import| list.append(&self.row(import)));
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
        if chooser::confirm(self.upcast_ref(), &heading, &body, &verb).await {
            self.send(StatisticsCommand::TakeBack(import));
        }
    }
}
