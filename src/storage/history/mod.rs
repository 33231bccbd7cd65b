//! The SQLite database of past games. It stores and fetches; `app::ranking` decides what counts.

mod database;
mod days;
mod details;
mod error;
mod export;
mod games;
mod imports;
mod learning;
mod players;
mod rows;
#[cfg(test)]
mod tests;

pub use database::History;
pub use export::Export;
pub use imports::Arrival;
