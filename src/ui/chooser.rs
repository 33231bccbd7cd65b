//! The file choosers.
