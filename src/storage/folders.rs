//! Where the game keeps its own files.

use std::path::PathBuf;

const FOLDER: &str = "minesweeper";

pub fn settings_file() -> PathBuf {
    glib::user_config_dir().join(FOLDER).join("settings.toml")
}

pub fn state_folder() -> PathBuf {
    glib::user_state_dir().join(FOLDER)
}

pub fn history_file() -> PathBuf {
    glib::user_data_dir().join(FOLDER).join("history.sqlite")
}
