//! The SQLite database of finished games.
//!
//! Each call opens the database and closes it again, so nothing touches it at launch, and no
//! lock outlives a call.

mod database;
mod details;
mod entry;
mod error;
mod export;
mod games;
mod imports;
mod learning;
mod query;
mod records;
mod summary;
#[cfg(test)]
mod tests;

pub(crate) use details::measure_older_games;
pub(crate) use entry::{Entry, GameId, Outcome};
pub(crate) use error::HistoryError;
pub(crate) use export::to_csv;
pub(crate) use games::{Deleted, Listing, add, best_time, delete, list, replay, restore};
pub(crate) use imports::{Arrival, Import, add_imported, imports, take_back};
pub(crate) use learning::consult;
pub(crate) use query::{Bounds, Flags, Order, Origin, Query, Results};
pub(crate) use records::Records;
pub(crate) use summary::Summary;
