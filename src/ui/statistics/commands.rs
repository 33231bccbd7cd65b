//! The window's work on files. Each command gives the words for a toast, or `None` if cancelled.

use super::report::with_history;
use crate::format::{Content, Format};
use crate::i18n::tr;
use crate::model::off_main_loop;
use crate::storage::documents::{self, FileError};
use crate::storage::history::{self, Entry};
use crate::storage::stream;
use crate::ui::dialogs::chooser::{self, FileType};
use crate::wording;

pub(super) async fn save_game(parent: &gtk::Window, entry: Entry) -> Option<String> {
    let record = match with_history(move |path| history::replay(path, entry.id)).await {
        Ok(record) => record,
        Err(error) => return Some(wording::history::error(&error)),
    };
    let saves = FileType {
        name: tr!("Saved Games"),
        extensions: vec![Format::Toml.extension()],
    };
    let name = format!("{}.minesweeper", wording::history::file_stem(&entry));
    let file = chooser::save(parent, &tr!("Save Game"), &name, &saves).await?;
    let name = wording::files::display_name(&file);
    let saved =
        off_main_loop(move || documents::save(&file, &Content::Game(record), Format::Toml)).await;
    Some(match saved {
        Ok(_) => tr!("Saved “{file}”", file = name),
        Err(error) => wording::files::save_error(&name, &error),
    })
}

pub(super) async fn export(parent: &gtk::Window) -> Option<String> {
    let tables = FileType {
        name: tr!("CSV Tables"),
        extensions: vec!["csv"],
    };
    let name = "minesweeper-history.csv";
    let file = chooser::save(parent, &tr!("Export History"), name, &tables).await?;
    let table = match with_history(history::to_csv).await {
        Ok(table) => table,
        Err(error) => return Some(wording::history::error(&error)),
    };
    let name = wording::files::display_name(&file);
    let written = off_main_loop(move || stream::write(&file, &table)).await;
    Some(match written {
        Ok(()) => tr!("Exported the history to “{file}”", file = name),
        Err(error) => wording::files::save_error(&name, &FileError::Stream(error)),
    })
}
