//! Where the game keeps its own files. A folder is created when it is first written to.

use std::path::PathBuf;

const FOLDER: &str = "minesweeper";

pub(crate) fn settings_file() -> PathBuf {
    glib::user_config_dir().join(FOLDER).join("settings.toml")
}

pub(crate) fn resume_file() -> PathBuf {
    glib::user_state_dir()
        .join(FOLDER)
        .join("resume.minesweeper")
}

pub(crate) fn shelf_folder() -> PathBuf {
    glib::user_state_dir().join(FOLDER).join("set-aside")
}

pub(crate) fn history_file() -> PathBuf {
    glib::user_data_dir().join(FOLDER).join("history.sqlite")
}
