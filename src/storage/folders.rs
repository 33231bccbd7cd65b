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

/// The unfinished game that another last took the place of.
pub(crate) fn previous_game_file() -> PathBuf {
    glib::user_state_dir()
        .join(FOLDER)
        .join("previous.minesweeper")
}

pub(crate) fn history_file() -> PathBuf {
    glib::user_data_dir().join(FOLDER).join("history.sqlite")
}
