//! Everything that touches the disk. Every call blocks, so the window makes them on a worker thread.

pub mod documents;
pub mod folders;
pub mod game_folder;
pub mod history;
pub mod import;
pub mod own_files;
pub mod settings;
pub mod stream;
