//! The one place that puts values and errors into words, for the window and the terminal alike.

pub(crate) mod boards;
pub(crate) mod figures;
pub(crate) mod files;
pub(crate) mod history;
pub(crate) mod own_files;
pub(crate) mod reasons;
