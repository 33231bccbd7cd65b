//! Save, load, export, copy, paste and drop. All reading and writing is off the main loop.

use std::time::Duration;

use adw::prelude::*;
use adw::subclass::prelude::*;
use glib::clone;
use gtk::gdk;

use super::Window;
use super::pausing::DialogHold;
use crate::format::{self, Content, Format};
use crate::i18n::tr;
use crate::storage::documents;
use crate::ui::chooser::{self, FileType};
use crate::wording::files;

pub(super) const EXPORT_FORMATS: [Format; 4] =
    [Format::Evf, Format::Rawvf, Format::Mbf, Format::Mine];
/// How long a first window waits for its file, so that it can open at the right size.
const FIRST_FILE_WAIT: Duration = Duration::from_millis(300);

impl Window {
    pub(in crate::ui) fn open_from_outside(&self, file: &gio::File) {
        let wait = if self.is_visible() {
            Duration::ZERO
        } else {
            FIRST_FILE_WAIT
        };
        let show = clone!(
            #[weak(rename_to = window)]
            self,
            move || window.show_up()
        );
        self.imp().show_anyway.after(wait, show);
        self.load(file.clone());
    }

    pub(super) fn accept_drops(&self) {
        let target = gtk::DropTarget::new(gio::File::static_type(), gdk::DragAction::COPY);
        target.connect_drop(clone!(
            #[weak(rename_to = window)]
            self,
            #[upgrade_or]
            false,
            move |_, value, _, _| value.get().map(|file| window.load(file)).is_ok()
        ));
        self.add_controller(target);
    }

    pub(super) fn ask_to_load(&self) {
        let (window, hold) = (self.clone(), DialogHold::new(self.game()));
        let extensions = Format::ALL.map(Format::extension).to_vec();
        let file_type = FileType {
            name: tr!("Games, Replays and Boards"),
            extensions,
        };
        glib::spawn_future_local(async move {
            let chosen = chooser::open(window.upcast_ref(), &tr!("Load Game"), &file_type).await;
            drop(hold);
            chosen.inspect(|file| window.load(file.clone()));
        });
    }

    pub(super) fn ask_to_save(&self) {
        self.ask_to_write(tr!("Save Game"), vec![Format::Toml]);
    }

    /// A typed extension can still pick another format than `wanted`.
    pub(super) fn ask_to_export(&self, wanted: Format) {
        let is_position = self.game().is_studying() && !self.watching();
        let mut formats = if is_position {
            vec![Format::Mine]
        } else {
            EXPORT_FORMATS.to_vec()
        };
        formats.sort_by_key(|&format| format != wanted);
        self.ask_to_write(tr!("Export"), formats);
    }

    pub(super) fn copy_board(&self) {
        let Some(content) = self.shown_content() else {
            return;
        };
        let (text, notice) = match content.record() {
            Some(record) => (
                format::board_as_text(record.game.layout(), record.starting_cell()),
                tr!("Board copied. It holds the mines, but no moves."),
            ),
            None => (
                format::position_as_text(content.position()),
                tr!("Position copied"),
            ),
        };
        self.clipboard().set_text(&text);
        self.notify_player(&notice);
    }

    pub(super) fn paste_board(&self) {
        let window = self.clone();
        self.start_loading(async move {
            let text = window
                .clipboard()
                .read_text_future()
                .await
                .ok()
                .flatten()
                .unwrap_or_default();
            match gio::spawn_blocking(move || format::read_pasted(&text)).await {
                Ok(Ok(content)) => window.take_content(content),
                Ok(Err(error)) => window.notify_player(&files::paste_error(&error)),
                Err(_) => {}
            }
        });
    }

    pub(super) fn stop_loading(&self) {
        self.imp().loading.take().inspect(glib::JoinHandle::abort);
    }

    /// The replay, game or position on the board.
    pub(super) fn shown_content(&self) -> Option<Content> {
        let game = self.game();
        match self.replay() {
            Some(replay) => Some(Content::Replay(replay.recording().clone())),
            None if game.is_studying() => Some(Content::Position(
                game.board_model().with_position(Clone::clone),
            )),
            None => game.record().map(Content::Game),
        }
    }

    /// The whole file is read and checked aside, so a failure changes nothing.
    fn load(&self, file: gio::File) {
        let window = self.clone();
        self.start_loading(async move {
            let name = files::display_name(&file);
            match gio::spawn_blocking(move || documents::load(&file)).await {
                Ok(Ok(document)) => {
                    window.take_content(document.content);
                    let notices: Vec<_> = document.notices.iter().map(files::notice).collect();
                    if !notices.is_empty() {
                        window.notify_player(&notices.join("\n"));
                    }
                }
                Ok(Err(error)) => window.notify_player(&files::load_error(&name, &error)),
                Err(_) => {}
            }
            window.show_up();
        });
    }

    fn start_loading(&self, task: impl Future<Output = ()> + 'static) {
        self.stop_loading();
        self.imp()
            .loading
            .replace(Some(glib::spawn_future_local(task)));
    }

    fn take_content(&self, content: Content) {
        // This is the loading task itself, which must not be stopped now.
        self.imp().loading.take();
        match content {
            Content::Game(mut record) => {
                record.practice.loaded = true;
                self.play(record);
            }
            Content::Replay(recording) => self.watch(recording),
            Content::Position(position) => {
                self.clear_the_way();
                self.game().study(position);
            }
        }
    }

    /// The name's extension picks among `formats`, and the first is the default.
    fn ask_to_write(&self, title: String, formats: Vec<Format>) {
        let (window, hold) = (self.clone(), DialogHold::new(self.game()));
        let Some(content) = self.shown_content() else {
            return;
        };
        let file_type = FileType {
            name: files::format_name(formats[0]),
            extensions: formats.iter().map(|format| format.extension()).collect(),
        };
        glib::spawn_future_local(async move {
            let name = suggested_name(formats[0]);
            let chosen = chooser::save(window.upcast_ref(), &title, &name, &file_type).await;
            drop(hold);
            if let Some(file) = chosen {
                let format = format_of(&file).filter(|format| formats.contains(format));
                window.work(
                    window
                        .clone()
                        .write(file, content, format.unwrap_or(formats[0])),
                );
            }
        });
    }

    async fn write(self, file: gio::File, content: Content, format: Format) {
        let name = files::display_name(&file);
        let Ok(result) =
            gio::spawn_blocking(move || documents::save(&file, &content, format)).await
        else {
            return;
        };
        self.notify_player(&match result {
            Ok(losses) => {
                let saved = tr!("Saved “{file}”", file = name);
                files::losses(format, &losses)
                    .into_iter()
                    .fold(saved, |saved, lost| saved + "\n" + &lost)
            }
            Err(error) => files::save_error(&name, &error),
        });
    }
}

fn format_of(file: &gio::File) -> Option<Format> {
    Format::from_extension(file.basename()?.extension()?.to_str()?)
}

/// The date and time make a name that is new, and that sorts.
fn suggested_name(format: Format) -> String {
    let now = glib::DateTime::now_local().and_then(|now| now.format("%F %H-%M-%S"));
    format!(
        "{} {}.{}",
        tr!("Minesweeper"),
        now.unwrap_or_default(),
        format.extension()
    )
}
