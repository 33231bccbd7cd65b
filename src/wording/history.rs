//! Trouble with the history database.
