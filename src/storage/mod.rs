//! Everything that touches the disk. Every call blocks, so the window makes them on a worker thread.

pub(crate) mod desk;
pub(crate) mod documents;
pub(crate) mod folders;
pub(crate) mod history;
pub(crate) mod import;
pub(crate) mod own_files;
pub(crate) mod settings;
pub(crate) mod stream;
