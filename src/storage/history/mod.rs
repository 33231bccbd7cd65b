//! The SQLite database of finished games.
//!
//! Each call opens the database and closes it again, so nothing touches it at launch, and no
//! lock outlives a call.

mod database;
mod entry;
mod error;
mod export;
mod games;
mod learning;
mod summary;
#[cfg(test)]
mod tests;

pub(crate) use entry::{Entry, GameId, Outcome};
pub(crate) use error::HistoryError;
pub(crate) use export::to_csv;
pub(crate) use games::{Deleted, Listing, add, best_time, delete, list, replay, restore};
pub(crate) use learning::consult;
pub(crate) use summary::Summary;
