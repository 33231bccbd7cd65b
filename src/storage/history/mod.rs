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

pub use details::measure_older_games;
pub use entry::{Entry, GameId, Outcome};
pub use error::HistoryError;
pub use export::to_csv;
pub use games::{Deleted, Listing, add, best_time, delete, list, replay, restore};
pub use imports::{Arrival, Import, add_imported, imports, take_back};
pub use learning::consult;
pub use query::{Bounds, Flags, Order, Origin, Query, Results};
pub use records::Records;
pub use summary::Summary;
