//! Finished games, in SQLite.
