//! Save, load, export, copy, paste and drop. All reading and writing is off the main loop.

use std::time::Duration;

use adw::prelude::*;
use adw::subclass::prelude::*;
use glib::clone;
use gtk::gdk;

use super::Window;
use super::children::DialogHold;
use super::voice::{notify, offer_import};
use crate::app::{Command, ranking};
use crate::format::{self, Content, Format};
use crate::game::Day;
use crate::i18n::{tr, trn};
use crate::model::off_main_loop;
use crate::storage::documents;
use crate::ui::dialogs::chooser::{self, FileType};
use crate::wording::{daily, files, race};

pub(super) const EXPORT_FORMATS: [Format; 4] =
    [Format::Evf, Format::Rawvf, Format::Mbf, Format::Mine];
/// How long a first window waits for its file, so that it can open at the right size.
const FIRST_FILE_WAIT: Duration = Duration::from_millis(300);

struct Loaded {
    command: Command,
    notices: Vec<String>,
    /// The file, if it holds several games, and their number.
    set: Option<(gio::File, usize)>,
}

pub(in crate::ui) fn open_from_outside(window: &Window, file: &gio::File) {
    load(window, file.clone());
    show_when_loaded(window);
}

pub(in crate::ui) fn open_daily(window: &Window, day: Day) {
    start_loading(window, async move {
        Ok(Loaded {
            command: Command::Daily(off_main_loop(move || ranking::daily(day)).await.into()),
            notices: Vec::new(),
            set: None,
        })
    });
}

pub(in crate::ui) fn show_when_loaded(window: &Window) {
    if window.imp().is_bound.get().is_some() || window.imp().loading.borrow().is_none() {
        window.show_up();
    } else {
        let show = clone!(
            #[weak]
            window,
            move || window.show_up()
        );
        window.imp().show_anyway.after(FIRST_FILE_WAIT, show);
    }
}

pub(super) fn accept_drops(window: &Window) {
    use gdk::DragAction as Action;
    let file_type = gio::File::static_type();
    let formats = gdk::ContentFormats::for_type(file_type).union_deserialize_mime_types();
    let target =
        gtk::DropTargetAsync::new(Some(formats), Action::COPY | Action::MOVE | Action::LINK);
    target.connect_drop(move |target, dropped, _, _| {
        let (window, dropped) = (target.widget().and_downcast::<Window>(), dropped.clone());
        glib::spawn_future_local(async move {
            let value = (dropped.read_value_future(file_type, glib::Priority::DEFAULT)).await;
            // A source that hears of a move would delete its file, so it hears of a copy or nothing.
            let copy = dropped.actions() & Action::COPY;
            dropped.status(copy, copy);
            dropped.finish(copy);
            let file = value.ok().and_then(|value| value.get().ok());
            if let Some((window, file)) = window.zip(file) {
                load(&window, file);
            }
        });
        true
    });
    window.add_controller(target);
}

pub(in crate::ui) fn ask_to_load(window: &Window) {
    let (window, hold) = (window.clone(), DialogHold::new(window.model()));
    let file_type = FileType {
        name: tr!("Games, Replays and Boards"),
        extensions: Format::ALL.map(Format::extension).to_vec(),
    };
    glib::spawn_future_local(async move {
        let chosen = chooser::open(window.upcast_ref(), &tr!("Load Game"), &file_type).await;
        drop(hold);
        chosen.inspect(|file| load(&window, file.clone()));
    });
}

pub(in crate::ui) fn ask_to_save(window: &Window) {
    ask_to_write(window, tr!("Save Game"), vec![Format::Toml]);
}

/// A typed extension can still pick another format than `wanted`.
pub(in crate::ui) fn ask_to_export(window: &Window, wanted: Format) {
    let mut formats = EXPORT_FORMATS.to_vec();
    formats.retain(|&format| format == Format::Mine || window.model().has_layout());
    formats.sort_by_key(|&format| format != wanted);
    ask_to_write(window, tr!("Export"), formats);
}

pub(in crate::ui) fn copy_board(window: &Window) {
    let Some(content) = window.model().content() else {
        return;
    };
    let (text, notice) = match content.saved() {
        Some(saved) => (
            format::board_as_text(saved.game.dealt_layout(), saved.starting_cell()),
            tr!("Board copied. It holds the mines, but no moves."),
        ),
        None => (
            format::position_as_text(content.position()),
            tr!("Position copied"),
        ),
    };
    window.clipboard().set_text(&text);
    notify(window, &notice);
}

