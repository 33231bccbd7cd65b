//! The file choosers.

use std::cell::{Cell, RefCell};
use std::path::{Path, PathBuf};

use adw::prelude::*;

use crate::i18n::tr;

thread_local! {
    static LAST_FOLDER: RefCell<Option<gio::File>> = const { RefCell::new(None) };
}

#[derive(Clone)]
pub(super) struct FileType {
    pub(super) name: String,
    /// In lower case, without the dot. A new file gets the first.
    pub(super) extensions: Vec<&'static str>,
}

/// Asks for a file to read. `None` means that the player cancelled.
pub(super) async fn open(
    parent: &gtk::Window,
    title: &str,
    types: &[FileType],
) -> Option<gio::File> {
    let chooser = build(parent, title, gtk::FileChooserAction::Open, types);
    let anything = gtk::FileFilter::new();
    anything.set_name(Some(&tr!("All Files")));
    anything.add_pattern("*");
    chooser.add_filter(&anything);
    run(&chooser).await
}

/// Asks for a file to write, and gives it the selected type's extension if it has none of theirs.
pub(super) async fn save(
    parent: &gtk::Window,
    title: &str,
    suggested_name: &str,
    types: &[FileType],
) -> Option<gio::File> {
    let mut name = suggested_name.to_owned();
    loop {
        let chooser = build(parent, title, gtk::FileChooserAction::Save, types);
        chooser.set_current_name(&name);
        select_type(&chooser, type_of(Path::new(&name), types));
        keep_extension_in_step(&chooser, types);
        let typed = run(&chooser).await?;
        let Some(file) = completed(&typed, selected_extension(&chooser, types), types) else {
            return Some(typed);
        };
        // The chooser has only checked the name as it was typed.
        name = file.basename()?.to_string_lossy().into_owned();
        if !exists(&file).await || confirm_replacing(parent, &name).await {
            return Some(file);
        }
    }
}

fn build(
    parent: &gtk::Window,
    title: &str,
    action: gtk::FileChooserAction,
    types: &[FileType],
) -> gtk::FileChooserNative {
    let chooser = gtk::FileChooserNative::new(Some(title), Some(parent), action, None, None);
    chooser.set_modal(true);
    for file_type in types {
        let filter = gtk::FileFilter::new();
        filter.set_name(Some(&file_type.name));
        for extension in &file_type.extensions {
            filter.add_suffix(extension);
        }
        chooser.add_filter(&filter);
    }
    if let Some(folder) = LAST_FOLDER.with_borrow(Clone::clone) {
        // If the folder has gone, the chooser starts in its own default.
        let _ = chooser.set_current_folder(Some(&folder));
    }
    chooser
}

/// GTK holds no reference to a native chooser, so this borrow is what keeps it alive.
async fn run(chooser: &gtk::FileChooserNative) -> Option<gio::File> {
    let accepted = chooser.run_future().await == gtk::ResponseType::Accept;
    let file = chooser.file().filter(|_| accepted)?;
    if !is_lent_by_portal(&file) {
        LAST_FOLDER.set(file.parent());
    }
    Some(file)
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

/// The index of the type that a name's extension belongs to.
fn type_of(name: &Path, types: &[FileType]) -> Option<usize> {
    let extension = name.extension()?;
    types.iter().position(|file_type| {
        let mut known = file_type.extensions.iter();
        known.any(|known| extension.eq_ignore_ascii_case(known))
    })
}

fn select_type(chooser: &gtk::FileChooserNative, index: Option<usize>) {
    let filter = index.and_then(|index| chooser.filters().item(index as u32));
    if let Some(filter) = filter.and_downcast::<gtk::FileFilter>() {
        chooser.set_filter(&filter);
    }
}

fn selected_extension(
    chooser: &gtk::FileChooserNative,
    types: &[FileType],
) -> Option<&'static str> {
    // A portal hands back a copy of the filter, so only its name can be compared.
    let name = chooser.filter().and_then(|filter| filter.name());
    let selected = types
        .iter()
        .find(|file_type| Some(file_type.name.as_str()) == name.as_deref());
    selected.or(types.first())?.extensions.first().copied()
}

fn keep_extension_in_step(chooser: &gtk::FileChooserNative, types: &[FileType]) {
    let types = types.to_vec();
    chooser.connect_filter_notify(move |chooser| {
        let name = chooser.current_name().filter(|name| !name.is_empty());
        if let (Some(name), Some(extension)) = (name, selected_extension(chooser, &types)) {
            let renamed = with_extension(Path::new(&name), extension, &types);
            chooser.set_current_name(&renamed.to_string_lossy());
        }
    });
}

/// Replaces an extension of one of the types. Any other is part of the name, as in `38.82`.
fn with_extension(name: &Path, extension: &str, types: &[FileType]) -> PathBuf {
    match type_of(name, types) {
        Some(_) => name.with_extension(extension),
        None => name.with_added_extension(extension),
    }
}

/// The file with the extension added, or `None` where the typed name stands.
fn completed(typed: &gio::File, extension: Option<&str>, types: &[FileType]) -> Option<gio::File> {
    let name = typed.basename()?;
    if type_of(&name, types).is_some() || is_lent_by_portal(typed) {
        return None;
    }
    let name = with_extension(&name, extension?, types);
    Some(typed.parent()?.child(name))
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
    let dialog = adw::MessageDialog::new(Some(parent), Some(&tr!("Replace File?")), Some(&body));
    dialog.add_response("cancel", &tr!("_Cancel"));
    dialog.add_response("replace", &tr!("_Replace"));
    dialog.set_response_appearance("replace", adw::ResponseAppearance::Destructive);
    dialog.set_default_response(Some("cancel"));
    dialog.set_close_response("cancel");
    gio::GioFuture::new(&dialog, |dialog, _, answer| {
        let answer = Cell::new(Some(answer));
        dialog.connect_response(None, move |_, response| {
            if let Some(answer) = answer.take() {
                answer.resolve(response == "replace");
            }
        });
        dialog.present();
    })
    .await
}

#[cfg(test)]
mod tests {
    use super::*;

    fn types() -> [FileType; 2] {
        [vec!["minesweeper"], vec!["rawvf", "txt"]].map(|extensions| FileType {
            name: String::new(),
            extensions,
        })
    }

    fn completed_path(typed: impl AsRef<Path>) -> Option<PathBuf> {
        completed(&gio::File::for_path(typed), Some("minesweeper"), &types())?.path()
    }

    #[test]
    fn only_a_name_without_a_known_extension_is_completed() {
        let expected = |path: &str| Some(PathBuf::from(path));
        assert_eq!(completed_path("/a/b"), expected("/a/b.minesweeper"));
        assert_eq!(completed_path("/a/3.82"), expected("/a/3.82.minesweeper"));
        assert_eq!(completed_path("/a/b.MineSweeper"), None);
        assert_eq!(completed_path("/a/b.txt"), None);
    }

    #[test]
    fn a_name_from_the_portal_stands() {
        let lent = glib::user_runtime_dir().join("doc/1f2e/game");
        assert_eq!(completed_path(lent), None);
    }

    #[test]
    fn another_type_replaces_only_a_known_extension() {
        let renamed = |name| with_extension(Path::new(name), "rawvf", &types());
        assert_eq!(renamed("a.minesweeper"), Path::new("a.rawvf"));
        assert_eq!(renamed("38.82"), Path::new("38.82.rawvf"));
    }
}
