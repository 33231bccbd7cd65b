//! The file choosers, and the question before something is lost.

use std::cell::{Cell, RefCell};
use std::path::PathBuf;

use adw::prelude::*;
use gtk::FileChooserAction::{self, Open, Save, SelectFolder};

use crate::i18n::tr;
use crate::ui::compat::chooser::Chooser;

thread_local! {
    static LAST_FOLDER: RefCell<Option<gio::File>> = const { RefCell::new(None) };
}

#[derive(Debug)]
pub struct FileType {
    pub name: String,
    /// In lower case, without the dot. A new file gets the first.
    pub extensions: Vec<&'static str>,
}

/// Asks for a file to read. `None` means that the player cancelled.
pub async fn open(parent: &gtk::Window, title: &str, file_type: &FileType) -> Option<gio::File> {
    run(chooser(title, Open, Some(file_type)), parent)
        .await
        .pop()
}

/// Asks for files to read. None means that the player cancelled.
pub async fn open_several(
    parent: &gtk::Window,
    title: &str,
    file_type: &FileType,
) -> Vec<gio::File> {
    let chooser = chooser(title, Open, Some(file_type));
    chooser.set_select_multiple(true);
    run(chooser, parent).await
}

pub async fn folder(parent: &gtk::Window, title: &str) -> Option<gio::File> {
    run(chooser(title, SelectFolder, None), parent).await.pop()
}

/// Asks for a file to write, and gives it the type's extension if it has none.
/// There is one type, as GTK 4.8 does not tell which of several the player picked.
pub async fn save(
    parent: &gtk::Window,
    title: &str,
    suggested_name: &str,
    file_type: &FileType,
) -> Option<gio::File> {
    let mut name = suggested_name.to_owned();
    loop {
        let chooser = chooser(title, Save, Some(file_type));
        chooser.set_current_name(&name);
        let typed = run(chooser, parent).await.pop()?;
        let Some(file) = completed(&typed, file_type) else {
            return Some(typed);
        };
        // The chooser has only checked the name as it was typed.
        name = file.basename()?.to_string_lossy().into_owned();
        if !exists(&file).await || confirm_replacing(parent, &name).await {
            return Some(file);
        }
    }
}

fn chooser(title: &str, action: FileChooserAction, file_type: Option<&FileType>) -> Chooser {
    let chooser = Chooser::reuse(format!("{title} {file_type:?}"), || {
        let chooser =
            gtk::FileChooserNative::new(Some(title), gtk::Window::NONE, action, None, None);
        chooser.set_modal(true);
        file_type.inspect(|file_type| chooser.add_filter(&filter(file_type)));
        if action == Open {
            let anything = gtk::FileFilter::new();
            anything.set_name(Some(&tr!("All Files")));
            anything.add_pattern("*");
            chooser.add_filter(&anything);
        }
        chooser
    });
    if let Some(folder) = LAST_FOLDER.with_borrow(Clone::clone) {
        // If the folder has gone, the chooser starts in its own default.
        // GTK 4.8 reads the folder afresh only for another object.
        let _ = chooser.set_current_folder(Some(&folder.dup()));
    }
    chooser
}

fn filter(file_type: &FileType) -> gtk::FileFilter {
    let filter = gtk::FileFilter::new();
    filter.set_name(Some(&file_type.name));
    for extension in &file_type.extensions {
        filter.add_suffix(extension);
    }
    filter
}

async fn run(chooser: Chooser, parent: &gtk::Window) -> Vec<gio::File> {
    chooser.set_transient_for(Some(parent));
    if chooser.run_future().await != gtk::ResponseType::Accept {
        return Vec::new();
    }
    let files: Vec<gio::File> = chooser.files().iter().flatten().collect();
    if let Some(file) = files.first().filter(|file| !is_lent_by_portal(file)) {
        LAST_FOLDER.set(file.parent());
    }
    files
}

/// A sandbox may write such a file under the chosen name only.
fn is_lent_by_portal(file: &gio::File) -> bool {
    let mounts = [
        glib::user_runtime_dir().join("doc"),
        PathBuf::from("/run/flatpak/doc"),
    ];
    mounts
        .iter()
        .any(|mount| file.has_prefix(&gio::File::for_path(mount)))
}

/// The file with the type's extension added, or `None` where the typed name stands.
/// An unknown extension is part of the name, as in `38.82`.
fn completed(typed: &gio::File, file_type: &FileType) -> Option<gio::File> {
    let name = typed.basename()?;
    let is_known = |extension: &std::ffi::OsStr| {
        file_type
            .extensions
            .iter()
            .any(|known| extension.eq_ignore_ascii_case(known))
    };
    if name.extension().is_some_and(is_known) || is_lent_by_portal(typed) {
        return None;
    }
    Some(
        typed
            .parent()?
            .child(name.with_added_extension(file_type.extensions.first()?)),
    )
}

async fn exists(file: &gio::File) -> bool {
    let flags = gio::FileQueryInfoFlags::NOFOLLOW_SYMLINKS;
    let attribute = gio::FILE_ATTRIBUTE_STANDARD_TYPE;
    let query = file.query_info_future(attribute, flags, glib::Priority::DEFAULT);
    query.await.is_ok()
}

async fn confirm_replacing(parent: &gtk::Window, name: &str) -> bool {
    let body = tr!(
        "A file named “{name}” already exists. Replacing it overwrites its contents.",
        name = name
    );
    confirm(parent, &tr!("Replace File?"), &body, &tr!("_Replace")).await
}

/// Asks before something is destroyed. `verb` is the button that agrees.
pub async fn confirm(parent: &gtk::Window, heading: &str, body: &str, verb: &str) -> bool {
    let dialog = super::message(parent, heading, body);
    dialog.add_response("agree", verb);
    dialog.set_response_appearance("agree", adw::ResponseAppearance::Destructive);
    dialog.set_default_response(Some(super::CANCEL));
    gio::GioFuture::new(&dialog, |dialog, _, answer| {
        let answer = Cell::new(Some(answer));
        dialog.connect_response(None, move |_, response| {
            if let Some(answer) = answer.take() {
                answer.resolve(response == "agree");
            }
        });
        dialog.present();
    })
    .await
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_name_without_a_known_extension_gets_one() {
        let file_type = FileType {
            name: String::new(),
            extensions: vec!["evf", "mbf"],
        };
        for (typed, expected) in [
            ("game", Some("game.evf")),
            ("38.82", Some("38.82.evf")),
            ("game.evf", None),
            ("game.MBF", None),
        ] {
            let file = completed(&gio::File::for_path(format!("/games/{typed}")), &file_type);
            assert_eq!(
                file.and_then(|file| file.basename()),
                expected.map(PathBuf::from)
            );
        }
    }
}