pub(in crate::ui) fn copy_challenge(window: &Window) {
    if let Some(saved) = window.model().challenge()
        && let Some(rival) = &saved.rival
    {
        let word = format::challenge_as_text(&saved, rival);
        window
            .clipboard()
            .set_text(&race::challenge(saved.rules, rival, &word));
        notify(
            window,
            &tr!("Challenge copied. Whoever pastes it races this game."),
        );
    }
}

/// Of the day whose board is on show.
pub(in crate::ui) fn copy_result(window: &Window) {
    let (daily, calendar) = (window.model().daily().0, window.model().calendar().0);
    if let Some(text) = daily.and_then(|it| daily::shared(&calendar, it.day)) {
        window.clipboard().set_text(&text);
        notify(window, &daily::copied());
    }
}

pub(in crate::ui) fn paste_board(window: &Window) {
    let clipboard = window.clipboard();
    start_loading(window, async move {
        let text = clipboard
            .read_text_future()
            .await
            .ok()
            .flatten()
            .unwrap_or_default();
        let read = off_main_loop(move || format::read_pasted(&text)).await;
        Ok(Loaded {
            command: Command::Open(read.map_err(|error| files::paste_error(&error))?.into()),
            notices: Vec::new(),
            set: None,
        })
    });
}

pub(in crate::ui) fn stop_loading(window: &Window) {
    window.imp().loading.take().inspect(glib::JoinHandle::abort);
}

fn load(window: &Window, file: gio::File) {
    start_loading(window, async move {
        let name = files::display_name(&file);
        let source = file.clone();
        let read = off_main_loop(move || documents::load(&source)).await;
        let document = read.map_err(|error| files::load_error(&name, &error))?;
        Ok(Loaded {
            command: Command::Open(document.content.into()),
            notices: document.notices.iter().map(files::notice).collect(),
            set: (!document.earlier.is_empty()).then(|| (file, document.earlier.len() + 1)),
        })
    });
}

/// The content is read and checked aside, with its notices, so a failure changes nothing.
fn start_loading(window: &Window, reading: impl Future<Output = Result<Loaded, String>> + 'static) {
    stop_loading(window);
    let task = glib::spawn_future_local(clone!(
        #[strong]
        window,
        async move {
            let read = reading.await;
            // This is the loading task itself, which must not be stopped now.
            window.imp().loading.take();
            window.messages().overtake_notice();
            match read {
                Ok(Loaded {
                    command,
                    notices,
                    set,
                }) => {
                    window.model().send(command);
                    if let Some((file, games)) = set {
                        window.imp().opened_set.replace(Some(file));
                        let text = trn!("The last of {n} game", "The last of {n} games", games);
                        offer_import(&window, &text);
                    }
                    if !notices.is_empty() {
                        notify(&window, &notices.join("\n"));
                    }
                }
                Err(words) => notify(&window, &words),
            }
            window.show_up();
        }
    ));
    window.imp().loading.replace(Some(task));
}

fn ask_to_write(window: &Window, title: String, formats: Vec<Format>) {
    if let Some(content) = window.model().content() {
        glib::spawn_future_local(write_as_asked(
            window.clone(),
            title,
            formats,
            content,
            || (),
        ));
    }
}

/// The name's extension picks among `formats`, and the first is the default.
pub(super) async fn write_as_asked(
    window: Window,
    title: String,
    formats: Vec<Format>,
    content: Content,
    on_saved: impl FnOnce() + 'static,
) {
    let hold = DialogHold::new(window.model());
    let file_type = FileType {
        name: files::format_name(formats[0]),
        extensions: formats.iter().map(|format| format.extension()).collect(),
    };
    let name = suggested_name(formats[0]);
    let chosen = chooser::save(window.upcast_ref(), &title, &name, &file_type).await;
    drop(hold);
    let Some(file) = chosen else {
        return;
    };
    let typed = format_of(&file).filter(|format| formats.contains(format));
    let (format, name) = (typed.unwrap_or(formats[0]), files::display_name(&file));
    window.model().clone().finish_before_exit(async move {
        match off_main_loop(move || documents::save(&file, &content, format)).await {
            Ok(losses) => {
                let lines = [files::saved(&name)].into_iter();
                let lines = lines.chain(files::losses(format, &losses));
                notify(&window, &Vec::from_iter(lines).join("\n"));
                on_saved();
            }
            Err(error) => window.stay_to_tell(&files::save_error(&name, &error)),
        }
    });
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
